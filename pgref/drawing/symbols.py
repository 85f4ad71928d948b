"""The colours and marks that a map and its legend share."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Literal, NamedTuple

from pgref.drawing import svg
from pgref.drawing.geometry import Box, Point
from pgref.drawing.layout import HOUSE_SIZE

# The map brings its own paper, so it reads the same on a dark page, a light one and in print.
PAPER = "#fbfaf6"
INK = "#1b1f24"
FAINT_INK = "#6b7078"
ROUTE = "#b0003a"
_WIRE = "#59616b"
_FAINT_WIRE = "#cfd1d3"
_ROUNDING = 13
_CUT = 8


class RegionStyle(NamedTuple):
    fill: str
    corners: Literal["round", "square", "cut"]


# Three darker and three lighter colours, each three with their own corners, so that regions
# differ for any colour vision and in grey print. The last three serve larger boards.
REGION_STYLES = (
    RegionStyle("#8fb8e6", "round"),
    RegionStyle("#f29b7c", "square"),
    RegionStyle("#fbea8c", "round"),
    RegionStyle("#63c7a9", "cut"),
    RegionStyle("#ffd6e2", "square"),
    RegionStyle("#c4eeff", "cut"),
    RegionStyle("#b5c445", "round"),
    RegionStyle("#c9a8ee", "square"),
    RegionStyle("#c8c8c8", "cut"),
)
# Fill and lettering, after Okabe and Ito's palette for colour-blind readers.
_HOUSE_COLOURS = (
    ("#0060a0", "#fff"),
    ("#b84a00", "#fff"),
    ("#ffd92e", INK),
    ("#1b1f24", "#fff"),
    ("#e59ac4", INK),
    ("#00785a", "#fff"),
    ("#ffffff", INK),
)


class House(NamedTuple):
    """A player's piece. Its letter tells it from the others where colour cannot."""

    player: str
    letter: str
    fill: str
    ink: str

    def draw(self, centre: Point) -> svg.Markup:
        left, top, right, bottom = Box.around(centre, HOUSE_SIZE - 1, HOUSE_SIZE)
        eaves = top + 6
        corners = ((left, bottom), (left, eaves), (centre.x, top), (right, eaves), (right, bottom))
        letter_at = Point(centre.x, centre.y + 2.5)
        return svg.element(
            "g",
            svg.polygon(corners, fill=self.fill, stroke=INK),
            svg.text(self.letter, letter_at, 14, fill=self.ink, font_weight="bold"),
            class_="house",
            data_player=self.player,
        )


def houses_for(players: Sequence[str]) -> list[House]:
    """Marked with initials or, where two are alike, with seat numbers."""
    letters = [player[:1].upper()[:1] for player in players]
    if len(set(letters)) < len(players):
        letters = [str(seat) for seat, _ in enumerate(players, 1)]
    return [
        House(player, letter, *colours)
        for player, letter, colours in zip(players, letters, cycle(_HOUSE_COLOURS))
    ]


def plate(box: Box, style: RegionStyle | None, *, on_route: bool = False) -> svg.Markup:
    """A city's plate; with no style, that of a city outside the zone."""
    fill, corners = style or (PAPER, "round")
    paint: dict[str, svg.Value] = {
        "class_": "plate",
        "fill": fill,
        "stroke": ROUTE if on_route else INK if style else _FAINT_WIRE,
        "stroke_width": 4 if on_route else 1.25,
    }
    if corners != "cut":
        return svg.rectangle(box, rx=_ROUNDING if corners == "round" else None, **paint)
    left, top, right, bottom = box
    xs = (left, left + _CUT, right - _CUT, right, right, right - _CUT, left + _CUT, left)
    ys = (top + _CUT, top, top, top + _CUT, bottom - _CUT, bottom, bottom, bottom - _CUT)
    return svg.polygon(map(Point, xs, ys), **paint)


def wire(
    points: Iterable[Point], *, disputed: bool = False, dimmed: bool = False, on_route: bool = False
) -> svg.Markup:
    return svg.line(
        points,
        stroke=ROUTE if on_route else _FAINT_WIRE if dimmed else _WIRE,
        stroke_width=7 if on_route else 2,
        stroke_dasharray="7 6" if disputed else None,
    )

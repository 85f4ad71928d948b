"""The plates, wires and spaces that a map and its legend share."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pgref.drawing import svg
from pgref.drawing.features import Space
from pgref.drawing.geometry import Box, Point
from pgref.drawing.paper import INK, PEN, patch
from pgref.drawing.plates import CELL
from pgref.tags import Markup

# Stands out from both papers, and carries white lettering.
HIGHLIGHT = "#dc1c54"
# The opacity of lettering outside the zone.
FAINT = 0.65
_FAINT_LINE = 0.22
_ROUNDING = 12
_CUT = 7
# The later the Step that opens a space, the darker it is. Each has its fill and its lettering.
_SPACE_COLOURS = {1: ("#fff", INK), 2: ("#b4bac1", INK), 3: ("#454c55", "#fff")}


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
    RegionStyle("#c9a8ee", "square"),
    RegionStyle("#b5c445", "round"),
    RegionStyle("#c8c8c8", "cut"),
)


def plate(box: Box, style: RegionStyle | None, *, highlighted: bool = False) -> Markup:
    """A city's plate; with no style, that of a city outside the zone."""
    paint: dict[str, svg.Value] = {"class_": "plate", "fill": style.fill if style else "none"}
    if highlighted:
        paint |= {"stroke": HIGHLIGHT, "stroke_width": 5}
    else:
        paint |= {"stroke": INK} if style else {"stroke": PEN, "stroke_opacity": _FAINT_LINE}
    if style is None:
        return svg.element("g", patch(box, _ROUNDING), svg.rectangle(box, rx=_ROUNDING, **paint))
    if style.corners != "cut":
        return svg.rectangle(box, rx=_ROUNDING if style.corners == "round" else None, **paint)
    left, top, right, bottom = box
    xs = (left, left + _CUT, right - _CUT, right, right, right - _CUT, left + _CUT, left)
    ys = (top + _CUT, top, top, top + _CUT, bottom - _CUT, bottom, bottom, bottom - _CUT)
    return svg.polygon(zip(xs, ys, strict=True), **paint)


def wire(
    points: Iterable[Point], *, disputed: bool = False, dimmed: bool = False, on_route: bool = False
) -> Markup:
    return svg.line(
        points,
        stroke=HIGHLIGHT if on_route else PEN,
        stroke_opacity=None if on_route else _FAINT_LINE if dimmed else 0.7,
        stroke_width=7 if on_route else 2,
        stroke_dasharray="7 6" if disputed else None,
    )


def disc(centre: Point, fill: str) -> Markup:
    """What fills one cell of a plate's row."""
    return svg.circle(centre, CELL / 2 - 0.5, fill=fill, stroke=PEN)


def house_space(centre: Point, space: Space) -> Markup:
    fill, ink = _SPACE_COLOURS[space.opens]
    price = "" if space.price is None else str(space.price)
    return svg.element(
        "g",
        disc(centre, fill),
        svg.text(price, centre, 17, fill=ink, font_weight="bold"),
        class_="space",
        data_opens=space.opens,
    )


def block(centre: Point) -> Markup:
    """A space on which nobody may build."""
    x, y = centre
    bars = (
        svg.line([(x - 6, y - rise), (x + 6, y + rise)], stroke="#fff", stroke_width=3)
        for rise in (6, -6)
    )
    return svg.element("g", disc(centre, INK), *bars, class_="block")

"""The players' houses."""

from collections.abc import Mapping, Sequence
from itertools import chain, cycle
from typing import NamedTuple

from pgref.drawing import svg
from pgref.drawing.geometry import Box, Point
from pgref.drawing.lettering import initial
from pgref.drawing.paper import INK, PEN
from pgref.drawing.plates import CELL
from pgref.tags import Markup


class Colour(NamedTuple):
    fill: str
    ink: str


# In the order in which they are handed out. Neighbours differ in lightness as well as in hue.
PIECE_COLOURS = {
    "blue": Colour("#0060b0", "#fff"),
    "yellow": Colour("#ffd92e", INK),
    "red": Colour("#cf2e1c", "#fff"),
    "black": Colour(INK, "#fff"),
    "green": Colour("#00804f", "#fff"),
    "purple": Colour("#8447b8", "#fff"),
    "white": Colour("#ffffff", INK),
    "orange": Colour("#ff9a2e", INK),
}


class House(NamedTuple):
    """A player's piece. Its letter tells it from the others where colour cannot."""

    player: str
    letter: str
    fill: str
    ink: str
    colour: str

    def draw(self, centre: Point) -> Markup:
        left, top, right, bottom = Box.around(centre, CELL - 1, CELL)
        eaves = top + 6
        corners = ((left, bottom), (left, eaves), (centre.x, top), (right, eaves), (right, bottom))
        letter_at = Point(centre.x, centre.y + 2.5)
        return svg.element(
            "g",
            svg.polygon(corners, fill=self.fill, stroke=PEN),
            svg.text(self.letter, letter_at, 16, fill=self.ink, font_weight="bold"),
            class_="house",
            data_player=self.player,
        )


def houses_for(players: Sequence[str], colours: Mapping[str, str] | None = None) -> list[House]:
    """Marked with initials or, where two are alike, with seat numbers.

    `colours` has keys of `PIECE_COLOURS`. A player who chose none gets one that nobody chose.
    """
    letters = [initial(player) for player in players]
    if len(set(letters)) < len(players):
        letters = [str(seat) for seat, _ in enumerate(players, 1)]
    wishes = [(colours or {}).get(player, "") for player in players]
    free = chain((colour for colour in PIECE_COLOURS if colour not in wishes), cycle(PIECE_COLOURS))
    given = [wish if wish in PIECE_COLOURS else next(free) for wish in wishes]
    return [
        House(player, letter, *PIECE_COLOURS[colour], colour)
        for player, letter, colour in zip(players, letters, given, strict=True)
    ]

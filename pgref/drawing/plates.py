"""A city's plate: its lettering, and on its top edge a row of cells for houses and badges."""

from typing import NamedTuple

from pgref.drawing.features import Features, Space
from pgref.drawing.geometry import Box, Point
from pgref.drawing.lettering import shortened, text_width, wrapped
from pgref.folding import printable
from pgref.tables.board import City
from pgref.tables.schema import STEPS

NAME_SIZE = 20
CELL = 24
# How far the row stands above the plate. Its room is always kept, so that building moves nothing.
ROW_RISE = 20
# The least room between two plates. A tap that misses one by less than half of it still counts.
CITY_GAP = 14

_PRINTED_NAME_SIZE = 16
_WRAP_WIDTH = 100
_PADDING = Point(6, 4)
# Players can see which island a city is on.
_UNMARKED_TAGS = ("britain", "ireland")


class Line(NamedTuple):
    words: str
    size: int
    kind: str


class Plate(NamedTuple):
    label: str
    lines: tuple[Line, ...]
    spaces: tuple[Space, ...]
    tags: tuple[str, ...]
    box: Box

    @property
    def with_row(self) -> Box:
        left, top, right, bottom = self.box
        return Box(left, top - ROW_RISE, right, bottom)

    @property
    def hit_area(self) -> Box:
        return self.with_row.grown(CITY_GAP / 2)

    @property
    def room_for_houses(self) -> int:
        return len(self.spaces or STEPS)

    @property
    def row_width(self) -> int:
        return CELL * (self.room_for_houses + len(self.tags))

    def cell(self, index: float) -> Point:
        """Houses fill the row from the left, and badges follow them."""
        left = self.box.centre.x - self.row_width / 2
        return Point(left + CELL * (index + 0.5), self.box.top - ROW_RISE + CELL / 2)

    def placed_lines(self) -> list[tuple[Line, Point]]:
        x, top = self.box.centre.x, self.box.top + _PADDING.y + 1
        placed = []
        for line in self.lines:
            placed.append((line, Point(x, top + line.size / 2)))
            top += line.size + 1
        return placed

    def moved_to(self, centre: Point) -> "Plate":
        return self._replace(box=Box.around(centre, self.box.width, self.box.height))


def plate_for(name: str, city: City, features: Features, language: str) -> Plate:
    """Centred on the origin. A translated name has the one printed on the board under it."""
    label = city.name_in(language) or name
    lines = _lines(label, NAME_SIZE, "name")
    if label != name:
        lines += _lines(name, _PRINTED_NAME_SIZE, "printed")
    if name in features.tolls:
        lines.append(Line(f"+{city.toll}", NAME_SIZE, "toll"))
    tags = tuple(tag for tag in city.tags if tag not in _UNMARKED_TAGS)
    plate = Plate(label, tuple(lines), features.spaces.get(name, ()), tags, Box(0, 0, 0, 0))
    width = max(text_width(line.words, line.size) for line in lines) + 2 * _PADDING.x
    height = sum(line.size + 1 for line in lines) + 2 * _PADDING.y
    return plate._replace(box=Box.around(Point(0, 0), max(width, plate.row_width), height))


def _lines(name: str, size: int, kind: str) -> list[Line]:
    parts = wrapped(shortened(printable(name)), size, _WRAP_WIDTH)
    return [Line(part, size, kind) for part in parts]

"""Where each city, link and cost goes.

A city is a plate with its name on it. Lettering has one size, so the board's coordinates, in
whatever unit, are spread just far enough for everything to stand clear.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import dist, inf
from typing import NamedTuple

from pgref.drawing.geometry import Box, Point
from pgref.drawing.lettering import shortened, text_width, wrapped
from pgref.folding import printable
from pgref.tables.board import Board

NAME_SIZE = 20
LINE_HEIGHT = 21
COST_SIZE = 20
HOUSE_SIZE = 22
# Houses stand on the plate's top edge. Their room is always kept, so that building moves nothing.
HOUSE_RISE = 17

_WRAP_WIDTH = 112
_PLATE_PADDING = 5
_COST_HEIGHT = 20
_CLEARANCE = 2
_CITY_GAP = 12
# Of a link, at least this much shows on each side of its cost.
_STUB = 8
_LONGEST_SIDE = 6000
_SPREADS = (1, 1.03, 1.06, 1.1, 1.15, 1.2, 1.3, 1.5)
# Places to try for a cost, as shares of its link's length.
_SHARES = tuple(step / 40 for step in range(4, 37))
_DETOURS = (45, -45, 70, -70, 100, -100)
# Past these no picture is clear, and searching for one would take minutes.
_MOST_LINKS_TO_ARRANGE = 600
_HOPELESS_CLASHES = 100


class Plate(NamedTuple):
    lines: tuple[str, ...]
    box: Box

    @property
    def with_houses(self) -> Box:
        return self.box._replace(top=self.box.top - HOUSE_RISE)

    @property
    def hit_area(self) -> Box:
        """As far as a tap can miss without reaching another city's plate."""
        left, top, right, bottom = self.with_houses
        return Box(left - _CITY_GAP, top - 2 * _CLEARANCE, right + _CITY_GAP, bottom + HOUSE_RISE)


class Wire(NamedTuple):
    """A link as drawn. `cost` is None where only one transcription has the link at all."""

    a: str
    b: str
    cost: int | None
    disputed: bool
    points: tuple[Point, ...] = ()
    tag: Box = Box(0, 0, 0, 0)

    @property
    def text(self) -> str:
        return ("" if self.cost is None else str(self.cost)) + "?" * self.disputed

    def tag_at(self, centre: Point) -> Box:
        width = max(text_width(self.text, COST_SIZE) + 4, _COST_HEIGHT)
        return Box.around(centre, width, _COST_HEIGHT)


class Layout(NamedTuple):
    plates: dict[str, Plate]
    wires: list[Wire]
    # Links and costs for which no clear place was found.
    clashes: int

    @property
    def bounds(self) -> Box:
        plates = (plate.with_houses for plate in self.plates.values())
        bends = (Box.around(point, 0, 0) for wire in self.wires for point in wire.points)
        return Box.holding([*plates, *bends, *(wire.tag for wire in self.wires)])

    @property
    def flaws(self) -> tuple[int, int]:
        return self.clashes, sum(len(wire.points) > 2 for wire in self.wires)

    def within(self, zone: Collection[str]) -> "Layout":
        return self._replace(
            plates={name: plate for name, plate in self.plates.items() if name in zone},
            wires=[wire for wire in self.wires if wire.a in zone and wire.b in zone],
        )


def has_coordinates(board: Board) -> bool:
    """Whether every city has an `x` and `y` of its own, as a picture needs."""
    return 0 < len(set(_coordinates(board).values())) == len(board.cities)


@lru_cache(maxsize=32)
def lay_out(board: Board, language: str) -> Layout:
    if not has_coordinates(board):
        raise ValueError(f"{board.id} cannot be drawn: each city needs its own x and y")
    places = _coordinates(board)
    plates = {
        name: _plate(printable(city.name_in(language) or name))
        for name, city in board.cities.items()
    }
    wires = list(_wires(board))
    scale = _least_scale(places, plates, wires)
    tried = []
    for spread in _SPREADS:
        moved = {name: _moved(plates[name], places[name], scale * spread) for name in places}
        tried.append(_arrange(moved, wires))
        if not any(tried[-1].flaws) or tried[-1].clashes > _HOPELESS_CLASHES:
            break
    return min(tried, key=lambda layout: layout.flaws)


def _coordinates(board: Board) -> dict[str, Point]:
    return {
        name: Point(city.x, city.y)
        for name, city in board.cities.items()
        if city.x is not None and city.y is not None
    }


def _wires(board: Board) -> Iterator[Wire]:
    for a, b in combinations(board.cities, 2):
        cost, disputed = board.links[a].get(b), frozenset((a, b)) in board.disputed
        if cost is not None or disputed:
            yield Wire(a, b, cost, disputed)


def _plate(name: str) -> Plate:
    lines = wrapped(shortened(name), NAME_SIZE, _WRAP_WIDTH)
    width = max(text_width(line, NAME_SIZE) for line in lines) + 2 * _PLATE_PADDING + 2
    height = LINE_HEIGHT * len(lines) + 2 * _PLATE_PADDING
    return Plate(lines, Box.around(Point(0, 0), max(width, 3 * HOUSE_SIZE), height))


def _moved(plate: Plate, place: Point, scale: float) -> Plate:
    centre = Point(place.x * scale, place.y * scale)
    return plate._replace(box=Box.around(centre, plate.box.width, plate.box.height))


def _least_scale(places: dict[str, Point], plates: dict[str, Plate], wires: list[Wire]) -> float:
    """The scale at which no plates touch, and linked ones have room for a cost between them."""
    tags = {(wire.a, wire.b): wire.tag_at(Point(0, 0)).grown(_STUB) for wire in wires}
    no_tag = Box(0, 0, _CITY_GAP, _CITY_GAP)
    scale, longest = 0.0, 0.0
    for a, b in combinations(places, 2):
        first, second, between = plates[a].box, plates[b].box, tags.get((a, b), no_tag)
        width = (first.width + second.width) / 2 + between.width
        height = (first.height + second.height) / 2 + between.height + HOUSE_RISE - _STUB
        across, down = abs(places[a].x - places[b].x), abs(places[a].y - places[b].y)
        scale = max(scale, min(width / across if across else inf, height / down if down else inf))
        longest = max(longest, across, down)
    return min(scale, _LONGEST_SIDE / max(longest, 1e-9))


def _arrange(plates: dict[str, Plate], wires: list[Wire]) -> Layout:
    taken = {name: plate.with_houses.grown(_CLEARANCE) for name, plate in plates.items()}
    search = len(wires) <= _MOST_LINKS_TO_ARRANGE
    clashes = 0
    strung = []
    for wire in wires:
        start, end = plates[wire.a].box.centre, plates[wire.b].box.centre
        others = [box for name, box in taken.items() if name not in (wire.a, wire.b)]
        points = _clear_course(start, end, others) if search else None
        clashes += points is None
        strung.append(wire._replace(points=points or (start, end)))
    # A short link has the fewest places for its cost, so it chooses first.
    strung.sort(key=lambda wire: dist(wire.points[0], wire.points[-1]))
    boxes = list(taken.values())
    tagged = []
    for wire in strung:
        tag = _clear_tag(wire, boxes, strung) if search else None
        clashes += tag is None
        tag = tag or wire.tag_at(_along(wire.points, 0.5))
        boxes.append(tag.grown(_CLEARANCE))
        tagged.append(wire._replace(tag=tag))
    return Layout(plates, tagged, clashes)


def _clear_course(start: Point, end: Point, boxes: list[Box]) -> tuple[Point, ...] | None:
    """A straight line if it misses every box, or else one with the slightest bend that does."""
    middle, length = start.towards(end, 0.5), dist(start, end) or 1
    sideways = Point(middle.x + start.y - end.y, middle.y + end.x - start.x)
    bent = [(start, middle.towards(sideways, detour / length), end) for detour in _DETOURS]
    for points in ((start, end), *bent):
        if not any(box.is_cut_by(*leg) for leg in pairwise(points) for box in boxes):
            return points
    return None


def _along(points: tuple[Point, ...], share: float) -> Point:
    leg, rest = divmod(share * (len(points) - 1), 1)
    return points[int(leg)].towards(points[int(leg) + 1], rest)


def _clear_tag(wire: Wire, boxes: list[Box], wires: list[Wire]) -> Box | None:
    """The middle one of the places on the wire where its cost touches nothing else."""
    reach = Box.holding(map(wire.tag_at, wire.points)).grown(_CLEARANCE)
    near = [box for box in boxes if box.overlaps(reach)]
    legs = (leg for other in wires if other is not wire for leg in pairwise(other.points))
    near_legs = [leg for leg in legs if reach.is_cut_by(*leg)]
    clear = [
        tag
        for tag in (wire.tag_at(_along(wire.points, share)) for share in _SHARES)
        if not any(map(tag.overlaps, near))
        and not any(tag.grown(_CLEARANCE).is_cut_by(*leg) for leg in near_legs)
    ]
    return clear[len(clear) // 2] if clear else None

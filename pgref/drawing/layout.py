"""Where each city, link and cost goes.

Lettering has one size, so the board's coordinates, in whatever unit, are spread just far enough
for everything to stand clear.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import dist, inf
from typing import NamedTuple

from pgref.drawing.features import features_of
from pgref.drawing.geometry import Box, Leg, Point
from pgref.drawing.lettering import text_width
from pgref.drawing.plates import CITY_GAP, ROW_RISE, Plate, plate_for
from pgref.tables.board import Board

COST_SIZE = 20

_CLEARANCE = 2
# Of a link, at least this much shows on each side of its cost.
_STUB = 5
_LONGEST_SIDE = 6000
# Coordinates that need no spreading, and could shrink no further than this, are taken as they are.
_SNUG = 0.75
_SPREADS = (1, 1.03, 1.06, 1.1, 1.15, 1.2, 1.3, 1.5)
# How far a cost moves along its link between tries for a clear place.
_NUDGE = 4
_DETOURS = (45, -45, 70, -70, 100, -100)
# Past these no picture is clear, and searching for one would take minutes.
_MOST_LINKS_TO_ARRANGE = 600
_MOST_NUDGES = 40
_HOPELESS_CLASHES = 100


class Wire(NamedTuple):
    """A link as drawn. `text` is its cost, and `tag` the room for that, if any is shown."""

    a: str
    b: str
    text: str
    disputed: bool
    points: tuple[Point, ...] = ()
    tag: Box | None = None

    @property
    def tag_size(self) -> tuple[float, float]:
        return max(text_width(self.text, COST_SIZE) + 4, COST_SIZE), COST_SIZE


class Layout(NamedTuple):
    plates: dict[str, Plate]
    wires: list[Wire]
    # Links and costs for which no clear place was found.
    clashes: int

    @property
    def bounds(self) -> Box:
        plates = (plate.with_row for plate in self.plates.values())
        bends = (Box(*bend, *bend) for wire in self.wires for bend in wire.points[1:-1])
        return Box.holding([*plates, *bends, *(wire.tag for wire in self.wires if wire.tag)])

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
    places, features = _coordinates(board), features_of(board)
    plates = {
        name: plate_for(name, city, features, language) for name, city in board.cities.items()
    }
    wires = list(_wires(board, costs=features.link_costs))
    least = _least_scale(places, plates, wires)
    tried = []
    for spread in _SPREADS:
        scale = spread * (1 if _SNUG < least < 1 else least)
        moved = {
            name: plates[name].moved_to(Point(x * scale, y * scale))
            for name, (x, y) in places.items()
        }
        tried.append(_arrange(moved, wires))
        if not 0 < tried[-1].clashes <= _HOPELESS_CLASHES:
            break
    return min(tried, key=lambda layout: layout.clashes)


def _coordinates(board: Board) -> dict[str, Point]:
    return {
        name: Point(city.x, city.y)
        for name, city in board.cities.items()
        if city.x is not None and city.y is not None
    }


def _wires(board: Board, *, costs: bool) -> Iterator[Wire]:
    """A link that only another transcription has gets a bare question mark."""
    for a, b in combinations(board.cities, 2):
        cost, disputed = board.links[a].get(b), frozenset((a, b)) in board.disputed
        if cost is not None or disputed:
            figure = str(cost) if costs and cost is not None else ""
            yield Wire(a, b, figure + "?" * disputed, disputed)


def _least_scale(places: dict[str, Point], plates: dict[str, Plate], wires: list[Wire]) -> float:
    """The scale at which no plates touch, and linked ones have room for a cost between them."""
    gaps = {
        (wire.a, wire.b): [side + 2 * _STUB for side in wire.tag_size]
        for wire in wires
        if wire.text
    }
    cities = [
        (name, *places[name], plate.box.width / 2, (plate.box.height + ROW_RISE) / 2)
        for name, plate in plates.items()
    ]
    scale, longest = 0.0, 0.0
    for (a, x1, y1, wide1, high1), (b, x2, y2, wide2, high2) in combinations(cities, 2):
        gap_across, gap_down = gaps.get((a, b), (CITY_GAP, CITY_GAP))
        across, down = abs(x1 - x2), abs(y1 - y2)
        side_by_side = (wide1 + wide2 + gap_across) / across if across else inf
        stacked = (high1 + high2 + gap_down) / down if down else inf
        scale = max(scale, min(side_by_side, stacked))
        longest = max(longest, across, down)
    return min(scale, _LONGEST_SIDE / max(longest, 1e-9))


def _arrange(plates: dict[str, Plate], wires: list[Wire]) -> Layout:
    taken = {name: plate.with_row.grown(_CLEARANCE) for name, plate in plates.items()}
    search = len(wires) <= _MOST_LINKS_TO_ARRANGE
    clashes = 0
    strung = []
    for wire in wires:
        start, end = plates[wire.a].box.centre, plates[wire.b].box.centre
        others = [box for name, box in taken.items() if name != wire.a and name != wire.b]
        points = _clear_course(start, end, others) if search else None
        clashes += points is None
        strung.append(wire._replace(points=points or (start, end)))
    # A short link has the fewest places for its cost, so it chooses first.
    strung.sort(key=lambda wire: dist(wire.points[0], wire.points[-1]))
    boxes = list(taken.values())
    legs = [leg for wire in strung for leg in pairwise(wire.points)]
    for index, wire in enumerate(strung):
        if wire.text:
            places = _tag_places(wire, taken[wire.a], taken[wire.b])
            tag = _first_clear(places, wire, boxes, legs) if search else None
            clashes += tag is None
            tag = tag or Box.around(_along(wire.points, 0.5), *wire.tag_size)
            boxes.append(tag.grown(_CLEARANCE))
            strung[index] = wire._replace(tag=tag)
    return Layout(plates, strung, clashes)


def _clear_course(start: Point, end: Point, boxes: list[Box]) -> tuple[Point, ...] | None:
    """A straight line if it misses every box, or else one with the slightest bend that does."""

    def is_clear(leg: Leg) -> bool:
        return not any(box.cutting([leg]) for box in Box.spanning(*leg).overlapping(boxes))

    if is_clear((start, end)):
        return start, end
    middle, length = start.towards(end, 0.5), dist(start, end) or 1
    sideways = Point(middle.x + start.y - end.y, middle.y + end.x - start.x)
    bent = ((start, middle.towards(sideways, detour / length), end) for detour in _DETOURS)
    return next((points for points in bent if all(map(is_clear, pairwise(points)))), None)


def _along(points: tuple[Point, ...], share: float) -> Point:
    leg, rest = divmod(share * (len(points) - 1), 1)
    return points[int(leg)].towards(points[int(leg) + 1], rest)


def _tag_places(wire: Wire, first: Box, last: Box) -> Iterator[Box]:
    """From the middle of the stretch that shows between the two plates, outwards."""
    start, end, size = wire.points[0], wire.points[-1], wire.tag_size
    middle = (first.share_inside(start, end) + 1 - last.share_inside(end, start)) / 2
    step = max(_NUDGE / (dist(start, end) or 1), 0.5 / _MOST_NUDGES)
    for nudges in range(_MOST_NUDGES):
        for share in dict.fromkeys((middle - nudges * step, middle + nudges * step)):
            if 0 < share < 1:
                yield Box.around(_along(wire.points, share), *size)


def _first_clear(tags: Iterator[Box], wire: Wire, boxes: list[Box], legs: list[Leg]) -> Box | None:
    """The first place where the wire's cost touches no box and no other wire."""
    own = list(pairwise(wire.points))
    for tag in tags:
        room = tag.grown(_CLEARANCE)
        if not tag.overlapping(boxes) and all(leg in own for leg in room.cutting(legs)):
            return tag
    return None

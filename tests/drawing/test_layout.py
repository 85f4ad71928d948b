from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pytest

from pgref.drawing import NAME_SIZE, draw_board, has_coordinates
from pgref.drawing.geometry import Box, Point
from pgref.drawing.layout import lay_out
from pgref.languages import LANGUAGES
from pgref.tables import UserTable, shipped
from pgref.tables.board import load_board

each_printing = pytest.mark.parametrize(
    ("board", "edition", "language"),
    list(product(shipped("boards"), shipped("editions"), LANGUAGES)),
)


def own_board(places, links=""):
    cities = "\n".join(f'{name} = {{ region = "r", x = {x}, y = {y} }}' for name, x, y in places)
    return load_board(UserTable("own", f"[cities]\n{cities}\n[links]\n{links}"), "classic")


def overlaps(layout):
    boxes = {name: plate.with_row for name, plate in layout.plates.items()}
    boxes |= {(wire.a, wire.b): wire.tag for wire in layout.wires if wire.tag}
    touching = [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlapping([boxes[b]])]
    return touching + [
        ((wire.a, wire.b), name)
        for wire in layout.wires
        for name, box in boxes.items()
        if name not in (wire.a, wire.b, (wire.a, wire.b)) and box.cutting(pairwise(wire.points))
    ]


@pytest.mark.parametrize(
    ("start", "end", "cut"),
    [
        ((-5, 5), (15, 5), True),
        ((5, -5), (5, 15), True),
        ((-5, 6), (6, -5), True),
        ((-5, 4), (4, -5), False),
        ((11, 11), (20, 20), False),
    ],
)
def test_a_line_cuts_a_box(start, end, cut):
    assert bool(Box(0, 0, 10, 10).cutting([(Point(*start), Point(*end))])) == cut


@each_printing
def test_nothing_overlaps(board, edition, language):
    assert overlaps(lay_out(load_board(board, edition), language)) == []


@each_printing
def test_links_are_straight_and_never_cross(board, edition, language):
    def parts(line, points):
        (x1, y1), (x2, y2) = line
        first, second = ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in points)
        return first * second < 0

    wires = lay_out(load_board(board, edition), language).wires
    assert all(len(wire.points) == 2 for wire in wires)
    for one, other in combinations(wires, 2):
        if not {one.a, one.b} & {other.a, other.b}:
            assert not (parts(one.points, other.points) and parts(other.points, one.points))


@each_printing
def test_names_are_legible_on_a_phone(board, edition, language):
    # One pair of cities set too close spreads the whole map, and so shrinks its lettering.
    picture = draw_board(load_board(board, edition), language, title=board)
    _, _, width, height = map(int, ElementTree.fromstring(picture).get("viewBox").split())
    assert NAME_SIZE * 360 / width >= 10.5
    assert height < 2.5 * width


@each_printing
def test_a_tap_on_a_city_reaches_no_other(board, edition, language):
    areas = [
        plate.hit_area for plate in lay_out(load_board(board, edition), language).plates.values()
    ]
    assert all(area.overlapping(areas) == [area] for area in areas)


@pytest.mark.parametrize("unit", [0.001, 1, 20_000])
def test_coordinates_may_be_in_any_unit(unit):
    places = [("Aa", 0, 0), ("Bb", 2 * unit, 0), ("Cc", unit, unit)]
    layout = lay_out(own_board(places, "Aa = { Bb = 3, Cc = 0 }\nBb = { Cc = 12 }"), "en")
    assert overlaps(layout) == []
    assert 150 < layout.bounds.width < 400


def test_a_link_bends_round_a_city_in_its_way():
    places = [("Aa", 0, 0), ("Bb", 1, 0), ("Cc", 2, 0)]
    layout = lay_out(own_board(places, "Aa = { Bb = 3, Cc = 9 }\nBb = { Cc = 4 }"), "en")
    assert overlaps(layout) == []
    assert [(wire.a, wire.b) for wire in layout.wires if len(wire.points) > 2] == [("Aa", "Cc")]


def test_a_board_too_tangled_to_clear_keeps_every_link():
    places = [(f"C{n}", n % 4, n // 4) for n in range(12)]
    links = "\n".join(f"C{a}.C{b} = 5" for a, b in combinations(range(12), 2))
    layout = lay_out(own_board(places, links), "en")
    assert layout.clashes > 0
    assert len(layout.wires) == 66


def test_each_city_needs_coordinates_of_its_own():
    extended = UserTable("own", 'base = "germany"\ncities.Bonn = { region = "west" }')
    assert has_coordinates(own_board([("Aa", 0, 0)]))
    assert not has_coordinates(own_board([("Aa", 1, 1), ("Bb", 1, 1)]))
    assert not has_coordinates(load_board(extended, "classic"))
    with pytest.raises(ValueError, match="x and y"):
        lay_out(load_board(extended, "classic"), "en")

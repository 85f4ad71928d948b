import json
import shutil
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from pgref.drawing import draw_board
from pgref.drawing.geometry import Box
from pgref.languages import LANGUAGES
from pgref.tables import UserTable, shipped
from pgref.tables.board import load_board

GERMANY = load_board("germany", "classic")
PRINTINGS = list(product(shipped("boards"), shipped("editions"), LANGUAGES))


def drawn(board=GERMANY, language="en", title="Title", **state):
    return ElementTree.fromstring(draw_board(board, language, title=title, **state))


def of_class(root, *classes):
    return [node for node in root.iter() if set(classes) <= set(node.get("class", "").split())]


def words(node):
    return [text.text for text in node.iterfind(".//{*}text")]


def cities(root, *classes):
    return {node.get("data-city"): node for node in of_class(root, "city", *classes)}


def links(root, *classes):
    return {
        frozenset((node.get("data-a"), node.get("data-b"))): words(node)[0]
        for node in of_class(root, "link", *classes)
    }


def legend(root):
    return words(of_class(root, "legend")[0])


@pytest.mark.parametrize(("name", "edition", "language"), PRINTINGS)
def test_every_city_and_cost_is_shown(name, edition, language):
    board = load_board(name, edition)
    root = drawn(board, language)
    assert {city: "".join(words(node)).replace(" ", "") for city, node in cities(root).items()} == {
        city: (names.name_in(language) or city).replace(" ", "")
        for city, names in board.cities.items()
    }
    assert {pair: int(cost.rstrip("?")) for pair, cost in links(root).items() if cost != "?"} == {
        frozenset((a, b)): cost for a, ends in board.links.items() for b, cost in ends.items()
    }
    assert set(links(root, "disputed")) == board.disputed
    assert (root.get("lang"), root.get("aria-label")) == (language, "Title")
    assert not any(node.get("id") for node in root.iter())


def test_a_disputed_link_has_a_question_mark():
    disputed = links(drawn(load_board("usa", "recharged")), "disputed")
    assert disputed[frozenset(("Chicago", "Duluth"))] == "12?"
    assert disputed[frozenset(("Boise", "Cheyenne"))] == "?"


def test_each_region_has_a_colour_and_a_name():
    root = drawn(language="zh-Hant")
    fills = {city: of_class(node, "plate")[0].get("fill") for city, node in cities(root).items()}
    keys = [plate.get("fill") for plate in of_class(of_class(root, "legend")[0], "plate")]
    assert len(set(keys)) == 6
    assert dict(zip(legend(root), ({fill} for fill in keys), strict=True)) == {
        GERMANY.table.regions[region].zh_hant: {fills[city] for city in members}
        for region, members in GERMANY.regions.items()
    }


def test_what_is_outside_the_zone_is_dimmed_or_left_out():
    zone = set(GERMANY.regions["west"])
    root = drawn(zone=zone)
    assert set(cities(root, "outside")) == GERMANY.whole - zone
    assert set(links(root, "outside")) == {pair for pair in links(root) if not pair <= zone}
    assert legend(root) == ["west", "outside the zone"]
    cropped = drawn(zone=zone, zone_only=True)
    assert set(cities(cropped)) == zone
    assert set(links(cropped)) == {pair for pair in links(root) if pair <= zone}


def test_houses_stand_in_their_cities_and_move_nothing():
    root = drawn(houses={"Anna": ["Essen", "Köln"], "Bob": ["Köln"]})
    assert {
        city: [house.get("data-player") for house in of_class(node, "house")]
        for city, node in cities(root).items()
        if of_class(node, "house")
    } == {"Essen": ["Anna"], "Köln": ["Anna", "Bob"]}
    assert legend(root)[-4:] == ["A", "Anna", "B", "Bob"]
    plates = [of_class(cities(map_)["Köln"], "plate")[0].attrib for map_ in (root, drawn())]
    assert plates[0] == plates[1]


def test_players_with_one_initial_get_seat_numbers():
    assert legend(drawn(houses={"Anna": [], "alf": []}))[-4:] == ["1", "Anna", "2", "alf"]


def test_routes_are_highlighted():
    root = drawn(routes=[["Essen", "Düsseldorf", "Köln"], ["Essen", "Duisburg"]])
    assert set(cities(root, "route")) == {"Essen", "Düsseldorf", "Köln", "Duisburg"}
    assert sorted(links(root, "route").values()) == ["0", "2", "4"]


def test_cities_are_buttons_only_when_tappable():
    picture, tappable = drawn(), drawn(tappable=True)
    assert (picture.get("role"), cities(picture)["Essen"].get("role")) == ("img", None)
    assert (tappable.get("role"), cities(tappable)["Essen"].get("role")) == ("group", "button")


@pytest.mark.parametrize(
    "name", ["<script>alert(1)</script>", '" onload="alert(1)', "]]>&amp;<!--", "a\x1b\x00\uffffb"]
)
def test_hostile_names_stay_text(name):
    def picture(name):
        key = json.dumps(name)
        table = f"""
            cities.{key} = {{ region = {key}, x = 0, y = 0 }}
            cities.Other = {{ region = {key}, x = 1, y = 0 }}
            links.Other.{key} = 1
        """
        board = load_board(UserTable(name, table), "classic")
        return drawn(board, title=name, houses={name: [name]}, routes=[[name, "Other"]])

    def vocabulary(root):
        return {(node.tag, attribute) for node in root.iter() for attribute in node.attrib}

    root, shown = picture(name), "".join(filter(str.isprintable, name))
    assert vocabulary(root) == vocabulary(picture("Plain"))
    assert set(cities(root)) == {shown, "Other"}
    assert root.get("aria-label") == legend(root)[0] == legend(root)[-1] == shown


def test_real_lettering_fits_the_room_kept_for_it():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    measure = """selector => [...document.querySelectorAll(selector)].map(node =>
        [node, node.parentNode.querySelector('.plate, rect:not(.hit)')].map(part => {
            const box = part.getBBox();
            return [box.x, box.y, box.x + box.width, box.y + box.height];
        }))"""
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        for name, edition, language in PRINTINGS:
            page.set_content(draw_board(load_board(name, edition), language, title=name))
            pairs = page.evaluate(measure, ".city > text, .link > text")
            assert len(pairs) > 100
            for text, room in ((Box(*text), Box(*room)) for text, room in pairs):
                assert room.left <= text.left and text.right <= room.right, (name, language)
            keys = [Box(*text) for text, _ in page.evaluate(measure, ".legend > text")]
            assert not any(one.overlaps(other) for one, other in combinations(keys, 2))

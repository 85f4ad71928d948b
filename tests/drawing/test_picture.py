import json
from itertools import product
from xml.etree import ElementTree

import pytest

from pgref.drawing import PIECE_COLOURS, draw_board, draw_key, is_unedited, signed
from pgref.languages import LANGUAGES
from pgref.tables import UserTable, shipped
from pgref.tables.board import load_board

GERMANY = load_board("germany", "classic")
PRINTINGS = list(product(shipped("boards"), shipped("editions"), LANGUAGES))


def drawn(board=GERMANY, language="en", title="Title", **state):
    return ElementTree.fromstring(draw_board(board, language, title=title, **state))


def of_class(root, *classes):
    return [node for node in root.iter() if set(classes) <= set(node.get("class", "").split())]


def words(node, kind=None):
    return [text.text for text in (of_class(node, kind) if kind else node.iterfind(".//{*}text"))]


def cities(root, *classes):
    return {node.get("data-city"): node for node in of_class(root, "city", *classes)}


def links(root, *classes):
    return {
        frozenset((node.get("data-a"), node.get("data-b"))): words(node)[0]
        for node in of_class(root, "cost", *classes)
    }


def legend(root, kind=None):
    return words(of_class(root, "legend")[0], kind)


def own_board(first="", second="", cost=4):
    table = f"""
        cities.Aa = {{ region = "r", x = 0, y = 0 {first} }}
        cities.Bb = {{ region = "r", x = 1, y = 0 {second} }}
        links.Aa.Bb = {cost}
    """
    return load_board(UserTable("own", table), "classic")


def spaces(city):
    return [(*words(space), int(space.get("data-opens"))) for space in of_class(city, "space")]


@pytest.mark.parametrize(("name", "edition", "language"), PRINTINGS)
def test_every_city_and_cost_is_shown(name, edition, language):
    board = load_board(name, edition)
    root = drawn(board, language)
    for city, node in cities(root).items():
        label = board.cities[city].name_in(language) or city
        shown = ["".join(words(node, kind)).replace(" ", "") for kind in ("name", "printed")]
        assert shown == [label.replace(" ", ""), city.replace(" ", "") * (label != city)]
    assert set(cities(root)) == board.whole
    costs = {frozenset((a, b)): n for a, ends in board.links.items() for b, n in ends.items()}
    wires = {frozenset((node.get("data-a"), node.get("data-b"))) for node in of_class(root, "link")}
    assert wires == costs.keys() | board.disputed
    shown = {pair: int(cost.rstrip("?")) for pair, cost in links(root).items() if cost != "?"}
    assert shown == ({} if name in ("bremen", "manhattan") else costs)
    assert set(links(root, "disputed")) == board.disputed
    assert (root.get("lang"), root.get("aria-label")) == (language, "Title")
    assert not any(node.get("id") for node in root.iter())


def test_a_disputed_link_has_a_question_mark():
    disputed = links(drawn(load_board("usa", "recharged")), "disputed")
    assert disputed[frozenset(("Chicago", "Duluth"))] == "12?"
    assert disputed[frozenset(("Boise", "Cheyenne"))] == "?"


def test_both_kinds_of_question_mark_are_explained():
    usa = load_board("usa", "recharged")
    explained = [line for line in legend(drawn(usa)) if "?" in line]
    assert len(explained) == 2
    assert words(ElementTree.fromstring(draw_key(usa, "en"))) == explained
    assert draw_key(GERMANY, "en") == ""


def test_own_spaces_show_the_prices_still_to_pay():
    board = own_board(", houses = [10, 10, 20], opens = [1, 1, 3]")
    root = drawn(board)
    assert spaces(cities(root)["Aa"]) == [("10", 1), ("10", 1), ("20", 3)]
    assert spaces(cities(root)["Bb"]) == []
    assert legend(root, "meaning") == [
        "a house's price, from Step 1",
        "a house's price, from Step 3",
    ]
    assert spaces(cities(drawn(board, houses={"Anna": ["Aa"]}))["Aa"]) == [("10", 1), ("20", 3)]


def test_tags_get_a_badge_and_a_meaning():
    root = drawn(own_board(', tags = ["no-nuclear", "harbour"]', ', tags = ["britain"]'))
    assert {
        city: [badge.get("data-tag") for badge in of_class(node, "badge")]
        for city, node in cities(root).items()
    } == {"Aa": ["no-nuclear", "harbour"], "Bb": []}
    assert legend(root, "meaning") == ["gives no right to bid on uranium plants", "harbour"]


@pytest.mark.parametrize("name", shipped("boards"))
def test_no_shipped_tag_is_left_to_explain_itself(name):
    board = load_board(name, "recharged")
    key = draw_key(board, "en")
    meanings = words(ElementTree.fromstring(key), "meaning") if key else []
    assert {tag for city in board.cities.values() for tag in city.tags}.isdisjoint(meanings)


def test_tolls_replace_costs_only_where_links_are_free():
    root = drawn(own_board(", toll = 3", ", toll = 12", cost=0))
    assert (words(root, "toll"), links(root)) == (["+3", "+12"], {})
    assert list(links(drawn(own_board(", toll = 3"))).values()) == ["4"]
    assert list(links(drawn(own_board(cost=0))).values()) == ["0"]


def test_one_toll_for_all_is_stated_once():
    root = drawn(own_board(", toll = 5", ", toll = 5", cost=0))
    assert words(root).count("+5") == legend(root).count("+5") == 1


def test_a_blocked_space_shows_a_cross_for_its_price():
    root = drawn(own_board(", houses = [40]", ", houses = [35]"), blocked=["Aa"])
    [(name, city)] = cities(root, "blocked").items()
    assert (name, len(of_class(city, "block")), spaces(city)) == ("Aa", 1, [])
    assert legend(root, "meaning") == ["the price of a house", "blocked"]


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


def test_a_chosen_colour_goes_to_nobody_else():
    root = drawn(houses={"Anna": ["Essen"], "Bob": ["Essen"]}, colours={"Bob": "blue"})
    fills = [house[0].get("fill") for house in of_class(cities(root)["Essen"], "house")]
    assert fills == [PIECE_COLOURS["yellow"].fill, PIECE_COLOURS["blue"].fill]


def test_nothing_played_changes_the_size_of_an_unframed_map():
    bare = drawn(framed=False)
    played = drawn(
        framed=False,
        houses={player: ["Flensburg"] for player in "ABCDEF"},
        routes=[["Kiel", "Flensburg"]],
        selected=["Kiel"],
    )
    assert bare.get("viewBox") == played.get("viewBox")
    assert "Title" not in words(played) and not of_class(played, "legend")
    assert set(cities(played, "selected")) == {"Kiel"}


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
            cities.Other = {{ region = "r", x = 1, y = 0, tags = [{key}] }}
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


def test_any_edit_to_a_saved_map_shows():
    saved = signed(draw_board(GERMANY, "zh-Hans", title="德国"))
    assert ElementTree.fromstring(saved).get("aria-label") == "德国"
    assert is_unedited(saved.encode())
    assert is_unedited(saved.replace("\n", "\r\n").encode())
    edits = (saved.replace(">19<", ">18<", 1), saved + "<!-- mine -->", saved.splitlines()[0], "")
    assert not any(is_unedited(edit.encode()) for edit in edits)
    assert not is_unedited(saved.encode("utf-16"))

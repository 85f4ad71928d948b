from itertools import product

import pytest

from pgref.drawing import draw_board
from pgref.drawing.geometry import Box
from pgref.languages import LANGUAGES
from pgref.tables import UserTable, shipped
from pgref.tables.board import load_board

GERMANY = load_board("germany", "classic")
MEASURE = """([selector, room]) => [...document.querySelectorAll(selector)].map(node =>
    [node, node.parentNode.querySelector(room) ?? document.querySelector(room)].map(part => {
        const box = part.getBBox();
        return [box.x, box.y, box.x + box.width, box.y + box.height];
    }))"""
TAPPED = """([x, y]) => ({
    ...document.elementFromPoint(x, y).closest('[data-city], [data-a]')?.dataset})"""


def test_real_lettering_fits_the_room_kept_for_it(page):
    def measured(selector, room):
        return [(Box(*text), Box(*box)) for text, box in page.evaluate(MEASURE, [selector, room])]

    for name, edition, language in product(shipped("boards"), shipped("editions"), LANGUAGES):
        board = load_board(name, edition)
        page.set_content(draw_board(board, language, title=name))
        names, meanings = measured(".city > text", ".plate"), measured(".meaning", "svg > .paper")
        assert len(names) >= len(board.cities)
        for text, room in names + meanings + measured(".cost > text", "rect"):
            assert room.left <= text.left and text.right <= room.right, (name, language)
        keys = [text for text, _ in meanings]
        assert all(key.overlapping(keys) == [key] for key in keys), (name, language)


@pytest.mark.parametrize(
    ("system", "dark_when", "body", "media", "dark"),
    [
        ("light", None, "", "screen", False),
        ("dark", None, "", "screen", True),
        ("dark", None, "", "print", False),
        ("dark", '[class="night"]', "day", "screen", False),
        ("light", '[class="night"]', "night", "screen", True),
    ],
)
def test_a_map_follows_dark_mode(page, system, dark_when, body, media, dark):
    def is_light(selector):
        fill = page.locator(selector).first.evaluate(
            "node => { const { fill, color } = getComputedStyle(node);"
            " return (fill.startsWith('rgb') ? fill : color).match(/\\d+/g).map(Number) }"
        )
        return min(fill) > 128

    page.emulate_media(color_scheme=system, media=media)
    picture = draw_board(GERMANY, "en", title="Germany", dark_when=dark_when)
    page.set_content(f'<body class="{body}">{picture}')
    assert is_light("svg > .paper") == is_light(".cost .paper") == (not dark)
    assert is_light(".cost text") == is_light(".meaning") == dark
    assert not is_light(".name")


def tapped(page, selector, across=0.5, down=0.5, aside=0):
    box = page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] * across + aside, box["y"] + box["height"] * down
    return page.evaluate(TAPPED, [x, y])


def test_a_near_miss_still_taps_a_city_or_a_link(page):
    table = """
        cities.Aa = { region = "r", x = 0, y = 0, toll = 5 }
        cities.Bb = { region = "r", x = 0, y = 9, toll = 5 }
        cities.Cc = { region = "r", x = 3, y = 0, toll = 5 }
        links.Aa.Bb = 0
    """
    board = load_board(UserTable("own", table), "classic")
    page.set_content(draw_board(board, "en", title="Own", tappable=True))
    assert tapped(page, "[data-city=Aa] .plate", across=0, aside=-3) == {
        "city": "Aa",
        "region": "r",
    }
    assert tapped(page, ".link", aside=6) == {"a": "Aa", "b": "Bb"}
    assert tapped(page, ".link", aside=40) == {}


def test_a_tap_on_a_cost_reaches_its_link(page):
    page.set_content(draw_board(GERMANY, "zh-Hans", title="Germany", tappable=True))
    costs = page.locator(".cost").evaluate_all(
        """nodes => nodes.map(node => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })"""
    )
    assert costs == [True] * 83

import json
import re
from itertools import product

import pytest

from pgref.languages import LANGUAGES
from pgref.site.club import Club, Volume
from pgref.site.pages.quick import quick_reference
from pgref.tables import FUELS, PLAYER_COUNTS, Selection, UserTable, load_rules, shipped


def choose(page, edition, board, players):
    for name, value in (("edition", edition), ("board", board), ("players", str(players))):
        page.select_option(f"[name={name}]", value)


def numbers(page, selector):
    return [int(text) for text in page.locator(selector).all_text_contents() if text.isdigit()]


def test_every_game_shows_its_own_figures(page, url):
    page.goto(f"{url}en/quick.html")
    for edition, board, players in product(shipped("editions"), shipped("boards"), PLAYER_COUNTS):
        rules = load_rules(Selection(board, edition))
        choose(page, edition, board, players)
        assert numbers(page, "#income dd") == list(rules.income)
        assert numbers(page, "#refill tbody td") == [
            amount
            for market in rules.markets
            for row in rules.refill[market][players]
            for fuel, amount in zip(FUELS, row, strict=True)
            if fuel in rules.fuel[market]
        ]
        if players not in rules.uncovered:
            limits = (rules.limits.max_plants, rules.limits.step2, rules.limits.end)
            assert numbers(page, "#limits dd")[-3:] == [limit[players] for limit in limits]


def test_an_inferred_game_says_so(page, url):
    page.goto(f"{url}en/quick.html?edition=recharged&board=china&players=2")
    assert "it is inferred" in page.inner_text("#setup")


def test_a_game_that_no_source_covers_says_so():
    table = """
    base = "china"
    when = [{ if.edition = "recharged", unless.variant = "no-trust", uncovered = [2] }]
    """
    club = Club((UserTable("own", table),), referee=False)
    script = quick_reference(Volume(club, "en")).files["games.js"]
    limits = json.loads(script.partition("=")[2].rstrip(";\n"))["recharged/own/2"]["limits"]
    assert "No source covers the Trust" in limits
    assert re.findall(r"<dd>(\d+)</dd>", limits)[-3:] == ["4", "10", "21"]


def test_the_choice_is_remembered_in_every_language(page, url):
    page.goto(f"{url}en/quick.html?board=china")
    choose(page, "recharged", "usa", 2)
    page.reload()
    assert numbers(page, "#limits dd")[-1] == 18
    assert page.input_value("[name=board]") == "usa"
    page.goto(f"{url}zh-Hans/index.html")
    page.click(".tiles a[href$='#refill']")
    page.wait_for_url("**/quick.html#refill")
    assert numbers(page, "#limits dd")[-1] == 18


def test_a_choice_that_the_site_lacks_is_ignored(page, site):
    page.goto((site / "en/quick.html").as_uri() + "?board=mars&players=6")
    assert page.input_value("[name=board]") == "germany"
    assert numbers(page, "#limits dd")[-1] == 14


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", shipped("editions"))
def test_it_fits_one_screen_of_a_phone(page, url, language, edition):
    page.goto(f"{url}{language}/quick.html?edition={edition}")
    assert page.evaluate("document.querySelector('.aid').getBoundingClientRect().bottom") <= 740


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_longest_game_prints_on_one_page(page, url, language, paper):
    page.goto(f"{url}{language}/quick.html?edition=recharged&board=korea&players=2")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_the_full_tables_need_no_javascript(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}en/quick.html")
    assert not page.is_visible("#chooser")
    assert page.locator("#refill tbody tr:visible").count() == 15
    assert numbers(page, "#limits tbody tr:last-child td") == [21, 17, 17, 15, 14]
    page.get_by_text("Korea (Recharged)").click()
    assert page.locator("details[open] .refill tbody tr:visible").count() == 30

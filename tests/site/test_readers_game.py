"""One choice of board, edition and players, which every page follows."""

import json

import pytest

from pgref.site.club import Club
from pgref.tables.clauses import clauses
from tests.site.driving import choose, chosen, numbers, query, search

CHINA = {"map": "china", "edition": "recharged", "players": "5"}
IN_VIEW = (
    "e => e.getBoundingClientRect().top >= 0 && e.getBoundingClientRect().bottom <= innerHeight"
)


def test_home_then_refill_shows_the_chooser_and_names_the_game(page, url):
    page.goto(f"{url}en/index.html")
    page.click(".tiles a[href*='#refill']")
    page.wait_for_url("**/quick.html#refill")
    assert page.evaluate("scrollY") > 0
    chooser, refill = page.locator("#chooser"), page.locator("#refill")
    assert chooser.evaluate(IN_VIEW)
    assert refill.evaluate(IN_VIEW)
    assert (
        refill.bounding_box()["y"] >= chooser.bounding_box()["y"] + chooser.bounding_box()["height"]
    )
    assert "Germany, classic, 4 players" in refill.inner_text()


def test_the_choice_follows_the_reader_and_stays_in_the_address(page, url):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    page.goto(f"{url}en/index.html")
    choose(page, *CHINA.values())
    for name in ("learn", "glossary", "rules", "quick"):
        page.locator(f".menu a[href*='{name}.html']").dispatch_event("click")
        page.wait_for_url(f"**/{name}.html?*")
        assert query(page) == CHINA
    page.click(".languages summary")
    page.click(".languages [hreflang=zh-Hant]")
    page.wait_for_url("**/zh-Hant/quick.html?*")
    assert chosen(page) == tuple(CHINA.values())
    assert numbers(page, "#refill tbody td")[:4] == [7, 5, 3, 3]


def test_the_choice_is_stored_for_the_next_visit_and_for_the_referee(page, url):
    page.goto(f"{url}en/rules.html?map=china&edition=recharged&players=5")
    assert json.loads(page.evaluate("localStorage['pgref-game']")) == CHINA | {"players": 5}
    page.goto(f"{url}zh-Hans/learn.html")
    assert query(page) == CHINA


def test_going_back_keeps_a_later_choice(page, url):
    page.goto(f"{url}en/index.html?map=usa")
    page.click(".tiles a[href*='#refill']")
    page.wait_for_url("**/quick.html?*")
    choose(page, "korea")
    page.go_back()
    page.wait_for_url("**/index.html?map=korea*")
    assert chosen(page)[0] == "korea"


@pytest.mark.parametrize(
    ("address", "game"),
    [
        ("?map=mars&players=6", ("germany", "classic", "6")),
        ("?edition=recharged&board=usa&players=5", ("usa", "recharged", "5")),
    ],
)
def test_an_old_or_faulty_link_opens_the_nearest_game(page, site, address, game):
    page.goto((site / "en/quick.html").as_uri() + address)
    assert chosen(page) == game


def test_damaged_storage_is_ignored(page, url):
    page.add_init_script("localStorage['pgref-game'] = 'edition=recharged&board=usa'")
    page.goto(f"{url}en/quick.html")
    assert chosen(page) == ("germany", "classic", "4")


def test_a_link_to_a_board_keeps_the_rest_of_the_game(page, url):
    page.goto(f"{url}en/board-korea.html?map=usa&edition=recharged&players=3")
    page.get_by_text("Player aid for this board").click()
    page.wait_for_url("**/quick.html?*")
    assert chosen(page) == ("korea", "recharged", "3")


def test_a_board_that_has_one_edition_brings_it(page, url):
    page.goto(f"{url}en/quick.html?edition=classic")
    for board, editions in Club().printings.items():
        choose(page, board)
        offered = page.locator("[name=edition] option:enabled").evaluate_all(
            "o => o.map(e => e.value)"
        )
        assert set(offered) == {game.rules.edition for game in editions}
        assert chosen(page)[1] in offered


def test_the_rules_have_the_games_figures_and_name_it(page, url):
    page.goto(f"{url}en/rules.html?map=china")
    assert page.inner_text("#refill-table caption").startswith("China")
    assert "6 / 4 / 3 / 2" in page.inner_text("#refill-table tbody tr:nth-child(3)")
    assert page.locator(".clause table:not(:has(caption))").count() == 0


@pytest.mark.parametrize("game", [("germany", "classic", 4), ("china", "recharged", 2)])
def test_the_rules_page_has_only_the_rules_of_the_game(page, url, game):
    page.goto(f"{url}en/rules.html")
    choose(page, *game)
    rules = next(g.rules for g in Club().printings[game[0]] if g.rules.edition == game[1])
    shown = page.locator(".clause:visible").evaluate_all("all => all.map(clause => clause.id)")
    assert shown == [id_ for id_, c in clauses().items() if c.applies_to(rules, game[2])]
    assert page.is_visible("#two-players") == (game[2] == 2)
    page.check("#other-games")
    assert page.locator(".clause:visible").count() == len(clauses())


def test_the_rules_page_is_far_shorter_and_gives_a_source_once(page, url):
    page.goto(f"{url}en/rules.html")
    assert page.evaluate("document.documentElement.scrollHeight") < 33_000
    chapter = page.inner_text("#building + .chapter")
    assert chapter.count("the classic rulebook") == 1
    assert "reasoning" in page.inner_text("#house-limit")


def test_a_linked_rule_of_another_game_shows_and_says_so(page, url):
    page.goto(f"{url}en/rules.html?map=usa#china-market")
    assert "does not apply to your game" in page.inner_text("#china-market")
    assert 0 < page.locator("#china-market").bounding_box()["y"] < 200
    choose(page, "china")
    assert "does not apply" not in page.inner_text("#china-market")


def test_a_linked_chapter_of_another_game_shows(page, url):
    page.goto(f"{url}en/rules.html#two-players")
    assert page.is_visible("#two-players")
    assert page.is_visible("#trust-order")


def test_a_rule_that_the_board_overrides_says_so_before_its_text(page, url):
    page.goto(f"{url}en/rules.html?map=korea#fuel-phase")
    assert 0 < page.locator("#fuel-phase").bounding_box()["y"] < 200
    first = page.locator("#fuel-phase p:visible").first
    assert "Korea: one fuel market per round" in first.inner_text()


def test_the_search_follows_the_chooser(page, url):
    page.goto(f"{url}en/index.html")
    search(page, "refill step 1")
    choose(page, "china", players=6)
    page.wait_for_selector("[data-table=refill]:has-text('China, classic, 6 players')")
    assert numbers(page, "[data-table=refill] td:visible") == [9, 6, 5, 3]

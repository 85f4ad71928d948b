import re

import pytest

from pgref.languages import LANGUAGES
from pgref.rulebook import passage
from pgref.search import ranking
from pgref.search.script import language_of
from tests.search.examples import questions
from tests.site.driving import numbers, query, rules_found, search


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("en", "can I mix coal and oil?"),
        ("zh-Hans", "混合电厂可以煤和油混着烧吗"),
        ("zh-Hant", "混合電廠可以煤和油混著燒嗎"),
        ("zh-Hant", "混合电厂可以煤和油混着烧吗"),
        ("zh-Hans", "can I mix coal and oil?"),
    ],
)
def test_a_question_is_answered_as_it_is_typed(page, url, language, question):
    page.goto(f"{url}{language}/index.html")
    page.locator("#home-question").press_sequentially(question)
    page.wait_for_selector(".result:first-child[data-rule=hybrid-mix]")
    page.locator(".result").get_by_role("link", name=passage("hybrid-mix", language).title).click()
    page.wait_for_url(f"{url}{language}/rules.html#hybrid-mix")


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_finds_the_rules_that_python_finds(page, url, language):
    texts = [one.text for one in questions() if language_of(one.text) == language]
    asked = texts[:: len(texts) // 60]
    page.goto(f"{url}{language}/index.html")
    for question in asked:
        assert rules_found(page, question) == ranking.search(question).ids, question


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_suggested_question_finds_its_rule(page, url, language):
    page.goto(f"{url}{language}/index.html")
    hint = page.get_attribute("#home-question", "placeholder")
    assert rules_found(page, re.split(r"e\.g\.|：", hint)[1])[0] == "pass-through-cities"


def test_it_says_when_nothing_matches(page, url):
    page.goto(f"{url}en/index.html")
    assert search(page, "<b>qwzx vbnm</b>") == []
    assert "No rule matches" in page.inner_text("article [role=status]")


FIRST_RESULTS = {
    "5.10": ("rule", "pass-through-cities"),
    "规则５．１": ("rule", "building-phase"),
    "cheapest-route": ("rule", "cheapest-route"),
    "two houses same town": ("rule", "one-house-per-city"),
    "ran outta coal": ("rule", "fuel-sold-out"),
    "平了怎么算": ("rule", "tie-break"),
    "差一块钱能赊账吗": ("rule", "pay-in-full"),
    "跳城": ("rule", "pass-through-cities"),
    "glossary": ("page", "glossary.html"),
    "gloss": ("page", "glossary.html"),
    "新舊版差異": ("page", "editions.html"),
    "How to play?": ("page", "learn.html"),
    "怎么玩": ("page", "learn.html"),
    "korea": ("board", "board-korea.html"),
    "韓國地圖": ("board", "board-korea.html"),
    "Koln": ("city", "board-germany.html"),
    "las vegas": ("city", "board-usa.html"),
    "Carcassonne": ("city", "board-france.html"),
    "青岛": ("city", "board-china.html"),
    "plant 25": ("plant", "25"),
    "25号电厂": ("plant", "25"),
    "Plant 20 eats how much coal per go?": ("plant", "20"),
    "44": ("plant", "44"),
    "how much is Kassel for Anna": ("calculation", ""),
    "埃森到卡塞尔": ("calculation", ""),
    "4 coal if the cheapest is 3": ("calculation", ""),
    "both power 15, Anna has 40 and Bob 52": ("calculation", ""),
}


def test_it_finds_numbers_pages_boards_cities_plants_and_calculations(page, url):
    page.goto(f"{url}en/index.html")
    found = {question: search(page, question)[:1] for question in FIRST_RESULTS}
    assert [(q, first) for q, first in found.items() if first != [FIRST_RESULTS[q]]] == []


@pytest.mark.parametrize(
    "question", ["how do the robots bid", "牌套买多大的", "which plant is worth it"]
)
def test_it_admits_what_is_not_covered_and_gives_no_rule(page, url, question):
    page.goto(f"{url}en/index.html")
    assert [kind for kind, _ in search(page, question)] == ["outside"]
    assert page.inner_text("[data-outside] p").startswith("pgref ")


def test_a_rules_question_with_a_figure_is_no_calculation(page, url):
    page.goto(f"{url}en/index.html")
    assert search(page, "does step 2 start at 7 cities")[0][0] != "calculation"


def test_a_plant_is_shown_as_it_is_in_the_game(page, url):
    page.goto(f"{url}en/index.html?map=france")
    search(page, "plant 13")
    assert "no plant of that number" in page.inner_text("[data-plant]")
    search(page, "plant 14")
    assert "2 garbage" in page.inner_text("[data-plant]")


def test_a_city_has_its_links_in_the_readers_edition(page, url):
    page.goto(f"{url}zh-Hans/index.html?edition=recharged")
    search(page, "Essen")
    city = page.inner_text("article [data-city]")
    assert page.locator("article [data-city]").count() == 1
    assert "埃森（Essen）" in city
    assert "多特蒙德 5" in city


@pytest.mark.parametrize(
    ("question", "game", "figures"),
    [
        ("china refill 4 players step 1", "China, classic, 4 players", [6, 4, 3, 2]),
        ("refill 3 players step 1 usa recharged", "USA, Recharged, 3 players", [4, 2, 1, 1]),
        ("中国五人第三时期补多少燃料", "China, classic, 5 players", [5, 6, 3, 2]),
        ("refill two players step 2", "Germany, classic, 2 players", [4, 2, 2, 1]),
    ],
)
def test_a_refill_is_answered_with_the_figures_of_the_game_named(
    page, url, question, game, figures
):
    page.goto(f"{url}en/index.html")
    assert search(page, question)[0] == ("table", "refill")
    assert game in page.inner_text("[data-table]")
    assert numbers(page, "[data-table] td:visible") == figures
    assert page.inner_text("[data-rule=refill-table] caption") in game
    page.click("[data-table] h3 a")
    page.wait_for_url("**/quick.html?*#refill")
    assert game in page.inner_text("#refill")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("income for 12 cities", "Income: 118."),
        ("供电5座城市收入多少", "Income: 64."),
        ("供电6城拿73对吧", "Income: 73."),
        ("income 23", "Income: 150."),
        ("how many cities end the game with 5 players", "Cities to end the game 15"),
    ],
)
def test_a_look_up_is_answered_with_the_figure(page, url, question, answer):
    page.goto(f"{url}en/index.html")
    assert search(page, question)[0][0] == "table"
    assert answer in " ".join(page.inner_text("[data-table]").split())


def test_a_calculation_goes_to_the_referee_with_the_question_and_the_game(page, refereed_site):
    page.goto((refereed_site / "en/index.html").as_uri() + "?edition=recharged&players=3")
    search(page, "Essen to Kassel & back?")
    page.click("[data-calculation] a")
    page.wait_for_url("**/referee.html?*")
    game = {"map": "germany", "edition": "recharged", "players": "3"}
    assert query(page) == game | {"q": "Essen to Kassel & back?"}


def test_the_header_search_works_by_keyboard_and_from_a_file(page, site):
    page.goto((site / "en/rules.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("can I mix coal and oil")
    page.wait_for_selector(".result:first-child[data-rule=hybrid-mix]")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules.html#hybrid-mix")
    assert not page.is_visible("#search-dialog")


def test_an_index_that_fails_to_load_is_reported_and_tried_again(page, url):
    page.route("**/search.js", lambda route: route.abort())
    page.goto(f"{url}en/index.html")
    page.fill("#home-question", "tie")
    page.get_by_text("could not be loaded").wait_for()
    page.unroute("**/search.js")
    page.fill("#home-question", "can I mix coal and oil")
    page.wait_for_selector(".result:first-child[data-rule=hybrid-mix]")

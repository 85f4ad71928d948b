import csv
import re

import pytest

from pgref.languages import LANGUAGES
from pgref.rulebook import passage
from tests.support import ROOT, cli

QUESTIONS = ROOT / "tests/search/questions-tuning.csv"


def results(page):
    """Waits for the index to load."""
    page.wait_for_selector(".ask [role=status]:not(:empty)")
    return page.locator(".result[data-rule]").evaluate_all("all => all.map(r => r.dataset.rule)")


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
    assert results(page)[0] == "hybrid-mix"
    page.locator(".result").get_by_role("link", name=passage("hybrid-mix", language).title).click()
    page.wait_for_url(f"{url}{language}/rules.html#hybrid-mix")


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_finds_what_ask_finds(page, url, language):
    with QUESTIONS.open(encoding="utf-8") as file:
        questions = [row["question"] for row in csv.DictReader(file) if row["lang"] == language]
    assert len(questions) > 20
    page.goto(f"{url}{language}/index.html")
    for question in questions:
        expected = [result["id"] for result in cli("ask", "--json", "--", question).json["results"]]
        page.fill("#home-question", question)
        assert results(page) == expected, question


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_suggested_question_finds_its_rule(page, url, language):
    page.goto(f"{url}{language}/index.html")
    hint = page.get_attribute("#home-question", "placeholder")
    page.fill("#home-question", re.split(r"e\.g\.|：", hint)[1])
    assert results(page)[0] == "pass-through-cities"


def test_it_says_when_nothing_matches(page, url):
    page.goto(f"{url}en/index.html")
    page.fill("#home-question", "<b>banana bread</b>")
    assert results(page) == []
    assert "No rule matches" in page.inner_text("article [role=status]")


def test_a_question_about_a_table_leads_to_it(page, url):
    page.goto(f"{url}en/index.html")
    page.fill("#home-question", "how much fuel do we refill")
    page.click(".result[data-table] a")
    page.wait_for_url("**/quick.html#refill")


def test_the_header_search_works_by_keyboard_and_from_a_file(page, site):
    page.goto((site / "en/rules.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("can I mix coal and oil")
    assert results(page)[0] == "hybrid-mix"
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
    page.wait_for_selector(".result[data-rule]")
    assert results(page)[0] == "hybrid-mix"

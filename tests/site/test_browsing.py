import gzip
import re

import pytest

from pgref.languages import LANGUAGES
from tests.browser import DESKTOP, PHONE
from tests.site.reading import page_names

NARROW = {"width": 320, "height": 640}
UNFOLD = "document.querySelectorAll('article details').forEach(part => part.open = true)"
# A wide part is cut off or scrolls inside the page, so the page's own width would not show it.
TOO_WIDE = """[...document.querySelectorAll('article *:not(pan-zoom *), header *')]
    .filter(part => part.getBoundingClientRect().right > innerWidth + 1)
    .map(part => part.outerHTML.slice(0, 80))"""


def switch_to(page, language):
    page.click(".languages summary")
    page.click(f".languages [hreflang={language}]")
    page.wait_for_url(f"**/{language}/*")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_320_pixels_and_asks_only_the_site(new_page, site, url, language):
    page = new_page(viewport=NARROW)
    requests, failures = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("response", lambda response: response.status < 400 or failures.append(response.url))
    for name in page_names(site):
        page.goto(f"{url}{language}/{name}?map=korea&edition=recharged&players=2")
        page.evaluate(UNFOLD)
        assert page.evaluate(TOO_WIDE) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"], name
    page.click("#open-search")
    page.fill("#header-question", "income")
    page.wait_for_selector(".result")
    assert f"{url}{language}/search.js" in requests
    assert [request for request in requests if not request.startswith(url)] == []
    assert failures == []


@pytest.mark.parametrize(
    ("language", "scheme", "viewport"), [("en", "light", PHONE), ("zh-Hant", "dark", DESKTOP)]
)
def test_axe_finds_nothing_serious(new_page, site, url, axe, language, scheme, viewport):
    page = new_page(color_scheme=scheme, viewport=viewport)
    boards = {name for name in page_names(site) if name.startswith("board-")}
    for name in sorted({*page_names(site)} - boards | {"board-korea.html"}):
        page.goto(f"{url}{language}/{name}#city-slots")
        page.evaluate("document.querySelector('article details')?.toggleAttribute('open')")
        assert axe(page) == [], name
    page.goto(f"{url}{language}/index.html")
    page.click(".languages summary")
    assert axe(page) == []
    page.click("#open-search")
    page.fill("#header-question", "when does step 2 start")
    page.wait_for_selector(".result")
    assert axe(page) == []


def test_switching_language_keeps_the_page_and_the_linked_clause(page, url):
    page.goto(f"{url}en/rules.html#cheapest-route")
    for language in ("zh-Hans", "zh-Hant", "en"):
        switch_to(page, language)
        assert page.url == f"{url}{language}/rules.html#cheapest-route"
        assert page.get_attribute("html", "lang") == language


def test_switching_language_keeps_the_clause_scrolled_to(page, url):
    page.goto(f"{url}en/rules.html#goal")
    page.evaluate("document.getElementById('city-slots').scrollIntoView()")
    switch_to(page, "zh-Hant")
    assert page.url == f"{url}zh-Hant/rules.html#city-slots"


@pytest.mark.parametrize(
    ("locale", "language"),
    [
        ("en-GB", "en"),
        ("zh-CN", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("fr", "en"),
    ],
)
def test_the_root_sends_a_reader_to_their_language(new_page, url, locale, language):
    page = new_page(locale=locale)
    page.goto(url)
    page.wait_for_url(f"{url}*/index.html")
    assert page.url == f"{url}{language}/index.html"


def test_the_root_remembers_a_chosen_language(page, url):
    page.goto(f"{url}en/glossary.html")
    switch_to(page, "zh-Hant")
    page.goto(url)
    page.wait_for_url(f"{url}*/index.html")
    assert page.url == f"{url}zh-Hant/index.html"


def test_the_root_works_without_javascript(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(url)
    page.wait_for_url(f"{url}en/index.html")
    assert page.is_visible(".tiles")


def test_chinese_stands_beside_english(new_page, url):
    page = new_page(viewport=DESKTOP)
    page.goto(f"{url}zh-Hant/bilingual.html")
    chinese, english = (page.locator(f"#winner [lang={tag}]") for tag in ("zh-Hant", "en"))
    assert chinese.bounding_box()["y"] == english.bounding_box()["y"]
    assert "供電" in chinese.inner_text()
    assert "cities" in english.inner_text()


def test_dark_follows_the_system_and_a_choice_holds_across_languages(new_page, url):
    page = new_page(color_scheme="dark")
    page.goto(f"{url}en/index.html")
    assert page.get_attribute("body", "data-md-color-scheme") == "slate"
    page.get_by_title("Switch to light").click()
    page.wait_for_selector("body[data-md-color-scheme=default]")
    switch_to(page, "zh-Hans")
    assert page.get_attribute("body", "data-md-color-scheme") == "default"


def test_the_menu_opens_by_keyboard_on_a_phone(page, url):
    page.goto(f"{url}en/index.html")
    assert not page.is_visible(".menu")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    assert page.is_visible(".menu")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_page_weighs_under_200_kb_compressed(page, url, language):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(f"{url}{language}/index.html", wait_until="networkidle")
    assert len(responses) > 5
    assert sum(len(gzip.compress(response.body())) for response in responses) < 200_000


def test_a_map_zooms_and_follows_the_dark_switch(page, url):
    page.goto(f"{url}en/board-korea.html")
    city, paper = page.locator("[data-city=Anyang]"), page.locator("pan-zoom .paper").first
    width, light = city.bounding_box()["width"], paper.evaluate("e => getComputedStyle(e).fill")
    page.get_by_label("Zoom in").click()
    assert city.bounding_box()["width"] > 1.2 * width
    page.get_by_title("Switch to dark").click()
    page.wait_for_selector("body[data-md-color-scheme=slate]")
    assert paper.evaluate("e => getComputedStyle(e).fill") != light


def test_a_map_explains_its_question_marks_and_gives_printed_names_in_chinese(page, url):
    page.goto(f"{url}en/board-usa.html")
    assert "?: sources differ" in page.locator("pan-zoom").last.text_content()
    page.goto(f"{url}zh-Hant/board-usa.html")
    names = page.locator("[data-city=Houston] text").all_text_contents()
    assert {"休士頓", "Houston"} <= set(names)


def test_the_editions_are_compared_in_two_columns_of_words(page, url):
    page.goto(f"{url}en/editions.html?map=usa")
    assert page.locator(".compared thead th").all_inner_texts() == [
        "USA, classic",
        "USA, Recharged",
    ]
    rows = page.locator(".compared tr:has(td)").all()
    assert len(rows) > 5
    assert all(row.locator("td").count() == 2 for row in rows)
    assert not re.search("→|->|not used|\\d / \\d", page.inner_text(".compared"))

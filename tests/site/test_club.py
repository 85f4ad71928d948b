import re

import pytest

from pgref.findings import InputError
from pgref.languages import LANGUAGES
from pgref.site.house_notes import house_notes
from pgref.tables import Selection, UserTable, load_rules
from tests.site.driving import choose, chosen, numbers, refill_of, search
from tests.site.reading import page_names, read

ISLES = "board-our-isles-1-a076afa0"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_clubs_words_stay_text(club_site, markup, language):
    folder = club_site / language
    for path in (*folder.glob("*.html"), club_site / "index.html"):
        elements = read(path).elements
        assert not any("onerror" in attributes for _, attributes in elements), path
        assert not any(tag == "em" or a.get("href") == "c" for tag, a in elements), path
    assert read(folder / "index.html").text.count(f"Club {markup}") == 3  # Tab, header, heading.
    board = read(folder / f"{ISLES}.html").text
    assert all(f"{word} {markup}" in board for word in ("Isles", "Us", "Ash", "West", "Ours"))


def test_a_clubs_words_never_run(club_site, markup, page):
    for name in page_names(club_site):
        page.goto((club_site / "en" / name).as_uri())
        assert page.evaluate("window.ran") is None
        assert page.title().endswith(f"Club {markup}")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    page.goto((club_site / "en/quick.html").as_uri())
    page.select_option("[name=map]", label=f"Isles {markup}")
    assert f"Isles {markup}" in page.inner_text("#limits")
    page.goto((club_site / "en/index.html").as_uri())
    for question in ("Birch", "refill", "is money secret", markup):
        search(page, question)
        assert page.locator(".result img").count() == 0


def test_only_the_chosen_boards_are_there(club_site):
    boards = {name for name in page_names(club_site) if name.startswith("board-")}
    assert boards == {"board-italy.html", f"{ISLES}.html", "board-plain.html"}
    ids = read(club_site / "en/rules.html").ids
    assert "italy-setup" in ids
    assert "france-setup" not in ids


def test_a_board_without_coordinates_is_a_table(club_site, markup):
    page = read(club_site / "en/board-plain.html")
    assert "pan-zoom" not in dict(page.elements)
    assert f"Elm {markup} Kiel 9" in page.text


def test_house_rules_change_the_figures_and_say_so(club_site):
    assert re.search(
        r"Starting money\D+[\d.]*\s+50\D+77", read(club_site / "en/house-rules.html").text
    )
    for name in ("rules.html", "learn.html", "quick.html", "board-italy.html"):
        page = read(club_site / "en" / name)
        assert "77 Elektro" in page.text
        assert " 50 Elektro" not in page.text
        assert "follow house rules" in page.text


def test_the_site_url_gives_canonical_links_and_a_sitemap(club_site):
    address = "https://example.org/rules/zh-Hans/rules.html"
    canonical = ("link", {"rel": "canonical", "href": address})
    assert canonical in read(club_site / "zh-Hans/rules.html").elements
    assert address in (club_site / "zh-Hans/sitemap.xml").read_text(encoding="utf-8")


def test_the_defaults_are_the_clubs(club_site, new_page):
    page = new_page(locale="fr-FR")
    page.goto((club_site / "index.html").as_uri())
    page.wait_for_url("**/zh-Hant/index.html")
    page.click(".tiles a")
    assert chosen(page) == ("italy", "recharged", "4")


def test_the_menus_name_the_game_shown_before_any_script_runs(club_site):
    elements = read(club_site / "en/quick.html").elements
    selected = [attributes["value"] for _, attributes in elements if "selected" in attributes]
    assert selected == ["italy", "recharged", "4"]


def test_a_house_rule_in_prose_stands_beside_its_clause(club_site, markup, page):
    for name in ("rules.html", "learn.html", "quick.html", "house-rules.html"):
        page.goto((club_site / "en" / name).as_uri())
        assert f"Open money {markup}" in page.inner_text("article"), name
    page.goto((club_site / "zh-Hant/rules.html").as_uri())
    assert "錢要公開" in page.inner_text("#money-hidden .house-rule")
    page.goto((club_site / "zh-Hans/index.html").as_uri())
    search(page, "钱要保密吗")
    assert "Open money" in page.inner_text("[data-rule=money-hidden] .house-rule")


@pytest.mark.parametrize(
    "notes", ['money-hiden = "Open"', 'money-hidden = { fr = "Ouvert" }', "money-hidden = 3"]
)
def test_a_faulty_note_is_refused(notes):
    with pytest.raises(InputError):
        house_notes(UserTable("ours", f"[notes]\n{notes}"), "en")


def test_a_site_without_germany_has_its_own_boards_figures(island_site, page):
    korea = load_rules(Selection("korea"))
    page.goto((island_site / "en/quick.html").as_uri())
    assert numbers(page, "#refill tbody td") == refill_of(korea, 4)
    page.goto((island_site / "en/rules.html").as_uri())
    assert "North · 4" in page.inner_text("#refill-table")
    assert not [text for text in page.locator("caption").all_inner_texts() if "Germany" in text]


def test_a_board_of_two_regions_is_not_given_four(island_site, page):
    page.goto((island_site / "en/quick.html").as_uri())
    choose(page, "island")
    assert "Regions in play 2" in " ".join(page.inner_text("#limits").split())
    page.goto((island_site / "en/rules.html").as_uri())
    assert {cell[0] for cell in page.locator("#regions-count td:last-child").all_inner_texts()} == {
        "2"
    }


def test_the_search_finds_a_clubs_own_board_and_cities(island_site, page):
    page.goto((island_site / "en/index.html").as_uri())
    assert search(page, "Harbour")[0] == ("city", "board-island.html")
    assert "Dunes 3, Mill 7" in page.inner_text("article [data-city]")
    assert search(page, "小岛")[0] == ("board", "board-island.html")

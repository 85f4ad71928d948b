import pytest

from pgref.languages import LANGUAGES
from tests.site.reading import page_names, read

ISLES = "board-our-isles-1-a076afa0"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_clubs_words_stay_text(club_site, markup, language):
    folder = club_site / language
    for path in (*folder.glob("*.html"), *folder.glob("*.svg"), club_site / "index.html"):
        elements = read(path).elements
        assert not any("onerror" in attributes for _, attributes in elements), path
        assert not any(tag == "em" or a.get("href") == "c" for tag, a in elements), path
    assert read(folder / "index.html").text.count(f"Club {markup}") == 3  # Tab, header, heading.
    board = read(folder / f"{ISLES}.html").text
    assert all(f"{word} {markup}" in board for word in ("Isles", "Us", "Ash", "West", "Ours"))
    assert f"Ash {markup}" in read(folder / f"{ISLES}.recharged.svg").text


def test_a_clubs_words_never_run(club_site, markup, page):
    for name in page_names(club_site):
        page.goto((club_site / "en" / name).as_uri())
        assert page.evaluate("window.ran") is None
        assert page.title().endswith(f"Club {markup}")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    page.goto((club_site / "en/quick.html").as_uri())
    page.select_option("[name=board]", label=f"Isles {markup}")
    assert "Regions in play\n2" in page.inner_text("#limits")


def test_only_the_chosen_boards_are_there(club_site):
    boards = {name for name in page_names(club_site) if name.startswith("board-")}
    assert boards == {"board-italy.html", f"{ISLES}.html", "board-plain.html"}
    ids = read(club_site / "en/rules.html").ids
    assert "italy-setup" in ids
    assert "france-setup" not in ids


def test_a_board_without_coordinates_is_a_table(club_site, markup):
    page = read(club_site / "en/board-plain.html")
    assert not list(club_site.rglob("board-plain*.svg"))
    assert f"Elm {markup} Kiel 9" in page.text


def test_house_rules_change_the_figures_and_say_so(club_site):
    assert "Starting money: 50 →  77" in read(club_site / "en/house-rules.html").text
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
    assert page.input_value("[name=edition]") == "recharged"
    assert page.input_value("[name=board]") == "italy"

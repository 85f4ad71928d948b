import re

import pytest

from pgref.languages import LANGUAGES
from pgref.rulebook import passage, plain
from pgref.site.club import Club
from pgref.tables import UserTable
from tests.site.driving import choose, numbers, refill_of
from tests.site.reading import Document
from tests.support import cli

ON_PAPER = """() => {
    dispatchEvent(new Event("beforeprint"));
    const sheet = document.querySelector(".aid");
    const sizes = [...sheet.querySelectorAll(".columns :is(p, li, td, th, dt, dd)")]
        .filter(part => part.offsetHeight)
        .map(part => parseFloat(getComputedStyle(part).fontSize) * 0.75);
    return { points: Math.min(...sizes), millimetres: sheet.offsetHeight / 96 * 25.4 };
}"""
SET_GAME = """game => {
    for (const [name, value] of Object.entries(game)) {
        const menu = document.querySelector(`#chooser [name=${name}]`);
        menu.value = value;
        menu.dispatchEvent(new Event("change", { bubbles: true }));
    }
}"""


def show(page, game):
    page.evaluate(
        SET_GAME, {"map": game.board, "edition": game.rules.edition, "players": game.players}
    )


def sheets_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_every_game_shows_its_own_figures_and_special_rules(page, url):
    page.goto(f"{url}en/quick.html")
    for game in Club().choices:
        rules, players = game.rules, game.players
        show(page, game)
        assert numbers(page, "#income dd") == list(rules.income)
        assert numbers(page, "#refill tbody td") == refill_of(rules, players)
        assert rules.limits.end[players] in numbers(page, "#limits dd")
        special = page.inner_text("#special")
        for clause in game.special_rules:
            assert plain(passage(clause.id, "en", rules).text).splitlines()[0] in special


def test_recharged_usa_prints_the_price_of_its_coal_in_large_type(page, url):
    page.goto(f"{url}en/quick.html?map=usa&edition=recharged")
    paper = page.evaluate(ON_PAPER)
    assert paper["points"] >= 11
    assert "USA, Recharged, 4 players" in page.inner_text(".aid > header")
    assert "coal storage for 8" in page.inner_text("#special")
    assert page.locator("#refill thead .token").count() == 4


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_every_game_fills_one_sheet_legibly(page, url, language):
    page.goto(f"{url}{language}/quick.html")
    for game in (game for game in Club().choices if game.players in (2, 4)):
        show(page, game)
        paper = page.evaluate(ON_PAPER)
        assert 225 < paper["millimetres"] <= 259, (game.board, game.players)
        assert paper["points"] >= 8, (game.board, game.players)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_prints_on_one_page(page, url, language, paper):
    page.goto(f"{url}{language}/quick.html")
    for game in (("germany", "classic", 4), ("china", "recharged", 2)):
        choose(page, *game)
        assert sheets_in(page.pdf(format=paper)) == 1


def test_a_game_that_no_source_covers_gives_way_to_one_without_the_trust():
    table = """
    base = "germany"
    when = [{ if.edition = "recharged", unless.variant = "no-trust", uncovered = [2] }]
    """
    games = Club((UserTable("own", table),), "recharged").choices
    assert [game.rules.selection.variants for game in games[:2]] == [("no-trust",), ()]


def test_without_javascript_it_names_its_game_and_leads_to_the_others(new_page, url):
    page = new_page(java_script_enabled=False)
    page.goto(f"{url}en/quick.html")
    assert not page.is_visible("#chooser")
    assert "Germany, classic, 4 players" in page.inner_text("#refill")
    page.goto(f"{url}en/board-korea.html")
    page.locator("summary", has_text="Korea, Recharged").first.click()
    assert page.locator("details[open] .refill tbody tr:visible").count() == 10


def test_the_command_writes_the_same_page(page, url, tmp_path):
    out = tmp_path / "aid.html"
    options = ("--map", "usa", "--edition", "recharged", "-p", "2", "--lang", "zh-Hans")
    assert cli("aid", "--out", str(out), *options).status == 0
    page.goto(f"{url}zh-Hans/quick.html?map=usa&edition=recharged&players=2")
    on_the_site = page.text_content(".aid")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(out.as_uri())
    assert page.text_content(".aid") == on_the_site
    assert requests == [out.as_uri()]
    assert page.locator("a").count() == 0
    assert sheets_in(page.pdf(format="A4")) == 1


def test_the_command_gives_every_count_and_a_sheet_for_each_language(page, tmp_path):
    out = tmp_path / "aid.html"
    assert cli("aid", "--out", str(out), "--map", "korea", "--lang", "en+zh-Hant").status == 0
    page.goto(out.as_uri())
    assert numbers(page, "[lang=en].aid #limits tr:last-child td") == [21, 17, 17, 15, 14]
    assert sheets_in(page.pdf(format="Letter")) == 2


def test_the_command_replaces_only_its_own_unedited_file(tmp_path):
    out = tmp_path / "aid.html"
    assert [cli("aid", "--out", str(out), "-p", players).status for players in "34"] == [0, 0]
    edited = out.read_text(encoding="utf-8").replace("4 players", "Thursdays")
    out.write_text(edited, encoding="utf-8")
    assert cli("aid", "--out", str(out)).status == 2
    assert out.read_text(encoding="utf-8") == edited


def test_the_command_can_write_to_standard_output():
    run = cli("aid", "--out", "-", "--map", "china", "--lang", "zh-Hans")
    assert (run.status, run.err) == (0, "")
    assert "中国" in Document(run.out).text

import json
import re
import shlex
from html import unescape

import pytest

from pgref.cli.app import main
from pgref.languages import LANGUAGES
from pgref.rulebook import glossary, passage
from pgref.session.commands import on_command_line
from pgref.tables import load_rules, shipped
from pgref.tables.clauses import clauses
from tests.site.reading import Document, broken_links, page_names, read

every_language = pytest.mark.parametrize("language", LANGUAGES)


def script_data(path):
    return json.loads(path.read_text(encoding="utf-8").splitlines()[-1].partition(" = ")[2][:-1])


def html_in_scripts(folder):
    search = script_data(folder / "search.js")
    games = script_data(folder / "games.js").values()
    parts = [part for game in games for part in game.values()]
    return Document("".join([*search["answers"].values(), *search["tables"].values(), *parts]))


@pytest.mark.parametrize("built", ["site", "club_site"])
def test_no_link_or_anchor_is_broken(built, request):
    site = request.getfixturevalue(built)
    pages = list(site.rglob("*.html"))
    assert len(pages) > 30
    for path in pages:
        links = [path.name + link if link[0] == "#" else link for link in read(path).links]
        assert not list(broken_links(site, path.parent, links)), path
        assert len(set(read(path).ids)) == len(read(path).ids), path
    for language in LANGUAGES:
        links = html_in_scripts(site / language).links
        assert links
        assert not list(broken_links(site, site / language, links))


def test_the_link_check_finds_each_kind_of_fault(site):
    faulty = {"nowhere.html", "rules.html#nowhere", "https://example.org/", "/en/rules.html"}
    assert set(broken_links(site, site / "en", [*faulty, "rules.html#winner"])) == faulty


@every_language
def test_languages_have_the_same_pages_and_anchors(site, language):
    for name in page_names(site):
        page = read(site / language / name)
        assert page.ids == read(site / "en" / name).ids
        assert page.elements[0][1]["lang"] == language


@every_language
def test_every_clause_is_anchored_by_its_id(site, language):
    page = read(site / language / "rules.html")
    for id_ in clauses():
        assert id_ in page.ids
        assert f"rules.html#{id_}" in page.links
        assert passage(id_, language).title in page.text


def test_each_page_has_its_share_of_the_rulebook(site):
    def shown(name):
        return set(read(site / "en" / f"{name}.html").ids) & set(clauses())

    def where(holds):
        return {id_ for id_, clause in clauses().items() if holds(clause)}

    assert shown("learn") == where(lambda clause: clause.basic)
    assert shown("disputes") == where(lambda clause: clause.misread)
    assert shown("variants") == where(lambda clause: clause.chapter in ("variants", "two-players"))
    assert shown("bilingual") == set(clauses())
    assert shown("board-korea") == {"korea-setup", "korea-one-market", "korea-refill-north-first"}
    assert set(glossary()) <= set(read(site / "en/glossary.html").ids)


def test_every_plant_has_a_card(site):
    html = (site / "en/plants.html").read_text(encoding="utf-8")
    assert set(re.findall(r"<strong>(n?\d+\+?)\??</strong>", html)) == set(load_rules().all_cards)


def test_the_editions_are_compared(site):
    assert "Cities to end the game (2 players): 21 →  18" in read(site / "en/editions.html").text


@every_language
def test_every_board_has_a_map_in_the_readers_language(site, language):
    for board in shipped("boards"):
        maps = [
            link for link in read(site / language / f"board-{board}.html").links if board in link
        ]
        drawings = {link for link in maps if link.endswith(".svg")}
        assert len(drawings) == (2 if board in ("germany", "usa") else 1)
        assert all(
            read(site / language / name).elements[0][1]["lang"] == language for name in drawings
        )
    name = {"en": "Houston", "zh-Hans": "休斯敦", "zh-Hant": "休士頓"}[language]
    assert name in read(site / language / "board-usa.classic.svg").text


@every_language
def test_the_guide_has_every_command(site, language):
    page = read(site / language / "commands.html")
    assert {f"pgref-{name}" for name in (*(c.name for c in on_command_line()), "site-build")} <= set(page.ids)
    assert "--keep-going" in page.text
    assert ("Answer in JSON." in page.text) == (language == "en")


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_no_english_sentence_is_left_in_chinese(site, language):
    texts = {name: read(site / language / name).text for name in page_names(site)}
    texts["scripts"] = html_in_scripts(site / language).text
    del texts["bilingual.html"], texts["glossary.html"]  # These show English on purpose.
    for name, text in texts.items():
        assert not re.findall(r".{0,30}\b(?:the|of|is|and)\b .{0,30}", text), name


@every_language
def test_the_guides_examples_run(site, language):
    examples = re.search(
        r"<pre><code>(.+?)</code>", (site / language / "commands.html").read_text("utf-8"), re.S
    )
    lines = unescape(examples[1]).splitlines()
    assert [main(shlex.split(line)[1:]) for line in lines] == [0, 0, 0]


def test_every_page_gives_the_notice_and_credit(site):
    for name in page_names(site):
        text = read(site / "en" / name).text
        assert "unofficial" in text
        assert "Friedemann Friese" in text


def test_without_the_referee_nothing_mentions_it(site):
    assert not list(site.rglob("*referee*"))
    assert not any("referee" in link for link in read(site / "en/index.html").links)

import json
import re
import shlex
from collections import Counter
from html import escape
from string import ascii_lowercase

import pytest

from pgref.cli.app import main
from pgref.languages import LANGUAGES
from pgref.notation.reading import read_record
from pgref.rulebook import glossary, passage
from pgref.session.commands import on_command_line
from pgref.site.club import Club
from pgref.site.games import printings
from pgref.site.guides import guide
from pgref.tables import Selection, shipped
from pgref.tables.clauses import clauses
from tests.site.reading import Document, broken_links, page_names, read

every_language = pytest.mark.parametrize("language", LANGUAGES)


def html_in_scripts(folder):
    """Every form of every part, and all that the search can show."""
    search = json.loads(
        (folder / "search.js").read_text("utf-8").rpartition("pgrefRules = ")[2][:-2]
    )
    html = [
        *(text for key in ("rules", "tables", "plants", "outside") for text in search[key].values())
    ]
    html += [f'<a href="{href}">{escape(text)}</a>' for _, _, href, text, *_ in search["places"]]
    for path in folder.glob("*.parts.js"):
        parts = json.loads(path.read_text("utf-8").partition("), ")[2][:-3])
        html += [form for part in parts.values() for form in part["forms"]]
    return Document(" ".join(html))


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
        assert sorted(page.ids) == sorted(read(site / "en" / name).ids)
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

    assert shown("disputes") == where(lambda clause: clause.misread)
    assert shown("variants") >= where(lambda clause: clause.chapter in ("variants", "two-players"))
    assert shown("bilingual") == set(clauses())
    assert shown("board-korea") == {"korea-setup", "korea-one-market", "korea-refill-north-first"}
    assert set(glossary()) <= set(read(site / "en/glossary.html").ids)


def test_every_plant_has_a_card(site):
    html = (site / "en/plants.html").read_text(encoding="utf-8")
    printed = Counter(re.findall(r"<strong>(\d+\+?)\??</strong>", html))
    cards = {
        id_ for deck in shipped("decks") for id_ in printings(Selection(deck=deck))[0].rules.cards
    }
    assert printed == Counter(id_.lstrip(ascii_lowercase) for id_ in cards)


@every_language
def test_no_internal_id_shows(site, language):
    texts = {name: read(site / language / name).text for name in page_names(site)}
    texts["scripts"] = html_in_scripts(site / language).text
    del texts["commands.html"]  # These ids are typed there.
    # Some ids are also plain English, such as "tie-break".
    prose = " ".join(part for id_ in clauses() for part in passage(id_).entry.parts()) + " set-up"
    ids = {id_ for id_ in clauses() if "-" in id_ and id_ not in prose.lower()}
    ids |= {id_ for id_ in shipped("variants") if id_ not in prose.lower()}
    for name, text in texts.items():
        assert not ids.intersection(re.findall(r"[a-z0-9-]+", text)), name
        assert not re.findall(r"(?<![A-Za-z0-9])[a-z]\d\d?(?![A-Za-z0-9])", text), name


def test_the_glossary_is_sorted(site):
    def terms(language):
        html = (site / language / "glossary.html").read_text(encoding="utf-8")
        return re.findall("<dt><strong>(.+?)</strong>", html)

    assert terms("en") == sorted(terms("en"), key=str.lower)
    by_pinyin, by_strokes = ["补充", "电厂", "煤", "银行"], ["元", "回合", "煤", "競標"]
    assert [term for term in terms("zh-Hans") if term in by_pinyin] == by_pinyin
    assert [term for term in terms("zh-Hant") if term in by_strokes] == by_strokes


@every_language
def test_every_board_has_its_map_rules_and_sources(site, language):
    for board, editions in Club().printings.items():
        page = read(site / language / f"board-{board}.html")
        assert "pan-zoom" in dict(page.elements)
        assert {clause.id for game in editions for clause in game.special_rules} <= set(page.ids)
        assert ("p", {"class": "confirmed"}) in page.elements


@every_language
def test_the_guide_has_every_command(site, language):
    page = read(site / language / "commands.html")
    assert {
        f"pgref-{name}" for name in (*(c.name for c in on_command_line()), "site-build")
    } <= set(page.ids)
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
def test_the_guides_examples_run(language, tmp_path, monkeypatch):
    text = "\n".join(entry.text for entry in guide("commands", language).values())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "table.txt").write_text(re.search("```text\n(.+?)```", text, re.S)[1], "utf-8")
    examples = re.findall("^pgref (.+)", "".join(re.findall("```sh.+?```", text, re.S)), re.M)
    assert [main(shlex.split(line)) for line in examples] == [0] * 5
    moves = re.findall(r"\| `(.+)` \|", text)
    seats = "players: Anna, Bob" if language == "en" else "players: 安娜, 小波"
    assert len(read_record("\n".join([seats, "moves:", *moves])).entries) == len(moves) > 5


@every_language
def test_the_guide_says_how_to_install(site, language):
    text = read(site / language / "commands.html").text
    assert all(step in text for step in ("python3 -m venv", "py -m venv", "pip install"))


def test_every_page_gives_the_notice_and_credit(site):
    for name in page_names(site):
        text = read(site / "en" / name).text
        assert "unofficial" in text
        assert "Friedemann Friese" in text


def test_without_the_referee_nothing_mentions_it(site):
    assert not list(site.rglob("*referee*"))
    assert not any("referee" in link for link in read(site / "en/index.html").links)

"""`rule`, `term` and `diff`, as a player types them."""

import json
import re
import shlex

import pytest

from pgref.cli.app import main
from pgref.languages import LANGUAGES
from pgref.tables import shipped
from pgref.tables.clauses import clauses
from pgref.terminal.layout import width_of


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(shlex.split(line)) == status
        captured = capsys.readouterr()
        return captured.err if status == 2 else captured.out

    return run


@pytest.fixture
def data(run):
    return lambda line: json.loads(run(f"{line} --json"))


def ids(items):
    return [item["id"] for item in items]


@pytest.mark.parametrize(
    "query",
    ["cheapest-route", "5.9", "Cheapest Route", "５．９", "§5.9", "連接費以最便宜的路線計算"],
)
def test_a_rule_is_found_by_id_number_or_title(data, query):
    found = data(f"rule {query} --lang en")
    assert (found["id"], found["number"]) == ("cheapest-route", "5.9")
    assert found["text"].startswith("To connect a new city")
    assert "21 for Aachen" in found["examples"][0]


def test_5_10_is_not_5_1(data):
    assert data("rule 5.10")["id"] == "pass-through-cities"


def test_json_has_the_text_in_the_language_asked_for(data):
    found = data("rule step2-trigger --lang zh-Hant")
    assert found["id"] == "step2-trigger"
    assert "觸發第二階段" in found["text"]
    assert len(found["misreadings"]) == 2


def test_standing_depends_on_the_edition(run, data):
    assert "Standing: printed (reported in Recharged)" in run("rule winner")
    assert "Standing: printed ·" in run("rule winner --edition classic")
    assert data("rule winner --edition recharged")["standing"] == "reported"


def test_a_boards_own_ruling_comes_first(run, data):
    found = data("rule step3-market --map china")
    assert ids(found["clauses"]) == ["china-step3", "step3-market"]
    assert (found["applies"], found["overridden_by"]) == (False, ["china-step3"])
    assert run("rule step3-market --map china").startswith("10.7 China: Step 3")
    assert "10.7 china-step3" in run("rule step3-market")
    assert "china-step3" not in run("rule step3-market --map usa")


def test_a_rule_of_another_edition_says_so(run):
    assert "does not apply to your game" in run("rule discount-token --edition classic")
    assert "does not apply" not in run("rule discount-token")


def test_the_contents_are_filtered_only_by_what_was_chosen(data, monkeypatch):
    assert ids(data("rule")["contents"]) == list(clauses())
    chosen = ids(data("rule --map china --edition recharged -p 4")["contents"])
    assert {"china-market", "first-game", "winner"} <= set(chosen)
    assert not {"discount-token", "korea-setup", "classic-deck-setup", "trust-fuel"} & set(chosen)
    monkeypatch.setenv("PGREF_EDITION", "classic")
    assert "discount-token" not in ids(data("rule")["contents"])


def test_a_chapter(data):
    assert data("rule 8") == data("rule end") == data("rule 游戏结束 --lang en")
    assert ids(data("rule 8")["clauses"])[-2:] == ["winner", "tie-break"]
    on_korea = ids(data("rule fuel --map korea")["clauses"])
    assert on_korea[:2] == ["korea-one-market", "fuel-phase"]
    assert data("rule 9 -p 4")["clauses"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rule chepest-route", "The nearest: 5.9 cheapest-route."),
        ("rule tie", "The nearest: 8.6 tie-break."),
        ("rule 托拉斯", "9.3 托拉斯的顺位"),
        ("rule qqqq", "pgref ask"),
        ("rule ''", "no rule"),
        ("rule 5.9 --all", "only one of"),
        ("rule --all --format htm", "did you mean html?"),
        ("term garbge", "did you mean garbage?"),
        ("term 2", "Unknown word 2"),
        ("diff chnia", "did you mean"),
        ("diff big --map china", "No source"),
    ],
)
def test_what_is_not_understood_gets_a_message(run, line, message):
    assert "".join(message.split()) in "".join(run(line, 2).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_fits_80_columns(run, language):
    lines = ["rule", "rule --all", "rule --all --map korea", "term", "term 市场", "term plant"]
    lines += [f"diff {name}" for f in ("boards", "decks", "variants") for name in shipped(f)]
    for line in lines:
        output = run(f"{line} --lang {language}")
        assert max(map(width_of, output.splitlines())) <= 80, line
        assert not re.search(r"\]\(|&#|[{}]|\|-", output), line


def test_the_markdown_file_is_bilingual_clause_by_clause(run):
    book = run("rule --all --format md --lang zh-Hans+en")
    parts = ["### 8.5 谁获胜 / Who wins", "最多城市供电的玩家获胜", "The winner is", "### 8.6"]
    places = [book.index(part) for part in parts]
    assert places == sorted(places)
    for words in ("unofficial aid", "非官方", "Friedemann Friese", "2F-Spiele", "Rio Grande Games"):
        assert words in book


@pytest.mark.parametrize("options", ["--all", "--all --map china --edition recharged", "7", "1.5"])
def test_the_html_file_stands_alone(run, options):
    page = run(f"rule {options} --format html --lang zh-Hant+en")
    assert page.startswith("<!doctype html>")
    assert not re.search(r"src=|<link|<script|url\(|https?:", page)
    anchors = re.findall(r'<section id="([^"]+)"', page)
    assert len(anchors) == len(set(anchors))
    assert page.count('<div lang="zh-Hant">') == page.count('<div lang="en">') == len(anchors)
    assert {link.removeprefix("#") for link in re.findall('href="([^"]+)"', page)} <= set(anchors)


@pytest.mark.parametrize("stem", ["club", "recharged"])
@pytest.mark.parametrize("format_", ["md", "html"])
def test_house_rules_change_the_file_and_their_name_stays_text(run, tmp_path, format_, stem):
    file = tmp_path / f"{stem}.toml"
    file.write_text('name = "<script>[x](y)"\nstart_money = 61\n', encoding="utf-8")
    book = run(f"rule --all --format {format_} --rules {shlex.quote(str(file))}")
    assert "61 Elektro" in book
    assert "script" in book
    assert "<script" not in book
    assert 'href="y"' not in book


@pytest.mark.parametrize(
    ("word", "concepts"),
    [
        ("Garbage", ["garbage"]),
        ("變電所", ["house"]),
        ("变电所", ["house"]),
        ("power plants", ["plant"]),
        ("Step 2", ["step"]),
        ("步驟C", ["phase"]),
        ("第二阶段", ["step", "phase"]),
        ("十周年版", ["recharged"]),
    ],
)
def test_term(data, word, concepts):
    assert ids(data(f"term {word}")["terms"]) == concepts


def test_term_gives_all_three_languages_and_warns(run):
    output = run("term 階段 --lang en")
    assert "Step · 时期 · 階段" in output
    assert "Take care: 阶段 means Step in some texts" in output
    assert "Take care" not in run("term bank")

"""The figures in the text come from the tables and the engine."""

import re
import subprocess
import sys
from contextlib import suppress
from itertools import product

import pytest

from pgref.findings import InputError
from pgref.languages import LANGUAGES
from pgref.rulebook import passage, plain
from pgref.rulebook.examples import EXAMPLES
from pgref.rulebook.figures import fill
from pgref.tables import Selection, UserTable, load_rules, shipped
from pgref.tables.clauses import clauses

BREMEN = {"board": "bremen", "edition": "recharged"}
STARTS_WITHOUT_A_FUEL = {"bremen", "china", "russia", "uk-ireland"}


def text(id_, **selection):
    return plain(passage(id_, "en", load_rules(Selection(**selection))).text)


def house(toml):
    return UserTable("house.toml", toml)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_placeholder_and_reference_resolves(language):
    for id_ in clauses():
        written = passage(id_, language)
        whole = " ".join([written.title, written.text, *written.examples, *written.misreadings])
        assert not re.search(r"[{}]|\[\[|—", whole), id_


@pytest.mark.parametrize("board", shipped("boards"))
def test_every_clause_has_its_figures_in_every_game(board):
    games = []
    variants = [(), *((variant,) for variant in shipped("variants"))]
    for choice in product(shipped("editions"), shipped("decks"), variants):
        with suppress(InputError):
            games.append(load_rules(Selection(board, *choice)))
    assert games
    for rules, id_ in product(games, clauses()):
        gap = board in STARTS_WITHOUT_A_FUEL and id_ == "starting-resources"
        assert ("—" in passage(id_, "en", rules).text) == gap, (id_, rules.selection)


@pytest.mark.parametrize("template", ["{limits.ende.2}", "{limits.end.7}", "{income@mars}"])
def test_a_placeholder_that_names_nothing_is_an_error(template):
    with pytest.raises((LookupError, AttributeError)):
        fill(template, "winner", load_rules(), "en")


@pytest.mark.parametrize(
    ("id_", "selection", "expected"),
    [
        ("no-plant-48", {}, "The 42 plants are numbered 03–40, 42, 44, 46, 50."),
        ("regions-count", {"board": "korea"}, "has 6 coloured regions of 7 cities"),
        ("end-threshold", {}, "| 2 | 21 | 18 |"),
        ("end-threshold", {"deck": "big"}, "| 4 | 20 | 20 |"),
        ("starting-resources", {}, "| garbage | 7, 8 | 6–8 |"),
        ("end-threshold", BREMEN, "| Players | Cities in Recharged |\n| --- | --- |\n| 2 | 13 |\n"),
        ("step2-trigger", BREMEN, "| 6 | 4 |"),
        ("starting-resources", BREMEN, "| garbage | 3–8 |\n"),
        ("refill-direction", {"board": "india"}, "most boards a space holds 3 each"),
        ("russia-setup", {}, "coal at 3, oil at 1, no garbage, uranium at 6."),
        ("middle-east-setup", {}, "natural gas at 2, oil at 2, garbage at 8, uranium at 12."),
        ("australia-setup", {"deck": "set2"}, "plant 21 is out"),
        ("income-table", {}, "| 6 | 73 | 13 | 124 | 20 | 150 |"),
        ("refill-table", {}, "| 4 | 5 / 3 / 2 / 1 | 6 / 4 / 3 / 2 | 4 / 5 / 4 / 2 |"),
        ("refill-table", {"board": "china"}, "| 4 | 6 / 4 / 3 / 2 | 6 / 4 / 3 / 2 |"),
        ("refill-table", {"board": "korea"}, "| North · 4 | 2 / 1 / 1 / 0 |"),
        ("opening-bid", {"board": "china"}, "discount token is 1."),
        ("china-setup", {}, "| 5 | 03, 04, 33 |"),
        ("china-setup", {"deck": "new"}, "| 5 | 01, 02, 32 |"),
        ("china-setup", {"deck": "mixed"}, "| 5 | 03, 04, 33 |"),
        ("new-plants-big", {"board": "china"}, "| 2 | 24 | 12 | 24 | 10 |"),
        ("two-player-recharged", {"variants": ("no-trust",)}, "game ends at 18"),
        ("two-player-no-trust", {}, "the end at 21"),
    ],
)
def test_figures(id_, selection, expected):
    assert expected in text(id_, **selection)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_house_rule_changes_the_text_even_where_the_edition_is_pinned(language):
    rules = load_rules(Selection(house_rules=house("start_money = 77\nlimits.end.4 = 12")))
    assert "77" in passage("setting-up", language, rules).text
    assert re.search(r"\| 4 \| 12\D+\| 12\D+\|", passage("end-threshold", language, rules).text)


def test_no_internal_id_shows_in_the_prose():
    ids = "|".join(id_ for id_ in clauses() if "-" in id_ and not id_.startswith("two-player"))
    for deck, id_, language in product(shipped("decks"), clauses(), LANGUAGES):
        written = plain(passage(id_, language, load_rules(Selection(deck=deck))).text)
        assert not re.search(rf"(?<![a-z])(n[0-9]|({ids})(?![a-z]))", written), (deck, id_)


def test_names_from_a_groups_own_tables_cannot_become_markup():
    name = "<b>[x](y)|*"
    rules = load_rules(Selection(house_rules=house(f'deck.without = ["{name}"]')))
    written = passage("france-setup", "en", rules).text
    assert "<b>" not in written
    assert "[x]" not in written
    assert f"plant {name} (house rule) is out" in plain(written)


def test_a_reference_is_a_link_to_wherever_the_caller_keeps_the_clause():
    written = passage("building-phase", link=lambda clause: f"{clause.chapter}.md#{clause.id}")
    assert "[5.9](building.md#cheapest-route)" in written.text
    assert "(5.9)" in plain(written.text)


PUBLISHED_EXAMPLES = {
    "cheapest-route": ["10 for Duisburg, 12 for Dortmund and 21 for Aachen", "cost Bob 12"],
    "chain-builds": ["cost Anna 21", "Düsseldorf for 17, Köln costs 19, making 36"],
    "refill-direction": [
        "coal on 4, 3, 3, 3; oil on 3, 3, 2, 2; garbage on 7, 6, 6; uranium on 12, 10."
    ],
    "fire-own-plants": ["4 coal and 3 oil", "earns 73"],
    "fuel-price-per-token": ["4 oil (3 + 3 + 3 + 4) and 2 garbage (6 + 6), for 25"],
    "first-city-empty": ["Düsseldorf for 10", "10 + 2 + 5 = 17"],
    "no-route-outside-zone": ["33 through Frankfurt-M", "37 through Kassel"],
    "powering-optional": ["44 if she fires both, 33 if she fires one, and 10"],
}


@pytest.mark.parametrize("id_", EXAMPLES)
def test_worked_examples_reach_the_rulebooks_results(id_):
    (example,) = passage(id_).examples
    assert [part for part in PUBLISHED_EXAMPLES[id_] if part not in example] == []


def test_only_a_clause_with_an_example_loads_the_engine():
    script = """
import sys
from pgref.rulebook import passage
for id_ in ("winner", "chain-builds"):
    passage(id_).text, passage(id_).examples
    print("pgref.engine" in sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.split() == ["False", "True"], result.stderr

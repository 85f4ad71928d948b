"""The clause registry: complete, in order, and agreeing with what cites it."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import pgref
from pgref.engine.hooks import special_rules
from pgref.folders import data_path
from pgref.rulebook import overriding
from pgref.tables import Selection, load_rules, shipped
from pgref.tables.clauses import chapter_numbers, clauses
from pgref.tables.files import editions_of

# Calls that take a kind and then the id of the rule behind it.
CITING_CALLS = {"Finding", "finding", "Refusal", "Missing", "InputError", "tell", "fault"}


def rulings(shared):
    text = (shared / "rulings.md").read_text(encoding="utf-8")
    rows = [line.split("|") for line in text.splitlines() if line.startswith("| `")]
    return {row[1].strip(" `"): (row[4].strip(), row[5].strip()) for row in rows}


def test_every_ruling_is_a_clause_with_its_standing(shared):
    expected = {id_: standing for id_, (_, standing) in rulings(shared).items()}
    assert len(expected) > 100
    assert {id_: c.standing for id_, c in clauses().items() if id_ in expected} == expected


def test_scopes_match_the_rulings(shared):
    for id_, (scope, _) in rulings(shared).items():
        clause = clauses()[id_]
        if "not China" in scope:
            assert not clause.fits({"board": ["china"]}), id_
        # A variant of one edition carries over to the other.
        if clause.chapter != "variants" and "presumed" not in scope:
            for edition in shipped("editions"):
                if scope.lower().startswith(edition):
                    assert clause.only["edition"] == (edition,), id_
        if scope.startswith("both") and clause.chapter != "variants":
            assert clause.only == {}, id_


def test_every_known_misreading_is_flagged(shared):
    text = (shared / "sources" / "misreadings.md").read_text(encoding="utf-8")
    misread = set(re.findall(r"`([a-z0-9-]+)` \|$", text, re.MULTILINE))
    assert {id_ for id_, clause in clauses().items() if clause.misread} == misread


def test_reading_the_registry_line_by_line_misses_no_clause():
    book = tomllib.loads((data_path("tables") / "clauses.toml").read_text(encoding="utf-8"))
    listed = [(chapter, id_) for chapter, entries in book.items() for id_ in entries]
    assert [(clause.chapter, clause.id) for clause in clauses().values()] == listed


def test_numbers_are_unique_and_in_book_order():
    numbers = [tuple(map(int, clause.number.split("."))) for clause in clauses().values()]
    assert numbers == sorted(set(numbers))
    for clause in clauses().values():
        assert clause.number.startswith(f"{chapter_numbers()[clause.chapter]}.")


def test_scopes_and_overrides_name_things_that_exist():
    for clause in clauses().values():
        assert clause.standing in ("printed", "reported", "practice", "inferred")
        assert set(clause.overrides) <= clauses().keys()
        for key, ids in [*clause.only.items(), *clause.unless.items()]:
            assert set(ids) <= set(shipped(f"{key}s")), clause.id


def test_printed_counts_as_reported_in_recharged():
    assert clauses()["winner"].standing_in("classic") == "printed"
    assert clauses()["winner"].standing_in("recharged") == "reported"
    assert clauses()["house-limit"].standing_in("recharged") == "inferred"


@pytest.mark.parametrize(
    ("id_", "selection", "players", "applies"),
    [
        ("discount-token", Selection(edition="recharged"), None, True),
        ("discount-token", Selection(), None, False),
        ("discount-token", Selection("china", "recharged"), None, False),
        ("germany-plant-39", Selection("italy", "recharged"), None, True),
        ("germany-plant-39", Selection("usa", "recharged"), None, False),
        ("trust-fuel", Selection(edition="recharged"), 2, True),
        ("trust-fuel", Selection(edition="recharged"), 3, False),
        ("trust-fuel", Selection(edition="recharged", variants=("no-trust",)), 2, False),
        ("new-plants-big", Selection(deck="big"), None, True),
        ("new-plants-big", Selection(), None, False),
    ],
)
def test_scope(id_, selection, players, applies):
    assert clauses()[id_].applies_to(load_rules(selection), players) is applies


def test_a_boards_own_clause_overrides_only_there():
    china = load_rules(Selection("china")).in_play
    assert [c.id for c in overriding("market-update", china)] == [
        "china-market",
        "china-no-removals",
    ]
    assert overriding("market-update", load_rules().in_play) == []


def test_the_tables_cite_clauses_that_exist():
    for edition in shipped("editions"):
        selections = [Selection(board, edition) for board in shipped("boards")]
        selections += [Selection(edition=edition, deck=deck) for deck in shipped("decks")]
        selections += [Selection(edition=edition, variants=(v,)) for v in shipped("variants")]
        for selection in selections:
            if edition in editions_of(selection.board):
                rules = load_rules(selection)
                cited = {*rules.cites.model_dump(exclude={"instead"}).values()}
                cited |= {*rules.cites.instead, *rules.cites.instead.values()}
                assert cited | {rule.clause for rule in special_rules(rules)} <= clauses().keys()


def cited_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and len(node.args) > 1:
            if getattr(node.func, "attr", getattr(node.func, "id", None)) in CITING_CALLS:
                yield from literals(node.args[1])
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None) == "rule":
            yield from literals(node.value)


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def test_verdicts_cite_clauses_that_exist():
    sources = Path(pgref.__file__).parent.rglob("*.py")
    cited = {id_ for path in sources for id_ in cited_in(ast.parse(path.read_bytes()))}
    assert "chain-builds" in cited
    assert cited - clauses().keys() == set()

"""Answers that a table acts on as they stand: the set-up, the upkeep, and a jump."""

import re

import pytest

from pgref.answers.lookups import setup
from pgref.tables import Selection, load_rules, shipped
from pgref.tables.files import editions_of
from pgref.wording.blocks import Line
from pgref.wording.lookups import limit_rows, set_up_lines
from pgref.wording.render import render
from pgref.wording.words import Words
from tests.support import cli, table

GAMES = [(board, edition) for board in shipped("boards") for edition in editions_of(board)]
JAPAN = "map: japan / players: 3 / step: 1 / "


def said(answer):
    return [block.text for block in render(answer) if isinstance(block, Line)]


def laid_out(board, edition="recharged", players=4):
    rules = load_rules(Selection(board, edition))
    return set_up_lines(setup(rules, players).body, Words("en", rules))


@pytest.mark.parametrize(("board", "edition"), GAMES)
def test_following_the_set_up_boxes_each_plant_once(board, edition):
    rules = load_rules(Selection(board, edition))
    for players in {2, 3, 4, 5, 6}.difference(rules.uncovered):
        body, text = setup(rules, players).body, " ".join(laid_out(board, edition, players))
        unseen = sum(map(int, re.findall(r"Box (\d+)", text)))
        named = "".join(re.findall(r"Take out plants? ([\d, ]+)", text)).split()
        assert (unseen, len(named)) == (
            body.limits_.boxed_at_random,
            len(body.limits_.boxed_plants),
        )
        assert sum(n for label, n in limit_rows(body, Words("en")) if "boxed" in label) == unseen
        assert not re.search(r"Box 0|[Pp]lant \d+, \d|[Pp]lants \d+\.|The 1 ", text)


@pytest.mark.parametrize(
    ("board", "fact"),
    [
        ("northern-europe", "Denmark (19, 26)"),
        ("india", "Tokens to use in all: 8 uranium."),
        ("bremen", "22 coal, 22 oil, 22 garbage. Leave all the uranium in the box."),
        ("south-africa", "coal lies in the storage"),
        ("usa", "coal lies in the storage"),
        ("australia", "need not touch"),
        ("uk-ireland", "touch on each island"),
        ("russia", "Leave the discount token in the box."),
        ("baden-wuerttemberg", "Leave the discount token in the box."),
        ("china", "Leave the discount token in the box."),
    ],
)
def test_the_set_up_has_what_is_particular_to_the_board(board, fact):
    assert fact in " ".join(laid_out(board))
    assert fact not in " ".join(laid_out("germany"))


def test_nothing_comes_between_the_steps_of_the_deck():
    steps = laid_out("uk-ireland", players=2)
    assert steps[-2] == "The Step 3 card goes at the bottom."
    assert "beneath the Step 3 card" in steps[-1]
    assert any("Trust" in step for step in steps)


def test_the_other_editions_deck_is_given_whole():
    recharged = " ".join(cli("setup", 4).out.partition("In Recharged:")[2].split())
    assert "Plug cards boxed at random 1" in recharged
    assert "Shuffle the rest" in recharged
    assert "Plant 13" not in recharged


@pytest.mark.parametrize("board", shipped("boards"))
def test_every_upkeep_sees_to_the_plant_market(board):
    for step in range(1, 1 + load_rules(Selection(board, editions_of(board)[0])).last_step):
        known = ["--with", "deck stage: 1"] if board == "manhattan" else []
        run = cli("next", "--map", board, "-p", 3, "-s", step, "--with", "phase: 5", *known)
        assert "Draw " in run.out


def test_chinas_market_is_topped_up_before_anyone_powers():
    text = said(table("map: china / players: 4 / step: 1 / phase: 5").next())
    assert text[0].startswith("Do the following before anyone powers.")
    assert text[1].startswith("Draw until the market holds 3 plants, but at least 2 cards.")


def test_what_may_change_the_refill_stands_by_the_refill():
    text = said(table("map: germany / players: 3 / step: 1 / phase: 5 / Anna: 7 cities").next())
    assert text[0] == "Anna has 7 cities, which triggers Step 2."
    at = next(at for at, line in enumerate(text) if line.startswith("Refill the fuel"))
    assert text[at + 1].startswith("Add less fuel")
    assert "plant 39" in text[at + 2]


def test_a_price_says_how_the_market_was_read():
    run = cli("fuel", "--with", "fuel: coal 3", "--buy", "2 coal")
    assert run.out.count("3 coal on the market, cheapest 8.") == 1


def test_the_money_is_set_against_each_city_alone():
    state = table("step: 1 / regions: Essen, Köln, Kassel / Bob: Essen; money 10")
    assert "; 1 of them costs no more than Bob's 10 Elektro." in said(state.builds("Bob"))[0]


def test_mixes_of_fuel_are_told_apart():
    verdict = table("Bob: 5 cities; plants 5, 20; coal 1").judge("Bob power 5, 20")
    assert "5 coal, or 4 coal + 1 oil, or 3 coal + 2 oil" in said(verdict)[0]


@pytest.mark.parametrize(
    ("facts", "move", "spent"),
    [
        ("round: 3 / Anna: Tokyo", "Anna build jump Sapporo", True),
        ("round: 3 / Anna: Tokyo", "Anna build Yokohama", False),
        ("round: 1 / Anna: Tokyo", "Anna build Yokohama", True),
        ("round: 1 / Anna: no cities", "Anna build Tokyo", False),
    ],
)
def test_a_build_that_uses_up_the_jump_says_so(facts, move, spent):
    state = table(JAPAN + facts)
    assert ("no jump left" in " ".join(said(state.judge(move)))) == spent


def test_a_plan_that_uses_up_the_jump_says_so():
    plan = table(JAPAN + "round: 3 / Anna: Tokyo").plan("Anna", cities="Sapporo")
    assert "Anna has no jump left" in " ".join(said(plan))


@pytest.mark.parametrize(
    ("move", "meant"),
    [("Sapporo for 10", True), ("Sapporo", True), ("Sapporo for 75", False)],
)
def test_a_jump_left_unsaid_is_in_the_first_line(move, meant):
    state = table(JAPAN + "round: 3 / Anna: Tokyo; money 60")
    first, *rest = said(state.judge(f"Anna build {move}"))
    assert "write “jump Sapporo”" in (first if meant else " ".join(rest))
    assert first.count("jump Sapporo") == meant


def test_another_edition_in_another_zone_reads_as_one_phrase():
    text = " ".join(cli("path", "Essen", "Berlin").out.split())
    assert "With north-west out of play: 60, or 61 in Recharged." in text

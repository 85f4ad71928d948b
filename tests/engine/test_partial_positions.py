"""What a position leaves out is asked for if it matters, and only then."""

import pytest

import pgref
from tests.support import after, lines, notes, player, refused, table

AUCTION = "edition: recharged / phase: auction / market: 15 16 17 19 21 24 26"
HOARDED = "step: 1 / Al: plants 20, 36; coal 12 / Bo: plants 31, 25; coal "


def coal(position):
    return table(position).refill().data["refill"]["main"]["coal"]


@pytest.mark.parametrize(
    ("position", "move", "line"),
    [
        (AUCTION, "draw 5", "discount"),
        (AUCTION + " 30 / bought: Bo / Al:", "Al auction 15 for 1", "discount"),
        ("Al: Münster / Bo: start Essen", "Al build Essen", "step"),
        ("Al: money 9", "Al buy 1 coal", "plants"),
        ("Al: plants 4", "Al buy 1 coal", "fuel"),
        ("Al: plants 4", "Al auction 5", "market"),
        ("Al: plants 3, 4, 5, 6", "Al scrap 3", "players"),
        ("Al: 3 cities", "Al build Essen", "cities"),
    ],
)
def test_a_fact_that_matters_is_asked_for(position, move, line):
    with pytest.raises(pgref.Missing) as missing:
        table(position).judge(move)
    assert missing.value.finding.kind == f"need-{line}"


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (AUCTION, "draw 30"),
        ("supply: coal 4 / Al: Essen", "Al build Köln"),
        ("players: 4 / auction: 13 at 15 by Al", "Bo bid 16"),
        ("players: 4 / Al: Essen", "Bo build Kiel"),
        ("map: korea / fuel: start / Al: plants 11", "Al buy 1 uranium for 14"),
        ("players: 4 / Al: plants 4, 5, 6, 20", "Al scrap 4"),
        ("players: Al, Bo, Cy / step: 2 / Al: Essen", "Al build Köln"),
        ("Al: Köln", "Al build Aachen from Köln for 17"),
        ("Al: Köln", "Al从科隆连接亚琛花17"),
    ],
)
def test_a_legal_move_needs_no_more(position, move):
    verdict = table(position).judge(move)
    assert verdict.ok
    assert "impossible" not in notes(verdict)


def test_a_reserved_city_counts_without_naming_the_variant():
    assert (
        refused("step: 1 / Al: Münster / Bo: start Essen", "Al build Essen")
        == "starting-city-option"
    )


def test_a_phase_does_not_end_while_unlisted_players_may_still_act():
    position = "players: 4 / step: 1 / phase: build / order: Al, Bo / turn: Al / Al: Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln"
    state = after(position, "Al build Aachen").position
    assert (state.step, state.phase, state.turn) == (1, "build", None)


def test_the_refill_from_what_is_known():
    assert coal("players: 4 / step: 2 / market: 16 17 19 21 24 26 30 step3") == 4
    assert coal("players: 4 / " + HOARDED + "10") == 2
    assert coal("players: 5 / step: 1 / supply: coal 4") == 4
    assert coal("players: Al, Bo, Cy") == 4
    assert coal("players: 3 (Al, Bo, Cy) / step: 2") == 5
    assert coal(HOARDED + "6 / fuel: coal 0 / players: 2 / Trust: plants 8, 42; coal 5") == 3


def test_correcting_one_fuel_keeps_the_others():
    position = "Al: plants 5, 10; coal 4"
    assert player(after(position, "set Al: oil 2"), "Al")["fuel"]["coal"] == 4
    assert player(after(position, "set Al: fuel 2 oil"), "Al")["fuel"]["coal"] == 0


def test_a_replay_names_a_move_that_was_let_stand():
    audit = pgref.replay(
        lines("regions: west / Al: Essen; money 1 / moves: / force Al build Kassel")
    )
    assert (audit.ok, "let-stand-at" in notes(audit)) == (True, True)


@pytest.mark.parametrize(
    ("position", "rule"),
    [
        ("round: 1 / step: 3", "three-steps"),
        ("round: 1 / Al: plants 4, 5", "one-plant-per-round"),
        ("auction: 15 at 16 by Al / out: Al", "no-reentry"),
        ("auction: 15 at 16 by Al / phase: build", "round-phases"),
        ("auction: 15 at 14 by Al", "opening-bid"),
        ("bought: Al / passed: Al", "pass-opening-vs-bid"),
        ("players: 3 / Al: Essen, Kiel, München, Berlin", "regions-count"),
        ("regions: west / Al: Kiel", "no-route-outside-zone"),
        ("deck: mixed / Al: plants 13, n13", "new-plants-mixed"),
        ("map: france / Al: plants 13", "france-setup"),
        ("fuel: coal 22 / Al: plants 4; coal 4", "components"),
        ("step: 3 / market: 20 21 22 23 24 25 26", "step3-market"),
        ("market: 5 20 21 22 23 24 25 26 / Al: 5 cities", "low-plant-removal-classic"),
        ("players: 4 / step: 1 / phase: auction / Al: 7 cities", "step2-trigger"),
        ("players: 2 / step: 2 / Al: 9 cities / Bo: 9 cities", "step2-trigger"),
        ("players: 4 / step: 3 / phase: fuel / Al: 17 cities", "end-threshold"),
        ("phase: fuel / order: Al, Bo / Al: 1 cities / Bo: 2 cities", "player-order"),
    ],
)
def test_check_finds(position, rule):
    verdict = table(position).check()
    assert [fault["rule"] for fault in verdict.data["faults"]] == [rule]
    assert rule in pgref.text(verdict)

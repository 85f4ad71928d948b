"""What is left out is unknown, and what a move sets off is told."""

import pytest

import pgref
from pgref.engine import moves as m
from tests.support import after, cli, notes, player, refused, table

BOB = "Bob: 15 cities; plants 26, 30, 37; oil 2, garbage 3; money 12"
RECHARGED = "edition: recharged / regions: west, south-west, east / players: Anna, Bob"


def events(answer):
    return [event["kind"] for event in answer.data["events"]]


@pytest.mark.parametrize(
    ("anna", "asked"),
    [
        ("17 cities; plants 25, 31, 33; money 13", "need-held-fuel"),
        ("plants 25, 31, 33; coal 5; money 13", "need-city-count"),
        ("17 cities; money 13", "need-powers"),
        ("powers 15", "need-money"),
    ],
)
def test_the_winner_waits_for_a_fact_that_could_change_it(anna, asked):
    with pytest.raises(pgref.Missing) as missing:
        table(f"edition: classic / Anna: {anna} / {BOB}").winner()
    assert missing.value.finding.kind == asked


@pytest.mark.parametrize(
    ("anna", "winner"),
    [
        ("17 cities; plants 25, 31, 33; money 9", "Bob"),
        ("17 cities; plants 25, 31, 33; no fuel; money 99", "Bob"),
        ("14 cities", "Bob"),
        ("powers 16", "Anna"),
        ("powers 15; money 13", "Anna"),
    ],
)
def test_the_winner_is_given_where_no_value_could_change_it(anna, winner):
    assert table(f"edition: classic / Anna: {anna} / {BOB}").winner().data["winners"] == [winner]


def test_cities_powered_are_forgotten_once_they_may_have_changed():
    state = after("step: 1 / edition: classic / Anna: Essen; powers 1", "Anna build Duisburg")
    assert player(state, "Anna").get("powers") is None


def test_chinas_earlier_plants_may_have_been_drawn_already():
    state = table("map: china / players: 4 / step: 1 / phase: power / market: 13")
    verdict = state.judge("draw 16")
    assert verdict.ok
    assert "earlier-draws-unchecked" in notes(verdict)


def test_a_later_step_is_not_round_1():
    state = "players: 4 / step: 2 / phase: auction / turn: Anna / Anna: money 50"
    assert refused(state, "Anna pass") is None


def test_a_fourth_plant_says_that_one_must_go():
    state = table("players: 4 / market: 17 18 19 20 21 22 23 24 / Anna: plants 5, 8, 10; money 40")
    verdict = state.judge("Anna wins 20 for 24")
    assert events(verdict)[:2] == ["sold", "must-scrap"]
    assert verdict.data["cites"][0] == "auction-phase"


def test_a_scrap_stays_open_while_the_buyers_plants_are_unknown():
    state = after(
        "players: 4 / step: 1 / market: 17 18 19 20 21 22 23 24 / Anna: money 40",
        "Anna wins 20 for 24",
        "draw 30",
    )
    known = table(state.to_text().replace("money 16", "money 16; plants 5, 8, 10, 20"))
    assert refused(known, "Anna scrap 20") == "scrap-new-plant"


def test_the_step_3_card_says_what_leaves():
    state = table("players: 4 / step: 2 / phase: power / market: 20 21 22 23 24 25 26")
    assert {"step3-card-leaves", "lowest-leaves"} <= {*events(state.judge("draw step3"))}


def test_a_seventh_city_announces_step_2():
    six = "Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln"
    verdict = table(f"edition: classic / players: 4 / step: 1 / Anna: {six}").judge(
        "Anna build Aachen"
    )
    assert "Step 2 starts" in pgref.text(verdict)


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ("mixed", "Leave out plants 17, 18"),
        ("mixed", "old one left out"),
        ("big", "Add plants 46+"),
    ],
)
def test_the_set_up_says_which_cards_go_in(deck, said):
    assert said in " ".join(cli("setup", "-p", "4", "--deck", deck).out.split())


@pytest.mark.parametrize("market", ["30 31 32 33", "30 31 32 33 34 35 / deck: empty"])
def test_no_draw_is_asked_of_an_empty_deck(market):
    state = after(
        f"players: 4 / step: 3 / market: {market} / Anna: plants 4; money 50", "Anna wins 30 for 30"
    )
    assert "draw" not in state.position.due


def test_a_link_line_corrects_the_board():
    costs = [
        table(f"map: germany / edition: classic / link: Dortmund Kassel {cost}")
        .path("Essen", "Kassel")
        .data["cost"]
        for cost in (11, "none")
    ]
    assert costs == [15, 33]


def test_trust_houses_on_reserved_cities():
    state = after(
        f"{RECHARGED} / variant: starting-cities / market: 3 4 5 6 7 8 9 10 / "
        "Trust: Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln / moves:",
        "Anna reserve Kassel",
        "Bob reserve Trier",
    )
    assert {"Kassel", "Trier"} <= {*player(state, "Trust")["cities"]}
    offers = {offer["city"]: offer["total"] for offer in state.builds("Anna").data["builds"]}
    assert offers == {"Kassel": 10}


def test_moves_of_different_kinds_differ():
    plant = table("Anna: plants 5").position.players[0].plants[0]
    assert m.Open("Anna", plant, 5) != m.Win("Anna", plant, 5)


def test_positions_share_no_market_that_can_be_changed():
    stock = table("fuel: coal 20").position.stock
    with pytest.raises(TypeError):
        stock["main"]["coal"] = 1


@pytest.mark.parametrize(
    ("known", "line", "powers"),
    [("", "18 cities", 17), ("; 17 cities", "18 cities", None), ("; 17 cities", "money 4", 17)],
)
def test_cities_powered_outlast_a_fact_that_was_only_missing(known, line, powers):
    state = after(f"Anna: powers 17{known}", f"set Anna: {line}")
    assert player(state, "Anna").get("powers") == powers

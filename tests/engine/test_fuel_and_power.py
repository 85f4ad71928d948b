"""Buying, storing and burning fuel, income and the refill. A test has the name of its ruling."""

import pytest

import pgref
from tests.support import after, notes, player, refused, table

OPEN = "fuel: start / "


def income(position, move):
    return player(after(position + "; money 0", move), "Anna")["money"]


def spaces(answer):
    return {one["fuel"]: one["spaces"] for one in answer.data["placed"]}


def test_storage_limit():
    position = OPEN + "Anna: plants 4; coal 1"
    verdicts = [refused(position, f"Anna buy {fuel}") for fuel in ("3 coal", "4 coal", "1 oil")]
    assert verdicts == [None, "storage-limit", "storage-limit"]


def test_hybrid_mix():
    assert refused(OPEN + "Anna: plants 5", "Anna buy 3 coal, 1 oil") is None
    assert refused(OPEN + "Anna: plants 5", "Anna buy 3 coal, 2 oil") == "storage-limit"
    assert refused("Anna: plants 5; coal 1, oil 1", "Anna power 5") is None
    with pytest.raises(pgref.Missing):
        table("Anna: plants 5; coal 2, oil 1").judge("Anna power 5")


def test_eco_no_storage():
    assert refused(OPEN + "Anna: plants 13, 50", "Anna buy 1 uranium") == "storage-limit"
    assert income("Anna: 7 cities; plants 13, 50", "Anna power 13, 50") == 82
    assert refused("Anna: plants 11; no fuel", "Anna power 11") == "no-partial-firing"


def test_move_fuel():
    # The oil moves from the hybrid to the oil plant, making room for coal.
    assert refused(OPEN + "Anna: plants 3, 5; oil 4", "Anna buy 4 coal") is None


def test_fire_from_own_card():
    position = "Anna: 3 cities; plants 4, 5; coal 2, oil 4"
    assert refused(position, "Anna power 5 burn 2 coal") == "fire-from-own-card"
    assert refused(position, "Anna power 5 burn 2 oil") is None


def test_fire_own_plants():
    assert refused("Anna: plants 13", "Anna power 18") == "fire-own-plants"


def test_no_voluntary_fuel_discard():
    assert refused("Anna: plants 5; oil 4", "Anna discard 2 oil") == "no-voluntary-fuel-discard"


def test_fuel_sold_out():
    assert refused("fuel: coal 1 / Anna: plants 4", "Anna buy 2 coal") == "fuel-sold-out"


def test_fuel_price_per_token():
    assert table("fuel: coal 2@3").fuel(buy="3 coal").data["total"] == 3 + 3 + 4
    assert (
        refused("fuel: coal 2@3 / Anna: plants 4", "Anna buy 3 coal for 9")
        == "fuel-price-per-token"
    )


def test_fuel_hoarding():
    assert refused("fuel: uranium 2 / Anna: plants 11", "Anna buy 2 uranium for 30") is None


def test_pay_in_full():
    assert refused(OPEN + "Anna: plants 11; money 13", "Anna buy 1 uranium") == "pay-in-full"


def test_the_rulebook_fills_plants_3_and_6_for_25():
    state = table("edition: recharged / " + OPEN + "Anna: plants 3, 6")
    assert state.fuel(buy="4 oil, 2 garbage").data["total"] == 25


def test_the_default_purchase_is_the_cheapest_that_powers_the_most():
    position = "fuel: coal @5, oil @2, uranium 2 / Anna: 3 cities; plants 5, 10, 11; coal 1; money "
    best = table(position + "50").fuel().data
    assert (best["total"], best["powered"], best["tokens"]["oil"]) == (9, 3, 2)
    assert table(position + "5").fuel().data["powered"] == 2


def test_income_table():
    assert income("Anna: 2 cities; plants 27", "Anna power 27") == 33
    assert refused("Anna: 2 cities; plants 27", "Anna power 27 for 44") == "income-table"


def test_minimum_income():
    assert income("phase: power / Anna: 3 cities", "Anna pass") == 10


def test_income_above_20():
    answer = table("").income(23)
    assert (answer.data["income"], notes(answer)) == (150, ["inferred"])


def test_no_partial_firing():
    assert refused("Anna: plants 8; coal 3", "Anna power 8 burn 2 coal") == "no-partial-firing"


def test_fire_once():
    assert refused("Anna: plants 4; coal 4", "Anna power 4, 4") == "fire-once"


def test_powering_optional():
    position = "edition: recharged / Anna: 3 cities; plants 10, 11; coal 2, uranium 1"
    assert [income(position, f"Anna power {plants}") for plants in ("10, 11", "10")] == [44, 33]


def test_surplus_wasted():
    state = after("Anna: 1 cities; plants 20; coal 3; money 0", "Anna power 20")
    assert (player(state, "Anna")["money"], player(state, "Anna")["fuel"]["coal"]) == (22, 0)


def test_the_rulebook_fires_plants_7_10_and_15_for_73():
    best = table("Anna: 6 cities; plants 7, 10, 15; coal 4, oil 3").power().data["players"][0]
    assert (best["income"], best["burn"]["coal"], best["burn"]["oil"]) == (73, 4, 3)


def test_burnt_fuel_to_supply():
    position = "players: 2 / step: 1 / fuel: coal 20 / Anna: plants 4; coal 4 / Bob: plants 3"
    assert table(position).refill().data["refill"]["main"]["coal"] == 0
    assert after(position, "Anna power 4").refill().data["refill"]["main"]["coal"] == 2


def test_refill_direction():
    rulebook = table(
        "players: 5 / step: 1 / fuel: coal 14, oil 16, garbage 5, uranium 2 / supply: coal 4"
    )
    assert spaces(rulebook.refill()) == {
        "coal": {"4": 1, "3": 3},
        "oil": {"3": 2, "2": 2},
        "garbage": {"7": 1, "6": 2},
        "uranium": {"12": 1, "10": 1},
    }


def test_refill_shortage():
    answer = table("players: 6 / step: 2 / fuel: uranium 9 / Anna: plants 11; uranium 2").refill()
    assert (
        answer.data["refill"]["main"]["uranium"],
        answer.data["shortage"]["main"]["uranium"],
    ) == (1, 2)


def test_germany_plant_39():
    position = "edition: recharged / players: 4 / step: 2 / market: 36 37 38 39 40 42 44 46 / Anna: plants 5 / map: "
    uranium = {
        board: after(position + board, "Anna wins 39 for 39")
        .refill()
        .data["refill"]["main"]["uranium"]
        for board in ("germany", "italy", "usa")
    }
    assert uranium == {"germany": 0, "italy": 0, "usa": 2}
    assert table(position + "germany").refill().data["refill"]["main"]["uranium"] == 2
    assert (
        table("players: 4 / step: 2 / Anna: plants 39").refill().data["refill"]["main"]["uranium"]
        == 2
    )


def test_usa_coal_storage():
    position = "map: usa / fuel: coal 1 / Anna: plants 20 / Bob: plants 25, 31, 36; coal 16 / Cleo: plants 8; coal 5 / edition: "
    assert refused(position + "recharged", "Anna buy 3 coal for 24") is None
    assert refused(position + "recharged", "Anna buy 4 coal") == "fuel-sold-out"
    assert refused(position + "classic", "Anna buy 2 coal") == "fuel-sold-out"


def test_korea_setup():
    fuel = table("map: korea / players: 3").setup().data["fuel"]
    cheapest = {
        market: [track["price"] for track in tracks.values()] for market, tracks in fuel.items()
    }
    assert cheapest == {"north": [1, 3, 7], "south": [1, 3, 7, 14]}


def test_korea_one_market():
    position = "map: korea / " + OPEN + "Anna: plants 4, 11"
    assert refused(position, "Anna buy 1 uranium from north") == "korea-one-market"
    assert (
        refused(position, "Anna buy 1 coal from north, 1 uranium from south") == "korea-one-market"
    )
    with pytest.raises(pgref.Missing):
        table(position).judge("Anna buy 1 coal")


def test_korea_refill_north_first():
    state = table(
        "players: 6 / step: 2 / fuel: north: coal 4; south: coal 4 / Anna: plants 20, 31; coal 11"
    )
    refill = state.refill().data["refill"]
    assert (refill["north"]["coal"], refill["south"]["coal"]) == (4, 1)


def test_italy_setup():
    fuel = table("map: italy").setup().data["fuel"]["main"]
    assert [track["price"] for track in fuel.values()] == [3, 4, 5, 14]


def test_france_setup():
    game = "map: france / regions: Paris, Lille, Caen / players: Anna, Bob, Cleo / moves:"
    sold = after(game, "Anna wins 4 for 4")
    assert (refused(sold, "draw 13"), refused(sold, "draw 11")) == ("france-setup", None)
    recharged = table("map: france / edition: recharged / players: 3").setup().data
    assert (recharged["market"], recharged["boxed_plug"], recharged["boxed_socket"]) == ([11], 1, 6)
    assert recharged["fuel"]["main"]["uranium"]["price"] == 5

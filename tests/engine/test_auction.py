"""Player order, the auction and scrapping. A test has the name of its ruling."""

import pytest

import pgref
from pgref.engine import moves as m
from pgref.engine.play import play
from tests.support import after, lines, market, notes, player, refused, table

NEW = "regions: west, south-west, east / players: Anna, Bob, Cleo / moves:"
RECHARGED = "edition: recharged / market: 4 5 7 8 9 10 12 14 / " + NEW
ROUND_3 = (
    "players: Anna, Bob, Cleo / round: 3 / step: 1 / phase: auction / order: Cleo, Bob, Anna / "
    "turn: Cleo / market: 14 15 16 17 18 19 20 21 / "
    "Anna: money 23; plants 3 / Bob: money 60; plants 4 / "
    "Cleo: money 60; plants 5, 8, 9; coal 8, oil 2"
)


def first_fault(record, *moves):
    return pgref.replay("\n".join([lines(record), *moves])).data["rule"]


def test_regions_count():
    assert [table(f"players: {n}").setup().data["regions"] for n in range(2, 7)] == [3, 3, 4, 5, 5]
    assert first_fault(NEW.replace(", east", "")) == "regions-count"
    assert (
        first_fault(NEW.replace("west, south-west, east", "west, north-west, south"))
        == "regions-count"
    )


def test_classic_deck_setup():
    sold = after(NEW, "Anna wins 4 for 4")
    assert refused(sold, "draw 20") == "classic-deck-setup"
    assert market(sold.play("draw 13")) == [3, 5, 6, 7, 8, 9, 10, 13]
    assert refused(after(NEW, "Anna wins 4 for 4", "draw 13", "Bob wins 5 for 5"), "draw step3")
    assert table(NEW).position.deck.size == 42 - 8 - 8 + 1
    assert (
        first_fault("edition: classic / market: 3 4 5 6 7 8 9 11 / " + NEW) == "classic-deck-setup"
    )


def test_recharged_deck_setup():
    assert refused(after(RECHARGED, "Anna wins 4 for 4"), "draw 20") == "recharged-deck-setup"
    # Of 13 plug cards, 8 are dealt and 2 boxed.
    three_plugs = [
        "Anna wins 4 for 4",
        "draw 11",
        "Bob wins 5 for 5",
        "draw 13",
        "Cleo wins 7",
        "draw 15",
    ]
    state = after(
        RECHARGED,
        *three_plugs,
        *(
            f"{n} pass"
            for n in ["Anna", "Bob", "Cleo", "Anna", "Bob", "Cleo", "Cleo", "Bob", "Anna"]
        ),
    )
    assert (refused(state, "draw 3"), refused(state, "draw 30")) == ("recharged-deck-setup", None)
    assert first_fault(RECHARGED.replace("14", "16")) == "recharged-deck-setup"


def test_starting_resources():
    start = table(RECHARGED).to_json()
    assert start["fuel"] == {"main": {"coal": 24, "oil": 18, "garbage": 9, "uranium": 2}}
    assert [p["money"] for p in start["players"]] == [50, 50, 50]


def test_no_plant_48():
    with pytest.raises(pgref.InputError) as error:
        table("Anna: plants 48")
    assert error.value.finding.rule == "no-plant-48"


def test_draw_from_deck():
    assert refused(NEW, "draw 13") == "draw-from-deck"
    assert refused(after(NEW, "Anna wins 4 for 4"), "draw 4") == "draw-from-deck"
    assert refused(after(NEW, "Anna wins 4 for 4"), "Bob auction 5") == "draw-from-deck"


def test_player_order():
    state = table("Anna: 3 cities; plants 30 / Bob: 3 cities; plants 20, 25, 29 / Cleo: 4 cities")
    assert state.order().data["order"] == ["Cleo", "Anna", "Bob"]
    with pytest.raises(pgref.Missing):
        table("Anna: 3 cities / Bob: 3 cities").order()


def test_first_round_reorder():
    state = after(
        NEW, "Anna wins 4 for 4", "draw 13", "Bob wins 7 for 7", "draw 20", "Cleo wins 5", "draw 21"
    )
    assert (state.position.order, state.position.turn) == (("Bob", "Cleo", "Anna"), "Anna")


def test_phase_directions():
    starts = table("Anna: 2 cities / Bob: 1 cities").order().data["starts"]
    assert starts == {"auction": "Anna", "fuel": "Bob", "build": "Bob", "power": "Anna"}
    building = "phase: build / order: Anna, Bob / turn: Bob / Anna: / Bob:"
    assert refused(building, "Anna build Essen") == "phase-directions"


def test_round_phases():
    assert refused(NEW, "Anna build Essen") == "round-phases"


def test_first_round_must_buy():
    assert refused(NEW, "Anna pass") == "first-round-must-buy"
    assert refused(ROUND_3, "Cleo pass") is None


def test_pass_opening_vs_bid():
    assert (
        refused(after(ROUND_3, "Cleo pass", "Bob auction 14"), "Cleo bid 15")
        == "pass-opening-vs-bid"
    )
    dropped_out = after(
        ROUND_3, "Cleo auction 14", "Anna bid 15", "Bob pass", "Cleo pass", "draw 30"
    )
    assert refused(dropped_out.play("Cleo auction 15"), "Bob bid 16") is None


def test_no_reentry():
    assert (
        refused(after(NEW, "Anna auction 4", "Bob pass", "Cleo bid 5"), "Bob bid 6") == "no-reentry"
    )


def test_bidding_clockwise():
    opened = after(ROUND_3, "Cleo auction 14")
    assert (refused(opened, "Bob bid 15"), refused(opened, "Anna bid 15")) == (
        "bidding-clockwise",
        None,
    )


def test_bid_must_raise():
    assert refused(after(NEW, "Anna auction 4 for 6"), "Bob bid 6") == "bid-must-raise"


def test_opening_bid():
    assert refused(NEW, "Anna auction 5 for 4") == "opening-bid"
    assert refused(NEW, "Bob wins 5 for 5") == "opening-bid"
    assert (
        player(after(NEW, "Anna auction 5 for 9", "Bob pass", "Cleo pass"), "Anna")["money"] == 41
    )


def test_outbid_opener_again():
    outbid = after(NEW, "Bob wins 5 for 7", "draw 13")
    assert (refused(outbid, "Cleo auction 4"), refused(outbid, "Anna auction 4")) == (
        "outbid-opener-again",
        None,
    )


def test_one_plant_per_round():
    state = after(NEW, "Anna wins 4 for 4", "draw 13", "Bob auction 5")
    assert refused(state, "Anna bid 6") == "one-plant-per-round"


def test_last_player_minimum():
    alone = after(ROUND_3, "Cleo pass", "Bob pass")
    assert player(alone.play("Anna auction 15"), "Anna")["money"] == 8
    assert (refused(alone, "Anna wins 15 for 17"), refused(alone, "Anna pass")) == (
        "last-player-minimum",
        None,
    )


def test_future_market_locked():
    assert refused(NEW, "Anna auction 7") == "future-market-locked"
    assert refused(NEW, "Anna auction 20") == "plant-market"


def test_replace_after_each_sale():
    assert refused(after(ROUND_3, "Bob wins 17 for 18", "draw 11"), "Cleo auction 11") is None


def test_bid_within_cash():
    verdict = after(ROUND_3, "Cleo auction 14").judge("Anna bid 24")
    assert (verdict.data["rule"], notes(verdict)) == ("bid-within-cash", ["inferred"])
    assert "Anna has 23" in pgref.text(verdict)


def test_plant_limit():
    assert refused(after(ROUND_3, "Cleo wins 14 for 14", "draw 30"), "Bob pass") == "plant-limit"
    four = "Anna: plants 3, 4, 5, 6 / players: "
    assert (table(four + "2").check().ok, table(four + "3").check().ok) == (True, False)


def test_scrap_new_plant():
    assert refused(after(ROUND_3, "Cleo wins 14 for 14"), "Cleo scrap 14") == "scrap-new-plant"


def test_scrap_only_when_over_limit():
    assert refused(ROUND_3, "Cleo scrap 5") == "scrap-only-when-over-limit"


def test_scrapped_plant_fuel():
    # Hybrid 5 and oil plant 9 are kept: 4 coal and 2 oil still fit.
    kept = player(after(ROUND_3, "Cleo wins 14 for 14", "Cleo scrap 8"), "Cleo")["fuel"]
    assert (kept["coal"], kept["oil"]) == (4, 2)
    onto_new = player(after(ROUND_3, "Cleo wins 15 for 15", "draw 30", "Cleo scrap 8"), "Cleo")[
        "fuel"
    ]
    assert onto_new["coal"] == 8
    assert (
        refused(after(ROUND_3, "Cleo wins 14 for 14"), "Cleo scrap 8 return 1 coal")
        == "scrapped-plant-fuel"
    )


def test_scrapping_asks_when_coal_and_oil_compete():
    state = table("players: 3 / Anna: plants 5, 12, 13, 18; coal 3, oil 3")
    with pytest.raises(pgref.Missing):
        state.judge("Anna scrap 5")
    assert refused(state, "Anna scrap 5 return 1 coal, 1 oil") is None


def test_scrapped_fuel_optional():
    bought = after(ROUND_3, "Cleo wins 15 for 15")
    assert player(bought.play("Cleo scrap 8 return 6 coal"), "Cleo")["fuel"]["coal"] == 2
    assert refused(bought, "Cleo scrap 8 return 1 oil") == "scrapped-fuel-optional"


def test_nobody_buys():
    for edition in ("classic", "recharged"):
        state = after(
            f"edition: {edition} / {ROUND_3}", "Cleo pass", "Bob pass", "Anna pass", "draw 30"
        )
        assert (market(state), state.position.phase) == ([15, 16, 17, 18, 19, 20, 21, 30], "fuel")


def test_discount_token():
    assert (
        refused(RECHARGED, "Anna auction 4 for 1"),
        refused(RECHARGED, "Anna auction 5 for 1"),
    ) == (None, "opening-bid")


def test_discount_after_purchase():
    assert (
        refused(after(RECHARGED, "Anna wins 4 for 1", "draw 11"), "Bob auction 5 for 1")
        == "opening-bid"
    )


def test_discount_smaller_draw():
    state = after("edition: recharged / " + ROUND_3, "Bob wins 15 for 16", "draw 11", "draw 10")
    assert market(state) == [10, 14, 16, 17, 18, 19, 20, 21]
    assert refused(state, "Cleo auction 14 for 1") == "opening-bid"
    assert state.play("Cleo pass").play("Anna pass").position.phase == "fuel"


def test_discount_unsold():
    moves = ["Bob wins 15 for 16", "draw 30", "Cleo pass", "Anna pass", "draw 31"]
    assert market(after("edition: recharged / " + ROUND_3, *moves))[0] == 16


SIX_CITIES = (
    "players: 3 / step: 1 / phase: build / order: Bob, Cleo, Anna / turn: Anna / "
    "market: 6 7 14 15 16 17 18 19 / Anna: Essen, Duisburg, Münster, Dortmund, Düsseldorf; plants 3"
)


def test_low_plant_removal_classic():
    state = after(SIX_CITIES, "Anna build Köln", "draw 5", "draw 20")
    assert (market(state)[:2], player(state, "Anna")["plants"]) == ([7, 14], [3])


def test_low_plant_removal_recharged():
    state = after("edition: recharged / " + SIX_CITIES, "Anna build Köln")
    assert (market(state)[0], state.position.turn) == (6, "Cleo")


def test_a_bid_that_names_its_plant_opens_or_raises():
    start = table("players: 3 / market: 3 4 5 6 7 8 9 10 / Anna: money 9 / Bob: money 9").position
    four, five = start.market[1:3]
    opened = play(start, m.Bid("Anna", 6, four)).position
    assert play(opened, m.Bid("Bob", 7, four)).position.auction[:3] == (four, 7, "Bob")
    with pytest.raises(pgref.Refusal):
        play(opened, m.Bid("Bob", 7, five))

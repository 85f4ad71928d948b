"""boardgamers.space exports taken in the middle of phase 2."""

import json

import pytest

import pgref
from tests.support import refused


def cards(*numbers):
    return [{"number": number} for number in numbers]


def seat(name, *plants, **state):
    return {"name": name, "money": 40, "powerPlants": cards(*plants), "cities": [], **state}


def export(*players, **state):
    regions = pgref.read("regions: west, north-west, east").position.zone
    return json.dumps(
        {
            "map": {"name": "Germany", "cities": [{"name": city} for city in regions]},
            "players": players or [seat("Anna", 3), seat("Bob", 4), seat("Cleo", 6)],
            "playerOrder": [0, 1, 2],
            "currentPlayers": [1],
            "round": 4,
            "step": 1,
            "phase": "Auction",
            "actualMarket": cards(12, 13, 14, 15),
            "futureMarket": cards(16, 17, 18, 19),
        }
        | state
    )


def test_a_scrap_owed():
    bob = seat("Bob", 8, 9, 20, 11, skipAuction=True, lastMove={"name": "Bid"})
    state = pgref.read(
        export(seat("Anna", 3), bob, seat("Cleo", 6), futureMarket=cards(16, 17, 18))
    )
    assert state.check().ok
    assert refused(state, "Bob scrap 11") == "scrap-new-plant"
    after = state.play("Bob scrap 8").play("draw 25").position
    assert (after.turn, after.bought) == ("Anna", ("Bob",))


def test_a_bid_of_1_on_the_discount_plant():
    players = seat("Anna", 3, bid=1), seat("Bob", 4), seat("Cleo", 6)
    chosen = {"chosenPowerPlant": {"number": 12}, "currentBid": 1, "minimunBid": 1}
    state = pgref.read(export(*players, variant="recharged", **chosen))
    assert state.check().ok
    assert state.play("Bob pass").play("Cleo pass").position.player("Anna").money == 39


RETURNING = seat("Anna", 3), seat("Bob", 5, 9, 11, skipAuction=True), seat("Cleo", 6)


@pytest.mark.parametrize(
    ("players", "state", "kind"),
    [
        ((), {"options": {"fastBid": True}, "chosenPowerPlant": {"number": 12}}, "export-sealed"),
        ((), {"phase": "Region Selection"}, "export-draft"),
        ((), {"map": {"name": "Germany", "cities": [{"name": "Red 1"}]}}, "export-random-map"),
        (RETURNING, {}, "export-mid-scrap"),
    ],
)
def test_what_cannot_be_judged_is_refused(players, state, kind):
    with pytest.raises(pgref.InputError) as error:
        pgref.read(export(*players, **state))
    assert error.value.finding.kind == kind


def test_between_sealed_auctions_an_export_is_read():
    assert pgref.read(export(options={"fastBid": True})).position.turn == "Bob"


def test_the_reported_exports(shared):
    def read(name):
        return pgref.read((shared / "reports" / f"export-{name}.json").read_text("utf-8"))

    assert read("scrap").check().ok
    assert refused(read("scrap"), "Bob scrap 50") == "scrap-new-plant"
    assert read("discount").check().ok
    for name, kind in (("fastbid", "sealed"), ("draft", "draft"), ("random", "random-map")):
        with pytest.raises(pgref.InputError) as error:
            read(name)
        assert error.value.finding.kind == f"export-{kind}"

"""boardgamers.space exports: in the middle of phase 2, and on every board."""

import json

import pytest

import pgref
from pgref.tables import Selection, load_rules, shipped
from tests.support import market, refused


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


# Online play's own names, where they are not simply ours.
ONLINE_NAMES = {
    "usa": "USA", "spain-portugal": "Spain & Portugal", "uk-ireland": "UK & Ireland",
    "baden-wuerttemberg": "Baden-Württemberg",
}  # fmt: skip


def on_board(board, *players, regions=None, **state):
    """An export of a Recharged game in the building phase."""
    cities = load_rules(Selection(board, "recharged")).board.cities
    listed = [
        {"name": city.online or name}
        for name, city in cities.items()
        if not regions or city.region in regions
    ]
    game = {
        "map": {"name": ONLINE_NAMES.get(board, board.replace("-", " ").title()), "cities": listed},
        "variant": "recharged",
        "phase": "Building",
        "actualMarket": cards(12, 15, 16, 19),
        "futureMarket": cards(21, 24, 25, 26),
    }
    return pgref.read(export(*players, **game | state))


def houses(*cities):
    return [{"name": city} for city in cities]


@pytest.mark.parametrize("board", shipped("boards"))
def test_every_board_is_known_by_its_online_name_and_spellings(board):
    position = on_board(board).position
    assert (position.rules.board.id, position.zone) == (board, position.rules.board.whole)
    assert on_board(board).order().ok


@pytest.mark.parametrize(
    ("state", "kind"),
    [
        ({"map": {"name": "Chile", "cities": []}}, "unknown-board"),
        ({"options": {"plantDeck": "shuffled"}}, "uncovered"),
        ({"map": {"name": "Bremen", "cities": []}, "variant": "original"}, "uncovered-edition"),
    ],
)
def test_a_game_that_pgref_does_not_have_is_refused(state, kind):
    with pytest.raises(pgref.InputError) as error:
        pgref.read(export(**state))
    assert error.value.finding.kind == kind
    assert str(error.value)


@pytest.mark.parametrize(
    ("board", "options", "lowest"),
    [
        ("europe", {"alternatePowerPlants": True}, "s12"),
        ("japan", {"alternatePowerPlants": True}, 12),
        ("japan", {"plantDeck": "set2"}, "s12"),
        ("usa", {"plantDeck": "set1"}, "n12"),
    ],
)
def test_the_deck_in_play(board, options, lowest):
    assert market(on_board(board, options=options))[0] == lowest


def test_japans_jump():
    def bob(**jump):
        builder = seat("Bob", 4, cities=houses("Tokyo", "Yokohama"), **jump)
        return on_board("japan", seat("Anna", 3), builder, seat("Cleo", 5))

    assert refused(bob(usedFreeJump=False), "Bob build jump Osaka for 10") is None
    assert refused(bob(usedFreeJump=True), "Bob build jump Osaka") == "japan-second-network"
    with pytest.raises(pgref.Missing):
        bob().judge("Bob build jump Osaka")


@pytest.mark.parametrize(
    ("phase", "built"), [("Auction", 0), ("Resources", 0), ("Building", 7), ("Bureaucracy", 7)]
)
def test_indias_houses_built_are_this_rounds(phase, built):
    state = on_board("india", phase=phase, citiesBuiltInCurrentRound=7)
    assert state.to_json()["houses_built"] == built


def test_indias_fuel_turns():
    players = seat("Anna", 3, passed=True), seat("Bob", 4), seat("Cleo", 8)
    buying = {"phase": "Resources", "coalMarket": 24}
    state = on_board("india", *players, **buying)
    assert refused(state, "Anna buy 1 coal") == "india-one-token"
    assert state.play("Bob buy 1 coal").position.turn == "Cleo"
    bought = on_board("india", *players, **buying, chosenResource="coal")
    assert bought.play("Cleo buy 1 coal").position.turn == "Bob"


def test_australias_uranium_is_the_sellers_market():
    state = on_board("australia", uraniumMarket=0, uraniumMineMarket=[0, 1, 2, 2, 2, 2])
    assert state.position.stock["main"]["uranium"] == 9
    assert "uranium" not in on_board("australia", uraniumMarket=0).position.stock.get("main", {})


def test_a_mine_is_not_a_plant_too_many():
    def bob(*plants, **state):
        players = seat("Anna", 3), seat("Bob", *plants, **state), seat("Cleo", 6)
        return on_board("australia", *players, phase="Auction")

    assert refused(bob(4, 5, 8, 11), "Bob pass") is None
    assert refused(bob(4, 5, 11, 8, 9, skipAuction=True), "Bob scrap 11") == "australia-mines"


def test_the_middle_easts_oil():
    printed = load_rules(Selection("middle-east", "recharged")).fuel["main"]["oil"].prices
    shifted = [1, 1, 1, 1, *printed[:-4]]
    state = on_board("middle-east", phase="Resources", oilMarket=3, oilPrices=shifted)
    assert state.fuel("Bob", buy="3 oil").data["total"] == sum(shifted[-3:])
    assert on_board("middle-east").to_json()["oil_shift"] is None


def test_the_middle_easts_first_step_3_card_starts_step_2():
    done = {"skipAuction": True, "lastMove": {"name": "Bid"}}
    players = seat("Anna", 3, **done), seat("Bob", 4), seat("Cleo", 5, **done)
    state = on_board(
        "middle-east", *players, phase="Auction", actualMarket=cards(12, 15, 16, 18),
        futureMarket=cards(21, 25, 26, 99),
    )  # fmt: skip
    for move in ("Bob pass", "draw 31", "draw 32", "draw 33"):
        state = state.play(move)
    assert (state.position.step, state.position.phase) == (2, "fuel")
    assert market(state) == [16, 18, 21, 25, 26, 31, 32, 33]


def test_manhattans_blocked_spaces_and_deck():
    state = on_board("manhattan", blockedCities=["M3"], manhattanDepletion=2, phase="Auction")
    assert refused(state, "Bob auction 26") is None
    assert refused(on_board("manhattan", blockedCities=["M3"]), "Bob build M3") == "manhattan-setup"
    first = on_board("manhattan", manhattanDepletion=0, cardsLeft=0, phase="Auction")
    assert refused(first, "Bob auction 26") == "future-market-locked"
    assert first.position.deck is None
    assert on_board("manhattan").to_json()["blocked"] is None


def test_manhattans_discount_buyer_scraps_and_may_buy_again():
    players = seat("Anna", 3), seat("Bob", 4, 5, 8, 9), seat("Cleo", 6)
    state = on_board("manhattan", *players, phase="Auction", futureMarket=cards(21, 24, 25))
    assert refused(state, "Bob scrap 9") == "scrap-new-plant"
    assert state.play("Bob scrap 4").play("draw 30").position.bought == ()


@pytest.mark.parametrize(("discard", "unsold"), [(True, False), (False, True)])
def test_benelux_remembers_an_unsold_discount_plant(discard, unsold):
    assert on_board("benelux", discardSmallestPlant=discard).to_json()["discount_unsold"] is unsold


def test_northern_europes_cards_follow_its_regions():
    def cities_of_19(*regions):
        return on_board("northern-europe", regions=regions).position.market[3].cities

    assert cities_of_19("denmark", "norway", "south-sweden") == 4
    assert cities_of_19("north-sweden", "norway", "south-sweden") == 3

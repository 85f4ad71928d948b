"""A test for each ruling on the later boards, named for its clause."""

import json
from functools import reduce

import pytest

import pgref
from pgref.engine.fuel import prices_shown
from pgref.tables import Selection, load_rules
from pgref.tables.clauses import clauses
from tests.support import after, market, player, refused, table

THREE = "players: Anna, Bob, Cleo / order: Anna, Bob, Cleo"
SMALL_PLAYERS = "Anna: plants 3; no fuel; no cities / Bob: plants 4; no fuel; no cities"
SMALL_PLAYERS += " / Cleo: plants 5; no fuel; no cities"
EVERYONE_PASSES = ("Anna pass", "Bob pass", "Cleo pass")


def in_phase(board, phase, plants, *more, step=1, edition="classic", players=SMALL_PLAYERS):
    """Three players, as the phase opens."""
    first = "Anna" if phase in ("auction", "power") else "Cleo"
    game = f"map: {board} / edition: {edition} / {THREE} / round: 4 / step: {step}"
    return " / ".join([game, f"phase: {phase} / turn: {first} / market: {plants}", players, *more])


def draws(*cards):
    return [f"draw {card}" for card in cards]


def owes_a_draw(state):
    return state.position.due[:1] == ("draw",)


def new_game(board, edition="classic", plants=None, players="Anna, Bob, Cleo", more=""):
    dealt = f"market: {plants} / " if plants else ""
    return f"map: {board} / edition: {edition} / players: {players} / {more}{dealt}moves:"


def drawn_first(game):
    """The game once its lowest plant is sold, with the top card about to be drawn."""
    return after(game, f"Anna wins {market(table(game))[0]} for 20")


def set_up(board, key, edition="classic", deck="base"):
    """For 2 to 6 players."""
    text = f"map: {board} / edition: {edition} / deck: {deck} / variant: no-trust"
    return [row[key] for row in table(text).setup().data["table"]]


def left_out(board, deck="base"):
    usual, own = (load_rules(Selection(b, "recharged", deck)).cards for b in ("usa", board))
    return [usual[card].number for card in usual if card not in own]


def regions(board):
    return len(load_rules(Selection(board, "recharged")).board.regions)


def cheapest_fuel(board, edition="classic"):
    tracks = table(f"map: {board} / edition: {edition}").setup().data["fuel"]["main"]
    return [track["price"] for track in tracks.values()]


def cost(text, tokens):
    return table(text).fuel("Anna", buy=tokens).data["total"]


def money(state, name="Anna"):
    return player(state, name)["money"]


def stock(state, fuel):
    return state.position.stock["main"][fuel]


def is_uncovered(text):
    with pytest.raises(pgref.InputError) as error:
        table(text).setup()
    return error.value.finding.rule == "uncovered-combinations"


def must_be_in_deck(game):
    packets = [packet for layer in table(game).position.deck.layers for packet in layer]
    return {int(card) for packet in packets for card in packet.sure}


def test_every_ruling_has_a_test():
    ids = [id_ for id_, clause in clauses().items() if clause.number.startswith("12.")]
    assert len(ids) == 57
    assert {f"test_{id_.replace('-', '_')}" for id_ in ids} <= globals().keys()


@pytest.mark.parametrize(
    ("board", "banned", "allowed"),
    [
        ("central-europe", "Wien, Warszawa", "Praha"),
        ("spain-portugal", "Lisboa", "Madrid"),
        ("northern-europe", "Oslo, Odense", "Malmö"),
        ("uk-ireland", "Dublin", "Belfast"),
    ],
)
def test_nuclear_ban(board, banned, allowed):
    game = f"map: {board} / step: 1 / market: 11 12 13 14 15 16 17 20"
    assert refused(f"{game} / Anna: {banned}", "Anna auction 11") == "nuclear-ban"
    assert refused(f"{game} / Anna: no cities", "Anna auction 11") == "nuclear-ban"
    assert refused(f"{game} / Anna: {banned}", "Anna auction 12") is None
    assert refused(f"{game} / Anna: {banned}, {allowed}", "Anna auction 11") is None
    seats = f"{THREE} / phase: auction / turn: Anna / Anna: {allowed} / Bob: {banned}"
    bidding = after(f"{game} / {seats}", "Anna auction 11")
    assert (bidding.position.turn, refused(bidding, "Bob bid 12")) == ("Bob", "nuclear-ban")
    owner = table(f"map: {board} / Anna: {banned}, {allowed}; plants 11; uranium 1")
    assert refused(owner, "Anna power 11 for 33") is None


def test_benelux_setup():
    assert (regions("benelux"), set_up("benelux", "regions")) == (5, [3, 3, 4, 5, 5])


def test_benelux_eco_plant():
    def opens(plants, plant):
        return refused(f"map: benelux / step: 2 / market: {plants}", f"Anna auction {plant}")

    assert opens("8 9 10 11 13 18 19 20", 13) is None
    assert opens("8 9 10 11 13 18 19 20", 18) == "benelux-eco-plant"
    assert opens("8 9 10 11 12 13 19 20", 12) == "benelux-eco-plant"
    with pytest.raises(pgref.Missing, match="both rows"):
        opens("8 9 10 11", 13)


def test_benelux_lowest_plant():
    plants = "8 9 10 11 12 14 15 16"
    powered = (in_phase("benelux", "power", plants, step=2), *EVERYONE_PASSES)
    assert market(after(*powered, *draws(7, 30))) == [7, 9, 10, 11, 12, 14, 15, 30]
    step3_first = after(*powered, "draw step3")
    assert owes_a_draw(step3_first)
    assert market(step3_first.play("draw 7")) == [9, 10, 11, 12, 14, 15]
    for unsold, lowest in (("yes", 8), ("no", 9)):
        game = in_phase(
            "benelux", "power", plants, f"discount unsold: {unsold}", edition="recharged"
        )
        assert market(after(game, *EVERYONE_PASSES))[0] == lowest


def test_central_europe_setup():
    assert cheapest_fuel("central-europe") == [1, 3, 7, 8]


def test_wien_garbage():
    game = "map: central-europe / fuel: garbage 1@1, coal @3 / Anna: plants 14, 4; no fuel"
    assert cost(f"{game}; Wien", "3 garbage") == 1 + 1 + 1
    assert cost(f"{game}; Linz", "3 garbage") == 1 + 2 + 2
    assert cost(f"{game}; Wien", "1 coal") == 3
    assert refused(f"{game}; Wien", "Anna buy 3 garbage for 2") == "wien-garbage"


def test_brazil_setup():
    assert cost("map: brazil / fuel: biogas @4 / Anna: plants 6", "1 biogas, 1 garbage") == 8
    assert must_be_in_deck(new_game("brazil")) == {19, 24, 30, 38}
    second = drawn_first(new_game("brazil")).play("draw 13").play("Bob wins 4 for 4")
    assert (refused(second, "draw 15"), refused(second, "draw 14")) == ("brazil-setup", None)
    assert set_up("brazil", "boxed") == [8, 8, 4, 0, 0]
    assert set_up("brazil", "market", "recharged")[1] == [6, 14]
    assert set_up("brazil", "dealt", "recharged")[1] == 6


def test_spain_portugal_setup():
    second = drawn_first(new_game("spain")).play("draw 13").play("Bob wins 4 for 4")
    assert all(refused(second, f"draw {plant}") for plant in (18, 22, 27))
    assert set_up("spain", "boxed") == [8, 8, 4, 0, 0]
    rows = table("map: spain / step: 1").refill().data["table"]
    assert {row["refill"]["main"]["uranium"] for row in rows} == {0}


def step_3_card_on_top(game):
    """As a tracked deck, with two plants under the card."""
    deck = {"layers": [[[["step3"], 1]]], "under": ["40", "42"]}
    return pgref.read(json.dumps(table(game).to_json() | {"draw_pile": deck}))


def played(state, *moves):
    return reduce(pgref.Table.play, moves, state)


@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_spain_step2_plants(edition):
    plants = "8 9 10 11 12 14 15 16"
    seven = SMALL_PLAYERS.replace("no cities", "7 cities", 1)
    game = in_phase("spain", "build", plants, edition=edition, players=seven)
    step2 = played(step_3_card_on_top(game), *reversed(EVERYONE_PASSES))
    assert refused(step2, "draw 22")
    assert market(step2.play("draw 18")) == [9, 10, 11, 12, 14, 15, 16, 18]
    early = step_3_card_on_top(in_phase("spain", "power", plants, edition=edition))
    early = played(early, *EVERYONE_PASSES, "draw step3")
    assert refused(early, "draw 40")
    early = early.play("draw 18")
    assert (early.position.step, market(early)) == (3, [10, 11, 12, 14, 15, 18])
    assert early.position.deck.next_cards() == {"22"}


def test_russia_setup():
    assert left_out("russia") == [6, 14]
    game = new_game("russia", players="Anna, Bob, Cleo, Dev, Eve, Finn")
    assert market(table(game)) == [3, 4, 5, 7, 8, 9]
    state = drawn_first(game).play("draw 13")
    for name, plant, card in (("Bob", 4, 20), ("Cleo", 5, 21), ("Dev", 7, 22)):
        state = played(state, f"{name} wins {plant} for 20", f"draw {card}")
    state = state.play("Eve wins 8 for 20")
    assert (refused(state, "draw 23"), refused(state, "draw 11")) == ("russia-setup", None)
    assert set_up("russia", "boxed_socket", "recharged") == [6, 8, 4, 0, 0]
    assert set_up("russia", "boxed_plug", "recharged") == [0] * 5
    recharged = new_game("russia", "recharged", "3 4 5 7 8 9")
    assert refused(recharged, "Anna auction 3 for 1") == "opening-bid"
    assert refused(drawn_first(recharged), "draw 16") == "russia-setup"


def test_russia_market():
    early = "map: russia / step: 2 / market: 20 21 22 23 24 25"
    assert refused(early, "Anna auction 22") is None
    assert refused(early, "Anna auction 23") == "russia-market"
    game = in_phase("russia", "power", "20 21 22 23 24 25", step=2)
    late = after(game, *EVERYONE_PASSES, "draw step3")
    assert market(late) == [21, 22, 23, 24]
    assert refused(late, f"{late.position.turn} auction 24") is None


def test_russia_first_pass():
    many = SMALL_PLAYERS.replace("no cities", "9 cities", 1)
    game = in_phase("russia", "auction", "8 9 10 11 12 15", step=2, players=many)
    state = after(game, "Anna pass", "draw 7", "Bob pass", "Cleo pass")
    assert (state.position.phase, market(state)) == ("fuel", [7, 9, 10, 11, 12, 15])
    assert market(after(game, "Anna auction 8", "Bob pass"))[0] == 8


def test_japan_setup():
    assert regions("japan") == 5
    assert is_uncovered("map: japan / variant: starting-cities")


def test_japan_start_cities():
    state = table("map: japan / round: 5 / step: 1 / Anna: no cities / Bob: Tokyo")
    starts = ["Fukuoka", "Kobe", "Osaka", "Sapporo", "Tokyo", "Yokohama"]
    assert state.prices("Anna") == dict.fromkeys(starts, 10)
    assert refused(state, "Anna build Chiba") == "japan-start-cities"


def test_japan_first_round():
    game = "map: japan / round: 1 / Anna: no cities"
    assert refused(game, "Anna build Tokyo, Osaka for 20") is None
    assert refused(game, "Anna build Tokyo, Chiba") == "japan-first-round"
    assert refused(game, "Anna build Tokyo, Osaka, Kobe") == "japan-first-round"
    assert player(after(game, "Anna build Tokyo, Yokohama"), "Anna")["jump_used"]
    for cities in ("Tokyo, Chiba", "Tokyo, Osaka, Kobe"):
        assert table(f"map: japan / round: 1 / Anna: {cities}").check().ok is False


def test_japan_second_network():
    game = "map: japan / round: 3 / step: 1 / Anna: Tokyo, Chiba; jump unused"
    assert refused(game, "Anna build jump Osaka, Kyoto, Kofu for 38") is None
    assert refused(game, "Anna build Osaka, jump Fukuoka for 52") is None
    assert refused(game, "Anna build jump Kyoto") == "japan-second-network"
    assert refused(game, "Anna build jump Osaka, jump Fukuoka") == "japan-second-network"
    assert refused(after(game, "Anna build jump Osaka"), "Anna build jump Kobe")


def house_price(board, city, builder, there, step):
    others = [f"{name}: {city}" for name in ("Bob", "Cleo")[:there]]
    game = " / ".join([f"map: {board} / round: 5 / step: {step} / Anna: {builder}", *others])
    offers = table(game).builds("Anna").data["builds"]
    return next((offer["house"] for offer in offers if offer["city"] == city), None)


def spaces(board, city, builder):
    """By Step, the prices of the spaces that can be taken."""
    prices = ([house_price(board, city, builder, n, step) for n in range(3)] for step in (1, 2, 3))
    return [[price for price in row if price is not None] for row in prices]


def test_japan_city_spaces():
    assert spaces("japan", "Osaka", "Tokyo") == [[10, 10], [10, 10], [10, 10, 20]]
    assert spaces("japan", "Hamamatsu", "Tokyo") == [[10], [10, 15], [10, 15]]
    assert spaces("japan", "Saitama", "Tokyo") == [[], [15], [15, 20]]


def test_quebec_setup():
    assert must_be_in_deck(new_game("quebec")) == {27, 33, 37, 44}
    for game, first in (
        (new_game("quebec"), 13),
        (new_game("quebec", "recharged", "3 4 5 6 7 8 9 10"), 12),
    ):
        state = drawn_first(game)
        for card, move in ((first, "Bob wins 4 for 9"), (18, "Cleo auction 5"), (22, None)):
            assert refused(state, "draw 30") == "quebec-setup"
            state = played(state, f"draw {card}", *filter(None, [move]))
    assert 13 in must_be_in_deck(new_game("quebec", "recharged", "3 4 5 6 7 8 9 10"))


@pytest.mark.parametrize(
    ("plants", "goes"),
    [("8 9 10 11 12 14 18 22", 14), ("8 9 13 18 22 27 33 37", 9), ("8 9 10 11 12 14 44 50", 50)],
)
def test_quebec_eco_plants(plants, goes):
    state = after(in_phase("quebec", "power", plants), *EVERYONE_PASSES)
    assert {*map(int, plants.split())} - {*market(state)} == {goes}
    assert owes_a_draw(state)


def test_baden_wuerttemberg_setup():
    assert regions("baden-wuerttemberg") == 5
    assert set_up("BW", "step2") == set_up("BW", "step2", "recharged") == [9, 6, 6, 6, 5]
    game = new_game("BW", "recharged", "3 4 5 6 7 8 9 10")
    assert refused(game, "Anna auction 3 for 1") == "opening-bid"


def test_bw_order_after_auction():
    game = in_phase("BW", "power", "8 9 10 11 12 14 15 16")
    state = after(game, *EVERYONE_PASSES, "draw 20")
    assert (state.position.phase, state.position.order) == ("auction", ("Anna", "Bob", "Cleo"))
    state = played(state, "Anna pass", "Bob wins 8 for 8", "draw 21", "Cleo pass")
    assert state.position.order == ("Bob", "Cleo", "Anna")


@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_bw_removals(edition):
    many = SMALL_PLAYERS.replace("no cities", "9 cities", 1)
    game = in_phase("BW", "auction", "8 9 10 11 12 14 15 16", step=2, edition=edition, players=many)
    state = after(game, *EVERYONE_PASSES, *draws(6, 7))
    assert (state.position.phase, market(state)) == ("fuel", [6, 7, 10, 11, 12, 14, 15, 16])


def test_bw_transregional():
    assert spaces("BW", "Basel", "Lörrach") == [[], [15], [15, 20]]
    state = table("map: BW / step: 1 / link: Basel Ulm 1 / Anna: Lörrach")
    assert state.plan("Anna", cities="Ulm").data["total"] == 2 + 1 + 10


def test_northern_europe_setup():
    assert cheapest_fuel("northern-europe") == [3, 3, 5, 7]


def test_northern_europe_plants():
    game = "map: northern-europe / Anna: 5 cities; plants 19; oil 2"
    assert refused(f"{game} / regions: Odense, Oslo, Malmö", "Anna power 19 for 54") is None
    assert refused(f"{game} / regions: Luleå, Oslo, Malmö", "Anna power 19")
    with pytest.raises(pgref.Missing, match="regions"):
        table(game).power()
    assert table("map: northern-europe / Anna: 5 cities; plants 20; coal 3").power().ok


def test_uk_ireland_setup():
    assert len(table("map: uk").position.board.cities) == 40
    assert table("map: uk / players: 3 / regions: Dublin, Belfast, Cardiff").check().ok
    assert not table("map: uk / players: 3 / regions: Dublin, Glasgow, Cardiff").check().ok
    assert set_up("uk", "step2") == set_up("uk", "step2", "recharged") == [7, 7, 7, 7, 6]
    zone = "map: uk / regions: Dublin, Belfast, Cardiff / round: 9 / phase: build"
    cities = sorted(table(zone).position.zone)
    shares = zip(("Anna", "Bob", "Cleo"), (cities[:6], cities[6:12], cities[12:]), strict=True)
    full = " / ".join(f"{name}: {', '.join(own)}" for name, own in shares)
    assert (
        after(f"{zone} / {THREE} / step: 1 / turn: Anna / {full}", "Anna pass").position.step == 2
    )
    two = f"{zone} / step: 3 / players: Anna, Bob / order: Anna, Bob / turn: Anna / Bob: Cork"
    for built, phase in ((17, "power"), (18, "over")):
        game = f"{two} / Anna: {', '.join(cities[:built])}"
        assert after(game, "Anna pass").position.phase == phase


def test_uk_two_islands():
    game = "map: uk / step: 2 / Anna: Leeds / Bob: Dublin"
    assert table(game).prices("Anna")["Cork"] == 20 + 10
    assert refused(game, "Anna build Dublin") == "uk-two-islands"
    crossed = after(game, "Anna build Cork")
    assert crossed.prices("Anna")["Dublin"] == crossed.path("Cork", "Dublin").data["cost"] + 15
    assert crossed.prices("Anna")["Derry"] == crossed.path("Cork", "Derry").data["cost"] + 10 > 30


@pytest.mark.parametrize("edition", ["classic", "recharged"])
def test_uk_step3_card(edition):
    game = in_phase("uk", "power", "8 9 10 11 12 14 15 16", edition=edition)

    def drawing(unseen):
        deck = {"layers": [[[["30", "31", "32"], unseen]], [[["step3"], 1]]], "under": []}
        state = pgref.read(json.dumps(table(game).to_json() | {"draw_pile": deck}))
        return played(state, *EVERYONE_PASSES)

    assert refused(drawing(3), "draw step3") == refused(drawing(2), "draw 30") == "uk-step3-card"
    state = played(drawing(2), "draw step3", "draw 30")
    assert (state.position.step, market(state)) == (3, [10, 11, 12, 14, 15, 30])


def test_australia_setup():
    assert (regions("australia"), left_out("australia")) == (5, [17])
    assert table("map: australia / players: 3 / regions: Perth, Cairns, Hobart").check().ok
    game = "map: australia / step: 1 / fuel: uranium 12 / Anna: plants 11"
    assert refused(game, "Anna buy 1 uranium") == "australia-setup"


def test_australia_mines():
    game = (
        "map: australia / players: 3 / step: 1 / phase: auction / market: 23 24 25 26 30 31 32 33"
    )
    game += " / Anna: 2 cities; plants 3, 4, 5; no fuel / Bob: 2 cities; plants 22"
    assert "is a mine" in str(table(game).judge("Anna wins 23 for 23"))
    state = after(game, "Anna wins 23 for 23", "draw 40")
    assert not state.position.due
    assert refused(state, "Anna auction 24") == "one-plant-per-round"
    owner = "map: australia / Anna: 2 cities; plants 3, 23; no fuel / Bob: 2 cities; plants 22"
    assert table(owner).order().data["order"] == ["Anna", "Bob"]
    assert refused(owner, "Anna power 23") == "australia-mines"
    over = after(game.replace("4, 5", "4, 5, 11"), "Anna wins 24 for 24")
    assert refused(over, "Anna scrap 11") == "australia-mines"
    assert refused(over, "Anna scrap 3") is None


def test_australia_uranium_sale():
    owners = "Anna: 1 city; plants 11, 23; money 0 / Bob: 1 city; plants 28; money 0"
    owners += " / Cleo: 1 city; plants 13; money 0"

    def round_ends(uranium, *moves):
        plants, fuel = "8 9 10 12 14 15 16 18", f"fuel: uranium {uranium}"
        state = after(in_phase("australia", "power", plants, fuel, players=owners), *moves)
        return money(state) - 10, money(state, "Bob") - 10, stock(state, "uranium")

    assert stock(table(new_game("australia")), "uranium") == 12
    # Bob takes the last space of 5, and Anna both of 4. The refill takes one token off.
    assert round_ends(5, *EVERYONE_PASSES) == (5 * 4, 4 * 5, 7)
    assert round_ends(5, "Anna pass", "Bob pass keep", "Cleo pass") == (5 * 5, 0, 6)
    assert round_ends(11, *EVERYONE_PASSES) == (0, 4 * 2, 11)
    last = owners.replace("1 city", "17 cities", 1)
    game = in_phase("australia", "build", "30 31 32", "fuel: uranium 5", step=3, players=last)
    over = after(game, *reversed(EVERYONE_PASSES))
    assert (over.position.phase, money(over), money(over, "Bob")) == ("over", 20, 20)


def test_australia_general_connection():
    game = "map: australia / step: 1 / Anna: Perth"
    assert refused(game, "Anna build Cairns, Hobart, Darwin for 90") is None
    assert max(table(game).prices("Anna").values()) == 30 > table(game).prices("Anna")["Bunbury"]
    assert refused(f"{game} / regions: Perth, Darwin, Hobart", "Anna build Cairns")


def test_australia_co2_tax():
    game = "map: australia / fuel: coal 24, oil 1, garbage 12 / Anna: plants 5, 6"
    prices = [cost(f"{game} / step: {step}", "1 coal, 1 oil, 1 garbage") for step in (2, 3)]
    assert prices == [1 + 8 + 5, 3 + 10 + 7]


def test_india_setup():
    assert left_out("india") == [11]
    assert cost("map: india / step: 3 / fuel: uranium 1 / Anna: plants 17", "1 uranium") == 8


def test_india_one_token():
    game = in_phase("india", "fuel", "8 9 10 12 14 15 16 18", "fuel: coal 24, oil 21")
    assert refused(game, "Cleo buy 2 coal") == "india-one-token"
    state = after(game, "Cleo buy 1 coal", "Bob pass", "Anna buy 1 oil", "Cleo buy 1 coal")
    assert state.position.turn == "Anna"
    assert refused(state, "Bob buy 1 coal") == "india-one-token"
    state = played(state, "Anna pass", "Cleo buy 1 oil")
    assert (state.position.turn, state.play("Cleo pass").position.phase) == ("Cleo", "build")


@pytest.mark.parametrize(("step", "dearest"), [(1, 3), (2, 5), (3, 8)])
def test_india_price_cap(step, dearest):
    for price in range(1, 9):
        game = f"map: india / step: {step} / fuel: coal @{price} / Anna: plants 4"
        rule = None if price <= dearest else "india-price-cap"
        assert refused(game, "Anna buy 1 coal") == rule


def test_the_price_cap_asks_for_the_step():
    assert refused("map: india / fuel: coal @2 / Anna: plants 4", "Anna buy 1 coal") is None
    dear = table("map: india / fuel: coal @4 / Anna: 1 city; plants 4; no fuel; money 20")
    for question in (dear.fuel, lambda: dear.judge("Anna buy 1 coal")):
        with pytest.raises(pgref.Missing, match="Step"):
            question()


def test_india_garbage_plants():
    game = "map: india / step: 3 / houses built: 0 / fuel: garbage 9 / Anna: 2 cities; plants 14"
    assert refused(f"{game}; garbage 2", "Anna power 14") == "india-garbage-plants"
    assert refused(f"{game}; garbage 3", "Anna power 14 burn 3 garbage") is None
    assert refused(f"{game}; garbage 4", "Anna buy 1 garbage") == "storage-limit"


def test_india_outage():
    def earned(built, cities):
        game = f"map: india / players: 3 / houses built: {built}"
        return money(after(f"{game} / Anna: {cities} cities; plants 13; money 0", "Anna power 13"))

    assert (earned(6, 4), earned(7, 4), earned(7, 8)) == (22, 22 - 12, 0)
    players = "Anna: 17 cities; plants 44; money 0 / Bob: 2 cities; plants 13; money 0"
    players += " / Cleo: 1 city; plants 18; money 0"
    for built, paid in ((6, 0), (7, 64 - 51)):
        game = in_phase(
            "india", "build", "30 31", f"houses built: {built}", step=3, players=players
        )
        over = after(game, *reversed(EVERYONE_PASSES))
        assert (over.position.phase, money(over)) == ("over", paid)


def test_india_must_power():
    game = "map: india / phase: power / houses built: 0 / Anna: 2 cities; plants 4, 13, 10; coal 2"
    assert refused(game, "Anna pass") == refused(game, "Anna power 13") == "india-must-power"
    assert refused(game, "Anna power 10") is refused(game, "Anna power 4, 13") is None


def middle_east(phase, plants, *more, step=1):
    return in_phase("middle-east", phase, plants, *more, step=step, edition="recharged")


def test_middle_east_setup():
    assert cost("map: middle-east / fuel: natural gas @4 / Anna: plants 4", "1 gas, 1 coal") == 8
    assert is_uncovered("map: middle-east / edition: classic")


def test_middle_east_step1_plants():
    dealt = table(new_game("middle-east", "recharged", "6 7 8 9 11 12 13 15"))
    opened = dealt.play("draw 10")
    assert (market(opened)[0], opened.to_json()["discount"]) == (7, 7)
    game = middle_east("power", "13 15 16 18 19 23 25 26")
    state = after(game, *EVERYONE_PASSES, "draw 14")
    assert (market(state), owes_a_draw(state)) == ([13, 15, 16, 18, 19, 23, 25], True)
    tracked = step_3_card_on_top(middle_east("auction", "13 15 16 18 19 25 26 31"))
    assert played(tracked, "Anna wins 15 for 15", "draw step3", "draw 40").position.deck.under == {
        "19"
    }
    below = after(
        middle_east("auction", "13 15 16 18 20 21 25 26"), "Anna wins 15 for 15", "draw 6"
    )
    assert below.to_json()["discount"] is False
    assert (
        refused(middle_east("auction", "14 15 16 18 19 23 25 26", step=2), "Anna auction 14")
        is None
    )
    with pytest.raises(pgref.Missing, match="Step"):
        table("map: middle-east / market: 15 16 18 20 21 25 26").judge("draw 14")


def test_middle_east_step2():
    assert set_up("middle-east", "step2", "recharged") == [None] * 5
    game = middle_east("auction", "12 13 15 16 18 19 23 24")
    state = after(game, "Anna wins 16 for 16", "draw step3")
    assert (state.position.step, owes_a_draw(state)) == (1, True)
    # The unsold 12 goes first. Then 10 and 13 make way, and 19 is no longer banned.
    state = played(state, "draw 20", "Bob pass", "Cleo pass", *draws(10, 31, 32))
    assert (state.position.step, market(state)) == (2, [15, 18, 19, 20, 23, 24, 31, 32])
    assert not owes_a_draw(state)
    again = after(middle_east("auction", "12 13 15 16 18 20 21 25", step=2), "Anna wins 12 for 12")
    assert played(again, "draw step3", "Bob pass", "Cleo pass").position.step == 3


def test_middle_east_market_update():
    powered = (middle_east("power", "8 9 10 12 13 15 16 18", step=2), *EVERYONE_PASSES)
    assert market(after(*powered, *draws(40, 7))) == [7, 8, 9, 10, 12, 13, 15, 16]
    assert market(after(*powered, "draw step3")) == [9, 10, 12, 13, 15, 16]


def test_middle_east_oil_surplus():
    def refilled(oil, held, shift):
        more = f"fuel: oil {oil}", f"oil shift: {shift}"
        game = middle_east("power", "8 9 10 12 13 15 16 18", *more)
        game = game.replace("plants 3; no fuel", f"plants 3, 7, 32; oil {held}")
        state = after(game, *EVERYONE_PASSES)
        return prices_shown(state.position, "main", "oil")

    # Five oil are due. With two in the supply, the three on 8 move down.
    assert refilled(6, 16, 0) == [5, 5, 6, 6, 6, 7, 7, 7]
    assert refilled(21, 3, 0) == [*[1] * 5, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7]
    assert refilled(1, 0, 3) == [6, 6, 6, 7, 7, 7]
    game = "map: middle-east / players: 3 / step: 1 / oil shift: 0"
    assert table(game).refill().noting("oil-may-shift")
    assert "For the 5 oil" in str(table(f"{game} / fuel: oil 21 / Anna: plants 3; oil 3").refill())
    assert refilled(0, 0, 3) == [7, 7, 8, 8, 8]


def test_south_africa_setup():
    assert (regions("south-africa"), left_out("south-africa")) == (5, [7])


def test_south_africa_coal_storage():
    game = "map: south-africa / players: Anna, Bob, Cleo / step: 1 / fuel: coal 0"
    game += " / Bob: plants 8, 20, 31; coal 18 / Cleo: 1 city; plants 10; coal 4"
    game += " / Anna: plants 36; no fuel"
    assert cost(game, "2 coal") == 16
    assert refused(game, "Anna buy 3 coal") == "fuel-sold-out"
    burnt = after(game, "Cleo power 10")
    assert refused(burnt, "Anna buy 4 coal for 32") is None
    assert table(game).refill().data["stock"]["main"]["coal"] == 2
    assert cost("map: south-africa / fuel: coal 4 / Anna: plants 36", "1 coal") == 7


def test_south_africa_foreign():
    game = "map: south-africa / step: 3 / Anna: Bloemfontein"
    assert spaces("south-africa", "Lesotho", "Bloemfontein") == [[0]] * 3
    assert after(game, "Anna build Lesotho for 30").position.player("Anna").city_count == 2
    first = "map: south-africa / Anna: no cities"
    assert refused(first, "Anna build Lesotho") == "south-africa-foreign"
    assert not table("map: south-africa / Anna: Lesotho").check().ok
    assert refused(first, "Anna build Bloemfontein, Lesotho for 40") is None


def test_europe_setup():
    game = new_game("europe", "recharged", "3 4 5 6 7 8 9 10 11")
    assert regions("europe") == 7
    assert (refused(game, "Anna auction 6"), refused(game, "Anna auction 3 for 1")) == (None, None)
    assert refused(game, "Anna auction 7")
    assert refused(drawn_first(game), "draw 30") is None


def test_europe_step2():
    seven = SMALL_PLAYERS.replace("no cities", "7 cities", 1)
    game = in_phase(
        "europe", "build", "8 9 10 11 12 13 14 15 16", edition="recharged", players=seven
    )
    state = after(game, *reversed(EVERYONE_PASSES))
    assert (state.position.step, market(state)) == (2, [9, 10, 11, 12, 13, 14, 15, 16])
    assert state.check().ok
    assert not owes_a_draw(state)


def test_north_america_setup():
    assert (regions("north-america"), set_up("north-america", "dealt", "recharged")) == (7, [8] * 5)
    game = "map: north-america / fuel: coal 0 / Anna: plants 4"
    assert refused(game, "Anna buy 1 coal") == "fuel-sold-out"


def test_bremen_setup():
    board = table("map: bremen").position.board
    assert [len(districts) for districts in board.regions.values()] == [5] * 5
    assert cheapest_fuel("bremen", "recharged")[3] is None
    assert left_out("bremen") == [11, 17, 23, 28, 34, 36, 38, 39, 46]
    assert set_up("bremen", "boxed_plants", "recharged") == [[31, 50]] * 3 + [[]] * 2
    assert set_up("bremen", "boxed", "recharged") == [0] * 5
    assert set_up("bremen", "step2", "recharged") == [5, 5, 5, 5, 4]
    assert set_up("bremen", "end", "recharged") == [13, 13, 13, 12, 11]


def test_bremen_districts():
    def price(own, city):
        return table(f"map: bremen / step: 1 / Anna: {own}").prices("Anna")[city]

    # Entering Mitte costs 1, Findorff 3 and Blockland 11.
    assert (price("Mitte", "Blockland"), price("Blockland", "Mitte")) == (3 + 11 + 8, 3 + 1 + 8)
    assert price("no cities", "Blockland") == 8
    assert spaces("bremen", "Walle", "Mitte") == [[8], [8, 14], [8, 14, 20]]
    assert spaces("bremen", "Findorff", "Mitte") == [[8], [8, 14], [8, 14]]


def test_manhattan_setup():
    assert set_up("manhattan", "boxed_plants", "recharged") == [[20, 22, 37]] * 2 + [[]] * 3
    assert set_up("manhattan", "boxed", "recharged") == [4] * 5
    assert set_up("manhattan", "step2", "recharged") == [None] * 5
    assert set_up("manhattan", "end", "recharged") == [18, 17, 17, 15, 14]
    blocks = [
        [list(step["spaces"].values()) for step in steps if step["kind"] == "block-spaces"]
        for steps in set_up("manhattan", "instructions", "recharged")
    ]
    assert blocks == [[[6, 6, 4, 4, 4, 4]]] * 2 + [[[3, 3, 2, 2, 2, 2]], [], []]
    state = drawn_first(new_game("manhattan", "recharged", "3 4 5 6 7 8 9 10"))
    assert refused(state, "draw 16") == refused(state, "draw step3") == "manhattan-setup"


def test_manhattan_spaces():
    state = table("map: manhattan / blocked: M2, M5 / Anna: M1 / Bob: M6")
    assert state.prices("Anna")["M9"] == 5 + 5 + 30
    assert refused(state, "Anna build M6") == "manhattan-spaces"
    assert refused(state, "Anna build M2")
    assert table("map: manhattan / players: 5 / Anna: M1").prices("Anna")["M2"] == 40


def test_manhattan_second_plant():
    game = new_game("manhattan", "recharged", "3 4 5 6 7 8 9 10")
    state = after(game, "Anna wins 3 for 1", "draw 11")
    assert state.position.turn == "Anna"
    assert refused(state, "Anna pass") is None
    assert played(state, "Anna wins 4 for 4", "draw 30").position.turn == "Bob"
    assert after(game, "Anna wins 4 for 4", "draw 11").position.turn == "Bob"


def test_manhattan_market():
    def with_deck(phase, stage, *cards):
        game = in_phase("manhattan", phase, "8 9 10 11 12 13 14 15", edition="recharged")
        deck = {"layers": [[[list(map(str, cards)), len(cards)]]], "under": []}
        return pgref.read(
            json.dumps(table(game).to_json() | {"draw_pile": deck, "deck_stage": stage})
        )

    first = played(with_deck("power", 1, 30, 31, 32), *EVERYONE_PASSES, "draw 30")
    assert refused(first, "draw 14")
    assert market(first.play("draw 31")) == [8, 9, 10, 11, 12, 13, 30, 31]
    turned = played(with_deck("power", 1, 30), *EVERYONE_PASSES, *draws(30, 15))
    assert turned.to_json()["deck_stage"] == 2
    second = played(with_deck("power", 2, 30), *EVERYONE_PASSES, "draw 30")
    assert (market(second)[-2:], second.position.deck.next_cards()) == ([14, 30], {"15"})
    spent = played(with_deck("auction", 2, 30), "Anna wins 9 for 9", "draw 30")
    assert refused(spent, "Bob auction 30")
    spent = played(spent, "Bob pass", "Cleo pass", *2 * EVERYONE_PASSES[::-1], *EVERYONE_PASSES)
    assert market(spent) == [10, 11, 12, 13, 14, 15, 30]
    assert refused(spent, "Anna auction 30") is None
    last = played(with_deck("power", 3), *EVERYONE_PASSES)
    assert (market(last)[0], len(market(last)), last.position.phase) == (9, 7, "auction")


def test_an_empty_first_deck_leaves_the_second_unknown():
    more = "deck stage: 1", "deck: empty"
    game = in_phase("manhattan", "power", "8 9 10 11 12 13 14 15", *more, edition="recharged")
    assert refused(after(game, *EVERYONE_PASSES), "draw 40") is None


def test_set2_deck():
    cards = load_rules(Selection(deck="set2")).cards.values()
    assert [card.number for card in cards if card.back == "plug"] == list(range(3, 16))
    assert set_up("usa", "dealt", deck="set2") == [8] * 5
    game = "map: usa / deck: set2 / fuel: coal 9, oil 9, garbage 9 / Anna: plants 8"
    assert refused(game, "Anna buy 3 garbage, 3 oil") is None
    assert refused(game, "Anna buy 1 coal") == "storage-limit"
    out = {
        board: left_out(board, "set2") for board in ("australia", "india", "south-africa", "bremen")
    }
    assert list(out.values()) == [[21], [13], [10], [13, 21, 32, 33, 34, 37, 38, 46, 50]]
    assert set_up("bremen", "boxed_plants", "recharged", "set2")[2:4] == [["s22", "s44"], []]
    assert set_up("manhattan", "boxed_plants", "recharged", "set2")[1:3] == [
        ["s22", "s28", "s36"],
        [],
    ]
    east = "map: middle-east / deck: set2 / fuel: garbage 3 / Anna: plants 8"
    assert refused(f"{east} / step: 1", "Anna buy 1 garbage") == "set2-deck"
    assert refused(f"{east} / step: 2", "Anna buy 1 garbage") is None
    dealt = table(new_game("middle-east", "recharged", "3 4 5 6 7 8 9 10", more="deck: set2 / "))
    assert ("s5" in market(dealt), dealt.position.deck.under) == (False, set())
    for board in ("brazil", "spain", "russia", "quebec", "northern-europe", "china", "france"):
        assert is_uncovered(f"map: {board} / deck: set2")


def test_the_trust_plays_where_it_has_one_natural_reading():
    game = new_game("benelux", "recharged", "3 4 5 6 7 8 9 10", "Anna, Bob")
    assert table(game).position.dummy
    assert table(game).setup().noting("inferred-combination")
    assert is_uncovered("map: japan / edition: recharged / players: 2")

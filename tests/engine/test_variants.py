"""The Trust, the new plant cards and the other variants. A test has the name of its ruling."""

import re

import pytest

import pgref
from pgref.tables import UserTable
from tests.support import GAMES, after, market, notes, player, refused, table

ZONE = "regions: west, south-west, east"
TWO = f"edition: recharged / {ZONE} / players: Anna, Bob / market: 3 4 5 6 7 8 9 10 / "
PLACED = TWO + "Trust: Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln / moves:"
ROUND_1 = ["Anna wins 3 for 1", "draw 11", "draw 20", "Bob wins 4", "draw 21"]
THREE = f"{ZONE} / players: Anna, Bob, Cleo / moves:"


def limits(position):
    data = table(position).setup().data
    return [data[key] for key in ("boxed", "max_plants", "step2", "end")]


def test_two_player_recharged():
    assert limits("edition: recharged / players: 2") == [6, 3, 7, 18]


def test_two_player_no_trust():
    assert limits("edition: recharged / players: 2 / variant: no-trust") == [6, 4, 10, 21]
    assert table(TWO + "variant: no-trust / moves:").position.dummy is None


def test_trust_order():
    state = after(PLACED, *ROUND_1)
    assert state.position.order == ("Bob", "Trust", "Anna")
    assert refused(state, "Trust pass") == "trust-order"
    late = table(
        "Anna: 3 cities; plants 13 / Bob: 2 cities; plants 18 / Trust: 16 cities; plants 50"
    )
    assert (late.order().data["order"], late.winner().data["winners"]) == (
        ["Anna", "Trust", "Bob"],
        ["Bob"],
    )


def test_trust_takes_plant():
    assert player(after(PLACED, *ROUND_1), "Trust")["plants"] == [7]
    later = (
        "players: Anna, Bob / round: 5 / step: 1 / phase: auction / order: Anna, Bob / turn: Anna / "
        "market: 36 37 38 39 40 42 44 46 / Trust: plants "
    )
    swapped = after(later + "20, 21, 22", "Anna pass")
    assert player(swapped, "Trust")["plants"] == [21, 22, 39]
    assert not swapped.to_json()["uranium_stopped"]
    kept = after(later.replace("36 37 38 39", "16 17 18 19") + "20, 21, 22", "Anna pass")
    assert (player(kept, "Trust")["plants"], kept.position.turn) == ([20, 21, 22], "Bob")


def test_the_trust_on_china_is_inferred():
    game = "map: china / edition: recharged / players: Anna, Bob / Trust: Beijing, Tianjin, Tangshan, Jinan, Taiyuan, Shijiazhuang / moves:"
    assert market(after(game, "Anna wins 6 for 6")) == [5]
    later = "map: china / players: Anna, Bob / round: 2 / step: 1 / phase: auction / order: Anna, Bob / turn: Anna / market: 7 8 / Trust: plants none"
    assert "inferred-combination" in notes(table(later).judge("Anna pass"))
    assert (market(after(later, "Anna pass")), after(later, "Anna pass").position.due) == ([7], ())


def test_trust_fuel():
    buying = (
        "players: Anna, Bob / step: 1 / phase: fuel / order: Anna, Bob / turn: Bob / "
        "fuel: coal 10, oil 10, garbage 0, uranium 1 / Trust: plants 14, 23, 46"
    )
    assert player(after(buying, "Bob pass"), "Trust")["fuel"] == {
        "coal": 2,
        "oil": 1,
        "garbage": 0,
        "uranium": 1,
    }
    round_over = after(PLACED, *ROUND_1, *["Anna pass", "Bob pass"] * 2, "Bob pass", "Anna pass")
    assert player(round_over, "Trust")["fuel"]["oil"] == 0
    assert round_over.to_json()["fuel"]["main"]["oil"] == 18 - 3 + 2


def test_trust_houses():
    placing = after(TWO + "moves:", "Anna place Essen", "Bob place Duisburg, Münster")
    assert [
        refused(placing, move)
        for move in ("Anna place Trier", "Bob place Dortmund", "Anna auction 3")
    ] == ["trust-houses"] * 3
    built = after(PLACED, *ROUND_1, "Anna pass", "Bob pass", "Anna build Aachen")
    assert player(built, "Trust")["cities"][-1] == "Aachen"
    assert refused(built, "Bob build Essen") == "city-slots"
    position = "Anna: Aachen / Bob: Trier / Trust: Aachen, Köln / step: "
    assert [table(position + step).prices("Bob").get("Aachen") for step in "23"] == [None, 39]
    assert table(position + "2").prices("Bob")["Köln"] == 35


def test_the_trust_has_only_sixteen_houses():
    cities = list(table("edition: recharged").position.rules.board.cities)
    state = after(f"Anna: Essen / Trust: {', '.join(cities[:15])}", "Anna build Duisburg, Münster")
    assert player(state, "Trust")["cities"][15:] == ["Duisburg"]


def test_starting_city_option():
    reserving = after(
        "edition: recharged / variant: starting-cities / market: 3 4 5 6 7 8 9 10 / " + THREE,
        "Anna reserve Essen",
    )
    assert [refused(reserving, m) for m in ("Bob reserve Essen", "Cleo reserve Köln")] == [
        "starting-city-option"
    ] * 2
    position = "variant: starting-cities / Anna: start Essen / Bob: Duisburg / step: "
    assert table(position + "1").prices("Anna") == {"Essen": 10}
    assert [refused(position + step, "Bob build Essen") for step in "12"] == [
        "starting-city-option",
        None,
    ]


def test_first_game():
    position = (
        "variant: first-game / players: Anna, Bob / phase: build / order: Bob, Anna / turn: Anna / "
        "Anna: Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln / Bob: Halle"
    )
    assert refused(position, "Anna build Aachen, Trier") == "first-game"
    ended = after(position, "Anna build Aachen", "Bob build Leipzig")
    assert (ended.position.step, ended.position.phase) == (1, "over")
    tied = table(
        "variant: first-game / Anna: 7 cities; plants 33; money 5 / Bob: 6 cities; plants 37; money 5"
    )
    assert tied.winner().data["winners"] == ["Anna", "Bob"]


def test_new_plants_alone():
    sold = after("deck: new / " + THREE, "Anna wins 1 for 1")
    assert (refused(sold, "draw 13"), market(sold.play("draw 11"))[-2:]) == (
        "new-plants-alone",
        ["n8", "n11"],
    )
    assert table("deck: new / map: france / players: 3").setup().data["without"] == ["n11"]
    assert table("deck: new / map: china / players: 5").setup().data["boxed_plants"] == [
        "n1",
        "n2",
        "n32",
    ]
    owning = "deck: new / edition: recharged / players: 3 / step: 1 / Anna: plants "
    assert [table(owning + n).refill().data["refill"]["main"]["uranium"] for n in ("38", "39")] == [
        0,
        1,
    ]


def test_new_plants_mixed():
    game = f"deck: mixed / market: 1 2 3 n4 5 n6 7 8 / {ZONE}, south / players: Anna, Bob, Cleo, Dev / moves:"
    assert table(game).to_json()["open_pile"] == ["n3", 4, "n5", 6, "n7", "n8"]
    four_boxed = [f"draw {prefix}{number}" for number in (20, 21, 22, 23) for prefix in ("", "n")]
    state = after(game, "Anna wins 1 for 1", *four_boxed, "draw n30", "draw 30")
    assert (market(state)[-2:], state.to_json()["open_pile"][-5:]) == (
        [8, 30],
        [20, 21, 22, 23, "n30"],
    )
    assert refused(after(game, "Anna wins 1 for 1"), "draw 17") == "new-plants-mixed"


def test_new_plants_big():
    assert [limits(f"deck: big / players: {n}") for n in (2, 6)] == [[10, 4, 12, 24], [0, 3, 7, 15]]
    ranked = table(
        "deck: big / Anna: 1 city; plants 46 / Bob: 1 city; plants 46+ / Cleo: 1 city; plants 50"
    )
    assert ranked.order().data["order"] == ["Cleo", "Bob", "Anna"]
    chosen = table("deck: big / players: 3 / regions: Essen, Düsseldorf, Köln / Anna: Essen")
    assert chosen.prices("Anna") == {"Köln": 16, "Düsseldorf": 12}
    assert chosen.check().data["faults"][0]["rule"] == "new-plants-big"
    assert notes(table("deck: big").plant(52)) == ["disputed-cards"]


def test_new_plants_custom():
    text = (GAMES / "twins.toml").read_text(encoding="utf-8")
    position = "Anna: no cities; plants n20 / Bob: no cities; plants 20"
    for twins, first in (('"new-lower"', "Bob"), ('"old-lower"', "Anna")):
        deck = UserTable("ours", text.replace('"new-lower"', twins))
        assert table(position, deck=deck).order().data["order"][0] == first
    with pytest.raises(pgref.InputError) as error:
        table(position, deck=UserTable("ours", text.replace('twins = "new-lower"', "")))
    assert error.value.finding.rule == "new-plants-custom"


@pytest.mark.parametrize(
    "position",
    [
        "map: china / deck: mixed",
        "deck: big / variant: first-game",
        "deck: big / edition: recharged / players: 2",
    ],
)
def test_uncovered_combinations(position):
    with pytest.raises(pgref.InputError) as error:
        table(position).setup()
    assert error.value.finding.rule == "uncovered-combinations"


def test_an_inferred_combination_says_so():
    assert "inferred-combination" in notes(
        table("deck: big / edition: recharged / players: 4").setup()
    )


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_recorded_game_replays(path):
    text = path.read_text(encoding="utf-8")
    own = UserTable("twins", (GAMES / "twins.toml").read_text(encoding="utf-8"))
    audit = pgref.replay(text, narrate=True, deck=own if "deck: twins" in text else None)
    assert audit.ok
    assert pgref.text(audit)
    if winners := re.search("# Won by (.*)", text):
        assert audit.data["winners"] == winners[1].split(", ")


@pytest.mark.parametrize(("deck", "plant"), [("base", 39), ("new", 38), ("set2", 37)])
def test_each_deck_has_its_own_plant_that_stops_uranium(deck, plant):
    game = f"map: germany / edition: recharged / deck: {deck} / players: 4 / step: 2 / Anna: plants"
    refills = [table(f"{game} {owned}").refill().data["refill"] for owned in (plant, 36)]
    assert [refill["main"]["uranium"] for refill in refills] == [0, 2]

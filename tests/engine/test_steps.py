"""The Steps, the plant market's upkeep, China and the end. A test has the name of its ruling."""

import json

import pytest

import pgref
from tests.support import after, market, notes, player, refused, table

SIX = "Essen, Duisburg, Münster, Dortmund, Düsseldorf, Köln"
EIGHT_PLANTS = "20 21 22 23 24 25 26 27"
PASSES = ["Anna pass", "Bob pass", "Cleo pass"]


def game(phase, step, edition="classic", cities=SIX, plants=EIGHT_PLANTS, board="germany"):
    """Three players, at the start of a phase of round 6. The refill adds 4, 5 or 3 coal to 5."""
    first = "Cleo" if phase == "build" else "Anna"
    return (
        f"map: {board} / edition: {edition} / players: Anna, Bob, Cleo / round: 6 / step: {step} / "
        f"phase: {phase} / order: Anna, Bob, Cleo / turn: {first} / market: {plants} / "
        f"fuel: coal 5 / Anna: {cities}; money 200; plants 13 / Bob: no cities; money 90; plants 12 / "
        "Cleo: no cities; money 90; plants 11"
    )


def coal_added(state):
    return state.to_json()["fuel"]["main"]["coal"] - 5


def stage(state):
    return state.position.step, state.position.phase


SEVENTH_CITY = ["Cleo pass", "Bob pass", "Anna build Aachen"]


def test_market_update():
    assert market(after(game("power", 2), *PASSES, "draw 30")) == [20, 21, 22, 23, 24, 25, 26, 30]
    assert market(after(game("power", 3, plants="20 21 22 23 24 25"), *PASSES, "draw 30"))[0] == 21


def test_a_plant_under_the_deck_waits_for_step_3():
    opening = [
        "Anna wins 3 for 3",
        "draw 13",
        "Bob wins 4",
        "draw 50",
        *["Anna pass", "Bob pass"] * 2,
    ]
    state = after("players: Anna, Bob / moves:", *opening, "Bob pass", "Anna pass")
    assert refused(state, "draw 50") == "market-update"


def test_deck_runs_out():
    document = table(game("power", 3, plants="20")).to_json() | {"draw_pile": {"layers": []}}
    state = pgref.read(json.dumps(document))
    for move in PASSES:
        state = state.play(move)
    assert (market(state), state.position.round, state.position.phase) == ([], 7, "fuel")


def test_step2_trigger():
    def triggered(players, cities):
        position = (
            f"players: {players} / step: 1 / phase: build / Anna: {cities} cities / Bob: 5 cities"
        )
        try:
            return bool(table(position).next().data["triggers"])
        except pgref.Missing:
            return False

    cases = [(2, 9), (2, 10), (4, 6), (4, 7), (6, 5), (6, 6)]
    assert [triggered(*case) for case in cases] == [False, True] * 3


def test_step2_timing():
    early = (
        "players: 3 / step: 1 / phase: build / order: Bob, Cleo, Anna / turn: Anna / Cleo: Trier / Anna: "
        + SIX
    )
    assert refused(after(early, "Anna build Aachen"), "Cleo build Köln") == "city-slots"
    state = after(game("build", 1), *SEVENTH_CITY, "draw 30", *PASSES, "draw 31")
    assert (stage(state), coal_added(state)) == ((2, "auction"), 5)


def test_step2_remove_lowest():
    state = after(game("build", 1), *SEVENTH_CITY, "draw 30", *PASSES, "draw 31")
    assert market(state) == [21, 22, 23, 24, 25, 26, 27, 31]


def test_step2_all_cities_full():
    small = game("build", 1, cities="Essen, Duisburg, Münster, Dortmund").replace(
        "Bob: no cities;", "Bob: Kassel, Osnabrück;"
    )
    state = after("regions: west / " + small, "Cleo build Düsseldorf", "Bob pass", "Anna pass")
    assert state.position.step == 2


def test_step2_stall():
    assert stage(after(game("build", 1), *PASSES[::-1])) == (1, "power")


def test_step3_in_auction():
    shown = after(game("auction", 2), "Anna wins 20 for 20", "draw step3")
    assert (market(shown)[-1], refused(shown, "Bob auction 25")) == (
        "step3",
        "future-market-locked",
    )
    state = shown.play("Bob wins 21 for 21").play("draw 40").play("Cleo pass")
    assert (market(state), stage(state)) == ([23, 24, 25, 26, 27, 40], (3, "fuel"))


def test_step3_in_auction_replaces_the_discount_plant_first():
    moves = ["Anna wins 21 for 21", "draw step3", "Bob pass", "Cleo pass", "draw 40"]
    assert market(after(game("auction", 2, "recharged"), *moves)) == [23, 24, 25, 26, 27, 40]


def test_step3_in_building():
    position = game("build", 2, plants="7 21 22 23 24 25 26 27")
    state = after(position, *SEVENTH_CITY, "draw step3")
    assert (market(state), stage(state)) == ([22, 23, 24, 25, 26, 27], (3, "power"))
    state = after(position, *SEVENTH_CITY, "draw step3", *PASSES, "draw 40")
    assert (coal_added(state), market(state)[0]) == (3, 23)


def test_step3_in_bureaucracy():
    state = after(game("power", 2), *PASSES, "draw step3")
    assert (market(state), stage(state), coal_added(state)) == (
        [21, 22, 23, 24, 25, 26],
        (3, "auction"),
        5,
    )


def test_step3_before_step2():
    classic = after(game("power", 1), *PASSES, "draw step3")
    assert (market(classic), stage(classic), coal_added(classic)) == (
        [21, 22, 23, 24, 25, 26],
        (3, "auction"),
        4,
    )
    recharged = after(game("power", 1, "recharged"), *PASSES, "draw step3", "draw 40")
    assert (market(recharged), stage(recharged), coal_added(recharged)) == (
        [22, 23, 24, 25, 26, 40],
        (3, "auction"),
        4,
    )


def test_step_2_never_starts_after_the_step_3_card():
    state = after(game("build", 1, plants="7 21 22 23 24 25 26 27"), *SEVENTH_CITY, "draw step3")
    assert (len(market(state)), stage(state), state.position.due) == (6, (3, "power"), ())


def test_step3_on_step2_draw():
    classic = after(game("build", 1), *SEVENTH_CITY, "draw step3", *PASSES, "draw 40")
    assert (market(classic), coal_added(classic)) == ([23, 24, 25, 26, 27, 40], 3)
    drawn = after(game("build", 1, "recharged"), *SEVENTH_CITY)
    assert "inferred" in notes(drawn.judge("draw step3"))
    recharged = after(game("build", 1, "recharged"), *SEVENTH_CITY, "draw step3", *PASSES)
    assert (market(recharged), coal_added(recharged), stage(recharged)) == (
        [22, 23, 24, 25, 26, 27],
        5,
        (3, "auction"),
    )


def test_step3_market():
    assert refused(game("auction", 3, plants="20 21 22 23 24 25"), "Anna auction 25") is None


def china(phase, step, plants, edition="classic", cities="Beijing"):
    return game(phase, step, edition, cities, plants, "china")


CHINA = "map: china / regions: Beijing, Jinan, Harbin / players: Anna, Bob, Cleo / moves:"
CHINESE_SIX = "Beijing, Tianjin, Tangshan, Jinan, Taiyuan, Baotou"


def test_china_setup():
    assert market(table(CHINA)) == [5, 6, 7]
    assert table("map: china / players: 4").setup().data["boxed_plants"] == [
        3,
        4,
        11,
        18,
        24,
        33,
        46,
    ]
    drawing = after(china("build", 1, "10"), *PASSES[::-1])
    assert [refused(drawing, f"draw {card}") for card in ("14", "16", "step3")] == [
        None,
        "china-setup",
        "china-setup",
    ]


def test_china_market():
    assert after(CHINA, "Anna wins 7 for 7").position.turn == "Bob"
    assert market(after(china("build", 1, "14 15"), *PASSES[::-1], "draw 17")) == [15, 17]
    assert market(after(china("build", 1, "none"), *PASSES[::-1], "draw 14", "draw 15")) == [14, 15]


def test_china_two_player_market():
    two = "map: china / players: Anna, Bob / step: 1 / phase: build / order: Anna, Bob / turn: Anna / market: 7 8"
    assert market(after(two, "Anna pass", "draw 10")) == [8, 10]


def test_china_no_removals():
    assert market(after(china("auction", 1, "5 6", "recharged", CHINESE_SIX), *PASSES)) == [5, 6]
    assert refused(china("auction", 1, "5 6", "recharged"), "Anna auction 5 for 1") == "opening-bid"
    assert market(after(china("power", 1, "14 15"), *PASSES)) == [14, 15]
    seventh = ["Cleo pass", "Bob pass", "Anna build Qingdao"]
    assert market(
        after(china("build", 1, "14 15", cities=CHINESE_SIX), *seventh, "draw 17", "draw 19")
    ) == [17, 19]
    empty = after(china("build", 1, "none", cities=CHINESE_SIX), *seventh, "draw 14", "draw 15")
    assert (market(empty), empty.position.due) == ([14, 15], ())


def test_china_step3():
    moves = [*PASSES[::-1], "draw step3", "draw 32", "draw 34", "draw 35"]
    assert stage(after(china("build", 2, "29 31"), *moves)) == (2, "power")
    state = after(china("build", 2, "29 31"), *moves, *PASSES)
    assert (market(state), stage(state), coal_added(state)) == ([31, 32, 34, 35], (3, "auction"), 5)
    assert market(state.play("Anna wins 35 for 35").play("draw 40")) == [31, 32, 34, 40]
    assert market(after(china("power", 3, "31 32 34 35"), *PASSES, "draw 40")) == [32, 34, 35, 40]


def test_end_threshold():
    ends = [table(f"players: {n}").setup().data["end"] for n in range(2, 7)]
    assert ends == [21, 17, 17, 15, 14]
    assert table("players: 4 / step: 3 / phase: power / Anna: 17 cities").next().data["ending"]


SIXTEEN = SIX + ", Aachen, Trier, Kassel, Fulda, Erfurt, Halle, Leipzig, Dresden, Berlin, Hamburg"


def test_end_finish_phase():
    position = game("build", 3, cities=SIXTEEN).replace(
        "Anna, Bob, Cleo / turn: Cleo", "Bob, Cleo, Anna / turn: Anna"
    )
    state = after(position, "Anna build Kiel, Lübeck", "Cleo build Passau", "Bob pass")
    assert (state.position.phase, refused(state, "Anna pass")) == ("over", "end-finish-phase")


def test_end_before_step3():
    assert stage(
        after(game("build", 2, cities=SIXTEEN), "Cleo pass", "Bob pass", "Anna build Kiel")
    ) == (2, "over")


def test_final_income():
    assert (
        player(
            after(game("build", 3, cities=SIXTEEN), "Cleo pass", "Bob pass", "Anna build Kiel"),
            "Bob",
        )["money"]
        == 90
    )


def test_winner():
    state = table("Anna: 17 cities; plants 20, 31; coal 3 / Bob: 8 cities; plants 44, 33")
    assert state.winner().data["winners"] == ["Bob"]
    with pytest.raises(pgref.Missing):
        table("Anna: 17 cities; plants 20 / Bob: 8 cities; plants 44").winner()


def test_tie_break():
    tied = "Anna: 9 cities; plants 33; money 5 / Bob: 8 cities; plants 37; money "
    assert table(tied + "6").winner().data["winners"] == ["Bob"]
    assert table(tied + "5 / edition: classic").winner().data["winners"] == ["Anna"]
    shared = table(tied + "5 / edition: recharged").winner()
    assert (shared.data["winners"], notes(shared)) == (["Anna", "Bob"], ["inferred"])


def test_two_player_classic():
    limits = table("players: 2").setup().data
    assert [limits[key] for key in ("regions", "boxed", "max_plants", "step2", "end")] == [
        3,
        8,
        4,
        10,
        21,
    ]


def test_the_upkeep_is_told_card_by_card():
    position = f"players: 4 / step: 1 / phase: 5 / market: {EIGHT_PLANTS} / Anna: 7 cities"
    kinds = [
        event["kind"]
        for event in table(position).next().data["upkeep"]
        if "refill" not in event["kind"]
    ]
    assert kinds == ["step-starts", "lowest-leaves", "draw-now", "highest-under-unseen", "draw-now"]

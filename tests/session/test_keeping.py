"""Keeping a whole game with few keys."""

import pytest

import pgref
from pgref.notation.options import Options
from pgref.session.subject import Voice
from tests.keystrokes import shortened
from tests.support import GAMES

DEALT = ("regions: Essen, Köln, Hamburg", "players: Anna, Bob, Cleo")
# Bob has plant 5, Anna 4 and Cleo 3, so Cleo buys and builds first.
BOUGHT = (*DEALT, "5", "6", "pass", "pass", "13", "4", "pass", "11", "3", "15")
FUELLED = (*BOUGHT, "2 oil", "2 coal", "2 coal")


def money(sitter):
    return {player.name: player.money for player in sitter.position.players}


@pytest.mark.parametrize(
    "name", ["germany-classic-4p-1", "korea-recharged-3p-1", "trust", "starting-cities"]
)
def test_a_game_typed_in_short_ends_as_its_record_does(sit, file, name):
    text = (GAMES / f"{name}.txt").read_text(encoding="utf-8")
    sitter = sit(file).accept(*shortened(text))
    assert sitter.position == pgref.read(text).position == pgref.read(file).position


def test_the_record_has_each_short_move_in_full(sit):
    assert sit().accept(*DEALT, "5", "6", "pass", "过", "13").text.splitlines()[3:] == [
        "Anna auction 5",
        "Bob bid 6",
        "Cleo pass",
        "Anna 过",
        "抽 13",
    ]


@pytest.mark.parametrize("line", ["plant 13", "income 5", "+5", "-5", "5?"])
@pytest.mark.parametrize("lines", [DEALT, (*DEALT, "5", "pass", "pass")], ids=["opening", "draw"])
def test_a_question_with_a_figure_is_no_short_move(sit, lines, line):
    sitter = sit().accept(*lines)
    text = sitter.text
    sitter.kind(line)
    assert sitter.text == text


def test_a_short_move_needs_only_what_that_move_needs(sit):
    turn = ("order: Bob, Anna", "phase: fuel", "turn: Anna", "fuel: coal 9")
    sitter = sit().accept("Anna: money 20; plants 4, 3; no fuel", "Bob: money 5", *turn)
    assert (money(sitter.accept("2 coal"))["Anna"], sitter.position.turn) == (8, "Bob")


def test_a_scrap_needs_no_name_while_the_draw_is_due(sit, game):
    lines = game.splitlines()
    at = next(n for n, line in enumerate(lines) if " scrap " in line)
    before = lines[: at - 1] if lines[at - 1].startswith("draw") else lines[:at]
    sitter = sit().accept("\n".join(before), lines[at].partition(" ")[2])
    assert (sitter.text.endswith(f"{lines[at]}\n"), sitter.position.due[0]) == (True, "draw")


@pytest.mark.parametrize("line", ["Essen to Duisburg", "builds Essen", "Essen?", "how much Essen"])
def test_a_city_asked_about_is_not_built(sit, line):
    sitter = sit().accept(*FUELLED)
    sitter.kind(line)
    assert sitter.position.turn == "Cleo"


def test_step_3_at_a_draw_is_the_card(sit):
    sitter = sit().accept(*DEALT, "5", "pass", "pass")
    assert (sitter.kind("step 3"), sitter.position.step) == ("refused", 1)


def test_a_second_purchase_extends_the_turn(sit):
    sitter = sit().accept(*BOUGHT, "2 oil", "Cleo buy 1 oil for 3", "Cleo buy 1 oil")
    assert sitter.text.endswith("draw 15\nCleo buy 4 oil\n")
    assert (money(sitter)["Cleo"], sitter.position.turn) == (47 - 3 - 3 - 3 - 4, "Anna")
    assert sitter.kind("Cleo buy 1 oil") == "refused"
    sitter.kind("undo")
    assert money(sitter)["Cleo"] == 47 - 9


def test_the_last_builder_may_build_again_though_the_phase_has_ended(sit):
    sitter = sit().accept(*FUELLED, "pass", "pass", "Essen")
    assert sitter.kind("Bob build Duisburg for 11") == "refused"
    sitter.accept("Bob build Duisburg for 10")
    assert (sitter.position.player("Bob").cities, sitter.position.phase) == (
        ("Essen", "Duisburg"),
        "power",
    )
    assert pgref.read(sitter.text).position == sitter.position


def test_a_turn_that_comes_round_again_is_a_new_one(sit):
    dealt = ("map: india", "players: Anna, Bob", "3", "pass", "13", "4", "20")
    sitter = sit().accept(*dealt, "pass", "1 coal", "1 coal")
    assert sitter.text.endswith("Bob buy 1 coal\nBob buy 1 coal\n")


def test_a_turn_is_not_extended_once_the_next_has_been_taken(sit):
    assert sit().accept(*BOUGHT, "2 oil", "2 coal").kind("Cleo buy 1 oil") == "refused"


def test_a_move_shows_the_cash_left_and_not_the_board(sit):
    sitter = sit().accept(*FUELLED)
    said = sitter.said("Essen")
    assert "Cleo now has 31." in said
    assert not {"Germany", "Zone"} & {*f"{said} {sitter.said('Essen')}".replace(",", " ").split()}


def test_an_edition_that_nobody_gave_is_not_raised_at_every_move(sit):
    sitter = sit().accept(DEALT[0])
    assert sitter.said(DEALT[1]).startswith("✓ A new game is set up: Germany, classic.")
    assert "Recharged" not in "".join(map(sitter.said, BOUGHT[2:]))


def test_a_recharged_game_typed_with_no_edition_is_found_to_be_one(sit):
    text = (GAMES / "germany-recharged-3p-1.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if line and not line.startswith("edition")]
    assert sit().accept(*lines).position == pgref.read(text).position


@pytest.mark.parametrize(("line", "left"), [("Anna -2", 44), ("anna+5", 51), ("Anna－2元", 44)])
def test_money_is_taken_and_given(sit, line, left):
    sitter = sit().accept(*BOUGHT)
    assert "46 → " in sitter.said(line)
    assert money(sitter)["Anna"] == left == pgref.read(sitter.text).position.player("Anna").money


def test_money_can_be_taken_before_the_first_move(sit):
    assert money(sit().accept(*DEALT, "Bob -2")) == {"Anna": 50, "Bob": 48, "Cleo": 50}


def test_money_that_is_not_there_or_not_known_is_not_taken(sit):
    sitter = sit().accept("Anna: money 1", "Bob: Köln")
    assert (sitter.kind("Anna -2"), sitter.kind("Bob -2")) == ("overdrawn", "need-money")


def test_the_views(sit):
    sitter = sit().accept(*BOUGHT, "2 oil")
    assert sitter.outcome("money").data["money"] == {"Anna": 46, "Bob": 44, "Cleo": 41}
    market = sitter.outcome("市場").data
    assert (market["market"][0], market["prices"]["main"]["oil"][:2]) == (6, [3, 4])
    assert sitter.outcome("history").data["lines"][-2:] == ["draw 15", "Cleo buy 2 oil"]
    heading, _, *rows = sitter.said("status").splitlines()
    assert heading.endswith("Anna buys fuel.")
    assert rows[-1].split() == ["Cleo", "0", "41", "3", "2", "oil"]
    assert sitter.kind("目前局面") == "status"


def test_redo_lasts_until_the_next_change(sit):
    sitter = sit().accept(*DEALT, "5", "6")
    text = sitter.text
    assert [sitter.kind(line) for line in ("上一步", "undo", "redo", "重做", "redo")] == [
        *["undone"] * 2,
        *["redone"] * 2,
        "nothing-to-redo",
    ]
    assert sitter.text == text
    sitter.kind("undo")
    assert sitter.accept("7").kind("redo") == "nothing-to-redo"


def test_the_chinese_for_quit_drops_out_of_an_auction(sit):
    sitter = sit().accept(*DEALT, "5", "退出")
    assert (sitter.position.auction.out, sitter.session.finished) == (("Bob",), False)
    assert sitter.accept("退出").kind("退出") == "quit"


@pytest.mark.parametrize(
    ("line", "change"),
    [
        ("Anna: Köln", "Anna: Essen, Münster → Köln"),
        ("Anna: money 40", "Anna: money 50 → money 40"),
        ("step 2", "step: 1 → 2"),
        ("set step: 2", "step: 1 → 2"),
        ("fuel: coal 9", "fuel: coal 14 → coal 9"),
        ("edition: recharged", "edition: classic → recharged"),
    ],
)
@pytest.mark.parametrize("moves", [(), ("moves:",)], ids=["position", "record"])
def test_an_edit_names_the_old_and_the_new_value_and_can_be_undone(sit, moves, line, change):
    sitter = sit().accept("step: 1", "fuel: coal 14", "Anna: Essen, Münster; money 50", *moves)
    text = sitter.text
    assert change in sitter.said(line)
    assert "→" in sitter.said("undo")
    assert sitter.text == text


def test_an_edit_is_confirmed_and_then_what_it_made_impossible(sit):
    said = sit().accept("step: 1", "Anna: Essen").said("Bob: Essen")
    assert said.startswith("✓ Noted.\n  Bob: Essen\n✗ This position is impossible.")


def test_a_move_does_not_turn_unknown_fuel_into_none(sit):
    sitter = sit().accept("regions: west", "Anna: Essen; plants 5; money 30")
    fuel = sitter.position.player("Anna").fuel
    sitter.accept("Anna build Duisburg")
    assert pgref.read(sitter.text).position == sitter.position
    assert sitter.position.player("Anna").fuel == fuel


def test_replies_follow_the_language_typed_unless_one_is_set(sit):
    sitter = sit()
    languages = [
        sitter.session.enter(line)[0].languages
        for line in ("安娜：科隆；錢9", "安娜 -2", "安娜: money 5", "这是什么")
    ]
    assert languages == [("zh-Hant",), ("zh-Hant",), ("en",), ("zh-Hans",)]
    chosen = sit(None, Options(), Voice(chosen=True))
    assert chosen.said("安娜：科隆").startswith("✓ Noted.")

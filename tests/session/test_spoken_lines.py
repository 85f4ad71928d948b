"""Sentences in a kept game: what is played, what is asked back, and what the answer does."""

import pytest

import pgref
from pgref.session.session import Session
from tests.session.test_keeping import DEALT

NO_STEP = ("edition: classic", "Anna: Essen, Münster", "Bob: Düsseldorf, Köln")
POWERING = (
    "step: 1", "players: Anna, Bob", "order: Bob, Anna", "phase: power", "turn: Bob",
    "Anna: Kiel; money 0; plants 3; oil 2",
    "Bob: Essen, Köln, Aachen, Trier; money 0; plants 4, 21; coal 4",
)  # fmt: skip


def reply(sitter, line):
    (only,) = sitter.session.enter(line)
    return only


def test_a_spoken_move_is_recorded_in_the_strict_notation(sit):
    sitter = sit().accept(*DEALT, "Anna opens the 6 at 9")
    assert sitter.text.endswith("Anna auction 6 for 9\n")


def test_a_question_about_the_game_changes_nothing(sit):
    sitter = sit().accept(*NO_STEP, "step: 2")
    answer = reply(sitter, "how much is Köln for Anna")
    assert (answer.data()["verdict"]["number"], answer.kept) == (21, False)


@pytest.mark.parametrize("answer", ["2", "step 2", "step: 2", "第二时期"])
@pytest.mark.parametrize("question", ["how much is Köln for Anna", "Anna build Köln?"])
def test_the_next_line_answers_the_question_and_is_kept(sit, question, answer):
    sitter = sit().accept(*NO_STEP)
    asked = reply(sitter, question)
    assert (asked.status, asked.question.kind) == (2, "need-step")
    assert reply(sitter, answer).data()["verdict"]["number"] == 21
    assert (sitter.position.step, sitter.position.owners("Köln")) == (2, ["Bob"])
    assert (sitter.kind("undo"), sitter.position.step) == ("undone", None)


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("income 5", "income"),
        ("who wins a tie", "ask"),
        ("Bob: money 5", "noted"),
        ("Bob +Kiel", "judge"),
    ],
)
def test_a_line_that_is_no_answer_is_read_afresh(sit, line, kind):
    sitter = sit().accept("step: 1", "phase: power", "Anna: 7 cities", "Bob: Köln")
    assert reply(sitter, "what happens next").question.kind == "need-players"
    assert (sitter.kind(line), sitter.position.player_count) == (kind, None)


@pytest.mark.parametrize("line", ["Bob powers 4", "4"])
@pytest.mark.parametrize(("answer", "paid"), [("cities", 54), ("plant", 22)])
def test_powering_4_is_asked_about(line, answer, paid):
    session = Session("\n".join(POWERING))
    (asked,) = session.enter(line)
    assert (asked.question.kind, asked.kept) == ("plant-or-cities", False)
    session.enter(answer)
    assert session.position.player("Bob").money == paid
    assert pgref.read(session.text).position == session.position


@pytest.mark.parametrize(
    ("line", "paid"),
    [
        ("all", 54),
        ("Bob power all", 54),
        ("power all", 54),
        ("power 21", 54),
        ("21", 54),
        ("pass", 10),
    ],
)
def test_powering_in_short(line, paid):
    session = Session("\n".join(POWERING))
    session.enter(line)
    assert session.position.player("Bob").money == paid


def test_two_moves_in_a_sentence_are_one_change():
    text = "step: 1\nplayers: 4\nmarket: 20 21 22 23 24 25 26 27\nAnna: money 40; plants 3, 4, 5; no fuel"
    session = Session(text)
    (offered,) = session.enter("Anna wins the 20 for 24 and scraps the 3", play=False)
    assert (offered.kept, session.play(offered.move).ok) == (False, True)
    assert [plant.number for plant in session.position.player("Anna").plants] == [4, 5, 20]
    session.undo()
    assert not session.enter("Anna buys 20 for 24 and scraps 20")[0].ok
    assert session.position.player("Anna").money == 40


@pytest.mark.parametrize(
    "line",
    [
        "everyone passes",
        "I build Köln",
        "who builds Köln",
        "Who builds Köln",
        "怎么建科隆",
        "大家 建 科隆",
    ],
)
def test_no_word_of_a_sentence_becomes_a_player(sit, line):
    sitter = sit()
    sitter.kind(line)
    assert not sitter.position.players


def test_a_misspelt_city_is_not_left_out_of_a_build(sit):
    sitter = sit().accept(*NO_STEP, "step: 2")
    assert sitter.kind("Anna build Duisburg, Achen") == "unknown-city"

"""A missing or doubtful fact is asked about, and the next line answers."""

import pytest

from pgref.answers.game import read_game
from pgref.session.sentences import SpokenMove, ask, doubtful_power, read_sentence


def talk(game, first, *replies):
    """The last answer, and the kind of each question on the way."""
    answer, kinds = ask(first, game), []
    for reply in replies:
        assert answer.read_as == "unclear"
        kinds.append(answer.pending.question.kind)
        answer = ask(reply, game, after=answer.pending)
    return answer, kinds


@pytest.mark.parametrize(
    ("table", "lines", "kind", "verdict"),
    [
        ("build", ["how much is Kassel", "Anna"], "which-player", {"number": 30}),
        ("build", ["how much is Kassel for Zed", "Anna"], "which-player", {"number": 30}),
        ("build", ["Kassel for Anna and Bob?", "Anna"], "which-player", {"number": 30}),
        ("build", ["建富尔达多少钱", "小明"], "which-player", {"number": 23}),
        ("none", ["Frankfurt to Fulda", "Frankfurt-M"], "which-city", {"number": 8}),
        ("none", ["how much is Dortmund", "Essen, Münster"], "which-houses", {"number": 12}),
        ("none", ["how much is 4 coal", "3"], "need-fuel", {"number": 13}),
        ("none", ["how much is 4 coal", "1@3"], "need-fuel", {"number": 15}),
        ("power", ["Josh powers 4", "the plant"], "plant-or-cities", {"number": 22, "legal": True}),
        ("power", ["老王发5个城拿64", "26"], "which-plants", {"number": 64, "legal": True}),
        ("power", ["Amy fires the 21", "2 coal"], "need-burn", {"number": 54, "legal": True}),
        ("bid", ["Red raises", "20"], "which-bid", {"number": 20, "legal": True}),
        ("build", ["2 coal and oil for Anna, how much", "1"], "which-amount", {"number": 14}),
    ],
)
def test_the_next_line_answers(games, table, lines, kind, verdict):
    answer, kinds = talk(games[table], *lines)
    assert kinds == [kind]
    assert verdict.items() <= answer.verdict.data.items()


def test_one_answer_may_lead_to_another_question(games):
    answer, kinds = talk(games["power"], "Josh powers 4", "cities", "24")
    assert (kinds, answer.verdict.number) == (["plant-or-cities", "which-plants"], 54)


def test_a_fact_that_the_engine_lacks_is_asked_for():
    game = read_game("Anna: plants 5, 13; coal 2\nBob: Köln")
    answer, kinds = talk(game, "how many cities can Bob afford", "30")
    assert (kinds, answer.read_as) == (["need-money"], "plan")
    assert answer.understood.startswith("Bob: money 30")


@pytest.mark.parametrize("line", ["who wins a tie", "Essen to Kassel"])
def test_a_line_that_is_no_answer_is_a_new_sentence(games, line):
    pending = ask("how much is Kassel", games["build"]).pending
    assert ask(line, games["build"], after=pending).data == ask(line, games["build"]).data


@pytest.mark.parametrize(
    "sentence",
    [
        "Anna doesn't build Dortmund",
        "how much is Kassel for Anna with 7 and 12 and 99",
        "Bob has 10 bucks, can Anna build Köln",
        "Essen to Kassel via Hannover",
        "Anna buys 2 coal 7 coal",
    ],
)
def test_what_is_left_unexplained_is_asked_about(games, sentence):
    answer = ask(sentence, games["build"])
    assert (answer.read_as, answer.verdict.data) == ("unclear", {})


def test_powers_four_is_in_doubt_only_where_it_matters(games):
    assert doubtful_power("Josh powers 4", games["power"]).question.kind == "plant-or-cities"
    for clear in ("Josh powers 5", "Josh powers 23", "Josh power 4, 23", "Amy powers 4"):
        assert doubtful_power(clear, games["power"]) is None


@pytest.mark.parametrize(
    ("table", "sentence", "played"),
    [
        ("build", "Anna builds Dortmund", True),
        ("build", "小明买3块煤", True),
        ("build", "can Anna build Dortmund", False),
        ("build", "Anna wants to build Dortmund for 12", False),
        ("build", "Anna supposably builds Dortmund", False),
        ("build", "Anna has 20 bucks and builds Dortmund", False),
        ("auction", "Kat opens the 15 at 16", True),
        ("none", "张三拍4号出4块", False),
    ],
)
def test_only_a_plain_statement_is_played(games, table, sentence, played):
    reading = read_sentence(sentence, games[table])
    assert isinstance(reading, SpokenMove)
    assert reading.asked is not played


def test_i_am_the_speaker(games):
    assert ask("what does Kassel cost me", games["build"], speaker="Anna").verdict.number == 30
    assert ask("我建富尔达多少钱", games["build"], speaker="小明").verdict.number == 23


def test_a_player_may_be_called_by_a_word():
    game = read_game("players: A, May, Max\nstep: 1\nA: Essen\nMay: Kiel\nMax: Halle\nfuel: oil @4")
    for sentence, understood in {
        "how much is Duisburg for A": "plan --player A --cities Duisburg",
        "may Max build Leipzig": "Max build Leipzig",
        "can May build Hamburg": "May build Hamburg",
        "how much is a barrel of oil": 'fuel --buy "1 oil"',
    }.items():
        assert ask(sentence, game).understood == understood

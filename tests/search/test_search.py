from itertools import groupby

import pytest

from pgref.folding import fold
from pgref.languages import LANGUAGES
from pgref.rulebook import passage
from pgref.search import Found, search
from pgref.search.files import lines
from pgref.search.model import trained
from pgref.search.script import language_of
from pgref.tables import shipped
from pgref.tables.clauses import clauses
from tests.search.examples import cues
from tests.search.targets import topic_options

CUES = {id_: [cue.text for cue in some] for (id_,), some in groupby(cues(), lambda cue: cue.labels)}


def test_every_clause_has_cues_in_both_languages():
    assert clauses().keys() == CUES.keys()
    for id_, texts in CUES.items():
        assert {text.isascii() for text in texts} == {True, False}, id_


@pytest.mark.parametrize("name", ["concepts.txt", "topics.txt"])
def test_the_data_is_written_as_questions_are_folded(name):
    assert [line for line in lines(f"search/{name}") if fold(line) != line or "'" in line] == []


def test_options_name_what_exists():
    concepts = {concept for _, named in trained().starting("form") for concept in named}
    assert {*shipped("boards"), *shipped("editions")} <= concepts
    for options in topic_options().values():
        assert set(options) <= {"needs", "twin", "table"}
    for target in trained().targets.values():
        assert {concept for group in target.needs for concept in group} <= concepts
        assert target.table in (None, "income", "refill", "setup", "plant")
        assert target.twin is None or trained().targets[target.twin].twin == target.id


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("can i mix caol and oil on a hybird", "can i mix coal and oil on a hybrid"),
        ("who starts the acution", "who starts the auction"),
        ("what is the discou", "what is the discount"),
        ("ＷＨＯ　ＷＩＮＳ？", "who wins"),
        ("can’t af\u200bford my bid", "cant afford my bid"),
        ("電廠最多幾座", "电厂最多几座"),
        ("when does step two begin", "when does step 2 begin"),
    ],
)
def test_loose_typing_finds_the_same(typed, clean):
    assert search(typed) == search(clean)
    assert search(clean).ids


@pytest.mark.parametrize(
    "question",
    [
        "", "?", "asdf", "the", "123456", "weather tomorrow", "buy milk", "i love you",
        "how do I cook pasta", "明天天气怎么样", "今天吃什么", "你是誰", "coal " * 200,
    ],
)  # fmt: skip
def test_nothing_is_found_for_what_is_no_rules_question(question):
    assert search(question).ids == []


@pytest.mark.parametrize(
    ("question", "context", "first"),
    [
        ("nobody bought a plant", [], "nobody-buys"),
        ("nobody bought a plant", ["china"], "china-no-removals"),
        ("nobody bought a plant on china", [], "china-no-removals"),
        ("can i buy from the future market", ["china"], "china-market"),
        ("coal is sold out", [], "fuel-sold-out"),
        ("coal is sold out", ["usa", "recharged"], "usa-coal-storage"),
        ("coal is sold out", ["usa", "classic"], "fuel-sold-out"),
        ("starting fuel", ["italy"], "italy-setup"),
        ("starting fuel", ["china", "new"], "china-setup"),
        ("how is the deck set up", ["china", "new"], "new-plants-alone"),
        ("who wins", ["china"], "winner"),
        ("how is the deck set up", ["recharged"], "recharged-deck-setup"),
        ("how is the deck set up", ["new"], "new-plants-alone"),
        ("plant number below my city count", ["recharged"], "low-plant-removal-recharged"),
        ("how many cities end the game", ["first-game"], "first-game"),
    ],
)
def test_the_game_in_play_has_its_own_ruling_first(question, context, first):
    assert search(question, context).ids[0] == first


@pytest.mark.parametrize("board", shipped("boards"))
def test_a_rule_that_the_board_overrides_is_never_first(board):
    """Where the board's clause is on one matter of several, as coal is among fuels, it is named."""
    for edition in shipped("editions"):
        in_play = {"board": [board], "edition": [edition], "deck": ["base"], "variant": []}
        own = [c for c in clauses().values() if "board" in c.only and c.fits(in_play)]
        for clause in own:
            context = [board, edition, *(group[0] for group in trained().targets[clause.id].needs)]
            for id_ in clause.overrides:
                assert search(CUES[id_][0], context).ids[0] not in clause.overrides


@pytest.mark.parametrize(
    "id_", [id_ for id_, clause in clauses().items() if "board" in clause.only]
)
def test_a_boards_clause_is_found_by_its_title(id_):
    board = clauses()[id_].only["board"][0]
    for language in LANGUAGES:
        assert id_ in search(passage(id_, language).title, [board]).ids[:2]


@pytest.mark.parametrize(
    "question", ["what happens when the coal runs out", "how much money do we start with"]
)
def test_a_question_is_not_turned_away_while_it_is_being_typed(question):
    begun = (question[:end] for end in range(len(question)))
    assert [text for text in begun if search(text).outside] == []


def test_what_is_not_covered_finds_no_clause():
    assert search("how do the robots buy fuel") == Found([], outside="other-game")
    assert search("牌套买多大的") == Found([], outside="shopping")
    assert search("which plant is worth it") == Found([], outside="advice")
    assert search("who wants pizza") == Found([], outside="chatter")


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("can I keep my money under my beer mat", "money-hidden"),
        ("before the pizza comes, can I mix coal and oil", "hybrid-mix"),
        ("外卖到了，混合电厂能混烧吗", "hybrid-mix"),
    ],
)
def test_a_word_from_outside_does_not_turn_a_rules_question_away(question, first):
    assert search(question).ids[:1] == [first]


@pytest.mark.parametrize(
    ("question", "first", "table"),
    [
        ("hybrid", "hybrid-mix", None),
        ("tie", "tie-break", None),
        ("auction", "auction-phase", None),
        ("收入", "income-table", "income"),
        ("income 9", "income-table", "income"),
        ("refill 5 players step 3", "refill-table", "refill"),
        ("plant 31", "plant-card", "plant"),
        ("setup 3 players", "setting-up", "setup"),
    ],
)
def test_a_bare_term_or_look_up_finds_what_defines_it(question, first, table):
    found = search(question)
    assert (found.ids[0], found.table) == (first, table)


def test_both_editions_are_given_unless_one_is_chosen():
    question = "is a plant removed when its number is below my city count"
    both = search(question)
    assert both.ids[:2] == ["low-plant-removal-classic", "low-plant-removal-recharged"]
    assert both.twins
    assert not search(question, ["classic"]).twins


@pytest.mark.parametrize(
    ("question", "usual", "language"),
    [
        ("who wins", "zh-Hant", "en"),
        ("谁赢", "zh-Hant", "zh-Hans"),
        ("誰贏", "zh-Hans", "zh-Hant"),
        ("step 2 补多少", "en", "zh-Hans"),
        ("平手", "zh-Hant", "zh-Hant"),
        ("平手", "en", "zh-Hans"),
        ("只有一台", "zh-Hant", "zh-Hant"),
        ("得唔得", "en", "zh-Hant"),
        ("39", "zh-Hant", "zh-Hant"),
    ],
)
def test_the_language_of_a_question(question, usual, language):
    assert language_of(question, usual) == language

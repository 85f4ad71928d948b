"""The sets that were written blind: those that have been learnt from since, and those that never are."""

from collections import Counter
from itertools import chain

import pytest

from pgref.folding import fold, normalise
from tests.sentences.scoring import OWN_SETS, UNSEEN_SETS, answers, outcome, read_cases
from tests.sentences.training import all_examples

DISPUTED = {
    # Labelled with the sum of the links. `path` gives Australia's general connection, which is cheaper.
    "澳洲地圖布里斯本到凱恩斯，沿著線走的連接費加起來多少",
    # Labelled as out of turn, but the position does not say whose turn it is.
    "Dom got bored of waiting and has announced he's auctioning the 19. Is he within his rights?",
}


def shortfalls(paths, least_right=0.95, most_wrong=0.01):
    by_language = {}
    for case, _, result in chain.from_iterable(map(answers, paths)):
        if case["say"] not in DISPUTED:
            by_language.setdefault(case["lang"], Counter())[result] += 1
    assert by_language
    return {
        language: counts
        for language, counts in by_language.items()
        if counts["right"] < least_right * counts.total()
        or counts["wrong"] > most_wrong * counts.total()
    }


@pytest.mark.parametrize("path", OWN_SETS, ids=lambda path: path.stem)
def test_the_blind_sets_stay_right(path):
    assert shortfalls([path]) == {}


def test_unseen_sentences_meet_the_goal():
    assert shortfalls(UNSEEN_SETS, least_right=0.9, most_wrong=0.02) == {}


def test_the_unseen_sets_are_not_learnt_from():
    learnt = {fold(example.text) for example in all_examples()}
    unseen = [fold(normalise(case["say"])) for path in UNSEEN_SETS for case in read_cases(path)]
    # Two writers may hit on the same sentence.
    assert sum(text in learnt for text in unseen) < 0.05 * len(unseen)


def test_the_reference_sample_stays_right(shared):
    assert shortfalls([shared / "cases" / "talk.jsonl"]) == {}


@pytest.mark.parametrize(
    ("read_as", "verdict", "result"),
    [
        ("plan", {"number": 21}, "right"),
        ("plan", {"number": 19}, "wrong"),
        ("winner", {"player": "Bob"}, "wrong"),
        ("judge", {"number": 21, "legal": False}, "wrong"),
        ("judge", {"number": 21, "legal": True}, "no verdict"),
        ("unclear", {}, "no verdict"),
        ("rule", {}, "stray clause"),
    ],
)
def test_the_scoring(read_as, verdict, result):
    case = {"read_as": ["plan"], "expect": {"number": 21}}
    assert outcome(case, {"read_as": read_as, "verdict": verdict}) == result

"""The sets that were written blind, which have been learnt from since, and the reference sample."""

from collections import Counter

import pytest

from tests.sentences.scoring import OWN_SETS, answers, outcome

LEAST_RIGHT, MOST_WRONG = 0.95, 0.01
DISPUTED = {
    # Labelled with the sum of the links. `path` gives Australia's general connection, which is cheaper.
    "澳洲地圖布里斯本到凱恩斯，沿著線走的連接費加起來多少",
    # Labelled as out of turn, but the position does not say whose turn it is.
    "Dom got bored of waiting and has announced he's auctioning the 19. Is he within his rights?",
}


def shortfalls(path):
    by_language = {}
    for case, _, result in answers(path):
        if case["say"] not in DISPUTED:
            by_language.setdefault(case["lang"], Counter())[result] += 1
    assert by_language
    return {
        language: counts
        for language, counts in by_language.items()
        if counts["right"] < LEAST_RIGHT * counts.total()
        or counts["wrong"] > MOST_WRONG * counts.total()
    }


@pytest.mark.parametrize("path", OWN_SETS, ids=lambda path: path.stem)
def test_the_blind_sets_stay_right(path):
    assert shortfalls(path) == {}


def test_the_reference_sample_stays_right(shared):
    assert shortfalls(shared / "cases" / "talk.jsonl") == {}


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

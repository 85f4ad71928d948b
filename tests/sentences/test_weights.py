"""The weights are those of today's examples, and of today's features."""

import random
from collections import Counter

import pytest

from pgref.search.weights import Weights, line
from pgref.session.sentences.features import weights
from pgref.session.sentences.kinds import GENERAL, KINDS
from pgref.session.sentences.roles import ASIDE, SORTS
from tests.sentences.marked import NO_POSITION, PHASES, ROLES, examples, lessons
from tests.sentences.training import COMMAND, digest

NAMES = ("kinds", "names", *SORTS)


@pytest.mark.parametrize("name", NAMES)
def test_the_weights_are_of_these_examples(name):
    assert weights(name).values("sources") == [digest()], f"run {COMMAND}"


def test_the_examples_use_only_what_exists():
    found = list(examples())
    assert {example.kind for example in found} == {GENERAL, *KINDS} == {*weights("kinds").labels}
    assert {example.context for example in found} == {NO_POSITION, *PHASES}
    assert {role for one in found for role in one.marks.values()} == set().union(*ROLES.values())
    assert {*weights("figures").labels} == {ASIDE, *ROLES["figures"]}


def test_the_weights_still_fit_what_they_were_taught():
    right, taught = Counter(), Counter()
    for example in random.Random(0).sample(list(examples()), 600):
        for name, features, label in lessons(example):
            taught[name] += 1
            right[name] += next(iter(weights(name).likelihoods(features))) == label
    assert {name for name in NAMES if right[name] <= 0.96 * taught[name]} == set(), f"run {COMMAND}"


def test_a_feature_is_found_whole_or_not_at_all():
    some = Weights(
        [
            line("labels", "", ["no", "yes"]),
            line("weights", "ab", [1, 20]),
            line("weights", "abc", [0, 20]),
        ]
    )
    assert some.likelihoods(["a", "abd", "z"]) == {"no": 0.5, "yes": 0.5}
    assert some.likelihoods(["ab"])["yes"] == pytest.approx(0.731, abs=0.001)
    assert [*some.likelihoods(["abc"])] == ["no", "yes"]

"""Leave one fact out of a full position: the verdict is the same, conditional, or a question."""

import random
import re

import pytest

import pgref
from pgref.findings import InputError, Problem
from pgref.wording.notes import CONDITIONS
from tests.support import GAMES

KEYS = ("edition", "regions", "step", "players", "round", "turn", "order", "market", "fuel")


def shortened(text):
    for key in KEYS:
        yield key, re.sub(rf"(?m)^{key}:.*\n", "", text)
    yield "money", re.sub(r"; money \d+", "", text)


def questions(full, rng):
    name = rng.choice(full.to_json()["players"])["name"]
    asked = {
        "plan": lambda state: state.plan(name, count=2),
        "fuel": lambda state: state.fuel(name),
        "power": lambda state: state.power(name),
        "refill": lambda state: state.refill(),
        "order": lambda state: state.order(),
        "winner": lambda state: state.winner(),
        "next": lambda state: state.next(),
    }
    if offers := full.builds(name).data["builds"]:
        city = rng.choice(offers)["city"]
        asked["price"] = lambda state: state.plan(name, cities=city)
    if moves := full.next().data["moves"]:
        move = rng.choice(moves)
        asked[move] = lambda state: state.judge(move)
    return asked


def conditions(answer):
    return {note.kind for note in answer.notes if note.kind in CONDITIONS}


def differs_silently(answer, right):
    # A look-up that lacks a fact shows the wider table, and gives no verdict.
    if not answer.verdict.data or answer.verdict == right.verdict:
        return False
    stated = [other.answer.verdict for other in answer.alternatives if other.answer]
    return right.verdict not in stated and conditions(answer) - {"edition-differs"} <= conditions(
        right
    )


@pytest.mark.parametrize("path", sorted(GAMES.glob("*-[2-6]p-*.txt")), ids=lambda path: path.stem)
def test_no_verdict_changes_silently(path):
    rng, record = random.Random(path.stem), path.read_text(encoding="utf-8").splitlines()
    compared, silent = 0, []
    for end in rng.sample(range(20, len(record)), 4):
        text = pgref.read("\n".join(record[:end])).to_text()
        full = pgref.read(text)
        partial = [(key, pgref.read(shorter)) for key, shorter in shortened(text)]
        for label, ask in questions(full, rng).items():
            try:
                right = ask(full)
            except Problem:
                continue
            for key, state in partial:
                try:
                    answer = ask(state)
                except InputError:
                    continue
                compared += 1
                if differs_silently(answer, right):
                    silent.append((end, label, key, right.verdict.data, answer.verdict.data))
    assert compared > 100
    assert silent == []

"""Leave one fact out of a full position: the verdict is the same, conditional, or a question."""

import random
from contextlib import suppress

import pytest

import pgref
from pgref.findings import InputError, Problem
from pgref.wording.notes import CONDITIONS
from tests.support import GAMES

# Leaving one of these out is no gap: it says that there is none, or that the usual one is in play.
KEPT = ("map", "deck", "variant", "auction", "due")


def shortened(text):
    """Without each line in turn, and without each part of a player's line."""
    lines = text.splitlines()
    for at, line in enumerate(lines):
        key, _, value = line.partition(": ")
        parts = value.split("; ")
        for part in [] if key in KEPT else parts:
            rest = "; ".join(other for other in parts if other != part)
            line = [f"{key}: {rest}"] if rest else []
            yield f"{key}: {part}", "\n".join([*lines[:at], *line, *lines[at + 1 :]])


def readable(versions):
    for fact, text in versions:
        with suppress(InputError):  # A question.
            yield fact, pgref.read(text)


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
        partial = list(readable(shortened(text)))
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

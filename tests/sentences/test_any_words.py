"""Whatever is said, the reply is an answer or a question: never a crash, and never a change."""

import random

import pytest

import pgref
from pgref.session.sentences import ask
from pgref.session.sentences.lexicon import table_talk
from tests.sentences.positions import POSITIONS
from tests.sentences.test_readings import readings

SENTENCES = [case.values[1] for case in readings()]
WORDS = [
    *table_talk().tags,
    *map(str, range(30)),
    "99999999",
    "{}",
    "<b>",
    ":",
    "@",
    "\x1b[31m",
    "😀",
]


def garbled(chance):
    """Two sentences' pieces, with a few words thrown in."""
    first, second = chance.sample(SENTENCES, 2)
    pieces = [first[: chance.randint(0, len(first))], second[chance.randint(0, len(second)) :]]
    for _ in range(chance.randint(0, 3)):
        pieces.insert(chance.randint(0, len(pieces)), chance.choice(WORDS))
    return " ".join(pieces)


@pytest.mark.parametrize("table", POSITIONS)
def test_garbled_talk_gets_a_reply(games, table, count=150):
    chance, pending = random.Random(table), None
    for _ in range(count):
        answer = ask(garbled(chance), games[table], after=pending)
        pending = answer.pending
        assert (answer.data["read_as"] == "unclear") == (pending is not None)
        text = pgref.text(answer)
        assert text.strip()
        assert "\x1b" not in text

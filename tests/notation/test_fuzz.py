"""Mangled input gets an answer or a worded refusal, never a crash.

`python -m tests.notation.test_fuzz 600` runs the same check for ten minutes.
"""

import json
import sys
import time
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import pgref
from pgref.findings import Problem
from pgref.notation.vocabulary import lexicon
from tests.support import EXAMPLE, GAMES, lines

POSITIONS = [
    EXAMPLE.read_text(encoding="utf-8"),
    "地图：德国\n时期：2\n安娜：埃森、明斯特；钱50；电厂5、13；煤2\n小波：杜塞尔多夫 科隆",
    lines(
        "players: Anna, Bob / edition: recharged / round: 3 / step: 1 / phase: auction / turn: Bob / "
        "order: Anna, Bob / market: 14 15 16 17 18 19 20 21 / auction: 15 at 16 by Anna / fuel: start / "
        "Anna: Essen; money 30; plants 4, 5, 9; coal 5, oil 3 / Bob: Köln; plants 7 / Trust: Essen; plants 8"
    ),
    lines(
        "map: china / players: 3 / step: 2 / phase: 5 / market: 29 31 / Anna: 7 cities; plants 21; oil 2"
    ),
]
RECORDS = [path.read_text(encoding="utf-8").splitlines() for path in sorted(GAMES.glob("*.txt"))]
KINDS = ("key", "field", "fuel", "market", "phase", "verb", "command", "word")
PIECES = [
    *(spelling for kind in KINDS for spelling in lexicon(kind).spellings),
    *[
        "Anna",
        "Bob",
        "Trust",
        "Essen",
        "Köln",
        "Paris",
        "Mainz",
        "Seoul",
        "0",
        "1",
        "2",
        "3",
        "5",
        "13",
        "39",
        "46+",
        "n13",
        "999",
        "-1",
        "step3",
    ]
    * 12,
    *':;,#@+-\n{}[]"\x00\x1b十²٣ß🙂İ' * 6,
    "9" * 5000,
]
VALUES = [
    None,
    True,
    False,
    0,
    -1,
    3,
    1.5,
    "",
    "Anna",
    "Trust",
    "step3",
    "draw",
    [],
    {},
    [3],
    ["Bob"],
    ["deal"],
]
MOVES = [
    "pass",
    "build Köln",
    "buy 1 coal",
    "power 5",
    "scrap 4",
    "bid 17",
    "auction 14",
    "wins 15 for 20",
    "+Trier",
    "place Essen",
]


def mangled_text(text, random):
    for _ in range(random.randint(0, 3)):
        rows, at = text.split("\n"), random.randrange(len(text) + 1)
        row, other = random.randrange(len(rows)), random.choice(rows)
        text = random.choice(
            [
                text[:at] + random.choice(PIECES) + text[at:],
                f"{text[:at]} {random.choice(PIECES)} {text[at + random.randint(0, 8) :]}",
                "\n".join(rows[:row] + rows[row + 1 :]),
                "\n".join(
                    [*rows[:row], random.choice(["", "force ", "set "]) + other, *rows[row:]]
                ),
                "\n".join(
                    [*rows[:row], random.choice(random.choice(POSITIONS).split("\n")), *rows[row:]]
                ),
                text + "\nset " + random.choice(random.choice(POSITIONS).split("\n")),
            ]
        )
    return text


def mangled_json(document, random):
    for _ in range(random.randint(1, 2)):
        part = random.choice(
            [document, document, *(document.get("players") or [])[:1]]
            if isinstance(document.get("players"), list)
            else [document]
        )
        if isinstance(part, dict) and part:
            part[random.choice(list(part))] = random.choice(VALUES)
    return json.dumps(document)


def mangled(random):
    record = random.choice(RECORDS)
    text = random.choice([*POSITIONS, *["\n".join(record[: random.randint(5, 90)])] * 3])
    if random.random() < 0.2 and "twins" not in text:
        return mangled_json(pgref.read(text).to_json(), random)
    return mangled_text(text, random)


def worded(question, random):
    try:
        result = question()
    except Problem as problem:
        result = problem
    text = pgref.text(result, random.choice(["en", "zh-Hant"]))
    assert text
    assert "\x1b" not in text


def exercise(seed):
    random = Random(seed)
    text = mangled(random)
    worded(lambda: pgref.replay(text, keep_going=True, narrate=True), random)
    try:
        state = pgref.read(text)
    except Problem:
        return
    for name in random.sample(["builds", "refill", "power", "order", "winner", "fuel", "check"], 2):
        worded(getattr(state, name), random)
    worded(state.next, random)
    worded(lambda: state.plan("Anna", count=2), random)
    for _ in range(3):
        move = (
            random.choice(["", "force "]) + random.choice(["Anna ", "Bob "]) + random.choice(MOVES)
        )
        move = random.choice([move, move, "draw 22", "draw step3", mangled_text(move, random)])
        worded(lambda: state.judge(move), random)  # noqa: B023


@settings(max_examples=400, derandomize=True, deadline=None)
@given(seed=st.integers(0, 2**32))
def test_mangled_input_never_crashes(seed):
    exercise(seed)


if __name__ == "__main__":
    first = int(time.time()) * 1000
    deadline, seed = time.monotonic() + float(sys.argv[1]), first
    while time.monotonic() < deadline:
        seed += 1
        try:
            exercise(seed)
        except Exception:
            print(f"seed {seed}:\n{mangled(Random(seed))}")
            raise
    print(f"{seed - first} inputs, no crash")

"""Whatever is typed in whatever order, the file reads as the game, and undo leads back."""

import random

import pytest

import pgref
from pgref.notation.document import to_document
from pgref.terminal.layout import lay_out

LINES = """
players: Anna, Bob, Cleo / players: 4 / regions: Essen, Köln, Hamburg / step: 2 / step 1 / round: 3
edition: recharged / map: usa / variant: first-game / moves: / phase: build / turn: Bob / new
order: Bob, Anna, Cleo / market: 3 4 5 6 7 8 9 10 / future: 11 12 14 15 / fuel: coal 9 / fuel: oil @5
Anna: Essen; money 50 / Anna: plants 5, 13 / Anna: coal 2 / Bob: Köln; plants 4 / Bob: 7 cities
Anna +Duisburg / Anna -Essen / Cleo +Mainz / Bob +Boston / Anna -2 / Dan build Aachen / set Bob: money 9
Anna build Münster / Anna buy 1 coal / Anna power 13 / Anna auction 5 / Bob wins 6 for 7 / Anna scrap 5
force Bob build Essen / draw 13 / 5 / 6 / 13 / pass / pass / 2 coal / Köln / all / 2 / 安娜：埃森
how much is Köln for Anna / who wins / builds Anna / status / market / money / history / next / undo / redo
""".strip().replace("\n", " / ").split(" / ")  # fmt: skip


def facts(position):
    """Only a seating gives the players an order."""
    document = to_document(position)
    if not position.seated:
        document["players"].sort(key=lambda player: player["name"])
    return document


@pytest.mark.parametrize("seed", range(40))
def test_the_file_always_reads_as_the_game(sit, file, seed):
    session, typed = sit(file).session, []
    empty = session.position
    for line in random.Random(seed).choices(LINES, k=25):
        typed.append(line)
        before = session.text
        (reply,) = session.enter(line)
        assert lay_out(reply.blocks()) and reply.data(), typed
        assert reply.kept or session.text == before, typed
        if file.exists():
            assert facts(pgref.read(file).position) == facts(session.position), typed
    while session.can_undo:
        assert session.undo().ok
    assert session.position == empty

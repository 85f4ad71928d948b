"""The bar under the prompt, and completion."""

import pytest

from pgref.shell.completion import completions
from pgref.shell.status import status

MAP = ("step: 2", "Anna: Essen, Münster", "Bob: Düsseldorf, Köln")


def test_the_status_names_the_turn_and_the_upkeep(sit, game):
    sitter = sit()
    assert status(sitter.session.kept, "en") == ("", [])
    for line in game.splitlines():
        if sitter.accept(line).position.phase == "power":
            break
    player, (turn, upkeep) = status(sitter.session.kept, "en")
    assert turn == f"Round 1 · Step 1 · powering (phase 5) · {player} powers cities."
    assert player == sitter.position.turn
    assert upkeep.startswith("Upkeep due: refill up to ")
    assert "goes under the deck" in upkeep


@pytest.mark.parametrize(
    ("typed", "language", "finished"),
    [
        ("win", "en", "winner"),
        ("win", "zh-Hant", "勝負"),
        ("An", "en", "Anna"),
        ("Anna bui", "en", "Anna build"),
        ("Anna build Essen, kol", "en", "Anna build Essen, Köln"),
        ("Anna +Dui", "en", "Anna +Duisburg"),
        ("Anna: mon", "en", "Anna: money"),
        ("Anna建杜塞", "zh-Hans", "Anna建杜塞尔多夫"),
        ("Anna 建 Düss", "zh-Hant", "Anna 建 杜塞道夫"),
        ("plan --bu", "en", "plan --budget"),
        ("setup --map kore", "en", "setup --map korea"),
        ("edi", "en", "edition: "),
    ],
)
def test_completion(sit, typed, language, finished):
    replaced, words = completions(typed, sit().accept(*MAP).session.kept, language)
    assert [typed[: len(typed) - replaced] + word for word in words] == [finished]


def test_completion_offers_every_board_until_one_is_settled(sit):
    sitter = sit()
    assert completions("Anna +New Or", sitter.session.kept, "en") == (6, ["New Orleans"])
    assert completions("Anna +Bost", sitter.accept("Bob +Essen").session.kept, "en") == (0, [])

"""Each sentence of readings.txt is read as its line says."""

from pathlib import Path

import pytest

import pgref
from pgref.session.sentences import ask


def summary(answer):
    data = answer.data
    parts = data["understood"].splitlines()
    if data["read_as"] == "rule" and data["answer"] is None:
        parts.append(f"rule {data['results'][0]['id']}")
    elif data["read_as"] in ("not-covered", "unclear"):
        parts.append(f"{data['read_as']} {answer.body.finding.kind}")
    verdict = " ".join(
        f"{key}={value}" for key, value in data["verdict"].items() if key != "refill"
    )
    return " | ".join(filter(None, [*parts, verdict]))


def readings():
    table = None
    for line in Path(__file__).with_name("readings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            table = line.strip("[]")
        elif line and not line.startswith("#"):
            sentence, _, reading = line.partition("  =>  ")
            yield pytest.param(table, sentence, reading, id=sentence)


@pytest.mark.parametrize(("table", "sentence", "reading"), [*readings()])
def test_a_sentence_is_read_and_worded(games, table, sentence, reading):
    answer = ask(sentence, games[table])
    assert summary(answer) == reading
    assert "{" not in pgref.text(answer)

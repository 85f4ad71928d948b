"""Short ways to ask pgref things in a test."""

import contextlib
import io
import json
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pgref
from pgref.cli.app import main

ROOT = Path(__file__).resolve().parents[1]
EXAMPLE = ROOT / "docs" / "examples" / "table.txt"
GAMES = ROOT / "tests" / "games"


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def cli(*arguments, stdin=b""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data))),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = main([str(argument) for argument in arguments])
    return Run(status, out.getvalue(), err.getvalue())


def lines(text):
    """A position or record written on one line, with / between its lines."""
    return text.replace(" / ", "\n")


def table(text, **options):
    return pgref.read(lines(text), **options)


def after(text, *moves):
    state = table(text)
    for move in moves:
        state = state.play(move)
    return state


def refused(state, move):
    """The rule against a move, or None if it is legal."""
    state = table(state) if isinstance(state, str) else state
    verdict = state.judge(move)
    # Every verdict must also have words.
    assert pgref.text(verdict)
    return None if verdict.ok else verdict.data["rule"]


def market(state):
    return state.to_json()["market"]


def player(state, name):
    document = state.to_json()
    return next(p for p in (*document["players"], document.get("trust")) if p["name"] == name)


def notes(answer):
    return [note["kind"] for note in answer.data["notes"]]

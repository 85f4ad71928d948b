"""Fixtures for typing at a session."""

import pytest

from pgref.answers.answer import Answer
from pgref.findings import Problem
from pgref.shell.session import Session
from pgref.terminal.layout import lay_out
from tests.support import GAMES


class Sitter:
    """Types at a session, and names what each line came to."""

    def __init__(self, *arguments, **keywords):
        self.session = Session(*arguments, **keywords)

    @property
    def position(self):
        return self.session.position

    @property
    def text(self):
        return self.session.text

    def outcome(self, text):
        return self.session.enter(text)[0].outcome

    def said(self, text):
        return "\n".join(lay_out(reply.blocks()) for reply in self.session.enter(text))

    def kind(self, text):
        outcome = self.outcome(text)
        if isinstance(outcome, Problem):
            return outcome.finding.kind
        if isinstance(outcome, Answer):
            return outcome.command if outcome.ok else "refused"
        return outcome.kind

    def accept(self, *lines):
        for line in lines:
            assert self.kind(line) in ("judge", "noted", "pasted", "ignored"), line
        return self


@pytest.fixture
def sit():
    return Sitter


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.fixture
def game():
    """A whole game's text."""
    return (GAMES / "germany-classic-4p-1.txt").read_text(encoding="utf-8")

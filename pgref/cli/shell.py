"""`pgref shell`: a prompt that remembers the game."""

import os

from pgref.session.subject import Subject
from pgref.shell.loop import converse


def shell(subject: Subject, record: str | None = None) -> int:
    return converse(record or os.environ.get("PGREF_GAME") or None, subject.options, subject.voice)

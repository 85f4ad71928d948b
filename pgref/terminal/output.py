"""Replies written to standard output and standard error."""

import json
import os
import shutil
import sys
from collections.abc import Iterable
from typing import Any, TextIO

from pgref.findings import Problem
from pgref.folding import printable
from pgref.session.replies import Reply
from pgref.terminal.layout import WIDTH, lay_out
from pgref.wording.blocks import Block

_ASCII_MARKS = str.maketrans({"✓": "+", "✗": "x", "·": "-", "“": '"', "”": '"', "→": "->"})


class OutputError(Exception):
    """Nothing more can be printed: the disk is full, or the reader has gone."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause


def _wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _encoding(stream: TextIO) -> str:
    return (stream.encoding or "utf-8").lower()


def write(text: str, stream: TextIO | None = None, *, is_file: bool = False) -> None:
    """No character is lost to a legacy encoding: a pipe gets UTF-8, and a screen an escape.

    The contents of a file are always UTF-8.
    """
    from typer import echo  # It translates colours for a Windows console.

    stream = stream or sys.stdout
    encoding = _encoding(stream)
    if not (is_file or encoding.startswith("utf")):
        text = text.translate(_ASCII_MARKS)
    shown = text.encode(encoding, "backslashreplace").decode(encoding)
    as_utf8 = encoding != "utf-8" and (is_file or (shown != text and not stream.isatty()))
    try:
        echo(text.encode() if as_utf8 else shown, stream, color=_wants_colour(stream))
    except OSError as error:
        raise OutputError(error) from None


def fitted(blocks: Iterable[Block], stream: TextIO) -> str:
    """Laid out for this stream: narrower on a narrow terminal, and in colour where wanted."""
    columns = shutil.get_terminal_size().columns if stream.isatty() else WIDTH
    return lay_out(blocks, colour=_wants_colour(stream), width=min(WIDTH, columns))


def show(blocks: Iterable[Block], stream: TextIO | None = None) -> None:
    if text := fitted(blocks, stream or sys.stdout):
        write(text, stream)


def show_json(data: Any) -> None:
    """On one line. Escapes keep it whole in any encoding."""
    write(printable(json.dumps(data, ensure_ascii=not _encoding(sys.stdout).startswith("utf"))))


def print_reply(reply: Reply) -> int:
    """Print it, and give its exit status."""
    not_understood = reply.status == 2
    if reply.voice.json:
        data = reply.data()
        is_page = not isinstance(reply.outcome, Problem) and data.get("text", "") is None
        show_json(data | {"text": lay_out(reply.blocks())} if is_page else data)
    if not_understood or not reply.voice.json:
        show(reply.blocks(), sys.stderr if not_understood else sys.stdout)
    return reply.status

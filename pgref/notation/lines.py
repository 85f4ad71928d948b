"""Pasted text reduced to numbered lines of data."""

import re
from typing import NamedTuple

from pgref.findings import InputError
from pgref.folding import normalise, printable

MAX_TEXT_BYTES = 1_000_000
MAX_JSON_BYTES = 5_000_000
MAX_MOVES = 20_000
MAX_LINE_LENGTH = 2_000

# In the middle of a line, "#5" is a plant.
_COMMENT = re.compile(r"^\s*#.*|#(?![0-9]).*")
_BULLET = re.compile(
    r"^(?:[*+>•·‣⁃◦▪▫■□●○◆◇▶►➤・☐✓\s]|-(?![0-9])|\(?[0-9]{1,5}(?:[.)]\s|[.),](?=[^\W0-9])))+"
)
_FENCE = re.compile(r"^\s*(?:```+|~~~+)[A-Za-z]*\s*$|```")


class Line(NamedTuple):
    # None for a line given as an option.
    number: int | None
    text: str


def without_fences(text: str) -> str:
    return "\n".join(_FENCE.sub("", printable(line)) for line in text.splitlines())


def require_size(text: str, limit: int) -> None:
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        raise InputError("too-large", size=limit // 1_000_000)


def clean_line(text: str) -> str:
    """Empty if the line holds only a comment or decoration."""
    line = _COMMENT.sub("", normalise(text.replace("`", "").replace("\n", " "))).strip()
    if len(line) > MAX_LINE_LENGTH:
        raise InputError("line-too-long", limit=MAX_LINE_LENGTH)
    return _BULLET.sub("", line).strip("\"' ") if line.strip("-=_*~ ") else ""


def data_lines(text: str) -> list[Line]:
    lines = []
    for number, raw in enumerate(text.splitlines(), start=1):
        try:
            if raw and (line := clean_line(raw)):
                lines.append(Line(number, line))
        except InputError as error:
            error.line = number
            raise
    return lines

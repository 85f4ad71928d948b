"""The pieces of a worded answer. The terminal and the browser each lay them out."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple


class Line(NamedTuple):
    """A paragraph. "yes" and "no" are verdicts, and get their mark from the front."""

    text: str = ""
    style: Literal["plain", "yes", "no", "heading", "note"] = "plain"
    indent: int = 0


class Table(NamedTuple):
    """`align` has an l or an r for each column. The widest column wraps if need be."""

    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    align: str
    indent: int = 1


class Verbatim(NamedTuple):
    """Text that must not be wrapped, such as a record."""

    text: str


Block = Line | Table | Verbatim
Blocks = Iterator[Block]

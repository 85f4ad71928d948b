"""The pieces of a worded answer. The terminal and the browser each lay them out."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

# A "hint" speaks of the notation or the command line, so a front with controls leaves it out.
Style = Literal["plain", "yes", "no", "heading", "note", "hint"]


class Line(NamedTuple):
    """A paragraph. "yes" and "no" are verdicts, and get their mark from the front."""

    text: str = ""
    style: Style = "plain"
    indent: int = 0
    # The clauses that it cites, each named in the text as `Words.clause` gives it.
    rules: tuple[str, ...] = ()


class Table(NamedTuple):
    """`align` has an l or an r for each column. The widest column wraps if need be."""

    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    align: str
    indent: int = 1
    # Where each row is about a clause, their ids.
    rules: tuple[str, ...] = ()
    # Its rows are a procedure, of which a part would mislead.
    whole: bool = False


class Verbatim(NamedTuple):
    """Text that must not be wrapped, such as a record."""

    text: str


Block = Line | Table | Verbatim
Blocks = Iterator[Block]

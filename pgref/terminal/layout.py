"""Worded answers laid out for a terminal."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from unicodedata import east_asian_width

from pgref.folding import printable
from pgref.wording.blocks import Block, Line, Table, Verbatim

WIDTH = 80
_INDENT = "  "
_GAP = 2
_NARROWEST_WRAPPED_COLUMN = 12
_MARKS = {"yes": "✓ ", "no": "✗ "}
_COLOURS = {"yes": "1;32", "no": "1;31", "heading": "1", "note": "2"}
# A line may break at a space or within a long run of Chinese, but not before closing punctuation,
# nor between a number and its unit. 字 stands for any other character than 第: the whole range of
# them is slow to compile.
_PIECE = (
    r"(?:[（“「《]*(?:字|第(?! ?[0-9])){1,7}"
    r"|(?:[（“「《]*第 ?)?[^\s字第，。、；：？！）」》]{1,60}(?:(?<=[0-9]) ?[字第]{1,2})?|\S)"
    r"[，。、；：？！）”」》]*\s*"
)


@cache
def _columns_of(character: str) -> int:
    return 2 if east_asian_width(character) in ("W", "F") else 1


def width_of(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns_of, text))


def wrap(text: str, width: int) -> list[str]:
    """The standard library's wrapping counts a Chinese character as one column."""
    if width_of(text) <= width:
        return [text]
    lines = [""]
    shape = "".join("字" if "㐀" <= c <= "鿿" and c != "第" else c for c in text)
    for found in re.finditer(_PIECE, shape):
        piece = text[found.start() : found.end()]
        if lines[-1] and width_of(lines[-1] + piece.rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]


def _line(line: Line, colour: bool, width: int) -> Iterator[str]:
    mark, indent = _MARKS.get(line.style, ""), _INDENT * line.indent
    for index, text in enumerate(wrap(line.text, width - len(indent) - len(mark))):
        text = (" " * len(mark) if index else mark) + printable(text)
        if colour and line.style in _COLOURS:
            text = f"\x1b[{_COLOURS[line.style]}m{text}\x1b[0m"
        yield (indent + text).rstrip()


def _table(table: Table, width: int) -> Iterator[str]:
    from tabulate import tabulate

    if not table.rows:
        return
    indent = _INDENT * table.indent
    # As a plain row, the header gets none of tabulate's extra padding.
    rows = [[printable(str(cell)) for cell in row] for row in (table.headers, *table.rows) if row]
    columns = zip(*rows, strict=True)
    widths = [max(map(width_of, column)) for column in columns]
    widest = widths.index(max(widths))
    room = width - len(indent) - (sum(widths) - widths[widest]) - _GAP * (len(widths) - 1)
    for row in rows:
        row[widest] = "\n".join(wrap(row[widest], max(room, _NARROWEST_WRAPPED_COLUMN)))
    align = [{"l": "left", "r": "right"}[letter] for letter in table.align]
    text = tabulate(rows, tablefmt="plain", colalign=align, disable_numparse=True)
    yield from ((indent + line).rstrip() for line in text.split("\n"))


def lay_out(blocks: Iterable[Block], *, colour: bool = False, width: int = WIDTH) -> str:
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Verbatim):
            lines.append(printable(block.text))
        else:
            lines += (
                _line(block, colour, width) if isinstance(block, Line) else _table(block, width)
            )
    return "\n".join(lines)

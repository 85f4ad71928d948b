"""The key under a map."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple

from pgref.drawing import svg, symbols
from pgref.drawing.geometry import Box, Point
from pgref.drawing.lettering import shortened, text_width

_SIZE = 20
_ROW_HEIGHT = 34
_SYMBOL_WIDTH = 36
_SYMBOL_GAP = 7
_ENTRY_GAP = 22


class Entry(NamedTuple):
    words: str
    symbol: Callable[[Point], svg.Markup]


def plate_entry(words: str, style: symbols.RegionStyle | None) -> Entry:
    return Entry(words, lambda at: symbols.plate(Box.around(at, _SYMBOL_WIDTH, 26), style))


def wire_entry(words: str, **style: bool) -> Entry:
    def symbol(at: Point) -> svg.Markup:
        ends = (Point(at.x + side * _SYMBOL_WIDTH / 2, at.y) for side in (-1, 1))
        return symbols.wire(ends, **style)

    return Entry(words, symbol)


def draw_legend(groups: Iterable[list[Entry]], under: Box) -> tuple[svg.Markup, Box]:
    """The legend and the room it takes. Each group has rows of its own."""
    parts = []
    y, right = under.bottom + _ROW_HEIGHT / 4, under.right
    for row, widths in (row for group in groups for row in _rows(group, under.width)):
        x, y = under.left, y + _ROW_HEIGHT
        for entry, width in zip(row, widths, strict=False):
            words_at = Point(x + _SYMBOL_WIDTH + _SYMBOL_GAP, y)
            parts.append(entry.symbol(Point(x + _SYMBOL_WIDTH / 2, y)))
            parts.append(svg.text(shortened(entry.words), words_at, _SIZE, text_anchor="start"))
            right = max(right, x + width)
            x += width + _ENTRY_GAP
    room = Box(under.left, under.bottom, right, y + _ROW_HEIGHT / 2)
    return svg.element("g", *parts, class_="legend"), room


def _rows(group: list[Entry], width: float) -> list[tuple[list[Entry], list[float]]]:
    """The fewest even rows that fit the width, each with the widths of the columns."""
    needs = [
        _SYMBOL_WIDTH + _SYMBOL_GAP + text_width(shortened(entry.words), _SIZE) for entry in group
    ]
    for rows in range(1, len(group) + 1):
        columns = ceil(len(group) / rows)
        widths = [max(needs[column::columns]) for column in range(columns)]
        if columns == 1 or sum(widths) + _ENTRY_GAP * (columns - 1) <= width:
            return [(group[at : at + columns], widths) for at in range(0, len(group), columns)]
    return []

"""The key under a map: what it has to explain, and how that is set out."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from pgref.drawing import badges, svg, symbols
from pgref.drawing.features import Features
from pgref.drawing.geometry import Box, Point
from pgref.drawing.layout import Layout
from pgref.drawing.lettering import text_width
from pgref.tags import Markup
from pgref.wording.words import Words

_SIZE = 20
_ROW_HEIGHT = 32
_SYMBOL_WIDTH = 36
_SYMBOL_GAP = 7
_ENTRY_GAP = 22


class Entry(NamedTuple):
    words: str
    symbol: Callable[[Point], Markup]
    region: str | None = None

    @property
    def width(self) -> float:
        return _SYMBOL_WIDTH + _SYMBOL_GAP + text_width(self.words, _SIZE)


def plate_entry(words: str, style: symbols.RegionStyle | None, region: str | None = None) -> Entry:
    return Entry(words, lambda at: symbols.plate(Box.around(at, _SYMBOL_WIDTH, 24), style), region)


def wire_entry(words: str, **state: bool) -> Entry:
    def symbol(at: Point) -> Markup:
        ends = (Point(at.x + side * _SYMBOL_WIDTH / 2, at.y) for side in (-1, 1))
        return symbols.wire(ends, **state)

    return Entry(words, symbol)


def _figure_entry(words: str, figure: str) -> Entry:
    return Entry(words, lambda at: svg.text(figure, at, _SIZE, font_weight="bold"))


def special_entries(layout: Layout, features: Features, words: Words) -> Iterator[Entry]:
    """Explains each mark that the board's own table puts on this part of its map."""
    plates = layout.plates.values()
    examples = {space.opens: space for plate in plates for space in plate.spaces}
    for step, space in sorted(examples.items()):
        text = words.say("the price of a house")
        if list(examples) != [1]:
            text = words.say("a house's price, from Step {step}", step=step)
        yield Entry(text, partial(symbols.house_space, space=space))
    for tag in dict.fromkeys(tag for plate in plates for tag in plate.tags):
        yield Entry(badges.meaning(tag, words), partial(badges.badge, tag=tag))
    if tolls := [toll for city, toll in features.tolls.items() if city in layout.plates]:
        yield _figure_entry(words.say("what a route pays for this district"), f"+{min(tolls)}")
    if features.flat_toll:
        text = words.say("what a route pays for each space that it crosses")
        yield _figure_entry(text, f"+{features.flat_toll}")
    doubts = {wire.text == "?" for wire in layout.wires if wire.disputed}
    if False in doubts:
        text = words.say("cost with ?: sources differ, so check your board")
        yield wire_entry(text, disputed=True)
    if True in doubts:
        text = words.say("? alone: not used, as only one source has this link")
        yield wire_entry(text, disputed=True)


def draw_legend(groups: Iterable[list[Entry]], under: Box) -> tuple[Markup, Box]:
    """The legend and the room it takes. Each group has rows of its own."""
    parts = []
    top = under.bottom + _ROW_HEIGHT / 2
    y, right = top, under.left
    for row, widths in (row for group in groups for row in _rows(group, under.width)):
        x = under.left
        for entry, width in zip(row, widths, strict=False):
            parts.append(_draw_entry(entry, Point(x, y + _ROW_HEIGHT / 2)))
            right = max(right, x + width)
            x += width + _ENTRY_GAP
        y += _ROW_HEIGHT
    return svg.element("g", *parts, class_="legend"), Box(under.left, top, right, y)


def _draw_entry(entry: Entry, start: Point) -> Markup:
    x, y = start
    words_at = Point(x + _SYMBOL_WIDTH + _SYMBOL_GAP, y)
    return svg.element(
        "g",
        entry.symbol(Point(x + _SYMBOL_WIDTH / 2, y)),
        svg.text(entry.words, words_at, _SIZE, class_="meaning", text_anchor="start"),
        data_region=entry.region,
    )


def _rows(group: list[Entry], width: float) -> list[tuple[list[Entry], list[float]]]:
    """The fewest even rows that fit the width, each with the widths of the columns."""
    needs = [entry.width for entry in group]
    for rows in range(1, len(group) + 1):
        columns = ceil(len(group) / rows)
        widths = [max(needs[column::columns]) for column in range(columns)]
        if columns == 1 or sum(widths) + _ENTRY_GAP * (columns - 1) <= width:
            return [(group[at : at + columns], widths) for at in range(0, len(group), columns)]
    return []

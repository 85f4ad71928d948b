"""A board, with the state of a game on it, as one SVG element."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, pairwise

from pgref.drawing import svg, symbols
from pgref.drawing.geometry import Box, Point
from pgref.drawing.layout import (
    COST_SIZE,
    HOUSE_RISE,
    HOUSE_SIZE,
    LINE_HEIGHT,
    NAME_SIZE,
    Plate,
    Wire,
    lay_out,
)
from pgref.drawing.legend import Entry, draw_legend, plate_entry, wire_entry
from pgref.drawing.lettering import shortened, text_width
from pgref.tables.board import Board
from pgref.wording.words import Words

# Chinese is left to the browser, which picks the right letter forms from `lang`.
_FONTS = "Arial, Helvetica, 'Liberation Sans', Roboto, sans-serif"
_MARGIN = 12
_TITLE_SIZE = 28
_CLASS = "board-map"


def is_drawing(opening: bytes) -> bool:
    """Whether a file that opens with these bytes is one of `draw_board`'s pictures."""
    return bool(re.match(f'<svg [^>]* class="{_CLASS}"'.encode(), opening))


def draw_board(
    board: Board,
    language: str,
    *,
    title: str,
    zone: Collection[str] | None = None,
    houses: Mapping[str, Collection[str]] | None = None,
    routes: Collection[Sequence[str]] = (),
    zone_only: bool = False,
    tappable: bool = False,
) -> str:
    """An SVG that stands alone or goes inline: it has no ids, styles or scripts.

    Cities are given by id. `houses` has each player's cities, in seating order. `routes` are
    highlighted. `zone_only` leaves out the rest of the board, which enlarges the zone
    on a phone. `tappable` makes each city a button for keyboards and screen readers.
    Raises ValueError unless the board `has_coordinates`.
    """
    layout = lay_out(board, language)
    zone = board.whole if zone is None else zone
    if zone_only and zone:
        layout = layout.within(zone)
    houses = houses or {}
    route_cities = {city for cities in routes for city in cities}
    route_links = {frozenset(pair) for cities in routes for pair in pairwise(cities)}
    styles = dict(zip(board.regions, cycle(symbols.REGION_STYLES)))
    pieces = symbols.houses_for(list(houses))

    links = [
        _link(
            wire,
            dimmed=wire.a not in zone or wire.b not in zone,
            on_route=frozenset((wire.a, wire.b)) in route_links,
        )
        for wire in layout.wires
    ]
    cities = [
        _city(
            name,
            layout.plates[name],
            label=city.name_in(language) or name,
            style=styles[city.region] if name in zone else None,
            pieces=[piece for piece in pieces if name in houses[piece.player]],
            on_route=name in route_cities,
            tappable=tappable,
        )
        for name, city in board.cities.items()
        if name in layout.plates
    ]

    regions = [
        plate_entry(_region_name(board, region, language), style)
        for region, style in styles.items()
        if any(city in zone for city in board.regions[region])
    ]
    words, marks = Words(language), []
    if any(city not in zone for city in layout.plates):
        marks.append(plate_entry(words.say("outside the zone"), None))
    if route_links:
        marks.append(wire_entry(words.say("route"), on_route=True))
    if any(wire.disputed for wire in layout.wires):
        marks.append(wire_entry(words.say("? transcriptions differ"), disputed=True))
    players = [Entry(piece.player, piece.draw) for piece in pieces]
    bounds = layout.bounds
    legend, legend_room = draw_legend([regions, marks, players], bounds)
    heading, heading_room = _heading(title, bounds)

    page = Box(*map(round, Box.holding([heading_room, bounds, legend_room]).grown(_MARGIN)))
    return svg.element(
        "svg",
        svg.rectangle(page, class_="paper", rx=10, fill=symbols.PAPER),
        heading,
        *links,
        *cities,
        legend,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{page.left} {page.top} {page.width} {page.height}",
        class_=_CLASS,
        lang=language,
        role="group" if tappable else "img",
        aria_label=title,
        direction="ltr",
        font_family=_FONTS,
        text_anchor="middle",
        fill=symbols.INK,
    )


def _region_name(board: Board, region: str, language: str) -> str:
    names = board.table.regions.get(region)
    return (names and names.name_in(language)) or region


def _heading(title: str, above: Box) -> tuple[svg.Markup, Box]:
    words = shortened(title)
    # Bold letters run about a tenth wider.
    right = above.left + text_width(words, _TITLE_SIZE) * 1.1
    room = Box(above.left, above.top - _TITLE_SIZE * 1.3, right, above.top)
    at = Point(room.left, room.centre.y)
    return svg.text(words, at, _TITLE_SIZE, text_anchor="start", font_weight="bold"), room


def _link(wire: Wire, *, dimmed: bool, on_route: bool) -> svg.Markup:
    ink = symbols.PAPER if on_route else symbols.FAINT_INK if dimmed else None
    return svg.element(
        "g",
        symbols.wire(wire.points, disputed=wire.disputed, dimmed=dimmed, on_route=on_route),
        svg.rectangle(wire.tag.grown(1), rx=7, fill=symbols.ROUTE if on_route else symbols.PAPER),
        svg.text(
            wire.text, wire.tag.centre, COST_SIZE, fill=ink, font_weight=None if dimmed else "bold"
        ),
        class_=_classes("link", disputed=wire.disputed, outside=dimmed, route=on_route),
        data_a=wire.a,
        data_b=wire.b,
    )


def _city(
    name: str,
    plate: Plate,
    *,
    label: str,
    style: symbols.RegionStyle | None,
    pieces: list[symbols.House],
    on_route: bool,
    tappable: bool,
) -> svg.Markup:
    x, y = plate.box.centre
    ink = None if style else symbols.FAINT_INK
    lines = [
        svg.text(line, Point(x, y + offset), NAME_SIZE, fill=ink)
        for line, offset in zip(plate.lines, _centred(len(plate.lines), LINE_HEIGHT), strict=True)
    ]
    # An impossible position may crowd a city; its houses then overlap rather than spill over.
    spacing = min(HOUSE_SIZE, plate.box.width / max(len(pieces), 1))
    house_y = plate.box.top - HOUSE_RISE + HOUSE_SIZE / 2
    drawn_houses = [
        piece.draw(Point(x + offset, house_y))
        for piece, offset in zip(pieces, _centred(len(pieces), spacing), strict=True)
    ]
    owners = ", ".join(piece.player for piece in pieces)
    return svg.element(
        "g",
        svg.element("title", f"{label} ({owners})" if owners else label),
        svg.rectangle(plate.hit_area, class_="hit", fill="none", pointer_events="all"),
        symbols.plate(plate.box, style, on_route=on_route),
        *lines,
        *drawn_houses,
        class_=_classes("city", outside=style is None, route=on_route),
        data_city=name,
        role="button" if tappable else None,
        tabindex=0 if tappable else None,
    )


def _centred(count: int, spacing: float) -> list[float]:
    return [(index - (count - 1) / 2) * spacing for index in range(count)]


def _classes(kind: str, **states: bool) -> str:
    return " ".join([kind, *(state for state, holds in states.items() if holds)])

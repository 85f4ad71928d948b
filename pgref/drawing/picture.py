"""A board, with the state of a game on it, as one SVG element."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, pairwise

from pgref.drawing import svg, symbols
from pgref.drawing.features import features_of
from pgref.drawing.geometry import Box, Point
from pgref.drawing.layout import lay_out
from pgref.drawing.legend import Entry, draw_legend, plate_entry, special_entries, wire_entry
from pgref.drawing.lettering import shortened, text_width
from pgref.drawing.paper import sheet
from pgref.drawing.parts import CityState, LinkState, draw_city, draw_link
from pgref.drawing.pieces import houses_for
from pgref.drawing.plates import NAME_SIZE
from pgref.tables.board import Board
from pgref.tags import Markup
from pgref.wording.words import Words

_TITLE_SIZE = 26


def draw_board(
    board: Board,
    language: str,
    *,
    title: str,
    zone: Collection[str] | None = None,
    houses: Mapping[str, Collection[str]] | None = None,
    colours: Mapping[str, str] | None = None,
    routes: Collection[Sequence[str]] = (),
    selected: Collection[str] = (),
    blocked: Collection[str] = (),
    zone_only: bool = False,
    tappable: bool = False,
    framed: bool = True,
    dark_when: str | None = None,
) -> str:
    """An SVG that stands alone or goes inline: it has no ids or scripts.

    Cities are given by id. `houses` has each player's cities, in seating order, and `colours`
    the pieces that they chose. `routes` are highlighted. `zone_only` leaves out the rest of the
    board, which enlarges the zone on a phone. `tappable` adds hit areas, and makes each city a
    button. Unless `framed`, there is no heading or legend, so nothing played changes the size.
    The picture turns dark with the system or, given `dark_when`, inside an element that matches
    that selector. Raises ValueError unless the board `has_coordinates`.
    """
    layout = lay_out(board, language)
    zone = board.whole if zone is None else frozenset(zone)
    if zone_only and zone:
        layout = layout.within(zone)
    houses = houses or {}
    pieces = houses_for(list(houses), colours)
    route_cities = {city for cities in routes for city in cities}
    route_links = {frozenset(pair) for cities in routes for pair in pairwise(cities)}
    styles = dict(zip(board.regions, cycle(symbols.REGION_STYLES)))

    lines, costs = [], []
    for wire in layout.wires:
        ends = frozenset((wire.a, wire.b))
        state = LinkState(not ends <= zone, ends in route_links, wire.disputed)
        line, cost = draw_link(wire, state, tappable=tappable)
        lines.append(line)
        costs.append(cost)
    cities = [
        draw_city(
            name,
            plate,
            region=(region := board.cities[name].region),
            style=styles[region],
            houses=tuple(piece for piece in pieces if name in houses[piece.player]),
            state=CityState(
                name not in zone, name in route_cities, name in selected, name in blocked
            ),
            tappable=tappable,
        )
        for name, plate in layout.plates.items()
    ]
    parts, room = [*lines, *cities, *costs], layout.bounds

    if framed:
        words = Words(language)
        notes = (
            (plate_entry(words.say("outside the zone"), None), layout.plates.keys() - zone),
            (wire_entry(words.say("route"), on_route=True), route_links),
            (Entry(words.say("blocked"), symbols.block), blocked),
        )
        groups = [
            _region_entries(board, zone, styles, language),
            list(special_entries(layout, features_of(board), words)),
            [entry for entry, shown in notes if shown],
            [Entry(shortened(piece.player), piece.draw) for piece in pieces],
        ]
        heading, heading_room = _heading(title, room)
        legend, legend_room = draw_legend(groups, room)
        parts, room = [heading, *parts, legend], Box.holding([heading_room, room, legend_room])
    role = "group" if tappable else "img"
    return sheet(parts, room, language=language, title=title, role=role, dark_when=dark_when)


def draw_key(board: Board, language: str, *, dark_when: str | None = None) -> str:
    """What a board's special marks mean, for a map with no frame. Empty if it has none."""
    layout, words = lay_out(board, language), Words(language)
    entries = list(special_entries(layout, features_of(board), words))
    if not entries:
        return ""
    bounds = layout.bounds
    legend, room = draw_legend([entries], bounds)
    # As wide as the map, so that both shrink alike.
    room = room._replace(right=max(room.right, bounds.right))
    title = words.listed(entry.words for entry in entries)
    return sheet([legend], room, language=language, title=title, role="img", dark_when=dark_when)


def _region_entries(
    board: Board, zone: frozenset[str], styles: dict[str, symbols.RegionStyle], language: str
) -> list[Entry]:
    """The regions in play, unless the board has only one."""
    entries = []
    for region, cities in board.regions.items():
        if len(board.regions) > 1 and not zone.isdisjoint(cities):
            names = board.table.regions.get(region)
            name = (names and names.name_in(language)) or region
            entries.append(plate_entry(shortened(name), styles[region], region))
    return entries


def _heading(title: str, above: Box) -> tuple[Markup, Box]:
    """A long title shrinks to the width of the map, down to the size of a city's name."""
    words = shortened(title, 60)
    # Bold letters run about a tenth wider.
    ems = text_width(words, 1.1)
    size = max(min(_TITLE_SIZE, above.width / (ems or 1)), NAME_SIZE)
    room = Box(above.left, above.top - _TITLE_SIZE * 1.4, above.left + ems * size, above.top)
    at = Point(room.left, room.centre.y - 2)
    return svg.text(words, at, size, text_anchor="start", font_weight="bold"), room

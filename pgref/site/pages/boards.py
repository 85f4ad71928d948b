"""A page for each board: its map, its own rules, its tables and its sources."""

import re
from collections.abc import Iterator
from hashlib import sha256
from urllib.parse import urlencode

from markupsafe import Markup

from pgref.answers.board import Map, board_map
from pgref.answers.game import read_game
from pgref.drawing import draw_board, has_coordinates
from pgref.notation.options import Options
from pgref.site import clauses, figures
from pgref.site.club import Volume
from pgref.site.comparison import board_changes
from pgref.site.games import Choice
from pgref.site.markup import folded, headed, heading, jump_list, link, tag, worded
from pgref.site.pages.frame import Page, house_rules_notice, opening, page
from pgref.site.pages.plants import own_cards
from pgref.site.pages.sources import provenance
from pgref.tables import shipped
from pgref.wording.board import word_map

_IN_DARK_MODE = "[data-md-color-scheme=slate]"
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\S+) (\S+)"')


def page_name(board: str) -> str:
    """A file's name may hold anything; a page's must be safe in an address and on any disk."""
    slug = "-".join(re.findall("[a-z0-9]+", board.lower()))[:60]
    if slug == board:
        return f"board-{slug}"
    return f"board-{slug}-{sha256(ascii(board).encode()).hexdigest()[:8]}"


def board_address(game: Choice) -> str:
    return f"{page_name(game.board)}.html"


def distinct_maps(volume: Volume, editions: list[Choice]) -> dict[str, Choice]:
    """By name: the board's one map, or each edition's where they differ."""
    if all(game.rules.board.links == editions[0].rules.board.links for game in editions):
        return {volume.board_name(editions[0]): editions[0]}
    return {volume.game_name(game): game for game in editions}


def map_of(game: Choice) -> Map:
    selection = game.rules.selection
    return board_map(read_game("", Options(board=selection.board, edition=selection.edition))).body


def _map(volume: Volume, game: Choice, title: str) -> Markup:
    """The picture over a list of the same links; without coordinates, the list alone."""
    board, say = game.rules.board, volume.words.say
    listing = worded(word_map(map_of(game), volume.words_for(game.rules)))
    if not has_coordinates(board):
        return listing
    drawing = draw_board(board, volume.language, title=title, dark_when=_IN_DARK_MODE)
    width, height = _VIEW_BOX.findall(drawing)[0]
    zooms = (("in", "+", say("Zoom in")), ("out", "−", say("Zoom out")))
    buttons = (tag("button", sign, data_zoom=way, aria_label=label) for way, sign, label in zooms)
    viewer = tag(
        "pan-zoom",
        Markup(drawing),
        tag("div", buttons, slot="controls"),
        style=f"aspect-ratio: {width} / {height}",
    )
    caption = tag("figcaption", say("A schematic, not to scale. Pinch, or use + and −, to zoom."))
    as_list = folded(say("Cities and links as a list"), listing)
    return tag("figure", viewer, caption, class_="map") + as_list


def _maps(volume: Volume, editions: list[Choice]) -> Iterator[str]:
    games = distinct_maps(volume, editions)
    for name, game in games.items():
        if len(games) > 1:
            yield heading(name, game.rules.edition)
        yield _map(volume, game, name)


def _own_rules(volume: Volume, editions: list[Choice]) -> list[Markup]:
    """Each clause with the figures of the first edition in which it holds."""
    games = {clause.id: game for game in reversed(editions) for clause in game.special_rules}
    own = (clause for id_, clause in volume.club.clauses.items() if id_ in games)
    return [clauses.in_full(volume, clause, games[clause.id]) for clause in own]


def _on_board(name: str, game: Choice) -> str:
    """The address of a page that switches to this board, and keeps the rest of the reader's game."""
    return f"{name}.html?{urlencode({'map': game.board})}"


def _board(volume: Volume, editions: list[Choice]) -> Page:
    say, first = volume.words.say, editions[0]
    name = volume.board_name(first)
    source = provenance(volume, "boards", first.rules.selection.board)
    cards = own_cards(volume, first)
    sections = {
        (say("Special rules"), "special"): _own_rules(volume, editions),
        (say("Its own plants"), "plants"): [cards] if cards else [],
        (say("Set-up and refill"), "tables"): [
            folded(volume.game_name(game), figures.every_count(volume, game)) for game in editions
        ],
        (say("What this board changes"), "changes"): board_changes(volume, editions),
        (say("Sources, and how far to trust them"), "sources"): [source] if source else [],
    }
    sections = {place: parts for place, parts in sections.items() if parts}
    ways_in = (("quick", say("Player aid for this board")), ("learn", say("Learn to play on it")))
    body = [
        heading(name, "top", 1),
        *house_rules_notice(volume),
        tag("p", in_brief(volume, editions), class_="lead"),
        tag("div", (link(text, _on_board(to, first)) for to, text in ways_in), class_="tiles two"),
        jump_list(sections),
        *_maps(volume, editions),
        *headed(sections),
    ]
    return Page(page_name(first.board), name, body, scripts=["assets/pan-zoom.js"])


def in_brief(volume: Volume, editions: list[Choice]) -> str:
    sold = {game.rules.edition for game in editions}
    names = [volume.edition_name(edition) for edition in shipped("editions") if edition in sold]
    size = len(editions[0].rules.board.cities)
    return volume.words.say("{cities}. Editions: {choices}.", cities=size, choices=names)


def boards(volume: Volume) -> list[Page]:
    return [_board(volume, editions) for editions in volume.club.printings.values()]


def overview(volume: Volume) -> Page:
    def entry(editions: list[Choice]) -> Markup:
        game = editions[0]
        name = tag("h2", link(volume.board_name(game), board_address(game)))
        source = provenance(volume, "boards", game.rules.selection.board, keys=["confirmed"])
        return tag("div", name, tag("p", in_brief(volume, editions)), source)

    entries = tag("div", map(entry, volume.club.printings.values()), class_="entries")
    return page(
        volume, "boards", [*opening(volume, "boards", figures=False), entries], contents=False
    )

"""A page for each board: its map, its own rules and its tables."""

import re
from hashlib import sha256
from urllib.parse import urlencode

from markupsafe import Markup

from pgref.answers.board import board_map
from pgref.answers.differences import base_board, compare
from pgref.answers.game import read_game
from pgref.drawing import draw_board, has_coordinates
from pgref.notation.options import Options
from pgref.site import clauses, figures
from pgref.site.club import Volume
from pgref.site.comparison import changes
from pgref.site.markup import Page, capitalised, folded, heading, jump_list, link, tag, worded
from pgref.site.pages.sources import provenance
from pgref.tables import RuleSet, UserTable, shipped
from pgref.tables.files import name_of
from pgref.wording.board import word_map
from pgref.wording.words import Words

_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ (\d+) (\d+)"')


def _page_name(board: str | UserTable) -> str:
    """A file's name may hold anything; a page's must be safe in an address and on any disk."""
    name = name_of(board)
    slug = "-".join(re.findall("[a-z0-9]+", name.lower()))[:60]
    return (
        f"board-{slug}"
        if slug == name
        else f"board-{slug}-{sha256(ascii(name).encode()).hexdigest()[:8]}"
    )


def _printings(volume: Volume, board: str | UserTable) -> list[RuleSet]:
    """The club's edition, then any other whose map is not the same."""
    club = volume.club
    first = club.rules_on(board)
    others = (club.rules_on(board, edition) for edition in shipped("editions"))
    return [first, *(rules for rules in others if rules.board.links != first.board.links)]


def _listing(volume: Volume, rules: RuleSet) -> Markup:
    game = read_game("", Options(board=rules.selection.board, edition=rules.edition))
    return worded(word_map(board_map(game).data, Words(volume.language, rules)))


def _map(volume: Volume, rules: RuleSet, title: str, file: str) -> tuple[Markup, dict[str, str]]:
    """The picture over a list of the same links; without coordinates, the list alone."""
    if not has_coordinates(rules.board):
        return _listing(volume, rules), {}
    say = volume.words.say
    drawing = draw_board(rules.board, volume.language, title=title)
    width, height = _VIEW_BOX.findall(drawing)[0]
    image = tag("img", src=file, alt=say("Map of {name}", name=title), width=width, height=height)
    caption = tag("figcaption", say("A schematic, not to scale. Open it to zoom in."))
    figure = tag("figure", link(image, file), caption, class_="map")
    listing = folded(say("Cities and links as a list"), _listing(volume, rules))
    return figure + listing, {file: drawing}


def _differences(volume: Volume, board: str | UserTable) -> list[str]:
    base = base_board(board)
    parts: list[str] = []
    for edition in shipped("editions"):
        found = compare(volume.club.rules_on(base, edition), volume.club.rules_on(board, edition))
        if listed := changes(volume, found, but=("refill", "income", "fuel.prices")):
            parts.append(folded(capitalised(volume.edition_name(edition)), listed))
    title = volume.words.say("Changes from {board}", board=base)
    return [heading(title, "changes"), *parts] if parts else []


def _board(volume: Volume, board: str | UserTable) -> Page:
    words, name, page = volume.words, volume.board_name(board), _page_name(board)
    body = [heading(name, "top", 1), *figures.house_rules_notice(volume)]
    files: dict[str, str] = {}
    printings = _printings(volume, board)
    labels = {rules.edition: capitalised(volume.edition_name(rules.edition)) for rules in printings}
    if len(printings) > 1:
        body.append(jump_list((label, edition) for edition, label in labels.items()))
    for rules in printings:
        title = name
        if len(printings) > 1:
            title = volume.game_name(board, rules.edition)
            body.append(heading(labels[rules.edition], rules.edition))
        shown, drawing = _map(volume, rules, title, f"{page}.{rules.edition}.svg")
        body.append(shown)
        files |= drawing
    rules = printings[0]
    if own := [c for c in volume.clauses if rules.in_play["board"] & {*c.only.get("board", ())}]:
        body.append(heading(words.say("Special rules"), "special"))
        body += (clauses.section(c, clauses.in_full(volume, c, rules)) for c in own)
    quick = f"quick.html?{urlencode({'board': name_of(board)})}"
    body += [
        heading(words.say("Set-up and refill"), "tables"),
        tag("p", link(words.say("Quick reference for this board"), quick)),
        *figures.full_tables(volume, board),
        *_differences(volume, board),
    ]
    if source := provenance(volume, "boards", board):
        body += [heading(words.say("Sources"), "sources"), source]
    return Page(page, name, body, files)


def boards(volume: Volume) -> list[Page]:
    return [_board(volume, board) for board in volume.club.boards]

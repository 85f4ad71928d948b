"""A board as text."""

from collections import defaultdict

from pgref.answers.answer import Context
from pgref.answers.board import Map
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.building import word_path
from pgref.wording.words import Words


def map_title(context: Context, words: Words) -> str:
    return words.listed(
        [words.table("boards", context.map), words.table("editions", context.edition)]
    )


def _neighbours(board: Map, words: Words) -> dict[str, list[str]]:
    """Each city's links within the zone, cheapest first."""
    zone = {city.city for city in board.cities if city.in_zone}
    neighbours = defaultdict(list)
    for link in sorted(board.links, key=lambda link: link.cost):
        cost = str(link.cost) + "?" * link.disputed
        for city, other in ((link.a, link.b), (link.b, link.a)):
            if other in zone:
                neighbours[city].append(f"{words.city(other)} {cost}")
    return neighbours


def _listing(board: Map, words: Words) -> Blocks:
    neighbours = _neighbours(board, words)
    outside = [city.city for city in board.cities if not city.in_zone]
    for region, cities in board.regions.items():
        rows = [[words.city(c), words.listed(neighbours[c])] for c in cities if c not in outside]
        if rows:
            yield Line(words.region(region), "heading")
            yield Table((), rows, "ll")
    if outside:
        yield Line(words.say("Outside the zone: {cities}", cities=outside))
    houses = [[words.player(name), words.cities(c)] for name, c in board.houses.items() if c]
    if houses:
        yield Line(words.say("Houses"), "heading")
        yield Table((), houses, "ll")


def word_map(board: Map, words: Words) -> Blocks:
    if board.path:
        yield from word_path(board.path, words)
    if board.svg:
        yield Line(words.say("The map is in {file}.", file=board.svg))
    elif not board.path or board.path.route:
        yield from _listing(board, words)

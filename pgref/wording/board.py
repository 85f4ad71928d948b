"""A board as text."""

from collections import defaultdict

from pgref.answers.answer import Context
from pgref.answers.board import Map, MapCity
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.building import word_path
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_TAGS = {
    "start": N_("a network may start here"),
    "no-nuclear": N_("gives no right to bid on uranium plants"),
    "garbage-discount": N_("a house here makes garbage cheaper"),
    "transregional": N_("transregional city"),
    "foreign": N_("foreign country: never a first city"),
}


def map_title(context: Context, words: Words) -> str:
    return words.listed(
        [words.table("boards", context.map), words.table("editions", context.edition)]
    )


def _neighbours(board: Map, words: Words) -> dict[str, list[str]]:
    """Each city's links within the zone, cheapest first."""
    zone = {city.city for city in board.cities if city.in_zone}
    neighbours = defaultdict(list)
    costs_nothing = not any(link.cost for link in board.links)
    for link in sorted(board.links, key=lambda link: link.cost):
        cost = ("" if costs_nothing else str(link.cost)) + "?" * link.disputed
        for city, other in ((link.a, link.b), (link.b, link.a)):
            if other in zone:
                neighbours[city].append(f"{words.city(other)} {cost}".rstrip())
    return neighbours


def tag_meaning(tag: str, words: Words) -> str | None:
    return words.say(_TAGS[tag]) if tag in _TAGS else None


def _features(city: MapCity, words: Words) -> str:
    found = [words.say("entry {cost}", cost=city.toll)] if city.toll else []
    if city.spaces:
        found.append(words.say("houses {prices}", prices="/".join(map(str, city.spaces))))
    found += filter(None, (tag_meaning(tag, words) for tag in city.tags))
    return f"({words.listed(found)})" if found else ""


def city_lines(board: Map, words: Words) -> dict[str, str]:
    """Each city's links and features, by its id."""
    neighbours = _neighbours(board, words)
    return {
        city.city: words.joined([words.listed(neighbours[city.city]), _features(city, words)])
        for city in board.cities
    }


def _listing(board: Map, words: Words) -> Blocks:
    lines = city_lines(board, words)
    outside = [city.city for city in board.cities if not city.in_zone]
    for region, cities in board.regions.items():
        rows = [[words.city(city), lines[city]] for city in cities if city not in outside]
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

"""How far the links under an answer can be trusted."""

from collections.abc import Sequence

from pgref.answers.answer import Route
from pgref.engine.network import network
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.tables.board import LinkCost


def _would_shorten(position: Position, link: LinkCost, route: Route) -> bool:
    owners = (player.cities for player in position.players if route[0] in player.cities)
    sources = min(owners, key=len, default=route[:1])
    ours, theirs = network(position), network(position._replace(links=(*position.links, link)))
    end = ours.index[route[-1]]
    return {*sources} <= ours.index.keys() and theirs.reach(sources)[end] < ours.reach(sources)[end]


def link_doubts(position: Position, routes: Sequence[Route]) -> list[Finding]:
    board = position.board
    routes = [route for route in routes if route[1:] and position.cities_in_play >= {*route}]
    pairs = {pair for pair in board.disputed if any(pair.issubset(route) for route in routes)}
    for link in board.other_links:
        pair = frozenset(link[:2])
        if pair in board.disputed and any(_would_shorten(position, link, r) for r in routes):
            pairs.add(pair)
    doubts = [finding("disputed-link", cities=pair) for pair in sorted(map(sorted, pairs))]
    one_source = routes and position.rules.links_from_one_source
    return doubts or ([finding("links-from-one-source")] if one_source else [])

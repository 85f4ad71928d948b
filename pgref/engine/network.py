"""Cheapest routes within a zone."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from pgref.tables import Board

UNREACHABLE = 10**9


class Network(dict[str, dict[str, int]]):
    """`network[a][b]` is the cheapest connection. Each row is worked out on first use."""

    def __init__(self, board: Board, zone: frozenset[str]) -> None:
        self.cities = tuple(city for city in board.cities if city in zone)
        self.links = {
            city: {other: cost for other, cost in board.links[city].items() if other in zone}
            for city in self.cities
        }
        self._routes: dict[str, dict[str, tuple[str, ...]]] = {}

    def __missing__(self, start: str) -> dict[str, int]:
        costs = dict.fromkeys(self.cities, UNREACHABLE)
        routes: dict[str, tuple[str, ...]] = {}
        # Of two routes at one price, the one with fewer links is easier to follow.
        frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
        while frontier:
            cost, links, route = heappop(frontier)
            city = route[-1]
            if city not in routes:
                costs[city], routes[city] = cost, route
                for other, link in self.links[city].items():
                    if other not in routes:
                        heappush(frontier, (cost + link, links + 1, (*route, other)))
        self[start], self._routes[start] = costs, routes
        return costs

    def route(self, sources: Iterable[str], city: str) -> tuple[str, ...]:
        """The cheapest route from any of `sources`; empty if there is none."""
        costs, routes = self[city], self._routes[city]
        reachable = [source for source in sources if source in routes]
        start = min(reachable, key=lambda s: (costs[s], len(routes[s])), default=None)
        return () if start is None else routes[start][::-1]

    def link_costs(self, route: tuple[str, ...]) -> list[int]:
        return [self.links[a][b] for a, b in pairwise(route)]


@lru_cache(maxsize=1024)
def network_of(board: Board, zone: frozenset[str]) -> Network:
    return Network(board, zone)

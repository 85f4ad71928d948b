"""Cheapest routes within a zone."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from pgref.engine.position import Position
from pgref.tables import Board

UNREACHABLE = 10**9


class Network(dict[str, list[int]]):
    """`network[a]` has the cheapest connection from `a` to each of `cities`, in their order.

    Each row is worked out on first use.
    """

    def __init__(self, board: Board, zone: frozenset[str], toll_on_arrival: bool) -> None:
        self.cities = tuple(city for city in board.cities if city in zone)
        self.index = {city: at for at, city in enumerate(self.cities)}
        tolls = {city: board.cities[city].toll for city in self.cities}
        # The part of each city's toll that a route pays if it ends there, and the part it is spared.
        self.arrival = {city: toll * toll_on_arrival for city, toll in tolls.items()}
        self._spared = {city: toll - self.arrival[city] for city, toll in tolls.items()}
        self.links = {
            city: {to: cost + tolls[to] for to, cost in board.links[city].items() if to in zone}
            for city in self.cities
        }
        self._routes: dict[str, dict[str, tuple[str, ...]]] = {}
        # Between builds, every question is about the same few networks.
        self.reach = lru_cache(maxsize=256)(self._reach)

    def __missing__(self, start: str) -> list[int]:
        costs = [UNREACHABLE] * len(self.cities)
        routes: dict[str, tuple[str, ...]] = {}
        # Of two routes at one price, the one with fewer links is easier to follow.
        frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
        while frontier:
            cost, links, route = heappop(frontier)
            city = route[-1]
            if city not in routes:
                costs[self.index[city]], routes[city] = links and cost - self._spared[city], route
                for other, link in self.links[city].items():
                    if other not in routes:
                        heappush(frontier, (cost + link, links + 1, (*route, other)))
        self[start], self._routes[start] = costs, routes
        return costs

    def cost(self, start: str, end: str) -> int:
        return self[start][self.index[end]]

    def _reach(self, sources: tuple[str, ...]) -> list[int]:
        """The cheapest connection to each city from any of these, of which there must be one."""
        rows = [self[source] for source in sources]
        return list(map(min, zip(*rows, strict=True)))

    def route(self, sources: Iterable[str], city: str) -> tuple[str, ...]:
        """The cheapest route from any of `sources`; empty if there is none."""
        costs = {source: self.cost(source, city) for source in sources}
        routes = [self._routes[s][city] for s, cost in costs.items() if cost < UNREACHABLE]
        return min(routes, key=lambda route: (costs[route[0]], len(route)), default=())

    def link_costs(self, route: tuple[str, ...]) -> list[int]:
        """Each includes any toll of the city that it leads to."""
        costs = [self.links[a][b] for a, b in pairwise(route)]
        return costs[:-1] + [last - self._spared[route[-1]] for last in costs[-1:]]


_cached_network = lru_cache(maxsize=1024)(Network)


def network(position: Position) -> Network:
    return _cached_network(position.board, position.cities_in_play, position.rules.toll_on_arrival)

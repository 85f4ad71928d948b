"""Cheapest routes within a zone."""

from collections.abc import Iterable
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from pgref.engine.position import Position
from pgref.engine.rows import Rows
from pgref.tables import Board

UNREACHABLE = 10**9


class Network:
    """The routes from each city are worked out on first use."""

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
        self._rows = Rows(len(self.cities))
        self._routes = cache(self._routes_from)
        self._row = cache(self._row_from)
        # Between builds, every question is about the same few networks.
        self.reach = lru_cache(maxsize=256)(self._reach)

    def _routes_from(self, start: str) -> dict[str, tuple[int, tuple[str, ...]]]:
        """The cost and the route to each city that has one."""
        routes: dict[str, tuple[int, tuple[str, ...]]] = {}
        # Of two routes at one price, the one with fewer links is easier to follow.
        frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
        while frontier:
            cost, links, route = heappop(frontier)
            city = route[-1]
            if city not in routes:
                routes[city] = links and cost - self._spared[city], route
                for other, link in self.links[city].items():
                    if other not in routes:
                        heappush(frontier, (cost + link, links + 1, (*route, other)))
        return routes

    def _row_from(self, start: str) -> int:
        return self._rows.pack(self.cost(start, end) for end in self.cities)

    def cost(self, start: str, end: str) -> int:
        routes = self._routes(start)
        return routes[end][0] if end in routes else UNREACHABLE

    def _reach(self, sources: tuple[str, ...]) -> tuple[int, ...]:
        """The cheapest connection to each city from any of these. A first city needs none."""
        if not sources:
            return (0,) * len(self.cities)
        return self._rows.least(map(self._row, sources))

    def route(self, sources: Iterable[str], city: str) -> tuple[str, ...]:
        """The cheapest route from any of `sources`; empty if there is none."""
        found = (routes[city] for routes in map(self._routes, sources) if city in routes)
        return min(found, key=lambda one: (one[0], len(one[1])), default=(0, ()))[1]

    def link_costs(self, route: tuple[str, ...]) -> list[int]:
        """Each includes any toll of the city that it leads to."""
        costs = [self.links[a][b] for a, b in pairwise(route)]
        return costs[:-1] + [last - self._spared[route[-1]] for last in costs[-1:]]


_cached_network = lru_cache(maxsize=1024)(Network)


def network(position: Position) -> Network:
    return _cached_network(position.board, position.cities_in_play, position.rules.toll_on_arrival)

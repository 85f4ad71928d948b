"""Exact building plans.

The cheapest order for a set of cities is a minimum spanning tree over cheapest connections, so
"nearest next" is exact once the set is chosen. The set is chosen by branch and bound.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from pgref.engine.building import free_spaces, network, place_houses, prices
from pgref.engine.network import UNREACHABLE
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.findings import InputError, Refusal

# Partial plans examined before a search is refused: a few seconds' work.
MAX_WORK = 20_000


class Plan(NamedTuple):
    total: int
    order: tuple[str, ...]


def cheapest_order(position: Position, player: Player, cities: Sequence[str]) -> tuple[str, ...]:
    """Raises `Refusal` if one of the cities is closed whatever the order."""
    costs, left = network(position), list(cities)
    order: list[str] = []
    if not player.cities and left:
        starts = prices(position, player)
        order.append(next((city for city in left if city in starts), left[0]))
        left.remove(order[0])
    # Trying the builds first names the rule against any that is closed.
    place_houses(Play(position), player.name, [*order, *left])
    while left:
        built = (*player.cities, *order)
        order.append(min(left, key=lambda city: min(costs[city][own] for own in built)))
        left.remove(order[-1])
    return tuple(order)


def _joined(first: list[float], second: list[float], gap: float, most: int) -> list[float]:
    """The least price of each number of cities, up to `most`, from two clusters."""
    least = first + [inf] * (min(most + 1, len(first) + len(second) - 1) - len(first))
    for taken, price in enumerate(second[1:], start=1):
        least[taken] = min(least[taken], first[0] + price)
        for other in range(1, min(len(first), len(least) - taken)):
            if (both := first[other] + gap + price) < least[other + taken]:
                least[other + taken] = both
    return least


class _Search:
    """Branches on building or excluding the nearest city, so each set is visited once."""

    def __init__(self, position: Position, player: Player) -> None:
        costs = network(position)
        self.starts = prices(position, player)
        # With a network, every city within reach can be built next.
        candidates = list(self.starts) if player.cities or not self.starts else costs.cities
        houses = free_spaces(position, player, candidates, position.houses())
        self.cities = list(houses)
        self.house = list(houses.values())
        self.link = [[costs[a][b] for b in self.cities] for a in self.cities]
        self.reach = [min((costs[a][b] for b in player.cities), default=-1) for a in self.cities]
        self.is_first = not player.cities
        self.work = 0
        self.limit = 0
        self.best: tuple[int, ...] | None = None

    def _roots(self) -> Iterator[tuple[tuple[int, ...], int, dict[int, int]]]:
        if not self.is_first:
            yield (), 0, dict(enumerate(self.reach))
            return
        left = set(range(len(self.cities)))
        starts = [city for city in left if self.cities[city] in self.starts]
        # Trying well-connected starts first finds a good plan early, which prunes the rest.
        for start in sorted(starts, key=lambda city: sum(sorted(self.link[city])[:6])):
            left.remove(start)
            yield (start,), self.house[start], {city: self.link[start][city] for city in left}

    def _least_to_add(self, reach: dict[int, int], count: int) -> float:
        """A lower bound on the price of `count` more cities.

        Prim's order lays the cities out as nested clusters, each cut off from the rest by links of
        at least some cost. Building on both sides of such a gap must pay it, so a knapsack over
        the clusters bounds every plan.
        """
        # Each cluster has the gap before it and its least price by number of cities. The player's
        # own network comes first, as one city that must be taken.
        clusters: list[tuple[float, list[float]]] = [(inf, [inf, 0])]
        left = dict(reach)
        while True:
            city = min(left, key=left.__getitem__, default=None)
            gap = inf if city is None else left.pop(city)
            while len(clusters) > 1 and clusters[-1][0] <= gap:
                (before, first), (between, second) = clusters[-2:]
                clusters[-2:] = [(before, _joined(first, second, between, count + 1))]
            if city is None:
                return clusters[0][1][count + 1]
            clusters.append((gap, [0, self.house[city]]))
            left = self._nearer(left, city)

    def _nearer(self, reach: dict[int, int], built: int) -> dict[int, int]:
        links = self.link[built]
        return {city: links[city] if links[city] < cost else cost for city, cost in reach.items()}

    def _extend(self, built: tuple[int, ...], paid: int, reach: dict[int, int], count: int) -> None:
        if not count:
            if paid < self.limit:
                self.limit, self.best = paid, built
            return
        while len(reach) >= count and paid + self._least_to_add(reach, count) < self.limit:
            self.work += 1
            if self.work > MAX_WORK:
                raise InputError("plan-too-large", limit=MAX_WORK)
            city = min(reach, key=reach.__getitem__)
            total = paid + reach.pop(city) + self.house[city]
            self._extend((*built, city), total, self._nearer(reach, city), count - 1)

    def cheapest(self, count: int, budget: int) -> Plan | None:
        self.limit, self.best = budget + 1, None
        for built, paid, reach in self._roots():
            self._extend(built, paid, reach, count - len(built))
        if self.best is None:
            return None
        return Plan(self.limit, tuple(self.cities[city] for city in self.best))


def _room_to_grow(position: Position, player: Player, search: _Search) -> int:
    most = position.rules.max_cities
    return min(len(search.cities), UNREACHABLE if most is None else most - player.city_count)


def cheapest_count(position: Position, player: Player, count: int) -> Plan:
    if count <= 0:
        return Plan(0, ())
    search = _Search(position, player)
    most = max(0, _room_to_grow(position, player, search))
    plan = search.cheapest(count, UNREACHABLE - 1) if count <= most else None
    if plan is None:
        rule = "city-slots" if position.rules.max_cities is None else "first-game"
        raise Refusal("too-few-cities", rule, player=player.name, cities=min(most, count - 1))
    return plan


def most_for(position: Position, player: Player, budget: int) -> Plan:
    """The most cities that the budget buys, as cheaply as possible."""
    search = _Search(position, player)
    best, low, high = Plan(0, ()), 1, _room_to_grow(position, player, search)
    while low <= high:
        count = (low + high) // 2
        if plan := search.cheapest(count, min(budget, UNREACHABLE - 1)):
            best, low = plan, count + 1
        else:
            high = count - 1
    return best

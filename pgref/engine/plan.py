"""Exact building plans.

The cheapest order for a set of cities is a minimum spanning tree over cheapest connections, so
"nearest next" is exact once the set is chosen. The set is chosen by branch and bound.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pgref.engine.building import free_spaces, network, place_houses, prices
from pgref.engine.network import UNREACHABLE
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.findings import InputError, Refusal

# Partial plans examined before a search is refused: a few seconds' work.
MAX_WORK = 400_000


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
        self.neighbours = [
            sorted((cost, other) for other, cost in enumerate(row) if other != city)
            for city, row in enumerate(self.link)
        ]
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
        for start in sorted(starts, key=lambda city: sum(c for c, _ in self.neighbours[city][:6])):
            left.remove(start)
            yield (start,), self.house[start], {city: self.link[start][city] for city in left}

    def _least_to_add(self, reach: dict[int, int], count: int) -> int:
        """Each further city pays its house and at least its cheapest possible connection."""
        floors = []
        for city, floor in reach.items():
            for cost, other in self.neighbours[city]:
                if cost >= floor:
                    break
                if other in reach:
                    floor = cost
                    break
            floors.append(floor + self.house[city])
        floors.sort()
        return sum(floors[:count])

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
            links = self.link[city]
            nearer = {o: links[o] if links[o] < cost else cost for o, cost in reach.items()}
            self._extend((*built, city), total, nearer, count - 1)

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
    if not count:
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

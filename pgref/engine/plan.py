"""Exact building plans.

The cheapest order for a set of cities is a minimum spanning tree over cheapest connections, so
"nearest next" is exact once the set and its roots are chosen. A root is a first city, or one that
a once-only bypass enters. Roots are tried in turn, and the set is chosen by branch and bound.
"""

from collections.abc import Collection, Iterator, Sequence
from math import inf
from typing import NamedTuple

from pgref.engine.building import place_houses
from pgref.engine.network import UNREACHABLE
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.sites import Sites, survey
from pgref.findings import InputError, Refusal

# Partial plans examined before a search is refused: a few seconds' work.
MAX_WORK = 20_000


class Plan(NamedTuple):
    total: int
    order: tuple[str, ...]
    # As in `Build`.
    bypassing: tuple[str, ...] = ()


class _Start(NamedTuple):
    """The roots of a plan, their price, and the connection to each city that may follow."""

    built: tuple[int, ...]
    paid: int
    reach: dict[int, int]
    bypassing: tuple[str, ...] = ()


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

    def __init__(self, position: Position, player: Player, among: Collection[str] | None) -> None:
        self.sites = sites = survey(position, player, among)
        network, houses = sites.network, sites.house_prices()
        self.cities = [city for city in houses if among is None or city in among]
        if position.step is None:  # A later house may go where a first one may not.
            position.by_step(lambda known: Sites(known, player).house_prices().keys() >= {*self.cities})  # fmt: skip
        # With the last toll counted as part of the house, a connection costs the same both ways.
        self.arrival = [network.arrival[city] for city in self.cities]
        self.house = [houses[city] + network.arrival[city] for city in self.cities]
        self.link = [self._from((city,)) for city in self.cities]
        self.most_toll = max(city.toll for city in position.board.cities.values())
        self.room = min(len(self.cities), sites.most_cities - player.city_count)
        self.work = 0
        self.limit = 0
        self.best: Plan | None = None

    def _from(self, sources: tuple[str, ...]) -> list[int]:
        network, bypass = self.sites.network, self.sites.bypass
        reach = network.reach(sources)
        costs = [max(0, reach[network.index[c]] - network.arrival[c]) for c in self.cities]
        if bypass is None or bypass.once:
            return costs
        pairs = zip(self.cities, costs, strict=True)
        return [min(cost, bypass.cost) if city in bypass.cities else cost for city, cost in pairs]

    def _most_promising_first(self, cities: Collection[str]) -> list[int]:
        """A good plan found early prunes the rest. A first city saves its toll, so that leads."""
        found = (at for at, city in enumerate(self.cities) if city in cities)
        return sorted(found, key=lambda at: (-self.arrival[at], sum(sorted(self.link[at])[:6])))

    def _with_bypass(self, start: _Start, sites: Sites) -> Iterator[_Start]:
        yield start
        if not (bypass := sites.bypass) or not bypass.once:
            return
        left = dict(start.reach)
        for root in self._most_promising_first(bypass.cities):
            if left.get(root, 0) > bypass.cost:
                others = {city: cost for city, cost in left.items() if city != root}
                paid = start.paid + bypass.cost + self.house[root]
                named = (self.cities[root],) if bypass.on_request else ()
                yield _Start((*start.built, root), paid, self._nearer(others, root), named)
                if left[root] >= UNREACHABLE:  # Any plan that has this city can be rooted in it.
                    del left[root]

    def _starts(self) -> Iterator[_Start]:
        sites, builder = self.sites, self.sites.builder
        if builder.cities:
            reach = dict(enumerate(self._from(builder.cities)))
            yield from self._with_bypass(_Start((), 0, reach), sites)
            return
        left = set(range(len(self.cities)))
        for first in self._most_promising_first(sites.totals()):
            left.remove(first)
            outcome = Outcome(sites.position)
            (quote,) = place_houses(outcome, builder.name, [self.cities[first]])
            then = Sites(outcome.position, outcome.position.player(builder.name))
            start = _Start((first,), quote.total, {city: self.link[first][city] for city in left})
            yield from self._with_bypass(start, then)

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

    def _within(self, reach: dict[int, int], count: int, budget: int) -> dict[int, int]:
        """The cities that a plan of `count` more could include for less than the budget."""
        others = sum(sorted(self.house[city] for city in reach)[: count - 1])
        # Each house on the way saves the toll of its own city at most.
        saved = (count - 1) * self.most_toll
        return {
            city: cost
            for city, cost in reach.items()
            if others + self.house[city] + max(0, cost - saved) < budget
        }

    def _extend(self, so_far: _Start, count: int) -> None:
        built, paid, reach, bypassing = so_far
        if not count and paid < self.limit:
            order = tuple(self.cities[city] for city in built)
            self.limit, self.best = paid, Plan(paid, order, bypassing)
        while count > 0:
            reach = self._within(reach, count, self.limit - paid)
            if len(reach) < count or paid + self._least_to_add(reach, count) >= self.limit:
                return
            self.work += 1
            if self.work > MAX_WORK:
                raise InputError("plan-too-large", limit=MAX_WORK)
            city = min(reach, key=reach.__getitem__)
            total = paid + reach.pop(city) + self.house[city]
            nearer = self._nearer(reach, city)
            self._extend(_Start((*built, city), total, nearer, bypassing), count - 1)

    def cheapest(self, count: int, budget: int = UNREACHABLE) -> Plan | None:
        self.limit, self.best = min(budget + 1, UNREACHABLE), None
        for start in self._starts() if count <= self.room else ():
            self._extend(start, count - len(start.built))
        return self.best


def cheapest_order(position: Position, player: Player, cities: Sequence[str]) -> Plan:
    """Raises `Refusal` if one of the cities is closed whatever the order."""
    search = _Search(position, player, cities)
    if plan := search.cheapest(len(cities)):
        return plan
    # Trying the builds names the rule against them.
    starts = search.sites.totals()
    order = sorted(cities, key=lambda city: city not in starts)
    quotes = place_houses(Outcome(position), player.name, order)
    return Plan(sum(quote.total for quote in quotes), tuple(order))


def most_for(position: Position, player: Player, budget: int) -> Plan:
    """The most cities that the budget buys, as cheaply as possible."""
    search = _Search(position, player, None)
    best, low, high = Plan(0, ()), 1, search.room
    while low <= high:
        middle = (low + high) // 2
        if plan := search.cheapest(middle, budget):
            best, low = plan, middle + 1
        else:
            high = middle - 1
    return best


def cheapest_count(position: Position, player: Player, count: int) -> Plan:
    if count <= 0:
        return Plan(0, ())
    search = _Search(position, player, None)
    if plan := search.cheapest(count):
        return plan
    limit, room = search.sites.limit, max(0, min(search.room, count - 1))
    rule = limit.rule if limit and search.room < len(search.cities) + (not search.cities) else None
    raise Refusal("too-few-cities", rule or "city-slots", player=player.name, cities=room)

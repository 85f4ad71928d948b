"""The building rule: which cities are open to a player, at what price, and why the rest are not."""

from collections.abc import Collection, Container, Iterable
from typing import NamedTuple

from pgref.engine.network import UNREACHABLE, network
from pgref.engine.position import Player, Position
from pgref.findings import Finding, Refusal, finding

_OWN_CITY = finding("own-city", "one-house-per-city")
_FIRST_CITY_TAKEN = finding("first-city-taken", "first-city-empty")


class Bypass(NamedTuple):
    """A special rule's way into some cities, for a flat `cost` in place of the route."""

    rule: str
    cost: int
    cities: Collection[str]
    # A player who has used it has it no more.
    once: bool = False
    # It is used where the move says so, rather than wherever it is cheaper.
    on_request: bool = False
    # The position does not say whether the player still has it.
    unsure: bool = False


class Quote(NamedTuple):
    city: str
    connection: int
    house: int
    total: int
    route: tuple[str, ...]
    links: list[int]
    houses_there: int
    # The rule of the bypass that stands in for a route.
    bypass: str | None = None


class Sites:
    """The board as one builder finds it in a known Step. Special rules amend it in `survey`."""

    most_cities = UNREACHABLE
    limit: Finding | None = None
    bypass: Bypass | None = None
    first_must_be_empty = True

    def __init__(self, position: Position, builder: Player) -> None:
        self.position, self.builder = position, builder
        self.network = network(position)
        self.spaces = position.rules.spaces[position.step or position.rules.last_step]
        # The spaces that are passed over in each city, from the cheapest.
        self.taken = self.houses = position.houses()
        self.closed: dict[str, Finding] = {}
        # Closed to the next house, but perhaps not to a later one of the same turn.
        self.not_yet: dict[str, Finding] = {}
        for city in builder.cities:
            if city not in self.network.index:
                facts = {"player": builder.name, "city": city}
                raise Refusal("house-outside-zone", "no-route-outside-zone", **facts)
            self.closed[city] = _OWN_CITY
        for rule in position.special_rules:
            rule.survey(self)
        if self.first_must_be_empty and not builder.cities:
            self._close_to_a_first_house()

    def close(self, cities: Iterable[str], why: Finding, *, for_now: bool = False) -> None:
        closed = self.not_yet if for_now else self.closed
        for city in cities:
            closed.setdefault(city, why)

    def stop_at(self, cities: int, why: Finding) -> None:
        if cities < self.most_cities:
            self.most_cities, self.limit = cities, why
        if self.builder.city_count >= cities:
            self.close(self.network.cities, why)

    def _close_to_a_first_house(self) -> None:
        """It goes in an empty city or, if there is none, on the cheapest open space."""
        prices = {c: price for c, price in self.house_prices().items() if c not in self.not_yet}
        occupied = [city for city in prices if self.taken.get(city)]
        if len(occupied) == len(prices):
            occupied = [city for city in prices if prices[city] > min(prices.values())]
        self.close(occupied, _FIRST_CITY_TAKEN, for_now=True)

    def _with_houses(self, sources: tuple[str, ...], closed: Container[str]) -> dict[str, int]:
        """The price of each city's next space, plus that of the route or a cheaper bypass."""
        taken, spaces, bypass = self.taken, self.spaces, self.bypass
        flat = bypass.cost if bypass and not bypass.on_request else UNREACHABLE
        served = bypass.cities if bypass else ()
        reach, totals = self.network.reach(sources), {}
        for city, at in self.network.index.items():
            if city not in closed:
                prices, there = spaces[city], taken[city] if city in taken else 0  # noqa: SIM401
                if there < len(prices):
                    if reach[at] > flat and city in served:
                        totals[city] = flat + prices[there]
                    elif reach[at] < UNREACHABLE:
                        totals[city] = reach[at] + prices[there]
        return totals

    def house_prices(self) -> dict[str, int]:
        """For each city that the builder could enter this turn."""
        return self._with_houses((), self.closed)

    def totals(self) -> dict[str, int]:
        """For each city that is open to the next house, with no bypass requested."""
        closed = self.closed | self.not_yet if self.not_yet else self.closed
        return self._with_houses(self.builder.cities, closed)

    def totals_on_request(self) -> dict[str, int]:
        """The cities that a bypass would open if the move asked for it."""
        bypass = self.bypass
        if not (bypass and bypass.on_request and self.builder.cities):
            return {}
        prices = self.house_prices().items()
        return {city: house + bypass.cost for city, house in prices if city in bypass.cities}

    def why_closed(self, city: str, *, bypassing: bool = False) -> Finding | None:
        position, cites = self.position, self.position.rules.cites
        if city not in position.cities_in_play:
            why = finding("outside-zone", "no-route-outside-zone")
        elif city in self.closed:
            why = self.closed[city]
        elif self.taken.get(city, 0) >= len(self.spaces[city]):
            unusual = self.spaces[city] != position.rules.house_prices[: position.step]
            kind = "city-full" if self.spaces[city] else "city-not-open"
            why = finding(kind, cites.of("city-slots") if unusual else "city-slots")
        elif city in self.not_yet:
            why = self.not_yet[city]
        elif bypassing or city in self.totals():
            return None
        elif self.bypass and city in self.bypass.cities:
            why = finding("bypass-only", self.bypass.rule)
        else:
            why = finding("cut-off", "no-route-outside-zone")
        facts = {"player": self.builder.name, "city": city, "players": position.owners(city)}
        return why._replace(facts=facts | {"step": position.step} | why.facts)

    def quote(self, city: str, *, bypassing: bool = False) -> Quote:
        """The arithmetic of one build in the zone, legal or not."""
        rules, bypass, own = self.position.rules, self.bypass, self.builder.cities
        spaces, there = rules.spaces[3][city], self.taken.get(city, 0)
        house = spaces[min(there, len(spaces) - 1)]
        route = self.network.route(own, city)
        links = self.network.link_costs(route)
        if own and bypass and city in bypass.cities:
            cheaper = not route or bypass.cost < sum(links)
            if bypassing or (cheaper and not bypass.on_request):
                cost = bypass.cost
                return Quote(city, cost, house, cost + house, (city,), [], there, bypass.rule)
        return Quote(city, sum(links), house, sum(links) + house, route or (city,), links, there)


def survey(position: Position, builder: Player, cities: Collection[str] | None = None) -> Sites:
    """Asks for the Step only if it changes which of these cities, or of all, are open."""
    if position.step is not None:
        return Sites(position, builder)

    def open_among_them(known: Position) -> set[str]:
        sites = Sites(known, builder)
        found = {*sites.totals(), *sites.totals_on_request()}
        return found if cities is None else found.intersection(cities)

    position.by_step(open_among_them)
    return Sites(position._replace(step=position.rules.last_step), builder)


def prices(position: Position, builder: Player) -> dict[str, int]:
    """The total for each city open to the player, whatever their cash."""
    return survey(position, builder).totals()

"""Phase 4: where a player may build, and at what price."""

from collections import Counter
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from pgref.engine.moves import Build
from pgref.engine.network import UNREACHABLE, Network, network_of
from pgref.engine.play import Play
from pgref.engine.position import Player, Position, need
from pgref.engine.trust import follow_house
from pgref.findings import Finding, Refusal, finding


class Quote(NamedTuple):
    city: str
    connection: int
    house: int
    total: int
    route: tuple[str, ...]
    links: list[int]
    houses_there: int


def network(position: Position) -> Network:
    return network_of(position.rules.board, position.cities_in_play)


def _reserved_by_others(position: Position, player: Player) -> dict[str, str]:
    if (position.step or 1) > 1:
        return {}
    return {p.reserved: p.name for p in position.players if p.reserved and p.name != player.name}


def free_spaces(
    position: Position, player: Player, cities: Iterable[str], houses: Counter[str]
) -> dict[str, int]:
    """The house price in each of these cities that has a space for this player's network."""
    prices = position.rules.house_prices
    reserved = _reserved_by_others(position, player)
    closed = {*player.cities, *(reserved if position.step else ())}
    spaces = position.step or len(prices)
    count = houses.get
    free = {
        city: prices[there]
        for city in cities
        if (there := count(city, 0)) < spaces and city not in closed
    }
    if position.step is None and not free.keys().isdisjoint((*houses, *reserved)):
        need(position.step, "step")
    return free


def starting_spaces(position: Position, player: Player, houses: Counter[str]) -> dict[str, int]:
    cities = network(position).cities
    if player.reserved in cities and (
        own := free_spaces(position, player, [player.reserved], houses)
    ):
        return own
    empty = free_spaces(position, player, [city for city in cities if city not in houses], houses)
    spaces = empty or free_spaces(position, player, cities, houses)
    cheapest = min(spaces.values(), default=0)
    return {city: price for city, price in spaces.items() if price == cheapest}


def _has_stopped(position: Position, player: Player) -> bool:
    most = position.rules.max_cities
    return most is not None and player.city_count >= most


def require_in_zone(position: Position, player: Player) -> None:
    zone = position.cities_in_play
    if not zone.issuperset(player.cities):
        city = next(city for city in player.cities if city not in zone)
        raise Refusal("house-outside-zone", "no-route-outside-zone", player=player.name, city=city)


def prices(position: Position, player: Player, only: str | None = None) -> dict[str, int]:
    """The total for each city open to the player, whatever their cash."""
    houses, costs = position.houses(), network(position)
    if _has_stopped(position, player):
        return {}
    if not player.cities:
        return starting_spaces(position, player, houses)
    require_in_zone(position, player)
    cities = costs.cities if only is None else position.cities_in_play & {only}
    # Naming one city twice makes itemgetter return a tuple even for a network of one.
    to_own_cities = itemgetter(player.cities[0], *player.cities)
    return {
        city: total
        for city, house in free_spaces(position, player, cities, houses).items()
        if (total := house + min(to_own_cities(costs[city]))) < UNREACHABLE
    }


def why_closed(position: Position, player: Player, city: str) -> Finding:
    """The rule that keeps a city out of `prices`."""
    name, owners = player.name, position.owners(city)
    if city not in position.cities_in_play:
        return finding("outside-zone", "no-route-outside-zone", city=city)
    if city in player.cities:
        return finding("own-city", "one-house-per-city", player=name, city=city)
    if _has_stopped(position, player):
        return finding("stopped", "first-game", player=name, cities=player.city_count)
    if holder := _reserved_by_others(position, player).get(city):
        return finding("reserved", "starting-city-option", city=city, other=holder)
    if len(owners) >= (position.step or len(position.rules.house_prices)):
        step = position.step or len(owners)
        return finding("city-full", "city-slots", city=city, players=owners, step=step)
    if player.cities:
        return finding("cut-off", "no-route-outside-zone", player=name, city=city)
    if player.reserved in prices(position, player):
        return finding("start-reserved", "starting-city-option", player=name, city=player.reserved)
    return finding("first-city-taken", "first-city-empty", player=name, city=city, players=owners)


def quote(position: Position, player: Player, city: str) -> Quote:
    """The arithmetic of one build, legal or not."""
    costs, house_prices = network(position), position.rules.house_prices
    route = costs.route(player.cities, city) or (city,)
    links = costs.link_costs(route)
    there = len(position.owners(city))
    house = house_prices[min(there, len(house_prices) - 1)]
    return Quote(city, sum(links), house, sum(links) + house, route, links, there)


def place_houses(play: Play, name: str, cities: Iterable[str]) -> list[Quote]:
    """Build in the order given, without paying."""
    quotes = []
    for city in cities:
        player = play.position.player(name)
        if city not in prices(play.position, player, city):
            closed = why_closed(play.position, player, city)
            if closed.kind in ("own-city", "cut-off"):
                raise Refusal(closed.kind, closed.rule, **closed.facts)
            play.fault(closed.kind, closed.rule, **closed.facts)
            # A house that the table lets stand brings its city into play.
            if city not in play.position.cities_in_play:
                play.change(zone=play.position.cities_in_play | {city})
        elif not player.cities and play.position.owners(city):
            play.tell("no-empty-city", "first-city-empty", inferred=True)
        quotes.append(quote(play.position, player, city))
        play.update(player._replace(cities=(*player.cities, city)))
        if not quotes[-1].houses_there:
            follow_house(play, city)
    return quotes


def _price_rule(position: Position, quotes: list[Quote], claim: int) -> str:
    """The rule that a wrong claim most likely overlooks."""
    only = quotes[0]
    if len(quotes) == 1 and claim - only.connection in position.rules.house_prices:
        return "city-slots" if only.houses_there else "empty-city-costs-10"
    return "cheapest-route"


def build(play: Play, move: Build) -> None:
    name = move.player
    play.check_turn(name)
    told = len(play.events)
    quotes = place_houses(play, name, move.cities)
    price = sum(quote.total for quote in quotes)
    facts = {"player": name, "cities": move.cities, "price": price, "builds": quotes}
    if move.claim is not None and move.claim != price:
        rule = _price_rule(play.position, quotes, move.claim)
        play.fault("wrong-build-price", rule, claim=move.claim, **facts)
    paid = price if move.claim is None else move.claim
    player = play.position.player(name)
    play.check_cash(player, paid, "cannot-afford", "pay-in-full", cities=move.cities, builds=quotes)
    play.update(player.earning(-paid))
    play.events.insert(told, finding("built", "cheapest-route", **{**facts, "price": paid}))
    play.then("outgrown")
    play.end_turn(name)

"""What a route takes for granted where nobody gave the zone."""

from collections.abc import Iterable

from pgref.engine.network import network
from pgref.engine.position import Position
from pgref.engine.zone import zone_is_open, zone_size


def regions_of(position: Position, cities: Iterable[str]) -> set[str]:
    return {position.rules.board.cities[city].region for city in cities}


def _built_in(position: Position) -> list[str]:
    return [city for player in position.everyone for city in player.cities]


def unsure_regions(
    position: Position, routes: Iterable[Iterable[str]], targets: Iterable[str] = ()
) -> list[str]:
    """Those on the routes that may be out of play: nobody has built there, or asks to."""
    if not zone_is_open(position):
        return []
    entered = regions_of(position, (city for route in routes for city in route))
    entered -= regions_of(position, (*_built_in(position), *targets))
    return [region for region in position.rules.board.regions if region in entered]


def without_regions(
    position: Position, out: Iterable[str], targets: Iterable[str]
) -> Position | None:
    """None if what is left could not be the zone: too small, or cut in two."""
    rules = position.rules
    left = rules.board.regions.keys() - set(out)
    zone = frozenset(city for region in left for city in rules.board.regions[region])
    size = len(zone if rules.limits.zone_cities else left)
    if all(size < zone_size(position, count) for count in position.possible_counts()):
        return None
    narrowed = position._replace(zone=zone)
    first, *others = (*targets, *_built_in(position))
    linked = (city for city in others if network(position).route([first], city))
    holds = not rules.zone_connected or all(network(narrowed).route([first], c) for c in linked)
    return narrowed if holds else None

"""The part of the board that is in play."""

from collections.abc import Collection, Iterator, Mapping

from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.tables import Board


def blocks(places: Collection[str], neighbours: Mapping[str, Collection[str]]) -> list[set[str]]:
    """The places, grouped by which can reach one another without leaving them."""
    left, found = dict.fromkeys(places), []
    while left:
        block = [left.popitem()[0]]
        for place in block:
            block += [other for other in neighbours[place] if left.pop(other, True) is None]
        found.append(set(block))
    return found


def touching_regions(board: Board) -> dict[str, set[str]]:
    return {
        region: {board.cities[other].region for city in cities for other in board.links[city]}
        for region, cities in board.regions.items()
    }


def may_form_zone(position: Position, places: Collection[str]) -> bool:
    """Whether these regions, or cities, hang together on each island of the board."""
    board, rules = position.board, position.rules
    neighbours = board.links if rules.limits.zone_cities else touching_regions(board)
    islands = [island for island in blocks(neighbours, neighbours) if island.intersection(places)]
    return not rules.zone_connected or len(blocks(places, neighbours)) == len(islands)


def zone_size(position: Position, count: int) -> int:
    """In cities where the rules count those, or else in regions."""
    board, limits = position.rules.board, position.rules.limits
    if limits.zone_cities:
        return min(len(board.cities), limits.zone_cities[count])
    return min(len(board.regions), limits.regions[count])


def zone_is_open(position: Position) -> bool:
    """Nobody gave the zone, and it may be less than the whole board."""
    board, in_cities = position.rules.board, position.rules.limits.zone_cities
    whole = len(board.cities if in_cities else board.regions)
    return position.zone is None and any(
        zone_size(position, count) < whole for count in position.possible_counts()
    )


def zone_faults(position: Position) -> Iterator[Finding]:
    limits, zone, count = position.rules.limits, position.zone, position.player_count
    board, rule = position.board, position.rules.cites.zone
    if zone is None:
        built_in = board.regions_of({city for p in position.everyone for city in p.cities})
        most = max(limits.regions[count] for count in position.possible_counts())
        if len(built_in) > most and not limits.zone_cities:
            yield finding("houses-too-spread", rule, found=len(built_in), size=most)
        return
    places = zone if limits.zone_cities else board.regions_of(zone)
    if count is not None:
        kind = "zone-cities" if limits.zone_cities else "zone-regions"
        size = zone_size(position, count)
        if len(places) != size:
            yield finding(kind, rule, count=count, size=size, found=len(places))
    if not may_form_zone(position, places):
        yield finding("zone-split", rule)

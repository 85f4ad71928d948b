"""Every impossibility in a position. What is unknown is never a fault."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from pgref.engine.auction import minimum_bid
from pgref.engine.drawing import is_out_of_game
from pgref.engine.fuel import supply
from pgref.engine.market import market_of
from pgref.engine.position import TRUST, Position
from pgref.engine.steps import zone_is_full
from pgref.engine.storage import storage
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding, Missing, finding
from pgref.tables import STEP3, Board

Faults = Iterator[Finding]


def regions_in(board: Board, zone: frozenset[str]) -> list[str]:
    return [region for region, cities in board.regions.items() if not zone.isdisjoint(cities)]


def _is_connected(neighbours: dict[str, set[str]]) -> bool:
    reached = list(neighbours)[:1]
    for node in reached:
        reached += neighbours[node].intersection(neighbours).difference(reached)
    return len(reached) == len(neighbours)


def zone_faults(position: Position) -> Faults:
    rules, zone = position.rules, position.zone
    board, rule = rules.board, rules.cites.zone
    if zone is None:
        built_in = regions_in(board, frozenset(c for p in position.everyone for c in p.cities))
        most = max(rules.limits.regions[count] for count in position.possible_counts())
        if len(built_in) > most and not rules.limits.zone_cities:
            yield finding("houses-too-spread", rule, found=len(built_in), size=most)
        return
    if rules.limits.zone_cities:
        kind, sizes = "zone-cities", rules.limits.zone_cities
        neighbours = {city: set(board.links[city]) for city in zone}
    else:
        kind, sizes = "zone-regions", rules.limits.regions
        neighbours = {
            region: {board.cities[b].region for a in board.regions[region] for b in board.links[a]}
            for region in regions_in(board, zone)
        }
    whole = len(board.cities if rules.limits.zone_cities else board.regions)
    if position.player_count is not None:
        size = min(whole, sizes[position.player_count])
        if len(neighbours) != size:
            yield finding(kind, rule, count=position.player_count, size=size, found=len(neighbours))
    if not _is_connected(neighbours):
        yield finding("zone-split", rule)


def trust_start_faults(position: Position) -> Faults:
    trust, table, links = position.trust, position.rules.trust, position.rules.board.links
    if trust and table and position.round == 1 and position.phase in ("auction", "fuel"):
        adjoining = _is_connected({city: set(links[city]) for city in trust.cities})
        if trust.city_count > sum(table.placing) or not adjoining:
            yield finding("trust-start", "trust-houses", count=sum(table.placing))


def house_faults(position: Position) -> Faults:
    for player in position.everyone:
        for city, houses in Counter(player.cities).items():
            facts = {"player": player.name, "city": city}
            if houses > 1:
                yield finding("house-twice", "one-house-per-city", **facts)
            if city not in position.cities_in_play:
                yield finding("house-outside-zone", "no-route-outside-zone", **facts)


def _crowding_faults(position: Position) -> Faults:
    rules = position.rules
    step = position.step or len(rules.house_prices)
    for city, houses in Counter(
        c for p in position.everyone for c in dict.fromkeys(p.cities)
    ).items():
        owners = position.owners(city) if houses > step else []
        # The Trust's house takes the second space even in Step 1.
        if owners and not (position.trust and TRUST in owners and houses == 2):
            yield finding("city-overfull", "city-slots", city=city, players=owners, step=step)
    for player in position.everyone:
        most, rule = rules.max_cities or len(position.cities_in_play), rules.cites.end
        if player is position.trust and rules.trust:
            most, rule = rules.trust.houses, "trust-houses"
        if player.city_count > most:
            yield finding("too-many-cities", rule, player=player.name, cities=most)


def storage_faults(position: Position) -> Faults:
    for player in position.everyone:
        room = storage(position.rules, player.plants or ())
        if player.plants is not None and not room.fits(player.fuel or NO_TOKENS):
            yield finding("fuel-overflow", "storage-limit", player=player.name, tokens=player.fuel)


def _fuel_faults(position: Position) -> Faults:
    rules = position.rules
    for market, stock in position.stock.items():
        for fuel, count in stock.items():
            track = rules.tracks(market).get(fuel)
            if count > (room := len(track.prices) if track else 0):
                yield finding("market-overfull", "fuel-market", market=market, fuel=fuel, room=room)
    for fuel, total in rules.tokens.items():
        if (left := supply(position, fuel)) < 0:
            yield finding(
                "too-many-tokens", "components", fuel=fuel, found=total - left, size=total
            )


def _card_faults(position: Position) -> Faults:
    rules = position.rules
    for plant, copies in Counter(position.visible_cards()).items():
        if copies > 1:
            yield finding("card-twice", "components", plant=plant)
        if is_out_of_game(position, plant):
            yield finding("card-not-in-game", rules.cites.deck, plant=plant)
    if rules.deck.layout == "paired":
        played = {*position.visible_cards()}.difference(position.open_pile or ())
        for first, second in pairwise(sorted(played)):
            if first.number == second.number:
                yield finding("twins-both-played", rules.cites.deck, plants=[first, second])
    most = max(rules.limits.max_plants[count] for count in position.possible_counts())
    for player in position.everyone:
        owned = player.plants or ()
        if len(owned) > most + (position.just_bought in owned):
            yield finding("too-many-plants", "plant-limit", player=player.name, size=most)
        elif len(owned) > (position.round or len(owned)):
            yield finding(
                "too-many-purchases",
                "one-plant-per-round",
                player=player.name,
                round=position.round,
            )
        if (player.money or 0) < 0:
            yield finding("in-debt", "pay-in-full", player=player.name)


def _market_faults(position: Position) -> Faults:
    rules, market = position.rules, position.market
    if market is None or position.due:
        return
    sizes = market_of(rules).sizes(position)
    # Listing the current row alone is enough for most questions.
    top_row_only = len(market) == rules.plant_market.on_sale < sizes[-1]
    if len(market) not in sizes and not top_row_only:
        yield finding("market-size", "plant-market", found=len(market), size=sizes[-1])
    if STEP3 in market and position.step == 3:
        yield finding("step3-card-left", "step3-market")
    if rules.plant_market.remove_outgrown:
        for plant in market:
            if plant.number <= (cities := position.most_cities):
                yield finding(
                    "outgrown-left", "low-plant-removal-classic", plant=plant, cities=cities
                )
    if position.discount and (not rules.has_discount or market[:1] != (position.discount,)):
        yield finding("discount-misplaced", "discount-token", plant=position.discount)


def _auction_faults(position: Position) -> Faults:
    for name in position.bought:
        if name in position.passed:
            yield finding("bought-and-passed", "pass-opening-vs-bid", player=name)
    if not position.auction:
        return
    plant, bid, name, out = position.auction
    if position.phase != "auction":
        yield finding("auction-running", "round-phases", plant=plant)
    if name in out:
        yield finding("already-out", "no-reentry", player=name, plant=plant)
    money = position.player(name).money
    if money is not None and bid > money:
        yield finding("bid-over-cash", "bid-within-cash", player=name, price=bid, money=money)
    if name in position.bought:
        yield finding("already-bought", "one-plant-per-round", player=name)
    if name in position.passed:
        yield finding("already-passed", "pass-opening-vs-bid", player=name)
    with suppress(Missing):
        if bid < (least := minimum_bid(position, plant)):
            yield finding("below-minimum", "opening-bid", plant=plant, price=bid, least=least)
    with suppress(Missing):
        if plant not in (on_sale := market_of(position.rules).on_sale(position)):
            yield finding("not-in-market", "future-market-locked", plant=plant, plants=on_sale)


def _timing_faults(position: Position) -> Faults:
    rules, cities, counts = position.rules, position.most_cities, list(position.possible_counts())
    between_builds = position.phase in ("auction", "fuel")
    listed = {p.name: p.city_count for p in position.players if not p.is_only_a_name}
    if (position.step or 1) > rules.last_step:
        yield finding("step-not-played", rules.cites.step2, step=position.step)
    elif (
        position.round == 1 and (position.step or 1) > 1 and position.phase not in ("power", "over")
    ):
        yield finding("step-in-round-1", "three-steps", step=position.step)
    elif position.step == 1 and between_builds and rules.last_step > 1:
        if all(cities >= rules.limits.step2[count] for count in counts):
            yield finding("step2-overdue", rules.cites.step2, cities=cities)
    elif position.step == 2 and position.player_count == len(listed):
        size = rules.limits.step2[position.player_count]
        if cities < size and not zone_is_full(position):
            yield finding("step2-too-soon", rules.cites.step2, size=size)
    if between_builds and all(cities >= rules.limits.end[count] for count in counts):
        yield finding("end-overdue", rules.cites.end, cities=cities)
    if between_builds:
        for ahead, behind in pairwise(name for name in position.order or () if name in listed):
            if listed[ahead] < listed[behind]:
                yield finding("wrong-order", "player-order", player=behind, other=ahead)


def faults(position: Position) -> list[Finding]:
    checks = (
        zone_faults,
        trust_start_faults,
        house_faults,
        _crowding_faults,
        storage_faults,
        _fuel_faults,
        _card_faults,
        _market_faults,
        _auction_faults,
        _timing_faults,
    )
    return [fault for check in checks for fault in check(position)]

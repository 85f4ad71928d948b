"""Every impossibility in a position. What is unknown is never a fault."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from pgref.engine.auction import minimum_bid
from pgref.engine.draws import is_out_of_game
from pgref.engine.fuel import supply
from pgref.engine.market import market_sizes, on_sale
from pgref.engine.position import Position
from pgref.engine.scrapping import counted_plants
from pgref.engine.steps import reaches, zone_is_full
from pgref.engine.storage import storage
from pgref.engine.zone import zone_faults
from pgref.findings import Finding, Missing, finding
from pgref.tables import STEP3

Faults = Iterator[Finding]


def house_faults(position: Position) -> Faults:
    for player in position.everyone:
        for city, houses in Counter(player.cities).items():
            facts = {"player": player.name, "city": city}
            if houses > 1:
                yield finding("house-twice", "one-house-per-city", **facts)
            if city not in position.cities_in_play:
                yield finding("house-outside-zone", "no-route-outside-zone", **facts)


def _crowding_faults(position: Position) -> Faults:
    rules, step = position.rules, position.step or position.rules.last_step
    built = Counter(city for player in position.everyone for city in dict.fromkeys(player.cities))
    for city, houses in built.items():
        if houses > len(rules.spaces[step][city]):
            rule = rules.cites.of("city-slots") if rules.board.cities[city].houses else "city-slots"
            yield finding(
                "city-overfull", rule, city=city, players=position.owners(city), step=step
            )
    for player in position.players:
        if player.city_count > (most := len(position.cities_in_play)):
            yield finding("too-many-cities", rules.cites.end, player=player.name, cities=most)


def storage_faults(position: Position) -> Faults:
    for name, _, _, plants, fuel, *_ in position.everyone:
        with suppress(Missing):
            if plants is not None and fuel and not storage(plants).fits(fuel):
                yield finding("fuel-overflow", "storage-limit", player=name, tokens=fuel)


def powered_faults(position: Position) -> Faults:
    for player in position.players:
        limits = [player.city_count] if player.knows_cities else []
        if player.plants is not None and not any(plant.unsettled for plant in player.plants):
            limits.append(sum(plant.cities for plant in player.plants))
        if player.powers and player.powers > (most := min(limits, default=player.powers)):
            yield finding("powers-too-many", "winner", player=player.name, cities=most)


def _fuel_faults(position: Position) -> Faults:
    rules = position.rules
    for market, stock in position.stock.items():
        for fuel, count in stock.items():
            track = rules.tracks(market).get(fuel)
            if count > (room := len(track.prices) if track else 0):
                yield finding("market-overfull", "fuel-market", market=market, fuel=fuel, room=room)
    for fuel, size in rules.tokens.items():
        if (left := supply(position, fuel)) < 0:
            yield finding("too-many-tokens", "components", fuel=fuel, found=size - left, size=size)


def _card_faults(position: Position) -> Faults:
    rules, round_ = position.rules, position.round
    for plant, copies in Counter(position.visible_cards()).items():
        if copies > 1:
            yield finding("card-twice", "components", plant=plant)
        if is_out_of_game(position, plant):
            yield finding("card-not-in-game", rules.cites.deck, plant=plant)
    most = max(rules.limits.max_plants[count] for count in position.possible_counts())
    for player in position.everyone:
        name, owned = player.name, player.plants or ()
        if len(counted_plants(position, player)) > most + (position.just_bought in owned):
            yield finding("too-many-plants", "plant-limit", player=name, size=most)
        elif round_ and len(owned) > round_:
            yield finding("too-many-purchases", "one-plant-per-round", player=name, round=round_)
        if (player.money or 0) < 0:
            yield finding("in-debt", "pay-in-full", player=name)


def _market_faults(position: Position) -> Faults:
    rules, market = position.rules, position.market
    if market is None or position.due:
        return
    sizes = market_sizes(position)
    # Listing the current row alone is enough for most questions.
    top_row_only = len(market) == rules.plant_market.on_sale < sizes[-1]
    if len(market) not in sizes and not top_row_only:
        rule = rules.cites.of("step3-market" if position.step == 3 else "plant-market")
        yield finding("market-size", rule, found=len(market), size=sizes[-1])
    if STEP3 in market and position.step == 3:
        yield finding("step3-card-left", rules.cites.of("step3-market"))
    cities = position.most_cities
    for plant in market if rules.plant_market.remove_outgrown else ():
        if plant.number <= cities:
            yield finding("outgrown-left", "low-plant-removal-classic", plant=plant, cities=cities)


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
        if plant not in (for_sale := on_sale(position)[0]):
            yield finding("not-in-market", "future-market-locked", plant=plant, plants=for_sale)


def _timing_faults(position: Position) -> Faults:
    rules, cities, counts = position.rules, position.most_cities, position.possible_counts()
    step, between_builds = position.step or 1, position.phase in ("auction", "fuel")
    known = {player.name: player.city_count for player in position.players if player.knows_cities}
    if step > rules.last_step:
        yield finding("step-not-played", rules.cites.step2, step=step)
    elif position.round == 1 and step > 1 and position.phase not in ("power", "over"):
        yield finding("step-in-round-1", "three-steps", step=step)
    elif position.step == 1 and between_builds:
        if all(reaches(cities, rules.step2_at(count)) for count in counts):
            yield finding("step2-overdue", rules.cites.step2, cities=cities)
    elif step == 2 and position.player_count == len(known):
        size = rules.step2_at(len(known))
        if size and cities < size and not zone_is_full(position):
            yield finding("step2-too-soon", rules.cites.step2, size=size)
    if between_builds and all(cities >= rules.limits.end[count] for count in counts):
        yield finding("end-overdue", rules.cites.end, cities=cities)
    if between_builds:
        for ahead, behind in pairwise(name for name in position.order or () if name in known):
            if known[ahead] < known[behind]:
                yield finding("wrong-order", "player-order", player=behind, other=ahead)


def special_faults(position: Position, found: list[Finding]) -> list[Finding]:
    """These faults, less those that special rules allow, and with their own."""
    for rule in position.special_rules:
        found = rule.faults(position, found)
    return found


def faults(position: Position) -> list[Finding]:
    checks = (
        zone_faults,
        house_faults,
        _crowding_faults,
        storage_faults,
        powered_faults,
        _fuel_faults,
        _card_faults,
        _market_faults,
        _auction_faults,
        _timing_faults,
    )
    return special_faults(position, [fault for check in checks for fault in check(position)])

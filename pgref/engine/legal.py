"""Who is to move, and what they may do."""

from collections.abc import Iterator
from typing import NamedTuple

from pgref.engine import moves as m
from pgref.engine import setup
from pgref.engine.auction import is_last_buyer, minimum_bid, must_buy
from pgref.engine.building import prices
from pgref.engine.deck import as_plants
from pgref.engine.firing import legal_firings
from pgref.engine.fuel import legal_purchases
from pgref.engine.market import market_of
from pgref.engine.position import Player, Position, need
from pgref.engine.scrapping import owes_scrap, possible_returns


class Choices(NamedTuple):
    """Bids are listed at their minimum, and builds one city at a time."""

    # "draw", "scrap", "place", "reserve", "open", "bid", "fuel", "build", "power" or "over".
    task: str
    player: str | None
    moves: list[m.Action]


def _scraps(position: Position, player: Player) -> Iterator[m.Action]:
    for plant in player.need_plants():
        if plant != position.just_bought:
            for returned in possible_returns(position.rules, player, plant):
                yield m.Scrap(player.name, plant, returned)


def _turns(position: Position, player: Player) -> Iterator[m.Action]:
    name, rules = player.name, position.rules
    if position.auction:
        if player.may_afford(position.auction.bid + 1):
            yield m.Bid(name, position.auction.bid + 1)
    elif position.phase == "auction":
        on_sale = market_of(rules).on_sale(position)
        openings = (m.Open(name, plant, minimum_bid(position, plant)) for plant in on_sale)
        yield from (move for move in openings if player.may_afford(move.bid or 0))
        if on_sale and must_buy(position, name):
            return
    elif position.phase == "fuel":
        several = len(rules.markets) > 1
        for price, market, tokens in legal_purchases(position, player):
            yield m.Buy(name, tokens, market if several else None, price)
    elif position.phase == "build":
        for city, total in sorted(prices(position, player).items(), key=lambda item: item[1]):
            if player.may_afford(total):
                yield m.Build(name, (city,), total)
    else:
        for firing in legal_firings(rules, player):
            if firing.plants:
                income = rules.income_for(firing.powered(player))
                yield m.Power(name, firing.plants, firing.burn, income)
    yield m.Pass(name)


def highest_bid(position: Position, player: Player) -> int | None:
    """How far above the minimum a bid may go; None for a sole buyer or unknown cash."""
    return None if is_last_buyer(position) else player.money


def choices(position: Position) -> Choices:
    """For a position on which nothing automatic is due."""
    waiting = position.due[0] if position.due else None
    if position.phase == "over":
        return Choices("over", None, [])
    owner = owes_scrap(position) if position.just_bought else None
    scraps = list(_scraps(position, owner)) if owner else []
    if waiting == "draw":
        cards = as_plants(position.rules, position.deck.next_cards() if position.deck else ())
        # The scrap may come before the draw.
        return Choices("draw", None, [*map(m.Draw, cards), *scraps])
    if waiting == "place" and (name := setup.next_to_place(position)):
        return Choices("place", name, [m.Place(name, (c,)) for c in setup.trust_sites(position)])
    if waiting == "reserve" and (name := setup.next_to_reserve(position)):
        cities = setup.unclaimed_cities(position)
        return Choices("reserve", name, [m.Reserve(name, city) for city in cities])
    if owner:
        return Choices("scrap", owner.name, scraps)
    phase = need(position.phase, "phase")
    player = position.player(need(position.turn, "turn"))
    task = "bid" if position.auction else "open" if phase == "auction" else phase
    return Choices(task, player.name, list(_turns(position, player)))

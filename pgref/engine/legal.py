"""Who is to move, and what they may do."""

from collections.abc import Iterator
from dataclasses import replace

from pgref.engine import moves as m
from pgref.engine.auction import is_last_buyer, minimum_bid, must_buy
from pgref.engine.bureaucracy import income
from pgref.engine.deck import as_plants
from pgref.engine.draws import next_cards
from pgref.engine.firing import legal_firings
from pgref.engine.fuel import legal_purchases
from pgref.engine.hooks import special_tasks
from pgref.engine.market import on_sale
from pgref.engine.play import special_fault
from pgref.engine.position import Player, Position, need
from pgref.engine.scrapping import owes_scrap, possible_returns
from pgref.engine.sites import survey


def _scraps(position: Position, player: Player) -> Iterator[m.Action]:
    for plant in player.need_plants():
        if plant != position.just_bought:
            for returned in possible_returns(player, plant) if player.fuel else [None]:
                yield m.Scrap(player.name, plant, returned)


def _builds(position: Position, player: Player) -> Iterator[m.Action]:
    sites = survey(position, player)
    offers = [(total, city, ()) for city, total in sites.totals().items()]
    bypassed = [(total, city, (city,)) for city, total in sites.totals_on_request().items()]
    for total, city, bypassing in sorted([*offers, *bypassed], key=lambda offer: offer[0]):
        if player.may_afford(total):
            yield m.Build(player.name, (city,), total, bypassing)


def _turns(position: Position, player: Player) -> Iterator[m.Action]:
    name = player.name
    if position.auction:
        if player.may_afford(position.auction.bid + 1):
            yield m.Bid(name, position.auction.bid + 1)
    elif position.phase == "auction":
        plants, _ = on_sale(position)
        openings = (m.Open(name, plant, minimum_bid(position, plant)) for plant in plants)
        yield from (move for move in openings if player.may_afford(move.bid or 0))
        if plants and must_buy(position, name):
            return
    elif position.phase == "fuel":
        several = len(position.rules.markets) > 1
        for price, market, tokens in legal_purchases(position, player):
            yield m.Buy(name, tokens, market if several else None, price)
    elif position.phase == "build":
        yield from _builds(position, player)
    else:
        for firing in legal_firings(player):
            if firing.plants:
                earned, _ = income(position, player, firing.powered(player))
                yield m.Power(name, firing.plants, firing.burn, earned)
    yield m.Pass(name)


def highest_bid(position: Position, player: Player) -> int | None:
    """How far above the minimum a bid may go; None for a sole buyer or unknown cash."""
    return None if is_last_buyer(position) else player.money


def _base_choices(position: Position) -> m.Choices:
    waiting = position.due[0] if position.due else ""
    if position.phase == "over":
        return m.Choices("over", None, [])
    owner = owes_scrap(position) if position.phase in (None, "auction") else None
    scraps = list(_scraps(position, owner)) if owner else []
    if waiting == "draw":
        cards = next_cards(position, position.deck) if position.deck else ()
        # The scrap may come before the draw.
        return m.Choices("draw", None, [*map(m.Draw, as_plants(position.rules, cards)), *scraps])
    if (special := special_tasks(position.rules).get(waiting)) and (
        owed := special.waits(position)
    ):
        return owed
    if owner:
        return m.Choices("scrap", owner.name, scraps)
    phase = need(position.phase, "phase")
    player = position.player(need(position.turn, "turn"))
    task = "bid" if position.auction else "open" if phase == "auction" else phase
    return m.Choices(task, player.name, list(_turns(position, player)))


def choices(position: Position) -> m.Choices:
    """For a position on which nothing automatic is due."""
    base = _base_choices(position)
    moves = [move for move in base.moves if not special_fault(position, move)]
    options = [option for rule in position.special_rules for option in rule.options]
    for option in options if base.task == "power" else ():
        moves += [
            replace(move, options=(option,)) for move in moves if isinstance(move, m.Power | m.Pass)
        ]
    return base._replace(moves=moves)

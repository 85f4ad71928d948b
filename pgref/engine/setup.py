"""A new game: the opening position, and the deal."""

from pgref.engine.deck import Layout, as_plants, lay_out
from pgref.engine.hooks import Topic, special_rules, states_of
from pgref.engine.order import full_order
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position, Stock, need
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding
from pgref.tables import Plant, RuleSet


def remarks(position: Position, topic: Topic) -> list[Finding]:
    return [found for rule in position.special_rules for found in rule.remarks(position, topic)]


def dummy_for(rules: RuleSet, players: int | None) -> Player | None:
    names = (rule.dummy(players) for rule in special_rules(rules) if players)
    return next((Player(name) for name in names if name), None)


def opening_stock(rules: RuleSet) -> Stock:
    return {
        market: {fuel: track.start for fuel, track in rules.tracks(market).items()}
        for market in rules.markets
    }


def _starting(player: Player, money: int | None) -> Player:
    return player.with_cities(player.cities)._replace(money=money, plants=(), fuel=NO_TOKENS)


def opening_position(header: Position) -> Position:
    """Fill in all that a header leaves to the set-up rules."""
    rules = header.rules
    rules.require_covered(len(header.players))
    players = [_starting(player, rules.start_money) for player in header.players]
    for state in states_of(rules):
        if state.opening is not None and state.per_player:
            players = [state.on(player, state.opening) for player in players]
        elif state.opening is not None:
            header = state.on(header, state.opening)
    order = full_order(header, header.order or [player.name for player in players])
    outcome = Outcome(header.with_stock(opening_stock(rules)).with_stock(header.stock))
    outcome.change(players=tuple(players), dummy=header.dummy and _starting(header.dummy, None))
    outcome.change(round=1, step=1, phase="auction", order=order, turn=order[0], due=())
    outcome.then("deal", "open-auction")
    return outcome.position


def could_open_with(layout: Layout, market: tuple[Plant, ...]) -> bool:
    ids = {plant.id for plant in market}
    sizes_agree = len(market) == len(ids) == layout.market_size
    return sizes_agree and all(len(ids & p.cards) == p.left for p in layout.market)


def deal(outcome: Outcome) -> None:
    rules, market = outcome.rules, outcome.position.market
    layout = lay_out(rules, need(outcome.position.player_count, "players"))
    certain = as_plants(rules, layout.certain_market())
    size = layout.market_size
    market = certain if market is None and len(certain) == size else need(market, "market")
    if could_open_with(layout, market):
        outcome.change(deck=layout.deck.without(plant.id for plant in market))
    elif len(certain) == size:
        outcome.fault("wrong-opening-market", rules.cites.deck, plants=certain)
    else:
        outcome.fault("impossible-opening-market", rules.cites.deck, plants=market, count=size)
    outcome.change(market=market)

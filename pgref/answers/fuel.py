"""Buying fuel, and the refill on a known market."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pgref.answers import lookups
from pgref.answers.answer import Answer, ByMarket, Verdict, disputed_cards
from pgref.answers.game import Game, ask_if_decisive, game_answer, require_none, under_assumptions
from pgref.engine.check import storage_faults
from pgref.engine.fuel import (
    cheapest_by_capacity,
    check_storage,
    choose_market,
    on_market,
    prices_on_offer,
    quote,
)
from pgref.engine.moves import Buy
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.engine.refill import plan_refill, refill_basis, uranium_is_stopped
from pgref.engine.steps import step_of_coming_refill
from pgref.engine.tokens import Tokens
from pgref.engine.trust import return_fuel
from pgref.findings import Finding, Missing, Refusal, finding
from pgref.tables import FUELS


class Price(NamedTuple):
    """What a given purchase costs. `fits` is None where the plants are not known."""

    player: str
    tokens: Tokens
    market: str
    total: int | None
    prices: dict[str, list[int]]
    fits: bool | None
    affordable: bool | None
    legal: bool
    rule: str | None
    faults: list[Finding]


class FuelOption(NamedTuple):
    capacity: int
    total: int
    tokens: Tokens
    market: str


class BestPurchase(NamedTuple):
    player: str
    total: int
    tokens: Tokens
    market: str
    prices: dict[str, list[int]]
    powered: int
    options: list[FuelOption]


def market_echo(position: Position, market: str, fuels: Iterable[str]) -> list[Finding]:
    """How many tokens of each fuel are there, and the price of the cheapest."""
    notes = []
    for fuel in fuels:
        with suppress(Missing):
            if count := on_market(position, market, fuel):
                price = prices_on_offer(position, market, fuel)[0]
                notes.append(finding("stock", market=market, fuel=fuel, count=count, price=price))
            elif fuel in position.rules.tracks(market):
                notes.append(finding("no-stock", market=market, fuel=fuel))
    return notes


def empty_plants_assumed(players: Iterable[Player]) -> list[Finding]:
    silent = [
        player.name
        for player in players
        if player.fuel_assumed
        and not any(player.fuel or ())
        and any(plant.amount for plant in player.plants or ())
    ]
    return [finding("plants-empty", players=silent)] if silent else []


def refill_conditions(position: Position) -> list[Finding]:
    """The supply is what nobody holds, and a plant bought long ago may have stopped a fuel."""
    notes = []
    silent = position.unlisted + sum(player.fuel is None for player in position.everyone)
    tracks = position.rules.fuel
    if any(
        fuel not in position.stock.get(m, ()) for m in position.rules.markets for fuel in tracks[m]
    ):
        notes.append(finding("room-assumed"))
    elif silent and not any(position.fuel_elsewhere):
        notes.append(finding("unlisted-fuel", count=silent))
    if position.uranium_stopped is None and not uranium_is_stopped(position):
        notes += lookups.uranium_may_stop(position.rules)
    return notes


def _price(game: Game, move: Buy) -> Answer[Price]:
    position, tokens = game.position, move.tokens
    player, market = position.player(move.player), choose_market(position, move)
    play = Play(position, forced=True)
    if player.plants is not None:
        check_storage(play, player, tokens)
    fits = None if player.plants is None else not play.faults
    prices, total, affordable = {}, None, None
    try:
        prices = quote(position, market, tokens)
    except Refusal as refusal:
        play.faults.append(refusal.finding)
    else:
        total = sum(map(sum, prices.values()))
        affordable = player.affords(total)
        play.check_cash(player, total, "cannot-afford", "pay-in-full")
    legal, notes = not play.faults, market_echo(position, market, tokens.present())
    if fits is None and player.name:
        notes.append(finding("storage-unchecked", player=player.name))
    elif legal:
        notes += empty_plants_assumed([player])
    cites = [fault.rule for fault in play.faults] or ["fuel-price-per-token"]
    if total and any(n > on_market(position, market, f) for f, n in tokens.present().items()):
        cites.append("usa-coal-storage")
    body = Price(
        player.name, tokens, market, total, prices, fits, affordable, legal, cites[0], play.faults
    )
    verdict = Verdict(total, legal and fits)
    return game_answer("fuel", game, body, verdict, cites=cites, notes=notes)


def _best_purchase(game: Game, player: Player) -> Answer[BestPurchase]:
    position = game.position
    ladder = cheapest_by_capacity(position, player)
    within = [n for n, buy in ladder.items() if not buy.price or player.may_afford(buy.price)]
    capacity = min(within, key=lambda n: (-min(n, player.city_count), ladder[n].price, -n))
    total, market, tokens = ladder[capacity]
    # A step is worth showing only if nothing cheaper powers as much.
    options = [
        FuelOption(n, buy.price, buy.tokens, buy.market)
        for n, buy in ladder.items()
        if all(other.price > buy.price for m, other in ladder.items() if m > n)
    ]
    prices, powered = quote(position, market, tokens), min(capacity, player.city_count)
    notes = market_echo(position, market, tokens.present()) + disputed_cards(player.need_plants())
    notes += empty_plants_assumed([player])
    if total and player.money is None:
        notes.append(finding("cash-unchecked", player=player.name))
    body = BestPurchase(player.name, total, tokens, market, prices, powered, options)
    cites = ["fuel-price-per-token"]
    return game_answer("fuel", game, body, Verdict(total), cites=cites, notes=notes)


def fuel(
    game: Game,
    player: str | None = None,
    buy: str | Tokens | None = None,
    market: str | None = None,
) -> Answer[Price | BestPurchase]:
    """The price of `buy`; by default the cheapest purchase that powers the most cities."""
    require_none(storage_faults(game.position))
    if buy is None:
        return under_assumptions(lambda there: _best_purchase(there, there.player(player)), game)
    anyone = player is None and not game.position.turn and len(game.position.players) != 1
    name = "" if anyone else game.player(player).name
    move = game.reader().purchase(name, buy) if isinstance(buy, str) else Buy(name, buy, market)
    return ask_if_decisive(under_assumptions(lambda there: _price(there, move), game))


def _by_market(counts: Sequence[tuple[str, str, int]]) -> ByMarket:
    return {market: {fuel: n for m, fuel, n in counts if m == market} for market, _, _ in counts}


def _refill(game: Game) -> Answer[lookups.Refill]:
    position, rules = game.position, game.position.rules
    if (position.round, position.phase) == (1, "auction"):
        position = position._replace(stock={})  # Nobody has bought fuel yet.
    notes = refill_conditions(position)
    if position.phase in ("auction", "fuel", "build"):
        notes.append(finding("refill-ahead"))
    if (step := step_of_coming_refill(position)) != position.step:
        position = position._replace(step=step)
        notes.append(finding("step-starts-first", step=step))
    upkeep = Play(position)
    return_fuel(upkeep)
    placed, after = plan_refill(upkeep.position)
    short = any(one.short for one in placed)
    notes += upkeep.events + lookups.tables_assumed(rules, game.defaults) + _stopped(position)
    if position.turn and short:
        notes.append(finding("fuel-still-to-burn"))
    for market in position.stock:
        notes += market_echo(position, market, FUELS)
    cites = ["refill-table", *(["refill-direction"] if position.stock else [])]
    if short:
        cites += ["refill-shortage", *(["korea-refill-north-first"] if rules.markets[1:] else [])]
    body = lookups.Refill(
        _by_market([(one.market, one.fuel, one.added) for one in placed]),
        lookups.refill_rows(rules, position.player_count, position.step),
        _by_market([(one.market, one.fuel, one.short) for one in placed]),
        placed if position.stock or short else None,
        after.stock,
    )
    return game_answer(
        "refill", game._replace(position=position), body, Verdict(refill=body.refill),
        cites=cites, notes=notes, found=[refill_basis(position)],
    )  # fmt: skip


def _stopped(position: Position) -> list[Finding]:
    return [finding("uranium-stopped", "germany-plant-39")] * uranium_is_stopped(position)


def refill(game: Game) -> Answer[lookups.Refill]:
    position = game.position
    if position.player_count is not None and position.step is not None:
        return under_assumptions(_refill, game)
    if position.stock:
        plan_refill(position)  # Asks for the line that is missing.
    wide = lookups.refill(position.rules, position.player_count, position.step, game.defaults)
    return replace(wide, notes=(*wide.notes, *_stopped(position)))

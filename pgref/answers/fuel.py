"""Buying fuel, and the refill on a known market."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pgref.answers import lookups
from pgref.answers.answer import Answer, ByMarket, Verdict, disputed_cards
from pgref.answers.game import Game, ask_if_decisive, game_answer, require_none, under_assumptions
from pgref.engine.agenda import before_refill, run
from pgref.engine.check import storage_faults
from pgref.engine.fuel import (
    Bill,
    cheapest_by_capacity,
    prices_shown,
    quote,
    sellers,
    storage_fault,
)
from pgref.engine.moves import Buy
from pgref.engine.outcome import Outcome
from pgref.engine.play import special_fault
from pgref.engine.position import Player, Position
from pgref.engine.refill import plan_refill
from pgref.engine.setup import remarks
from pgref.engine.steps import step_of_coming_refill
from pgref.engine.tokens import NO_TOKENS, Tokens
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
    # What special rules did to the prices.
    remarks: list[Finding]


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
            if prices := prices_shown(position, market, fuel):
                count, price = len(prices), prices[0]
                notes.append(finding("stock", market=market, fuel=fuel, count=count, price=price))
            elif fuel in position.rules.tracks(market):
                notes.append(finding("no-stock", market=market, fuel=fuel))
    return notes


def with_plants_empty(player: Player) -> tuple[Player, list[Finding]]:
    """To buy for, fuel that is not known counts as none, and the answer must say so."""
    if player.fuel is not None or player.plants is None:
        return player, []
    return player._replace(fuel=NO_TOKENS), [finding("held-fuel-unchecked", player=player.name)]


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
    may_start = position.step == 1 and position.phase in ("build", "power")
    if may_start and not all(player.knows_cities for player in position.players):
        notes.append(finding("step2-unchecked"))
    return notes + remarks(position, "refill")


def _price(game: Game, move: Buy) -> Answer[Price]:
    position, tokens = game.position, move.tokens
    player, assumed = with_plants_empty(position.player(move.player))
    market, check = move.market or sellers(position, tokens)[0], Outcome(position, forced=True)
    notes = market_echo(position, market, tokens.present())
    if objection := special_fault(position, move):
        singly = (Buy(move.player, Tokens(**{fuel: 1}), market) for fuel in tokens.present())
        over_several_turns = not any(special_fault(position, buy) for buy in singly)
        (notes if over_several_turns else check.faults).append(objection)
    fits = None
    if player.plants is not None:
        check.object_to(no_room := storage_fault(position.player(move.player), tokens))
        fits = not no_room
    bill, total, affordable = Bill({}, []), None, None
    try:
        if objection not in check.faults:
            bill = quote(position, market, tokens, player if player.name else None)
    except Refusal as refusal:
        check.object_to(refusal.finding)
    if bill.prices or not check.faults:
        total, affordable = bill.total, player.affords(bill.total)
        check.check_cash(player, total, "cannot-afford", "pay-in-full")
    legal = not check.faults
    if fits is None and player.name:
        notes.append(finding("storage-unchecked", player=player.name))
    elif legal:
        notes += assumed
    cites = [fault.rule for fault in check.faults] or ["fuel-price-per-token"]
    cites += [remark.rule for remark in bill.remarks]
    body = Price(
        player.name, tokens, market, total, bill.prices, fits, affordable, legal, cites[0],
        check.faults, bill.remarks,
    )  # fmt: skip
    verdict = Verdict(total, legal and fits)
    return game_answer("fuel", game, body, verdict, cites=cites, notes=notes)


def _best_purchase(game: Game, player: Player) -> Answer[BestPurchase]:
    position, (player, assumed) = game.position, with_plants_empty(player)
    ladder = cheapest_by_capacity(position, player)
    cities = player.city_count if player.knows_cities else max(ladder)
    within = [n for n, buy in ladder.items() if not buy.price or player.may_afford(buy.price)]
    capacity = min(within, key=lambda n: (-min(n, cities), ladder[n].price, -n))
    total, market, tokens = ladder[capacity]
    # A step is worth showing only if nothing cheaper powers as much.
    options = [
        FuelOption(n, buy.price, buy.tokens, buy.market)
        for n, buy in ladder.items()
        if all(other.price > buy.price for m, other in ladder.items() if m > n)
    ]
    bill, powered = quote(position, market, tokens, player), min(capacity, cities)
    notes = market_echo(position, market, tokens.present()) + disputed_cards(player.need_plants())
    notes += assumed + bill.remarks
    if total and player.money is None:
        notes.append(finding("cash-unchecked", player=player.name))
    if powered and not player.knows_cities:
        notes.append(finding("cities-unchecked", player=player.name, cities=powered))
    body = BestPurchase(player.name, total, tokens, market, bill.prices, powered, options)
    cites = ["fuel-price-per-token", *(remark.rule for remark in bill.remarks)]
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
    upkeep = before_refill(position)
    placed, after = plan_refill(upkeep.position)
    if any(one.due < one.added for one in placed):
        run(upkeep)  # What comes first may put more there to take off, so it must be known.
    short = any(one.short for one in placed)
    notes += upkeep.events + lookups.tables_assumed(rules, game.defaults)
    if position.turn and short:
        notes.append(finding("fuel-still-to-burn"))
    for market in position.stock:
        notes += market_echo(position, market, FUELS)
    cites = ["refill-table", *(["refill-direction"] if position.stock else [])]
    if short:
        cites += ["refill-shortage", rules.cites.of("refill-shortage")]
    body = lookups.Refill(
        _by_market([(one.market, one.fuel, one.added) for one in placed]),
        lookups.refill_rows(rules, position.player_count, position.step),
        _by_market([(one.market, one.fuel, one.short) for one in placed]),
        placed if position.stock or short else None,
        after.stock,
    )
    return game_answer(
        "refill", game._replace(position=position), body, Verdict(refill=body.refill),
        cites=cites, notes=notes,
    )  # fmt: skip


def refill(game: Game) -> Answer[lookups.Refill]:
    position = game.position
    if position.player_count is not None and position.step is not None:
        return under_assumptions(_refill, game)
    if position.stock:
        plan_refill(position)  # Asks for the line that is missing.
    wide = lookups.refill(position.rules, position.player_count, position.step, game.defaults)
    return replace(wide, notes=(*wide.notes, *remarks(position, "refill")))

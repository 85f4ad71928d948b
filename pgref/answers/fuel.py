"""Buying fuel, and the refill on a known market."""

from contextlib import suppress

from pgref.answers import lookups
from pgref.answers.answer import Answer, Data, disputed_cards, plain
from pgref.answers.game import Game, edition_note, game_answer, require_none
from pgref.engine.check import storage_faults
from pgref.engine.fuel import (
    cheapest_by_capacity,
    check_storage,
    choose_market,
    on_market,
    prices_on_offer,
    quote,
)
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.engine.refill import plan_refill, refill_basis, uranium_is_stopped
from pgref.engine.steps import step_of_coming_refill
from pgref.engine.trust import return_fuel
from pgref.findings import Finding, Missing, Refusal, finding
from pgref.tables import FUELS


def market_echo(position: Position, market: str, fuels: list[str]) -> list[Finding]:
    """ "5 coal on the market, cheapest 7": easy to mistype, so said back."""
    notes = []
    for fuel in fuels:
        with suppress(Missing):
            if count := on_market(position, market, fuel):
                price = prices_on_offer(position, market, fuel)[0]
                notes.append(finding("stock", market=market, fuel=fuel, count=count, price=price))
    return notes


def fuel_notes(position: Position) -> list[Finding]:
    """The supply is what nobody holds, so say whose fuel is not known."""
    silent = position.unlisted + sum(player.fuel is None for player in position.everyone)
    counted = any(position.fuel_elsewhere)
    return (
        [finding("unlisted-fuel", count=silent)]
        if silent and position.stock and not counted
        else []
    )


def uranium_notes(position: Position) -> list[Finding]:
    """The position does not say whether the plant that stops uranium was ever bought."""
    stoppers = lookups.uranium_stoppers(position.rules)
    if not stoppers or position.uranium_stopped is not None or uranium_is_stopped(position):
        return []
    return [finding("uranium-may-stop", "germany-plant-39", plant_options=stoppers)]


def _price(position: Position, player: Player, game: Game, text: str) -> Answer:
    move = game.reader().purchase(player.name, text)
    market = choose_market(position, move)
    data: Data = {"player": player.name, "tokens": move.tokens, "market": market, "total": None}
    play = Play(position, forced=True)
    if player.plants is not None:
        check_storage(play, player, move.tokens)
    data["fits"] = None if player.plants is None else not play.faults
    try:
        prices = quote(position, market, move.tokens)
    except Refusal as refusal:
        play.faults.append(refusal.finding)
    else:
        total = sum(map(sum, prices.values()))
        data |= {"total": total, "prices": prices, "affordable": player.affords(total)}
        play.check_cash(player, total, "cannot-afford", "pay-in-full")
    notes = market_echo(position, market, list(move.tokens.present()))
    if player.plants is None:
        notes.append(finding("storage-unchecked"))
    notes += edition_note(game, lambda other: quote(other, market, move.tokens))
    cites = [fault.rule for fault in play.faults] or ["fuel-price-per-token"]
    if data["total"] and any(
        n > on_market(position, market, f) for f, n in move.tokens.present().items()
    ):
        cites.append("usa-coal-storage")
    data |= {"legal": not play.faults, "rule": cites[0], "faults": play.faults}
    return game_answer("fuel", game, data, cites=cites, notes=notes, ok=not play.faults)


def _best_purchase(position: Position, player: Player, game: Game) -> Answer:
    ladder = cheapest_by_capacity(position, player)
    within = {
        n: buy
        for n, buy in ladder.items()
        if player.money is None or buy.price <= max(0, player.money)
    }
    capacity = min(within, key=lambda n: (-min(n, player.city_count), within[n].price, -n))
    best = within[capacity]
    # A step is worth showing only if nothing cheaper powers as much.
    options = [
        {"capacity": n, "total": buy.price, "tokens": buy.tokens, "market": buy.market}
        for n, buy in ladder.items()
        if all(other.price > buy.price for m, other in ladder.items() if m > n)
    ]
    data = {
        "player": player.name,
        "total": best.price,
        "tokens": best.tokens,
        "market": best.market,
        "prices": quote(position, best.market, best.tokens),
        "powered": min(capacity, player.city_count),
        "options": options,
    }
    notes = market_echo(position, best.market, list(best.tokens.present()))
    notes += disputed_cards(player.need_plants())
    return game_answer("fuel", game, data, cites=["fuel-price-per-token"], notes=notes)


def fuel(game: Game, player: str | None = None, buy: str | None = None) -> Answer:
    """The price of `buy`; by default the cheapest purchase that powers the most cities."""
    position = game.position
    require_none(storage_faults(position))
    if buy is None:
        return _best_purchase(position, game.player(player), game)
    anyone = player is None and not position.players
    return _price(position, Player("") if anyone else game.player(player), game, buy)


def refill(game: Game) -> Answer:
    position, rules = game.position, game.position.rules
    stopped = uranium_is_stopped(position)
    if position.player_count is None or position.step is None:
        if position.stock:
            plan_refill(position)  # Asks for the line that is missing.
        wide = lookups.refill(rules, position.player_count, position.step, game.defaults)
        wide.data["notes"] += plain([finding("uranium-stopped", "germany-plant-39")] * stopped)
        return wide
    if (position.round, position.phase) == (1, "auction"):
        position = position._replace(stock={})  # Nobody has bought fuel yet.
    notes = fuel_notes(position)
    if (step := step_of_coming_refill(position)) != position.step:
        position = position._replace(step=step)
        notes.append(finding("step-starts-first", step=step))
    upkeep = Play(position)
    return_fuel(upkeep)
    placed, _ = plan_refill(upkeep.position)
    notes += upkeep.events + uranium_notes(position)
    if stopped:
        notes.append(finding("uranium-stopped", "germany-plant-39"))
    if position.turn and any(one.short for one in placed):
        notes.append(finding("fuel-still-to-burn"))
    notes += lookups.refill_differs(rules, position.player_count, position.step, game.defaults)
    for market in position.stock:
        notes += market_echo(position, market, list(FUELS))
    cites = ["refill-table", *(["refill-direction"] if position.stock else [])]
    if any(one.short for one in placed):
        cites += [
            "refill-shortage",
            *(["korea-refill-north-first"] if len(rules.markets) > 1 else []),
        ]

    def by_market(field: str) -> Data:
        return {
            market: {one.fuel: getattr(one, field) for one in placed if one.market == market}
            for market in rules.markets
        }

    data = {
        "refill": by_market("added"),
        "shortage": by_market("short"),
        "placed": placed if position.stock or any(one.short for one in placed) else None,
        "table": lookups.refill_rows(rules, position.player_count, position.step),
    }
    return game_answer(
        "refill",
        game._replace(position=position),
        data,
        cites=cites,
        notes=notes,
        found=[refill_basis(position)],
    )

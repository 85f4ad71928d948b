"""Refilling the fuel market from a finite supply."""

from collections import Counter
from typing import NamedTuple

from pgref.engine.fuel import on_market, restocked, supply
from pgref.engine.market import market_of
from pgref.engine.play import Play
from pgref.engine.position import Position, need
from pgref.engine.tokens import Tokens
from pgref.findings import Finding, finding
from pgref.tables import FUELS, RuleSet


class Refill(NamedTuple):
    market: str
    fuel: str
    due: int
    added: int
    short: int = 0
    # Tokens by price, dearest first; None where the market is not known.
    spaces: dict[int, int] | None = None


def refill_row(rules: RuleSet, market: str, players: int, step: int) -> Tokens:
    return Tokens(*rules.refill[market][players][step - 1])


def uranium_is_stopped(position: Position) -> bool:
    stoppers = position.rules.uranium_stop
    owned = any(plant.id in stoppers for p in position.players for plant in p.plants or ())
    return bool(stoppers and (position.uranium_stopped or owned))


def _place(position: Position, market: str, fuel: str, due: int, available: int) -> Refill:
    track = position.rules.tracks(market).get(fuel)
    if track is None:
        return Refill(market, fuel, due, 0, 0, {})
    if fuel not in position.stock.get(market, {}):
        return Refill(market, fuel, due, min(due, available), max(0, due - available))
    open_spaces = track.prices[::-1][on_market(position, market, fuel) :][:due]
    filled = open_spaces[:available]
    return Refill(market, fuel, due, len(filled), len(open_spaces) - len(filled), Counter(filled))


def plan_refill(position: Position) -> tuple[list[Refill], Position]:
    """What goes where, and the position afterwards. Earlier markets have first call."""
    rules, step = position.rules, need(position.step, "step")
    stopped = uranium_is_stopped(position)
    available = {fuel: max(0, supply(position, fuel)) for fuel in FUELS}
    refills = []
    for market in rules.markets:
        row = refill_row(rules, market, need(position.player_count, "players"), step)
        for fuel in FUELS:
            due = 0 if stopped and fuel == "uranium" else row.of(fuel)
            refills.append(_place(position, market, fuel, due, available[fuel]))
            available[fuel] -= refills[-1].added
            position = restocked(position, market, {fuel: refills[-1].added})
    return refills, position


def refill_basis(position: Position) -> Finding:
    """Which row of the table applies. No sheet says so for the Trust, or a planned market's Step 3."""
    facts = {"count": position.player_count, "step": position.step}
    if position.trust:
        return finding("refill", "trust-fuel", inferred=True, **facts)
    if position.step3_card and market_of(position.rules).leaves_gaps:
        return finding("refill", "china-step3", inferred=True, **facts)
    return finding("refill", "refill-table", **facts)


def refill(play: Play) -> None:
    refills, play.position = plan_refill(play.position)
    position = play.position
    play.events.append(refill_basis(position))
    for placed in refills:
        facts = {"market": placed.market, "fuel": placed.fuel, "count": placed.added}
        if placed.spaces:
            play.tell("refilled", "refill-direction", spaces=placed.spaces, **facts)
        elif placed.added:
            play.tell("refilled-unseen", "refill-direction", **facts)
        if placed.short:
            play.tell("shortage", "refill-shortage", **{**facts, "count": placed.short})
    if uranium_is_stopped(position):
        play.tell("uranium-stopped", "germany-plant-39")

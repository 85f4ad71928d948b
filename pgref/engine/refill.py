"""Refilling the fuel market from a finite supply."""

from collections import Counter
from typing import NamedTuple

from pgref.engine.fuel import restocked, spaces, supply
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.engine.setup import remarks
from pgref.tables import FUELS


class Refill(NamedTuple):
    """Below zero, `due` and `added` take tokens off."""

    market: str
    fuel: str
    due: int
    added: int
    short: int = 0
    # Tokens by price, in the order that they are handled; None where the market is not known.
    spaces: dict[int, int] | None = None


def _place(position: Position, market: str, fuel: str, due: int, available: int) -> Refill:
    if fuel not in position.rules.fuel[market]:
        return Refill(market, fuel, due, 0, 0, {})
    if (there := position.stock.get(market, {}).get(fuel)) is None:
        return Refill(market, fuel, due, min(due, available), max(0, due - available))
    dearest_first = spaces(position, market, fuel)[::-1]
    if due < 0:
        taken = dearest_first[:there][::-1][:-due]
        return Refill(market, fuel, due, -len(taken), 0, Counter(taken))
    open_spaces = dearest_first[there:][:due]
    filled = open_spaces[:available]
    return Refill(market, fuel, due, len(filled), len(open_spaces) - len(filled), Counter(filled))


def plan_refill(position: Position) -> tuple[list[Refill], Position]:
    """What goes where, and the position afterwards. Earlier markets have first call."""
    rules, step = position.rules, need(position.step, "step")
    available = {fuel: max(0, supply(position, fuel)) for fuel in FUELS}
    refills = []
    for market in rules.markets:
        row = rules.refill[market][need(position.player_count, "players")][step - 1]
        for fuel, due in zip(FUELS, row, strict=True):
            for rule in position.special_rules:
                due = rule.refill_due(position, fuel, due)
            refills.append(_place(position, market, fuel, due, available[fuel]))
            available[fuel] -= refills[-1].added
            position = restocked(position, market, {fuel: refills[-1].added})
    return refills, position


def refill(outcome: Outcome) -> None:
    before = outcome.position
    refills, outcome.position = plan_refill(before)
    doubt = next((found for found in remarks(before, "refill") if found.kind == "inferred"), None)
    outcome.tell(
        "refill", doubt.rule if doubt else "refill-table", count=before.player_count,
        step=before.step, inferred=bool(doubt),
    )  # fmt: skip
    direction = outcome.rules.cites.of("refill-direction")
    for placed in refills:
        facts = {"market": placed.market, "fuel": placed.fuel, "count": abs(placed.added)}
        if placed.added < 0:
            outcome.tell("taken-off", outcome.rules.cites.of("refill-table"), **facts)
        elif placed.spaces:
            outcome.tell("refilled", direction, spaces=placed.spaces, **facts)
        elif placed.added:
            outcome.tell("refilled-unseen", direction, **facts)
        if placed.short:
            rule = outcome.rules.cites.of("refill-shortage")
            outcome.tell("shortage", rule, **{**facts, "count": placed.short})
        for special in before.special_rules:
            special.after_refill(outcome, placed)

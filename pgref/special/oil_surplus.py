"""Oil that the supply cannot give makes the oil on the market cheaper instead."""

from collections.abc import Iterator, Sequence

from pgref.engine.fuel import on_market, supply
from pgref.engine.hooks import Rule, State, Task, Topic
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.engine.refill import Refill
from pgref.findings import Finding
from pgref.tables import FUELS

# How many of the dearest places have been emptied.
SHIFT = State[int]("oil_shift", "number", opening=0)


class OilSurplus(Rule):
    clause: str = "middle-east-oil-surplus"
    states = (SHIFT,)

    def tasks(self) -> dict[str, Task]:
        return {"oil-sold-out": Task(self._reopen_dear_spaces, before=("refill",))}

    def implied(self, position: Position) -> Position:
        unshifted = SHIFT.of(position) is None and position.round == 1
        return SHIFT.on(position, 0) if unshifted else position

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic != "refill":
            return
        rules, step, count = position.rules, position.step, position.player_count
        row = rules.refill[rules.markets[0]][count][step - 1] if count and step else None
        due = row[FUELS.index("oil")] if row else 0
        all_seen = position.stock and all(player.fuel for player in position.players)
        if (lacking := due - max(0, supply(position, "oil"))) > 0:
            yield self.finding("oil-shifts", count=lacking)
        elif position.unlisted or not all_seen:
            yield self.finding("oil-may-shift")

    def fuel_spaces(self, position: Position, fuel: str, prices: Sequence[int]) -> Sequence[int]:
        if fuel != "oil" or not SHIFT.need(position):
            return prices
        return [*[prices[0]] * SHIFT.need(position), *prices][: len(prices)]

    def _reopen_dear_spaces(self, outcome: Outcome) -> None:
        position, market = outcome.position, outcome.rules.markets[0]
        if "oil" in position.stock.get(market, ()) and not on_market(position, market, "oil"):
            if SHIFT.of(position):
                outcome.report(self.finding("oil-spaces-reopen"))
            outcome.keep(SHIFT, 0)

    def after_refill(self, outcome: Outcome, placed: Refill) -> None:
        if placed.fuel == "oil" and (lacking := placed.due - placed.added):
            if (shift := SHIFT.of(outcome.position)) is not None:
                outcome.keep(SHIFT, min(shift + lacking, outcome.rules.tokens["oil"]))
            outcome.report(self.finding("oil-shifts", count=lacking))

"""The plant that leaves as Step 2 starts is not replaced."""

from pgref.engine.hooks import Rule, Task
from pgref.engine.market import remove_lowest
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position


class ShrinkingMarket(Rule):
    clause: str = "europe-step2"

    def tasks(self) -> dict[str, Task]:
        return {"step2-change": Task(self._change)}

    def market_sizes(self, position: Position, sizes: range) -> range:
        shrunk = position.step == 2 and position.step3_card != "cleared"
        return range(max(0, sizes.start - 1), sizes.stop - 1) if shrunk else sizes

    def _change(self, outcome: Outcome) -> None:
        remove_lowest(outcome, self.clause)
        outcome.report(self.finding("not-replaced"))

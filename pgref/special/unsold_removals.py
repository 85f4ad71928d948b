"""If nobody buys a plant, several of the lowest leave together."""

from pgref.engine.auction import none_sold
from pgref.engine.hooks import Rule, Task
from pgref.engine.market import replace_lowest
from pgref.engine.outcome import Outcome
from pgref.tables.schema import Small


class UnsoldRemovals(Rule):
    clause: str = "bw-removals"
    plants: Small

    def tasks(self) -> dict[str, Task]:
        return {"close-market": Task(self._close_market)}

    def _close_market(self, outcome: Outcome) -> None:
        if none_sold(outcome.position):
            outcome.report(self.finding("none-sold"))
            for _ in range(self.plants):
                replace_lowest(outcome, self.clause)

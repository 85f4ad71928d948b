"""In Step 2, phase 5 puts the highest plant under the deck twice over."""

from pgref.engine.bureaucracy import update_market
from pgref.engine.hooks import Rule, Task
from pgref.engine.market import bury_highest
from pgref.engine.outcome import Outcome


class DoubleUpdate(Rule):
    clause: str = "middle-east-market-update"

    def tasks(self) -> dict[str, Task]:
        return {"market-update": Task(self._first), "second-update": Task(self._second)}

    def _first(self, outcome: Outcome) -> None:
        if outcome.position.step == 2:
            outcome.then("second-update")
        update_market(outcome)

    def _second(self, outcome: Outcome) -> None:
        if not outcome.position.step3_card:
            bury_highest(outcome, self.clause)

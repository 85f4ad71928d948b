"""An ecological plant is never the one that goes under the deck."""

from pgref.engine import market
from pgref.engine.bureaucracy import buries_a_plant, update_market
from pgref.engine.hooks import Rule, Task
from pgref.engine.outcome import Outcome


class EcoPlantsStay(Rule):
    clause: str = "quebec-eco-plants"

    def tasks(self) -> dict[str, Task]:
        return {"market-update": Task(self._update)}

    def _update(self, outcome: Outcome) -> None:
        if not buries_a_plant(outcome.position):
            update_market(outcome)
            return
        shown = market.plants_shown(outcome.position)
        others = [plant for plant in shown if plant.face.fuel != "ecological"]
        if not shown or outcome.unseen:
            outcome.report(self.finding("highest-burner-under-unseen"))
        elif others:
            outcome.report(self.finding("highest-burner-under", plant=others[-1]))
        if others:
            market.put_under_deck(outcome, others[-1])
        if others or not shown:
            outcome.then("draw")

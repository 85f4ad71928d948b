"""The plants that were set aside go on top of the deck when Step 2 starts."""

from pgref.engine.deck import as_plants, each_alone
from pgref.engine.hooks import Rule, Task
from pgref.engine.moves import Action, Draw
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding


class Step2Plants(Rule):
    clause: str = "spain-step2-plants"

    def tasks(self) -> dict[str, Task]:
        return {"stack-aside": Task(self._stack, before=("step2-change",))}

    def _still_aside(self, position: Position) -> bool:
        """An early Step 3 card brings them in only as it is cleared away."""
        clearing = position.step3_card == "cleared" or "clear-step3-card" in position.due
        return position.step == 1 and not clearing

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        aside = position.rules.deck.aside if self._still_aside(position) else ()
        if isinstance(move, Draw) and move.plant.id in aside:
            return self.finding("card-set-aside", plant=move.plant)
        return None

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        early = position.visible_cards() if self._still_aside(position) else []
        aside = position.rules.deck.aside
        return found + [self.finding("card-set-aside", plant=p) for p in early if p.id in aside]

    def _stack(self, outcome: Outcome) -> None:
        plants = as_plants(outcome.rules, outcome.rules.deck.aside)
        outcome.report(self.finding("stacked-on-deck", plants=plants))
        if deck := outcome.position.deck:
            outcome.change(deck=deck._replace(layers=(*each_alone(plants), *deck.layers)))

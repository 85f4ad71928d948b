"""The first player in a round to decline an auction removes the lowest plant."""

from pgref.engine.hooks import Rule
from pgref.engine.market import replace_lowest
from pgref.engine.moves import Action
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Missing


class FirstPass(Rule):
    clause: str = "russia-first-pass"

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        if any(event.kind == "declined" for event in outcome.events) and not before.passed:
            if before.acted:
                raise Missing("need-bought")
            outcome.report(self.finding("first-to-decline"))
            replace_lowest(outcome, self.clause)

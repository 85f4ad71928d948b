"""Whoever buys the discount plant stays in the auction phase."""

from pgref.engine.hooks import Rule
from pgref.engine.moves import Action
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding
from pgref.special.discount_token import DISCOUNT


class SecondPlant(Rule):
    clause: str = "manhattan-second-plant"

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        for sale in [event.facts for event in outcome.events if event.kind == "sold"]:
            if (
                sale["plant"] in (before.market or ())[:1]
                and DISCOUNT.need(before) == sale["plant"]
            ):
                outcome.change(bought=before.bought)
                outcome.report(self.finding("may-buy-again", player=sale["player"]))

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        def is_allowed(fault: Finding) -> bool:
            owned = position.player(fault.facts["player"]).plants or ()
            return len(owned) <= 2 * (position.round or 0)

        return [f for f in found if not (f.kind == "too-many-purchases" and is_allowed(f))]

"""As the highest plant goes under the deck, the lowest leaves the game."""

from pgref.engine import market
from pgref.engine.bureaucracy import buries_a_plant, update_market
from pgref.engine.hooks import Rule, State, Task, states_of
from pgref.engine.outcome import Outcome
from pgref.special.discount_token import DISCOUNT

# This round's discount plant left unsold, which stands in for the removal.
UNSOLD = State[bool]("discount_unsold", "flag", opening=False)


class LowestLeavesToo(Rule):
    clause: str = "benelux-lowest-plant"
    states = (UNSOLD,)

    def tasks(self) -> dict[str, Task]:
        return {
            "note-unsold": Task(self._note_unsold, before=("close-market",)),
            "market-update": Task(self._update),
        }

    def _note_unsold(self, outcome: Outcome) -> None:
        position = outcome.position
        outcome.keep(
            UNSOLD, DISCOUNT in states_of(position.rules) and bool(DISCOUNT.need(position))
        )

    def _update(self, outcome: Outcome) -> None:
        position = outcome.position
        has_token = DISCOUNT in states_of(position.rules)
        if buries_a_plant(position) and not (has_token and UNSOLD.need(position)):
            market.replace_lowest(outcome, self.clause)
        update_market(outcome)

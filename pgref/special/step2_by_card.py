"""The Step 3 card comes up twice, and the first time it starts Step 2."""

from pgref.engine import market, steps
from pgref.engine.deck import Deck, each_alone
from pgref.engine.hooks import Rule, State, Task
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.tables import STEP3, Plant
from pgref.tables.schema import Small

# The card has come up, and Step 2 starts as the phase ends.
STEP2_DUE = State[bool]("step2_due", "flag")


class Step2ByCard(Rule):
    clause: str = "middle-east-step2"
    # How many times the lowest plant is replaced as Step 2 starts.
    replacements: Small
    states = (STEP2_DUE,)

    def tasks(self) -> dict[str, Task]:
        return {
            "step2-by-card": Task(self._start_step2, after=("close-market", "market-update")),
            "step2-change": Task(lambda outcome: outcome.then(*["step2-swap"] * self.replacements)),
            "step2-swap": Task(lambda outcome: market.replace_lowest(outcome, self.clause)),
        }

    def implied(self, position: Position) -> Position:
        """Some tables leave the card in the market until the phase ends."""
        if position.step == 1 and position.step3_card == "shown":
            return STEP2_DUE.on(position._replace(step3_card=None), True)
        return position

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        if plant != STEP3 or need(outcome.position.step, "step") != 1:
            return False
        if deck := outcome.position.deck:
            outcome.change(deck=Deck((*deck.shuffled().layers, *each_alone([STEP3]))))
        outcome.keep(STEP2_DUE, True)
        outcome.report(self.finding("step3-card-starts-step2"))
        outcome.then("draw")
        return True

    def _start_step2(self, outcome: Outcome) -> None:
        if not STEP2_DUE.of(outcome.position):
            return
        if STEP3 in (outcome.position.market or ()):
            market.take(outcome, STEP3)
            outcome.then("step2-by-card")
            self.takes_card(outcome, STEP3)
        else:
            outcome.keep(STEP2_DUE, None)
            steps.enter_step2(outcome, self.clause)

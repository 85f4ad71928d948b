"""Too many houses built in one round bring an outage, which cuts everyone's income."""

from pgref.engine.bureaucracy import income
from pgref.engine.firing import best_firing
from pgref.engine.hooks import Rule, State, Task, Topic
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.sites import Quote
from pgref.findings import Finding
from pgref.tables.schema import Amount

BUILT = State[int]("houses_built", "number", opening=0)


class Outage(Rule):
    clause: str = "india-outage"
    # More houses than this for each player bring one.
    houses_each: Amount
    loss_per_city: Amount
    states = (BUILT,)

    def tasks(self) -> dict[str, Task]:
        return {"last-outage": Task(self._pay_last_round, before=("end-game",))}

    def remarks(self, position: Position, topic: Topic) -> list[Finding]:
        return [self.finding("last-outage-unchecked")] if topic == "winner" else []

    def _strikes(self, position: Position) -> bool:
        built = BUILT.need(position)
        return position.by_count(lambda count: built > self.houses_each * count)

    def phase_opens(self, outcome: Outcome) -> None:
        if outcome.position.phase != "power":
            outcome.keep(BUILT, 0)

    def after_house(self, outcome: Outcome, builder: str, quote: Quote) -> None:
        if (built := BUILT.of(outcome.position)) is None:
            return
        outcome.keep(BUILT, built + 1)
        if built == self.houses_each * (outcome.position.player_count or built + 1):
            outcome.report(self.finding("outage-ahead", count=built + 1))

    def income(self, position: Position, player: Player, amount: int) -> int:
        if not self._strikes(position):
            return amount
        return max(0, amount - self.loss_per_city * player.need_city_count())

    def _pay_last_round(self, outcome: Outcome) -> None:
        for player in outcome.position.players if self._strikes(outcome.position) else ():
            powered = best_firing(player).powered(player)
            earned, remarks = income(outcome.position, player, powered)
            outcome.update(player.earning(earned))
            outcome.report(
                self.finding("earned", player=player.name, powered=powered, income=earned)
            )
            outcome.events += remarks

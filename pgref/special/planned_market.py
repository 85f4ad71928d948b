"""A plant market of one row, all for sale, which is restocked only in phase 5."""

from collections.abc import Iterator

from pgref.engine import market, steps
from pgref.engine.hooks import Rule, Task, Topic
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.findings import Finding, finding
from pgref.tables import STEP3, Plant
from pgref.tables.schema import EveryCount


class PlannedMarket(Rule):
    clause: str = "china-market"
    step3_clause: str = "china-step3"
    # The plants on sale after round 1, and the fewest that each phase 5 adds.
    size: EveryCount
    adds: EveryCount

    def tasks(self) -> dict[str, Task]:
        return {
            "top-up": Task(self._top_up),
            "resize-market": Task(self._resize),
            "replace-sold": Task(self._replace_sold),
            "market-update": Task(self._update),
            "clear-step3-card": Task(self._clear_step3_card),
        }

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        # The sheet does not say which column refills in the round of the Step 3 card.
        if topic == "refill" and position.step3_card:
            yield finding("inferred", self.step3_clause, inferred=True)

    def on_sale(self, position: Position, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        return market.plants_shown(position)

    def market_sizes(self, position: Position, sizes: range) -> range:
        step3_size, counts = position.rules.plant_market.step3_size, position.possible_counts()
        if position.step == 3 or position.step3_card:
            return range(step3_size + 1)
        opening = counts if position.round in (None, 1) else []
        late = [step3_size] if position.step is None else []
        return range(max(0, *(self.size[count] for count in counts), *opening, *late) + 1)

    def phase_opens(self, outcome: Outcome) -> None:
        if outcome.position.phase == "power":
            outcome.then("top-up")

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        if plant != STEP3 or outcome.rules.last_step < 3:
            return False
        steps.show_step3_card(outcome)
        topping_up = ("draw", "resize-market")
        outcome.change(due=tuple(task for task in outcome.position.due if task not in topping_up))
        outcome.then("step3-card")
        return True

    def _top_up(self, outcome: Outcome) -> None:
        position = outcome.position
        if need(position.step, "step") == 3 or position.step3_card:
            return
        if position.market is None:
            if count := position.player_count:
                size, at_least = self.size[count], self.adds[count]
                outcome.report(self.finding("top-up-unseen", count=at_least, size=size))
            return
        size, at_least = position.by_count(lambda count: (self.size[count], self.adds[count]))
        adds = max(at_least, size - len(position.market) - outcome.unseen)
        outcome.report(self.finding("top-up", count=adds, size=size))
        outcome.then(*["draw"] * adds, "resize-market")

    def _resize(self, outcome: Outcome) -> None:
        position = outcome.position
        if position.step3_card:
            rule, size = self.step3_clause, outcome.rules.plant_market.step3_size
        else:
            rule, size = self.clause, position.by_count(self.size.__getitem__)
        for _ in range(len(market.plants_shown(position)) + outcome.unseen - size):
            market.remove_lowest(outcome, rule)

    def _replace_sold(self, outcome: Outcome) -> None:
        if outcome.position.step == 3:
            outcome.then("draw")

    def _update(self, outcome: Outcome) -> None:
        if outcome.position.step == 3:
            market.replace_lowest(outcome, self.step3_clause)

    def _clear_step3_card(self, outcome: Outcome) -> None:
        steps.clear_step3_card(outcome)
        missing = outcome.rules.plant_market.step3_size - len(market.plants_shown(outcome.position))
        outcome.then(*["draw"] * missing, "resize-market")

"""Once a player buys a certain plant, uranium is never refilled."""

from collections.abc import Iterator

from pgref.engine.hooks import Rule, State, Topic
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.engine.refill import Refill
from pgref.findings import Finding
from pgref.tables import Plant

STOPPED = State[bool]("uranium_stopped", "flag", opening=False)


class UraniumStop(Rule):
    clause: str = "germany-plant-39"
    plants: tuple[str, ...]
    states = (STOPPED,)

    def _is_stopped(self, position: Position) -> bool | None:
        owned = (plant for player in position.players for plant in player.plants or ())
        if any(plant.id in self.plants for plant in owned):
            return True
        unsold = any(plant.id in self.plants for plant in position.market or ())
        return STOPPED.of(position) if not unsold else False

    def after_sale(self, outcome: Outcome, buyer: str, plant: Plant) -> None:
        if plant.id in self.plants:
            outcome.keep(STOPPED, True)
            outcome.report(self.finding("uranium-stops", plant=plant))

    def refill_due(self, position: Position, fuel: str, count: int) -> int:
        return 0 if fuel == "uranium" and self._is_stopped(position) else count

    def after_refill(self, outcome: Outcome, placed: Refill) -> None:
        if placed.fuel == "uranium" and self._is_stopped(outcome.position):
            outcome.report(self.finding("uranium-stopped"))

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        cards, stopped = position.rules.cards, self._is_stopped(position)
        stoppers = [cards[card] for card in self.plants if card in cards]
        if topic == "refill" and stopped:
            yield self.finding("uranium-stopped")
        elif topic == "refill" and stopped is None and stoppers:
            yield self.finding("uranium-may-stop", plant_options=stoppers)

"""The game ends at the number of cities in play, where that is below the usual number."""

from pgref.engine.hooks import Rule
from pgref.engine.position import Position
from pgref.engine.steps import threshold_reached
from pgref.findings import Finding


class SmallZoneEnd(Rule):
    clause: str = "uk-ireland-setup"

    def end_trigger(self, position: Position) -> Finding | None:
        size = len(position.cities_in_play)
        return threshold_reached(position, lambda _: size, "end-triggered", self.clause)

"""The short game for beginners, where a player stops building at a set number of cities."""

from pgref.engine.hooks import Rule
from pgref.engine.position import Position
from pgref.engine.sites import Sites
from pgref.engine.steps import zone_is_full
from pgref.findings import Finding
from pgref.tables.schema import Positive


class FirstGame(Rule):
    clause: str = "first-game"
    max_cities: Positive

    def survey(self, sites: Sites) -> None:
        sites.stop_at(self.max_cities, self.finding("stopped", cities=self.max_cities))

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        return found + [
            self.finding("too-many-cities", player=player.name, cities=self.max_cities)
            for player in position.players
            if player.city_count > self.max_cities
        ]

    def end_trigger(self, position: Position) -> Finding | None:
        stuck = position.rules.last_step == 1 and zone_is_full(position)
        return self.finding("zone-full", inferred=True) if stuck else None

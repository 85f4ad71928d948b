"""A network starts only in a marked city, which need not be empty."""

from pgref.engine.hooks import Rule
from pgref.engine.position import Position
from pgref.engine.sites import Sites
from pgref.findings import Finding


class StartCities(Rule):
    clause: str = "japan-start-cities"
    tag: str

    def survey(self, sites: Sites) -> None:
        sites.first_must_be_empty = False
        if not sites.builder.cities:
            starts = [c for c in sites.position.board.tagged(self.tag) if c in sites.network.index]
            others = (city for city in sites.network.cities if city not in starts)
            sites.close(others, self.finding("not-a-start", city_options=starts), for_now=True)

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        starts = set(position.board.tagged(self.tag))
        return found + [
            self.finding("no-start-city", player=player.name)
            for player in position.players
            if player.cities and not player.unnamed_cities and starts.isdisjoint(player.cities)
        ]

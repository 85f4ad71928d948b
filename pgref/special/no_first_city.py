"""Some places cannot be a player's first city."""

from pgref.engine.hooks import Rule
from pgref.engine.position import Position
from pgref.engine.sites import Sites
from pgref.findings import Finding


class NoFirstCity(Rule):
    clause: str = "south-africa-foreign"
    tag: str

    def survey(self, sites: Sites) -> None:
        if not sites.builder.cities:
            places = sites.position.board.tagged(self.tag)
            sites.close(places, self.finding("not-a-first-city"), for_now=True)

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        places = set(position.board.tagged(self.tag))
        return found + [
            self.finding("not-a-first-city", city=player.cities[0])
            for player in position.players
            if player.cities and not player.unnamed_cities and places.issuperset(player.cities)
        ]

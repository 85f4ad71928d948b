"""Some places cannot be a player's first city."""

from pgref.engine.hooks import Rule
from pgref.engine.sites import Sites


class NoFirstCity(Rule):
    clause: str = "south-africa-foreign"
    tag: str

    def survey(self, sites: Sites) -> None:
        if not sites.builder.cities:
            places = sites.position.board.tagged(self.tag)
            sites.close(places, self.finding("not-a-first-city"), for_now=True)

"""For a fee, a player may start a network in an empty city on the other island."""

from pgref.engine.hooks import Rule, Topic
from pgref.engine.position import Position
from pgref.engine.sites import Bypass, Sites
from pgref.findings import Finding
from pgref.tables.schema import Amount


class TwoIslands(Rule):
    clause: str = "uk-two-islands"
    tags: tuple[str, str]
    fee: Amount

    def remarks(self, position: Position, topic: Topic) -> list[Finding]:
        return [self.finding("zone-by-island")] if topic == "setup" else []

    def survey(self, sites: Sites) -> None:
        own, board = set(sites.builder.cities), sites.position.board
        for island in map(board.tagged, self.tags) if own else ():
            if own.isdisjoint(island):
                taken = sites.houses.keys() & island
                sites.close(taken, self.finding("island-city-taken"), for_now=True)
                sites.bypass = Bypass(self.clause, self.fee, {*island} - taken, once=True)

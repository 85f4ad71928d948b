"""A uranium plant may be bid for only by a player with a city outside the banned ones."""

from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Bid, Open, Win
from pgref.engine.position import Position
from pgref.findings import Finding


class NuclearBan(Rule):
    clause: str = "nuclear-ban"
    tag: str

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if isinstance(move, Bid) and position.auction:
            plant = position.auction.plant
        elif isinstance(move, Open | Win):
            plant = move.plant
        else:
            return None
        bidder, banned = position.player(move.player), position.board.tagged(self.tag)
        if any(city not in banned for city in bidder.cities) or plant.face.fuel != "uranium":
            return None
        if (bidder.unnamed_cities or 0) > len(banned):
            return None
        kind = "nuclear-banned" if bidder.need_cities() else "nuclear-without-cities"
        return self.finding(kind, player=bidder.name, plant=plant)

"""Of several fuel markets, a player buys from one each round."""

from pgref.engine.fuel import sellers, storage_fault
from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Buy
from pgref.engine.position import Position
from pgref.findings import Finding, Missing, Refusal


class TwoMarkets(Rule):
    clause: str = "korea-one-market"

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if not isinstance(move, Buy):
            return None
        if move.second_market:
            raise Refusal("two-markets", self.clause)
        buyer = position.player(move.player)
        if buyer.plants is not None and storage_fault(buyer, move.tokens):
            return None  # It is refused whichever market is meant.
        if move.market is None and len(markets := sellers(position, move.tokens)) > 1:
            raise Missing("need-from", self.clause, market_options=markets)
        return None

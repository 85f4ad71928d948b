"""After income, the owners of mines sell uranium on a sellers' market."""

from collections.abc import Iterator

from pgref.engine.fuel import on_market, restocked, spaces
from pgref.engine.hooks import Rule, State, Task, Topic
from pgref.engine.moves import Action, Pass, Power
from pgref.engine.order import standings
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.findings import Finding
from pgref.special.mines import is_mine

# The player has chosen not to sell this round.
KEEPS = State[bool]("keeps", "flag", per_player=True)


def _sellers(position: Position) -> list[Player]:
    """In reverse player order."""
    owners = [p for p in position.players if any(map(is_mine, p.need_plants()))]
    if len(owners) < 2:
        return owners
    order = position.order or [standing.player.name for standing in standings(position)]
    return sorted(owners, key=lambda player: order.index(player.name), reverse=True)


class UraniumSale(Rule):
    clause: str = "australia-uranium-sale"
    states = (KEEPS,)
    options = ("keep",)

    def tasks(self) -> dict[str, Task]:
        return {"uranium-sale": Task(self._sell_all, before=("refill", "end-game"))}

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup":
            yield self.finding("sellers-market")
        elif topic == "power" and any(is_mine(c) for p in position.players for c in p.plants or ()):
            yield self.finding("mines-sell")
        elif topic == "winner" and any(
            p.plants is None or any(map(is_mine, p.plants)) for p in position.players
        ):
            yield self.finding("last-sale-unchecked")

    def after_move(self, outcome: Outcome, move: Action, before: Position) -> None:
        if isinstance(move, Power | Pass) and "keep" in move.options:
            outcome.update(KEEPS.on(outcome.position.player(move.player), True))
            outcome.report(self.finding("uranium-kept", player=move.player))

    def _sell_all(self, outcome: Outcome) -> None:
        if outcome.position.unlisted or not outcome.position.players:
            # Any price may depend on a seller who is not listed.
            outcome.report(self.finding("mines-sell"))
            return
        for seller in _sellers(outcome.position):
            if not KEEPS.of(seller):
                self._sell(outcome, seller)
        for player in outcome.position.players:
            outcome.update(KEEPS.on(player, None))

    def _sell(self, outcome: Outcome, seller: Player) -> None:
        position, market = outcome.position, outcome.rules.markets[0]
        empty = spaces(position, market, "uranium")[::-1][on_market(position, market, "uranium") :]
        if not empty:
            outcome.report(self.finding("uranium-market-full", player=seller.name))
            return
        mines = list(filter(is_mine, seller.need_plants()))
        output = sum(outcome.rules.plants[mine.id].cities for mine in mines)
        sold = {"count": min(len(mines), len(empty)), "income": empty[0] * output}
        outcome.position = restocked(position, market, {"uranium": sold["count"]})
        outcome.update(seller.earning(sold["income"]))
        outcome.report(
            self.finding("uranium-sold", player=seller.name, price=empty[0], output=output, **sold)
        )

"""In Step 1, plants of some fuels go as soon as they would be for sale."""

from collections.abc import Iterator

from pgref.engine import market
from pgref.engine.deck import as_plants
from pgref.engine.hooks import Rule, Task, Topic
from pgref.engine.moves import Action, Open, Win
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.findings import Finding
from pgref.tables import STEP3, Plant
from pgref.tables.schema import FuelName


class Step1Ban(Rule):
    clause: str = "middle-east-step1-plants"
    fuels: tuple[FuelName, ...]
    # These leave the game. The others go under the deck.
    leave: tuple[str, ...]

    def tasks(self) -> dict[str, Task]:
        return {"step1-ban": Task(self._remove_lowest_banned, after=("deal", "outgrown"))}

    def remarks(self, position: Position, topic: Topic) -> Iterator[Finding]:
        if topic == "setup":
            leaving = as_plants(position.rules, self.leave)
            yield self.finding("ban-at-set-up", fuels=self.fuels, plants=leaving)

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        """The card joins the market as usual, but what then goes may depend on the Step."""
        position = outcome.position
        joined = position._replace(step=1, market=tuple(sorted((*(position.market or ()), plant))))
        if position.market and self._banned(joined):
            need(position.step, "step")
        return False

    def _banned(self, position: Position) -> list[Plant]:
        for_sale = market.plants_shown(position)[: position.rules.plant_market.on_sale]
        return [plant for plant in for_sale if position.step == 1 and plant.fuel in self.fuels]

    def _has_replacement(self, position: Position) -> bool:
        if position.deck is None:
            return True
        cards = position.deck.possible_cards() - {STEP3.id}
        return any(position.rules.cards[card].fuel not in self.fuels for card in cards)

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        banned = self._banned(position) if self._has_replacement(position) else []
        if isinstance(move, Open | Win) and move.plant in banned:
            return self.finding("banned-in-step1", plant=move.plant)
        return None

    def _remove_lowest_banned(self, outcome: Outcome) -> None:
        position = outcome.position
        if not (banned := self._banned(position)) or not self._has_replacement(position):
            return
        leaves = banned[0].id in self.leave
        (market.take if leaves else market.put_under_deck)(outcome, banned[0])
        outcome.report(self.finding("banned-leaves" if leaves else "banned-under", plant=banned[0]))
        outcome.then("draw", "step1-ban")

"""The first plant of the future market is for sale too, whenever it is ecological."""

from pgref.engine.hooks import Rule
from pgref.engine.market import plants_shown
from pgref.engine.moves import Action, Open, Win
from pgref.engine.position import Position
from pgref.findings import Finding, Missing
from pgref.tables import Plant


class NextEcoPlant(Rule):
    clause: str = "benelux-eco-plant"

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        shown = plants_shown(position)
        top_row_only = len(shown) == position.rules.plant_market.on_sale and position.step != 3
        if not (top_row_only and isinstance(move, Open | Win)):
            return None
        if move.plant > shown[-1] and move.plant.face.fuel == "ecological":
            raise Missing("need-future-market", self.clause)
        return None

    def on_sale(self, position: Position, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        following = plants_shown(position)[len(plants) :][:1]
        return (*plants, *(plant for plant in following if plant.face.fuel == "ecological"))

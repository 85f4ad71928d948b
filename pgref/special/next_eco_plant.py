"""The first plant of the future market is for sale too, whenever it is ecological."""

from pgref.engine.hooks import Rule
from pgref.engine.market import plants_shown
from pgref.engine.position import Position
from pgref.tables import Plant


class NextEcoPlant(Rule):
    clause: str = "benelux-eco-plant"

    def on_sale(self, position: Position, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        following = plants_shown(position)[len(plants) :][:1]
        return (*plants, *(plant for plant in following if plant.face.fuel == "ecological"))

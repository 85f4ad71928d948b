"""Uranium plants are mines: they power nothing, and stand outside the plant limit."""

from pgref.engine.hooks import Rule
from pgref.engine.moves import Action, Buy, Power, Scrap
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding
from pgref.tables import Plant


def is_mine(plant: Plant) -> bool:
    return plant.fuel == "uranium"


class Mines(Rule):
    clause: str = "australia-mines"

    def counted_plants(self, plants: tuple[Plant, ...]) -> tuple[Plant, ...]:
        return tuple(plant for plant in plants if not is_mine(plant))

    def after_sale(self, outcome: Outcome, buyer: str, plant: Plant) -> None:
        if is_mine(plant):
            outcome.report(self.finding("mine-bought", plant=plant))

    def move_fault(self, position: Position, move: Action) -> Finding | None:
        if isinstance(move, Scrap) and is_mine(move.plant):
            return self.finding("mine-scrapped", plant=move.plant)
        if isinstance(move, Power) and (mines := list(filter(is_mine, move.plants))):
            return self.finding("mine-fired", plant=mines[0])
        if isinstance(move, Buy) and move.tokens.uranium:
            return Finding("not-for-sale", position.rules.cites.fuel, {"fuel": "uranium"})
        return None

"""From Step 3, the tokens of some fuels lie on dearer spaces."""

from collections.abc import Sequence

from pgref.engine.hooks import Rule
from pgref.engine.position import Position, need
from pgref.tables.schema import Amount, FuelName


class FuelTax(Rule):
    clause: str = "australia-co2-tax"
    on: tuple[FuelName, ...]
    more: Amount

    def fuel_spaces(self, position: Position, fuel: str, prices: Sequence[int]) -> Sequence[int]:
        taxed = fuel in self.on and need(position.step, "step") == 3
        return [price + self.more for price in prices] if taxed else prices

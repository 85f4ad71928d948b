"""A house in a certain city makes one fuel cheaper."""

from pgref.engine.hooks import Rule
from pgref.engine.position import Player, Position
from pgref.tables.schema import Amount, FuelName


class FuelDiscount(Rule):
    clause: str = "wien-garbage"
    city: str
    on: FuelName
    less: Amount
    least: Amount

    def fuel_offer(
        self, position: Position, buyer: Player | None, fuel: str, prices: list[int]
    ) -> list[int]:
        if buyer is None or fuel != self.on or self.city not in position.cities_in_play:
            return prices
        if self.city not in buyer.cities and self.city not in buyer.need_cities():
            return prices
        return [max(self.least, price - self.less) for price in prices]

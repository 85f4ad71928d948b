"""In the early Steps, tokens above a certain price are not for sale."""

from typing import Annotated

from pydantic import Field

from pgref.engine.hooks import Rule
from pgref.engine.position import Player, Position
from pgref.tables import FUELS
from pgref.tables.schema import Amount, FuelName


class PriceCap(Rule):
    clause: str = "india-price-cap"
    # By Step.
    dearest: dict[Annotated[int, Field(ge=1, le=3)], Amount]
    on: tuple[FuelName, ...] = FUELS

    def fuel_offer(
        self, position: Position, buyer: Player | None, fuel: str, prices: list[int]
    ) -> list[int]:
        cap = self.dearest.get(position.step or 0) if fuel in self.on else None
        return [price for price in prices if cap is None or price <= cap]

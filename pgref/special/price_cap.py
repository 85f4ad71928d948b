"""In the early Steps, tokens above a certain price are not for sale."""

from typing import Annotated

from pydantic import Field

from pgref.engine.hooks import Rule
from pgref.engine.position import Player, Position
from pgref.engine.storage import storage
from pgref.findings import Missing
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
        if fuel not in self.on:
            return prices
        if position.step is None:
            room = storage(buyer.plants).for_any_of([fuel]) if buyer and buyer.plants else None
            if any(price > cap for price in prices[:room] for cap in self.dearest.values()):
                raise Missing("need-step", self.clause)
        cap = self.dearest.get(position.step or 0)
        return [price for price in prices if cap is None or price <= cap]

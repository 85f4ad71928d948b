"""With its track empty, a fuel is sold from the supply at a fixed price."""

from pgref.engine.fuel import supply
from pgref.engine.hooks import Rule, Topic
from pgref.engine.position import Player, Position
from pgref.findings import Finding
from pgref.tables.schema import Amount


class CoalStorage(Rule):
    clause: str = "usa-coal-storage"
    price: dict[str, Amount]

    def remarks(self, position: Position, topic: Topic) -> list[Finding]:
        return [self.finding("storage-set-up", fuels=[*self.price])] if topic == "setup" else []

    def fuel_offer(
        self, position: Position, buyer: Player | None, fuel: str, prices: list[int]
    ) -> list[int]:
        return (
            prices + [self.price[fuel]] * supply(position, fuel) if fuel in self.price else prices
        )

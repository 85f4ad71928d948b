"""Recharged's discount token, which lowers the minimum bid for the lowest plant."""

from typing import Literal

from pgref.engine import auction, market
from pgref.engine.hooks import Rule, State, Task
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.findings import Finding
from pgref.tables import Plant
from pgref.tables.schema import Amount

# The plant under the token; False while the token sits out.
DISCOUNT = State[Plant | Literal[False]]("discount", "plant", opening=False)


class DiscountToken(Rule):
    clause: str = "discount-token"
    bid: Amount
    states = (DISCOUNT,)

    def tasks(self) -> dict[str, Task]:
        return {"close-market": Task(self._remove_unsold)}

    def implied(self, position: Position) -> Position:
        table, plants = position.rules.plant_market, position.market
        untouched = position.phase == "auction" and not position.bought and not position.acted
        just_sold = len(plants or ()) + 1 in (table.size, table.step3_size)
        if DISCOUNT.of(position) is None and untouched and plants and not just_sold:
            return DISCOUNT.on(position, plants[0])
        return position

    def faults(self, position: Position, found: list[Finding]) -> list[Finding]:
        plant, plants = DISCOUNT.of(position), position.market
        if plant and plants is not None and not position.due and plants[:1] != (plant,):
            return [*found, self.finding("discount-misplaced", plant=plant)]
        return found

    def phase_opens(self, outcome: Outcome) -> None:
        plants = outcome.position.market
        if outcome.position.phase != "auction":
            outcome.keep(DISCOUNT, False)
            return
        outcome.keep(DISCOUNT, plants[0] if plants else None)
        if plants:
            outcome.report(self.finding("discount-placed", plant=plants[0], price=self.bid))

    def minimum_bid(self, position: Position, plant: Plant, bid: int) -> int:
        if position.market and plant != position.market[0]:
            return bid
        return self.bid if DISCOUNT.need(position) == plant else bid

    def after_sale(self, outcome: Outcome, buyer: str, plant: Plant) -> None:
        if DISCOUNT.of(outcome.position) == plant:
            outcome.keep(DISCOUNT, False)

    def takes_card(self, outcome: Outcome, plant: Plant) -> bool:
        position = outcome.position
        if position.phase in (None, "auction") and plant < min(position.market or [plant]):
            DISCOUNT.need(position)
        if not (discounted := DISCOUNT.of(position)) or plant > discounted:
            return False
        outcome.keep(DISCOUNT, False)
        outcome.tell("below-discount", "discount-smaller-draw", plant=plant, other_plant=discounted)
        outcome.then("draw")
        return True

    def _remove_unsold(self, outcome: Outcome) -> None:
        plants = outcome.position.market or ()
        plant = DISCOUNT.need(outcome.position) if plants else False
        outcome.keep(DISCOUNT, False)
        if plant and plant in plants:
            outcome.tell("discount-unsold", "discount-unsold", plant=plant)
            market.take(outcome, plant)
            outcome.then("draw")
        else:
            auction.close_market(outcome)

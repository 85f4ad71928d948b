"""What plants can hold. Fuel moves freely between plants, so only the totals matter."""

from collections.abc import Iterable
from typing import NamedTuple

from pgref.engine.tokens import Tokens
from pgref.tables import Plant, RuleSet


class Room(NamedTuple):
    """Spaces for one fuel only, and spaces on hybrids, which take coal or oil."""

    single: Tokens
    hybrid: int

    def minus(self, other: "Room") -> "Room":
        return Room(self.single.minus(other.single), self.hybrid - other.hybrid)

    def fits(self, tokens: Tokens) -> bool:
        spill = tokens.beyond(self.single)
        return spill.coal + spill.oil <= self.hybrid and not spill.garbage and not spill.uranium

    def spare(self, held: Tokens) -> Tokens:
        """The most that could be added of each fuel, taken alone."""
        spill, free = held.beyond(self.single), self.single.beyond(held)
        shared = max(0, self.hybrid - spill.coal - spill.oil)
        return free.plus(Tokens(coal=shared, oil=shared))


def room_for(plants: Iterable[Plant], firings: int = 1) -> Room:
    spaces = dict.fromkeys((*Tokens._fields, "hybrid"), 0)
    for plant in plants:
        if plant.amount:
            spaces[plant.fuel] += plant.amount * firings
    hybrid = spaces.pop("hybrid")
    return Room(Tokens(**spaces), hybrid)


def storage(rules: RuleSet, plants: Iterable[Plant]) -> Room:
    return room_for(plants, rules.storage_firings)

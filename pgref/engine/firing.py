"""Which plants a player can fire, and with what."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pgref.engine.position import Player
from pgref.engine.storage import room_for, storage
from pgref.engine.tokens import Tokens
from pgref.tables import Plant, RuleSet


class Firing(NamedTuple):
    plants: tuple[Plant, ...]
    burn: Tokens

    @property
    def capacity(self) -> int:
        return sum(plant.cities for plant in self.plants)

    def powered(self, player: Player) -> int:
        return min(self.capacity, player.city_count)


def ways_to_fire(plants: tuple[Plant, ...]) -> list[Firing]:
    """One for each way that the hybrids among them can mix coal and oil."""
    needs = room_for(plants)
    return [
        Firing(plants, needs.single.plus(Tokens(coal=needs.hybrid - oil, oil=oil)))
        for oil in range(needs.hybrid + 1)
    ]


def every_firing(owned: Sequence[Plant]) -> Iterator[Firing]:
    for size in range(len(owned) + 1):
        for plants in combinations(owned, size):
            yield from ways_to_fire(plants)


def burns_from_own_cards(
    rules: RuleSet, owned: Sequence[Plant], held: Tokens, firing: Firing
) -> bool:
    """With each firing's fuel on its own card, the rest must still have somewhere to lie."""
    room = storage(rules, owned)
    return room.minus(room_for(firing.plants)).fits(held.minus(firing.burn)) or not room.fits(held)


def can_fire(rules: RuleSet, owned: Sequence[Plant], held: Tokens, firing: Firing) -> bool:
    return held.covers(firing.burn) and burns_from_own_cards(rules, owned, held, firing)


def legal_firings(rules: RuleSet, player: Player) -> list[Firing]:
    owned, held = player.need_plants(), player.need_fuel()
    return [firing for firing in every_firing(owned) if can_fire(rules, owned, held, firing)]


def best_firing(rules: RuleSet, player: Player) -> Firing:
    """The most cities, for the fewest tokens."""
    return max(
        legal_firings(rules, player),
        key=lambda firing: (firing.powered(player), -sum(firing.burn), -len(firing.plants)),
    )

"""Which plants a player can fire, and with what."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from pgref.engine.position import Player
from pgref.engine.storage import room_of, storage
from pgref.engine.tokens import Tokens
from pgref.tables import Plant


class Firing(NamedTuple):
    plants: tuple[Plant, ...]
    burn: Tokens

    @property
    def capacity(self) -> int:
        return sum(plant.face.cities for plant in self.plants)

    def powered(self, player: Player) -> int:
        return self.capacity and min(self.capacity, player.need_city_count())


def ways_to_fire(plants: tuple[Plant, ...]) -> list[Firing]:
    """One for each way that the hybrids among them can mix their fuels."""
    needs = room_of((plant, plant.amount) for plant in plants)
    burns = [needs.single]
    for (first, second), amount in needs.shared.items():
        mixes = [Tokens(**{first: amount - n, second: n}) for n in range(amount + 1)]
        burns = [burn.plus(mix) for burn in burns for mix in mixes]
    return [Firing(plants, burn) for burn in dict.fromkeys(burns)]


def every_firing(owned: Sequence[Plant]) -> Iterator[Firing]:
    working = [plant for plant in owned if plant.face.cities or plant.amount]
    for size in range(len(working) + 1):
        for plants in combinations(working, size):
            yield from ways_to_fire(plants)


def burns_from_own_cards(owned: Sequence[Plant], held: Tokens, firing: Firing) -> bool:
    """With each firing's fuel on its own card, the rest must still have somewhere to lie."""
    left = room_of((p, p.storage - (p.amount if p in firing.plants else 0)) for p in owned)
    return left.fits(held.minus(firing.burn)) or not storage(owned).fits(held)


def can_fire(owned: Sequence[Plant], held: Tokens, firing: Firing) -> bool:
    return held.covers(firing.burn) and burns_from_own_cards(owned, held, firing)


# One answer asks again under each edition.
@lru_cache(maxsize=32)
def _firings(owned: tuple[Plant, ...], held: Tokens) -> tuple[Firing, ...]:
    return tuple(firing for firing in every_firing(owned) if can_fire(owned, held, firing))


def legal_firings(player: Player) -> list[Firing]:
    return [*_firings(player.need_plants(), player.need_fuel())]


def best_firing(player: Player) -> Firing:
    """The most cities, for the fewest tokens."""
    return max(
        legal_firings(player),
        key=lambda firing: (firing.powered(player), -sum(firing.burn), -len(firing.plants)),
    )

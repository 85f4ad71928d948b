"""What plants can hold. Fuel moves freely between plants, so only the totals matter."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.tables import FUELS, Plant


class Room(NamedTuple):
    """Spaces for one fuel only, and spaces on hybrids by the fuels that they take."""

    single: Tokens
    shared: dict[tuple[str, ...], int]

    def for_any_of(self, fuels: Iterable[str]) -> int:
        wanted = set(fuels)
        on_hybrids = sum(spaces for mix, spaces in self.shared.items() if wanted.intersection(mix))
        return on_hybrids + sum(map(self.single.of, wanted))

    def _groups(self, fuel: str) -> Iterator[tuple[str, ...]]:
        """Each set of fuels that could compete with this one for room."""
        mixed = {other for mix in self.shared for other in mix}
        others = [other for other in FUELS if other != fuel and {fuel, other} <= mixed]
        for size in range(len(others) + 1):
            yield from ((fuel, *group) for group in combinations(others, size))

    def overflowing(self, tokens: Tokens) -> tuple[str, ...]:
        """Fuels that together have too little room, if there are any."""
        for fuel in tokens.beyond(self.single).present():
            for group in self._groups(fuel):
                if sum(map(tokens.of, group)) > self.for_any_of(group):
                    return group
        return ()

    def fits(self, tokens: Tokens) -> bool:
        return not self.overflowing(tokens)

    def spare(self, held: Tokens) -> Tokens:
        """The most that could be added of each fuel, taken alone."""
        free = (
            min(self.for_any_of(group) - sum(map(held.of, group)) for group in self._groups(fuel))
            for fuel in FUELS
        )
        return Tokens(*free).beyond(NO_TOKENS)


def room_of(spaces: Iterable[tuple[Plant, int]]) -> Room:
    totals: dict[tuple[str, ...], int] = {}
    for plant, count in spaces:
        if burns := plant.face.burns:
            totals[burns] = totals.get(burns, 0) + count
    return Room(Tokens(*(totals.pop((fuel,), 0) for fuel in FUELS)), totals)


def storage(plants: Iterable[Plant]) -> Room:
    return room_of((plant, plant.storage) for plant in plants)

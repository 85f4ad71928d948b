"""A handful of fuel."""

from collections.abc import Iterator
from itertools import product
from operator import add, sub
from typing import NamedTuple


class Tokens(NamedTuple):
    coal: int = 0
    oil: int = 0
    garbage: int = 0
    uranium: int = 0

    def of(self, fuel: str) -> int:
        count: int = getattr(self, fuel)
        return count

    def plus(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(add, self, other))

    def minus(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(sub, self, other))

    def beyond(self, other: "Tokens") -> "Tokens":
        """What `other` lacks to match these."""
        return Tokens(*(max(0, count) for count in self.minus(other)))

    def covers(self, other: "Tokens") -> bool:
        return min(self.minus(other)) >= 0

    def present(self) -> dict[str, int]:
        return {fuel: count for fuel, count in self._asdict().items() if count}

    def subsets(self) -> Iterator["Tokens"]:
        return map(Tokens._make, product(*(range(count + 1) for count in self)))


NO_TOKENS = Tokens()

"""A file of learnt weights: sorted lines of `kind key<TAB>values`, each parsed only when asked for.

labels   what the weights choose between, in the order that numbers them
sources  a digest of what it was trained on
weights  a feature, then pairs of a label's number and a weight
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import exp
from pathlib import Path
from typing import Self

# Weights are whole numbers, which are short and sum alike in any language: so many make 1.
SCALE = 20


def line(kind: str, key: str, values: Iterable[object]) -> bytes:
    return f"{kind} {key}\t{' '.join(map(str, values))}".encode()


class Weights:
    def __init__(self, sorted_lines: list[bytes]) -> None:
        self._lines = sorted_lines
        self.labels = self.values("labels")
        self._pairs = lru_cache(maxsize=4096)(self._pairs_of)

    @classmethod
    def read(cls, path: Path) -> Self:
        # Decoding the whole file would take longer than using it, and so would `splitlines`.
        return cls(path.read_bytes().split(b"\n")[:-1])

    def starting(self, kind: str, begun: str = "") -> Iterator[tuple[str, list[str]]]:
        """Each key of a kind that begins so, with its values."""
        prefix = f"{kind} {begun}".encode()
        for at in range(bisect_left(self._lines, prefix), len(self._lines)):
            if not self._lines[at].startswith(prefix):
                return
            key, _, values = self._lines[at].decode().removeprefix(f"{kind} ").partition("\t")
            yield key, values.split()

    def values(self, kind: str, key: str = "") -> list[str]:
        prefix = f"{kind} {key}\t".encode()
        found = self._lines[bisect_left(self._lines, prefix, hi=len(self._lines) - 1)]
        return found[len(prefix) :].decode().split() if found.startswith(prefix) else []

    def _pairs_of(self, feature: str) -> list[tuple[int, int]]:
        numbers = map(int, self.values("weights", feature))
        return [*zip(numbers, numbers, strict=True)]

    def sums(self, features: Iterable[str]) -> list[int]:
        """For each label."""
        sums = [0] * len(self.labels)
        for feature in features:
            for label, weight in self._pairs(feature):
                sums[label] += weight
        return sums

    def likelihoods(self, features: Iterable[str]) -> dict[str, float]:
        """The likeliest label first, where the weights are those of a logistic regression."""
        ranked = sorted(zip(self.sums(features), self.labels, strict=True), reverse=True)
        odds = {label: exp((total - ranked[0][0]) / SCALE) for total, label in ranked}
        whole = sum(odds.values())
        return {label: odd / whole for label, odd in odds.items()}

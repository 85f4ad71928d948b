"""The trained model: sorted lines of `kind key<TAB>values`, each parsed only when it is asked for.

form     the stems of a form of concepts.txt or not-covered.txt, and its concepts
labels   the clauses, then the reasons for giving none, in the order that numbers them
sources  a digest of what it was trained on
target   a clause, and the rest of its `Target` as JSON
weights  a feature, then pairs of a label's number and a weight
words    a letter, and the known English words that begin with it, the commonest first
"""

import json
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from pgref.folders import data_path

MODEL_FILE = data_path("locales") / "search" / "model.txt"
# Weights are whole numbers, which are short and sum alike in any language: so many make 1.
SCALE = 20
# The feature that every question has, whatever its length.
BIAS = "*"


class Target(NamedTuple):
    """What decides a clause's place, besides its score."""

    id: str
    # The question or the game in play should name one concept of each group, and no clash.
    needs: list[list[str]]
    clashes: list[str]
    # Where it overrides other clauses: the editions, boards, decks or variants that it is for.
    scope: list[list[str]]
    overrides: list[str]
    # The other edition's clause on the same matter.
    twin: str | None
    table: str | None


class Model:
    def __init__(self, sorted_lines: list[bytes]) -> None:
        self._lines = sorted_lines
        self.labels = self.values("labels")
        rests = {id_: json.loads(rest) for id_, (rest,) in self.starting("target")}
        self.targets = {id_: Target(id_, *rests[id_]) for id_ in self.labels if id_ in rests}

    def starting(self, kind: str, begun: str = "") -> Iterator[tuple[str, list[str]]]:
        """Each key of a kind that begins so, with its values."""
        prefix = f"{kind} {begun}".encode()
        for at in range(bisect_left(self._lines, prefix), len(self._lines)):
            if not self._lines[at].startswith(prefix):
                return
            key, _, values = self._lines[at].decode().removeprefix(f"{kind} ").partition("\t")
            yield key, values.split()

    def values(self, kind: str, key: str = "") -> list[str]:
        return next((values for _, values in self.starting(kind, f"{key}\t")), [])

    def _sums(self, features: Iterable[str]) -> list[int]:
        sums = [0] * len(self.labels)
        for feature in features:
            numbers = map(int, self.values("weights", feature))
            for label, weight in zip(numbers, numbers, strict=True):
                sums[label] += weight
        return sums

    def scores(self, features: Collection[str]) -> dict[str, float]:
        rows = zip(self.labels, self._sums([BIAS]), self._sums(features), strict=True)
        length = sqrt(len(features))
        return {label: (bias + total / length) / SCALE for label, bias, total in rows}


@cache
def trained() -> Model:
    # Decoding the whole file would take longer than the search.
    return Model(MODEL_FILE.read_bytes().splitlines())

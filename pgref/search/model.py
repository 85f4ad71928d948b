"""The trained model: sorted lines of `kind key<TAB>values`, each parsed only when it is asked for.

form     the stems of a form of concepts.txt or not-covered.txt, and its concepts
words    a letter, and the known English words that begin with it, the likeliest first
labels   the clauses and other labels, in the order that numbers them
weights  a feature, then pairs of a label's number and a weight
sources  a digest of what it was trained on
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from math import sqrt

from pgref.search.files import lines

MODEL_FILE = "search/model.txt"
# The file has whole numbers, which are short and sum alike in any language: so many make 1.
SCALE = 20
# The feature that every question has, whatever its length.
BIAS = "*"


class Model:
    def __init__(self, sorted_lines: list[str]) -> None:
        self._lines = sorted_lines

    def starting(self, kind: str, begun: str = "") -> Iterator[tuple[str, list[str]]]:
        """Each key of a kind that begins so, with its values."""
        prefix = f"{kind} {begun}"
        for at in range(bisect_left(self._lines, prefix), len(self._lines)):
            if not self._lines[at].startswith(prefix):
                return
            key, _, values = self._lines[at].removeprefix(f"{kind} ").partition("\t")
            yield key, values.split()

    def values(self, kind: str, key: str = "") -> list[str]:
        return next((values for _, values in self.starting(kind, f"{key}\t")), [])

    def _sums(self, features: Iterable[str], size: int) -> list[int]:
        sums = [0] * size
        for feature in features:
            numbers = map(int, self.values("weights", feature))
            for label, weight in zip(numbers, numbers, strict=True):
                sums[label] += weight
        return sums

    def scores(self, features: Collection[str]) -> dict[str, float]:
        labels, length = self.values("labels"), sqrt(len(features))
        biases, sums = (self._sums(some, len(labels)) for some in ([BIAS], features))
        return {label: (biases[at] + sums[at] / length) / SCALE for at, label in enumerate(labels)}


@cache
def trained() -> Model:
    return Model(lines(MODEL_FILE))

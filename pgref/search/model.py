"""The search's weights. Their labels are the clauses, then the reasons for giving none.

Besides the lines of any file of `weights`, it has:

form     the stems of a form of concepts.txt or not-covered.txt, and its concepts
target   a clause, and the rest of its `Target` as JSON
words    a letter, and the known English words that begin with it, the commonest first
"""

import json
from collections.abc import Collection
from functools import cache
from math import sqrt
from typing import NamedTuple

from pgref.folders import data_path
from pgref.search.weights import SCALE, Weights

MODEL_FILE = data_path("locales") / "search" / "model.txt"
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


class Model(Weights):
    def __init__(self, sorted_lines: list[bytes]) -> None:
        super().__init__(sorted_lines)
        rests = {id_: json.loads(rest) for id_, (rest,) in self.starting("target")}
        self.targets = {id_: Target(id_, *rests[id_]) for id_ in self.labels if id_ in rests}

    def scores(self, features: Collection[str]) -> dict[str, float]:
        rows = zip(self.labels, self.sums([BIAS]), self.sums(features), strict=True)
        length = sqrt(len(features))
        return {label: (bias + total / length) / SCALE for label, bias, total in rows}


@cache
def trained() -> Model:
    return Model.read(MODEL_FILE)

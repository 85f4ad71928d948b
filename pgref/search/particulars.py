"""What a question says of its game: the board, the edition and the numbers."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, TypeVar

from pgref.search.question import Question, Span
from pgref.tables import STEPS, shipped

Value = TypeVar("Value")
# Some texts use this word for a Step, and others for a phase.
_STAGE = "阶"


class Particulars(NamedTuple):
    """Each is None where the question gives none, or more than one."""

    board: str | None
    edition: str | None
    players: int | None
    step: int | None
    # The Step, if it was called 阶段.
    stage: int | None
    cities: int | None
    plants: list[int]


def _sole(values: Iterable[Value]) -> Value | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def _is_bare(span: Span) -> bool:
    """A number and nothing else. 一 alone is seldom meant as one."""
    return span.text.isdigit() or (len(span.places) == 1 and bool(span.terms))


def particulars(question: Question) -> Particulars:
    spans = question.spans

    def numbers(concept: str) -> list[int]:
        return [number for span in spans if concept in span.terms for number in span.numbers]

    steps = [(step, span) for span in spans for step in STEPS if f"step{step}" in span.terms]
    words = [span for span in spans if span.numbers or span.terms]
    counted = [
        span.numbers[0]
        for span, following in pairwise(words)
        if span.numbers and (_is_bare(span) or not span.terms) and "site" in following.terms
    ]
    bare = [span.numbers[0] for span in spans if span.numbers and _is_bare(span)]
    none = [0] if "zero-cities" in question.terms else []
    return Particulars(
        board=_sole(id_ for id_ in shipped("boards") if id_ in question.terms),
        edition=_sole(id_ for id_ in shipped("editions") if id_ in question.terms),
        players=2 if "two-players" in question.terms else _sole(numbers("players")),
        step=_sole(step for step, _ in steps),
        stage=_sole(step for step, span in steps if _STAGE in span.text),
        cities=_sole(numbers("city-count") + counted + none or bare),
        plants=numbers("plant-number"),
    )

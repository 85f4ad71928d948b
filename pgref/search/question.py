"""A question as the ranking sees it."""

from itertools import chain, pairwise
from typing import NamedTuple

from pgref.folding import fold, normalise
from pgref.search.files import settings
from pgref.search.index import index
from pgref.search.lexicon import STOP, is_chinese, lexicon
from pgref.spelling import is_one_slip_from


class Span(NamedTuple):
    """Some words of the question: what they mean, and the numbers among them."""

    # There are none for stop words.
    terms: tuple[str, ...]
    numbers: tuple[int, ...]
    text: str
    places: range


class Question(NamedTuple):
    terms: list[str]
    # Neighbouring Chinese characters, to find words that the lexicon lacks.
    pairs: list[str]
    # The share of its words, stop words aside, that are in the lexicon.
    understood: float
    # Why pgref does not cover it, if one of its words says so.
    outside: str | None = None


def _may_be_meant(typed: str, word: str) -> bool:
    # Slips seldom fall on the first letter, and other words often differ only there.
    if word[0] != typed[0] or not is_one_slip_from(typed, word):
        return False
    wrong_letter = len(typed) == len(word) and sorted(typed) != sorted(word)
    return not wrong_letter or len(typed) >= settings()["limits"]["mend_letter"]


def _mended(unit: str, *, last: bool) -> str:
    """A known word in place of a slip, or of a last word that is still being typed."""
    is_word = unit.isascii() and unit.isalpha() and len(unit) >= settings()["limits"]["mend"]
    if not is_word or lexicon().stems[unit] in index().known:
        return unit
    slips = (word for word in index().words if _may_be_meant(unit, word))
    unfinished = (word for word in index().words if last and word.startswith(unit))
    return next(chain(slips, unfinished), unit)


def _spans(units: list[str]) -> list[Span]:
    words, spans = lexicon(), []
    for start, end, terms in words.matches(units):
        stems = (words.stems[unit] for unit in units[start:end])
        numbers = tuple(int(stem) for stem in stems if stem.isascii() and stem.isdigit())
        meant = tuple(term for term in terms if term != STOP)
        spans.append(Span(meant, numbers, "".join(units[start:end]), range(start, end)))
    return spans


def _understood(spans: list[Span]) -> float:
    known = unknown = 0.0
    for span in spans:
        if lexicon().concepts.intersection(span.terms) or (span.terms and span.numbers):
            known += 1
        elif span.terms:
            unknown += settings()["weights"]["unknown_character"] if is_chinese(span.text) else 1
    return known and known / (known + unknown)


def read_question(text: str) -> Question:
    """Nothing is understood of one that is longer than the limit."""
    if len(text) > settings()["limits"]["length"]:
        return Question([], [], 0)
    typed = lexicon().split(fold(normalise(text)).replace("'", ""))
    units = [_mended(unit, last=at == len(typed)) for at, unit in enumerate(typed, 1)]
    spans = _spans(units)
    terms = (term for span in spans for term in span.terms if term in index().worth)
    stopped = {at for span in spans if not span.terms for at in span.places}
    kept = [unit if is_chinese(unit) and at not in stopped else "" for at, unit in enumerate(units)]
    pairs = (first + second for first, second in pairwise(kept) if first and second)
    outside = next(
        (term for span in spans for term in span.terms if term in lexicon().outside), None
    )
    return Question([*dict.fromkeys(terms)], [*dict.fromkeys(pairs)], _understood(spans), outside)

"""A question as the features that the model weighs. scorer.js reads it the same way.

A unit is an English word, a number or one Chinese character. A term is a concept that some units
name in any language or, failing that, a unit's stem; stop words give none. The features are:

    @city         a concept
    skip, can i   a stem, and two neighbouring stems
    @city+@skip   two neighbouring terms, in either order
    =@city+@skip  all the terms of a very short question, so that a bare word finds what defines it
    #             any number
    ?2            two fifths of the terms are no concepts
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pgref.folding import fold, normalise
from pgref.search.files import settings
from pgref.search.model import Model
from pgref.spelling import is_one_slip_from

UNIT = r"[a-z]+|[0-9]+|二?十[一二三四五六七八九]?|[^\x00-\u33ff\ua000-\uffff]"
STOP = "-"
_SHORTEST_STEM = 3
_TERMS_OF_A_LOOK_UP = 2
# Some neighbouring stems, and the concepts that they name.
_Span = tuple[list[str], list[str]]


class Question(NamedTuple):
    concepts: set[str]
    terms: list[str]
    features: set[str]


def units_of(text: str) -> list[str]:
    return re.findall(UNIT, fold(normalise(text)).replace("'", ""))


@cache
def stem_aliases() -> dict[str, str]:
    return {word: stem for stem, words in settings()["stems"].items() for word in words.split()}


@lru_cache(maxsize=10_000)
def stem_of(unit: str) -> str:
    if unit in stem_aliases():
        return stem_aliases()[unit]
    for ending, replacement in settings()["endings"]:
        if unit.endswith(ending):
            shorter = unit.removesuffix(ending) + replacement
            unit = shorter if len(shorter) >= _SHORTEST_STEM else unit
    return unit


def _may_be_meant(typed: str, word: str) -> bool:
    if not is_one_slip_from(typed, word):
        return False
    wrong_letter = len(typed) == len(word) and sorted(typed) != sorted(word)
    return bool(len(typed) >= settings()["limits"]["mend_letter" if wrong_letter else "mend"])


def _mended(model: Model, unit: str, *, last: bool) -> str:
    """The commonest known word in place of a slip, or of a last word that is still being typed."""
    # Slips seldom fall on the first letter, and other words often differ only there.
    words = model.values("words", unit[0])
    if unit in words or stem_of(unit) in map(stem_of, words):
        return unit
    meant = (
        word for word in words if (last and word.startswith(unit)) or _may_be_meant(unit, word)
    )
    return next(meant, unit)


def _spans(model: Model, stems: list[str]) -> Iterator[_Span]:
    """The stems and concepts of each longest form, and of each unit outside them all.

    Forms may overlap, as Chinese has no spaces to say which of two was meant.
    """
    covered = 0
    for start in range(len(stems)):
        end, concepts = start + 1, []
        for at in range(end, len(stems) + 1):
            form = " ".join(stems[start:at])
            if named := model.values("form", form):
                end, concepts = at, named
            if not any(model.starting("form", f"{form} ")):
                break
        if end > covered:
            yield stems[start:end], concepts
            covered = end


def _unknown_fifths(spans: list[_Span]) -> int:
    """How much of a question, stop words aside, names no concept. Two characters make a word."""
    known = 2 * sum(bool(concepts) for _, concepts in spans)
    words = (stems[0] for stems, concepts in spans if not concepts)
    unknown = sum(1 + word.isascii() for word in words if not word.isdigit())
    return unknown and 5 * unknown // (known + unknown)


def read_question(model: Model, text: str) -> Question:
    typed = units_of(text)
    units = (_mended(model, unit, last=at == len(typed)) for at, unit in enumerate(typed, 1))
    stems = [*map(stem_of, units)]
    spans = [span for span in _spans(model, stems) if span[1] != [STOP]]
    concepts = {concept for _, named in spans for concept in named}
    terms = [f"@{named[0]}" if named else own[0] for own, named in spans]
    features = {
        *(f"@{concept}" for concept in concepts),
        *stems,
        *map(" ".join, pairwise(stems)),
        *("+".join(sorted(pair)) for pair in pairwise(terms)),
        *("#" for stem in stems if stem.isdigit()),
        f"?{_unknown_fifths(spans)}",
    }
    if len(set(terms)) <= _TERMS_OF_A_LOOK_UP:
        features.add("=" + "+".join(sorted(set(terms))))
    return Question(concepts, terms, features)

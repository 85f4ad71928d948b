"""A question as the ranking sees it."""

from typing import NamedTuple

from pgref.folding import fold, normalise
from pgref.search.files import settings
from pgref.search.index import index
from pgref.search.lexicon import STOP, is_chinese, lexicon
from pgref.spelling import is_one_slip_from


class Span(NamedTuple):
    """Some words of the question: what they mean, and the numbers among them."""

    concepts: tuple[str, ...]
    numbers: tuple[int, ...]
    text: str

    @property
    def is_number(self) -> bool:
        """Whether it is a number and nothing else."""
        return bool(self.numbers) and (
            self.text.isdigit() or not self.concepts or self.concepts == ("two",)
        )


class Question(NamedTuple):
    terms: list[str]
    # Neighbouring Chinese characters, to find words that the lexicon lacks.
    pairs: list[str]
    # The share of its words, stop words aside, that are in the lexicon.
    understood: float
    spans: list[Span]


def _mended(unit: str, *, last: bool) -> str:
    """A known word in place of a slip, or of a last word that is still being typed."""
    stems, limits = lexicon().stems, settings()["limits"]
    if not "a" <= unit < "{" or len(unit) < limits["mend"] or stems[unit] in index().known:
        return unit
    words = index().words
    for word in words:
        # Slips seldom fall on the first letter, and other words often differ only there.
        if word[0] == unit[0] and is_one_slip_from(unit, word):
            return word
    return next((word for word in words if last and word.startswith(unit)), unit)


def read_question(text: str) -> Question:
    words = lexicon()
    typed = words.split(fold(normalise(text)).replace("'", ""))
    units = [_mended(unit, last=at == len(typed)) for at, unit in enumerate(typed, 1)]
    terms: list[str] = []
    spans, stopped, known, unknown = [], set[int](), 0.0, 0.0
    for start, end, concepts in words.matches(units):
        stems = [words.stems[unit] for unit in units[start:end]]
        numbers = tuple(int(stem) for stem in stems if stem.isascii() and stem.isdigit())
        spans.append(Span(concepts or (), numbers, "".join(units[start:end])))
        if concepts and set(concepts) == {STOP}:
            stopped.update(range(start, end))
            continue
        terms += concepts or stems
        if concepts:
            known += 1
        elif not numbers:
            unknown += settings()["weights"]["unknown_character"] if is_chinese(units[start]) else 1
    pairs = [
        units[at] + units[at + 1]
        for at in range(len(units) - 1)
        if is_chinese(units[at]) and is_chinese(units[at + 1]) and not stopped & {at, at + 1}
    ]
    return Question(
        [term for term in dict.fromkeys(terms) if term in index().worth],
        list(dict.fromkeys(pairs)),
        known / (known + unknown) if known else 0,
        spans,
    )

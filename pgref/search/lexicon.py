"""Text as terms: the concepts that it names and, failing that, its word stems.

A unit is an English word, a number or one Chinese character. scorer.js reads a question the same way.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from pgref.search.files import lines, settings

UNIT = r"[a-z]+|[0-9]+|二?十[一二三四五六七八九]?|[^\x00-\u33ff\ua000-\uffff]"
STOP = "-"
_CHOICE = re.compile(r"\(([^()]*)\)")
_SHORTEST_STEM = 3


def is_chinese(unit: str) -> bool:
    return not unit.isascii()


def _choices(text: str) -> Sequence[str]:
    low, dots, high = text.partition("..")
    return [str(n) for n in range(int(low), int(high) + 1)] if dots else text.split("/")


def _expanded(form: str) -> Sequence[str]:
    """Every reading of `step (2/two)` or `plant (1..60)`."""
    if "(" not in form:
        return (form,)
    parts = enumerate(_CHOICE.split(form))
    return ["".join(one) for one in product(*(_choices(p) if i % 2 else [p] for i, p in parts))]


class _Stems(dict[str, str]):
    """Each unit's stem, worked out on first use."""

    def __init__(self) -> None:
        super().__init__(stem_aliases())
        self._endings: list[list[str]] = settings()["endings"]

    def __missing__(self, unit: str) -> str:
        stem = unit
        for ending, replacement in self._endings if "a" <= unit < "{" else ():
            if stem.endswith(ending):
                shorter = stem.removesuffix(ending) + replacement
                stem = shorter if len(shorter) >= _SHORTEST_STEM else stem
        self[unit] = stem
        return stem


def stem_aliases() -> dict[str, str]:
    return {word: stem for stem, words in settings()["stems"].items() for word in words.split()}


class Lexicon:
    def __init__(self) -> None:
        self.split = re.compile(UNIT).findall
        self.stems = _Stems()
        # The concepts of each form, a form being its stems with spaces between.
        self.forms: dict[str, tuple[str, ...]] = {}
        # The most units in any form that starts with a stem.
        self.reach: dict[str, int] = {}
        self.concepts: set[str] = set()
        # The concepts that show a question to be about the game.
        self.of_the_game: set[str] = set()
        for line in lines("concepts.txt"):
            self._add(line)

    def _add(self, line: str) -> None:
        names, _, written = line.partition(":")
        concepts = tuple(names.removeprefix("*").split())
        self.concepts.update(concepts)
        if names.startswith("*"):
            self.of_the_game.add(concepts[0])
        english, _, chinese = written.partition("|")
        forms, reach, split, stem = self.forms, self.reach, self.split, self.stems.__getitem__
        for pattern in (*english.split(","), *chinese.split()):
            for form in _expanded(pattern):
                if stems := [*map(stem, split(form))]:
                    key = " ".join(stems)
                    forms[key] = forms.get(key, ()) + concepts
                    if len(stems) > reach.get(stems[0], 0):
                        reach[stems[0]] = len(stems)

    def matches(self, units: Sequence[str]) -> Iterator[tuple[int, int, tuple[str, ...] | None]]:
        """Start, end and concepts of each longest form, and of each unit outside them all.

        Forms may overlap, as Chinese has no spaces to say which of two was meant.
        """
        stems, covered = [*map(self.stems.__getitem__, units)], 0
        for start, stem in enumerate(stems):
            end = min(start + self.reach.get(stem, 0), len(stems))
            while end > start and end > covered:
                if concepts := self.forms.get(" ".join(stems[start:end])):
                    yield start, end, concepts
                    covered = end
                    break
                end -= 1
            if covered <= start:
                yield start, start + 1, None

    def terms(self, folded: str) -> list[str]:
        """The terms of a text of our own, which has no slips to mend."""
        units = self.split(folded)
        terms: list[str] = []
        for start, _, concepts in self.matches(units):
            terms += concepts or (self.stems[units[start]],)
        return [term for term in terms if term != STOP]


@cache
def lexicon() -> Lexicon:
    return Lexicon()

"""Text as terms: the concepts that it names and, failing that, its word stems.

A unit is an English word, a number or one Chinese character. scorer.js reads a question the same way.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from pgref.folding import fold
from pgref.notation.vocabulary import table_spellings
from pgref.search.files import entries, settings
from pgref.tables import shipped

UNIT = r"[a-z]+|[0-9]+|二?十[一二三四五六七八九]?|[^\x00-\u33ff\ua000-\uffff]"
STOP = "-"
END = ""
_NO_STEM = " "
Match = tuple[int, int, tuple[str, ...]]
_SHORTEST_STEM = 3


def is_chinese(unit: str) -> bool:
    return not unit.isascii()


class _Stems(dict[str, str]):
    """Each unit's stem, worked out on first use."""

    def __init__(self) -> None:
        super().__init__(stem_aliases())
        self._endings: list[list[str]] = settings()["endings"]
        self._any_ending = tuple(ending for ending, _ in self._endings)

    def __missing__(self, unit: str) -> str:
        stem = unit
        for ending, replacement in self._endings if unit.endswith(self._any_ending) else ():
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
        # The forms as a tree: each stem leads on to the next, and END to the form's concepts.
        self.forms: dict[str, Any] = {}
        self.concepts: set[str] = set()
        # The concepts that show a question to be about the game.
        self.of_the_game: set[str] = set()
        for names, forms in entries("search/concepts.txt"):
            self._add(names, forms)
        for board in shipped("boards"):
            # The shortest, such as US, are also everyday words.
            spellings = (fold(name) for name in table_spellings("boards", board))
            self._add(f"*{board}", [name for name in spellings if len(name.encode()) > 2])
        # The concepts that put a question outside pgref.
        self.outside: list[str] = []
        for reason, forms in entries("search/not-covered.txt"):
            self._add(reason, forms)
            self.outside += [reason] * (reason not in self.outside)

    def _add(self, names: str, forms: Sequence[str]) -> None:
        concepts = tuple(names.removeprefix("*").split())
        self.concepts.update(concepts)
        if names.startswith("*"):
            self.of_the_game.add(concepts[0])
        stems = self.stems
        for form in forms:
            node = self.forms
            for unit in self.split(form):
                node = node.setdefault(stems[unit], {})
            old = node.get(END)
            node[END] = concepts if old is None else tuple(dict.fromkeys(old + concepts))

    def matches(self, units: Sequence[str]) -> list[Match]:
        """Start, end and terms of each longest form, and of each unit outside them all.

        Forms may overlap, as Chinese has no spaces to say which of two was meant.
        """
        stems = [*map(self.stems.__getitem__, units), _NO_STEM]
        found: list[Match] = []
        covered, forms = 0, self.forms
        for start, stem in enumerate(stems[:-1]):
            at = end = start + 1
            terms, node = None, forms.get(stem)
            while node:
                if END in node:
                    end, terms = at, node[END]
                node = node.get(stems[at])
                at += 1
            if end > covered:
                found.append((start, end, terms or (stem,)))
                covered = end
        return found

    def terms(self, folded: str) -> list[str]:
        """The terms of a text of our own, which has no slips to mend."""
        found = self.matches(self.split(folded))
        return [term for _, _, terms in found for term in terms if term != STOP]


@cache
def lexicon() -> Lexicon:
    return Lexicon()

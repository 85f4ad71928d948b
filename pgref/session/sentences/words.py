"""A sentence cut into tagged words. The longest word wins, wherever in the sentence it starts."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pgref.folding import fold
from pgref.notation.scanner import atoms
from pgref.session.sentences.lexicon import FILLER, UNIT, Lexicon, Tags, extended, merged, units

_BREAKS = frozenset(",;:.!?/|")
_NUMERALS = re.compile(
    r"(?P<digits>[0-9]{1,6}(?![0-9]))(?P<ending>(?:st|nd|rd|th)\b)?"
    r"|(?P<chinese>[一二两]百[零一二三四五六七八九十]{0,3}|(?:[二三四五六七八九]?十|[廿卅])[一二三四五六七八九]?|[零一二两三四五六七八九])"
)
_CONTRACTED_TENS = str.maketrans({"廿": "二十", "卅": "三十"})
# "6p s3" and "-p 6 -s 3", but not "it's 3".
_SETTINGS = {
    "N.step": re.compile(r"(?:(?<![a-z'])s(?:t|tp)?|(?<!\S)-s )([123])(?![0-9])"),
    "N.players": re.compile(r"(?<!\S)-p ?([2-6])(?![0-9])"),
}
_ORDINAL_SIGN = "第"
# In one word or name. Each Chinese character is a unit.
_MOST_UNITS = 16


def as_name(typed: str) -> str:
    return typed.capitalize() if typed.islower() else typed


class Word:
    __slots__ = ("number", "start", "tags", "text")

    def __init__(self, text: str, start: int, tags: Tags, number: int | None = None) -> None:
        self.text, self.start, self.tags, self.number = text, start, tags, number

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_significant(self) -> bool:
        return not self.tags.keys() <= {FILLER, "unknown"}

    @property
    def is_han(self) -> bool:
        return self.text >= "\u2e80"

    @property
    def who(self) -> str:
        """The person that it names."""
        named = (*self.tags.get("player", ()), *self.tags.get("someone", ()))
        return named[0] if named else as_name(self.text)

    def mark(self, tags: Mapping[str, bool]) -> None:
        self.tags |= {tag: () for tag, holds in tags.items() if holds}

    def keep_only(self, tag: str) -> None:
        self.tags = {tag: self.tags[tag]}

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    def value(self, tag: str) -> str:
        return self.tags[tag][0]


class Match(NamedTuple):
    start: int
    end: int
    tags: Tags


def places_of(words: Iterable[Word]) -> set[int]:
    """The characters that the words cover."""
    return {at for word in words for at in range(word.start, word.end)}


@lru_cache(maxsize=1)
def _runs(text: str) -> list[tuple[str, int, int]]:
    """Each run of units that could be a word, as its key, start and end."""
    found, runs = units(text), []
    for first, (_, start, _) in enumerate(found):
        key = ""
        for unit, _, end in found[first : first + _MOST_UNITS]:
            shorter, key = key, extended(key, unit)
            if key != shorter:
                runs.append((key, start, end))
    return runs


def matches(text: str, lexicon: Lexicon) -> list[Match]:
    """Every word of the lexicon that the text has, overlapping or not."""
    known = lexicon.tags
    return [Match(start, end, known[key]) for key, start, end in _runs(text) if key in known]


def numerals(text: str) -> Iterator[Match]:
    folded = fold(text)
    for tag, pattern in _SETTINGS.items():
        yield from (Match(*found.span(), {tag: (found[1],)}) for found in pattern.finditer(folded))
    for found in _NUMERALS.finditer(folded):
        start, signed = found.start(), folded[: found.start()].endswith(_ORDINAL_SIGN)
        number = atoms(found["digits"] or found["chinese"].translate(_CONTRACTED_TENS))[0].number
        kind = "ordinal" if signed or found["ending"] else "N"
        if number is not None:
            yield Match(start - signed, found.end(), {kind: (str(number),)})


def _chosen(candidates: Sequence[Match]) -> list[Match]:
    """Matches that do not overlap. Among those of one length, the earlier listed is preferred."""
    by_span: dict[tuple[int, int], Tags] = {}
    for start, end, tags in candidates:
        by_span[start, end] = merged(by_span.get((start, end), {}), tags)
    taken: set[int] = set()
    chosen = []
    for start, end in sorted(by_span, key=lambda span: span[0] - span[1]):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            chosen.append(Match(start, end, by_span[start, end]))
    return chosen


def _leftovers(text: str, chosen: Sequence[Match]) -> Iterator[Match]:
    """Punctuation, and what is unknown: a word, or a Chinese character."""
    rest = list(text)
    for start, end, _ in chosen:
        rest[start:end] = " " * (end - start)
    for found in UNIT.finditer("".join(rest)):
        yield Match(*found.span(), {"break" if found[0] in _BREAKS else "unknown": ()})


def _word(text: str, match: Match) -> Word:
    word = Word(text[match.start : match.end], match.start, dict(match.tags))
    if word.text.endswith("?"):
        word.tags["break"] = ()
    for tag, values in match.tags.items():
        if values and (tag in ("N", "ordinal") or tag.startswith("N.")):
            word.number = int(values[0])
    return word


def _continues_number(tens: Word, ones: Word) -> bool:
    """Twenty and one make twenty-one, and "one thirty" is 130."""
    if not all(w.has("N") and w.text[-1].isalpha() and not w.is_han for w in (tens, ones)):
        return False
    first, second = tens.number or 0, ones.number or 0
    if tens.text.lower() == "one":
        return second >= 10
    return first >= 20 and first % 10 == 0 and 0 < second < (100 if first == 100 else 10)


def _with_compounds(words: list[Word], text: str) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else None
        if last and _continues_number(last, word):
            last.text = text[last.start : word.end]
            last.number = (100 if last.number == 1 else last.number or 0) + (word.number or 0)
        # The hyphen of "4-player" is no "to".
        elif not (last and word.text == "-" and last.has("N") and last.end == word.start):
            joined.append(word)
    return joined


def cut(text: str, candidates: Sequence[Match]) -> list[Word]:
    """The words, with a break at each end."""
    chosen = _chosen(candidates)
    found = sorted([*chosen, *_leftovers(text, chosen)], key=lambda match: match.start)
    words = _with_compounds([_word(text, match) for match in found], text)
    return [Word("", 0, {"break": ()}), *words, Word("", len(text), {"break": ()})]

"""Text cut into atoms, and matched longest-first against a lexicon."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pgref.findings import InputError
from pgref.folding import fold

_HAN_DIGITS = dict(
    zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True)
)
_HAN_UNITS = {"十": 10, "百": 100}
# A number, a word, or one other character. Spaces, dots, quotes and brackets only separate.
# A word's letters come before the Chinese ones: the range of those is slow to compile.
_ATOM = re.compile(
    r"([0-9]+)|([零〇一二两三四五六七八九十百]+)|(?:(?=[\0-\u2e7f])[^\W0-9_])+"
    r"|[^\s.'\"()\[\]【】《》*_·]"
)
_MAX_DIGITS = 6
# Keeping every beginning of an absurdly long name would fill the memory.
_LONGEST_BEGINNING = 40
SEPARATORS = frozenset(",;:|")


class Atom(NamedTuple):
    key: str
    number: int | None
    start: int
    end: int


def _han_number(text: str) -> int | None:
    """None where the characters are no single number, as in 三四."""
    total, digit, unit = 0, None, 1000
    for character in text:
        if character in _HAN_UNITS:
            if _HAN_UNITS[character] >= unit:
                return None
            unit = _HAN_UNITS[character]
            total, digit = total + (digit or 1) * unit, None
        elif digit:
            return None
        else:
            digit = _HAN_DIGITS[character]
    # 一百五 is short for 150.
    return total + (digit or 0) * (10 if text[-2:-1] == "百" else 1)


def _atom(match: re.Match[str]) -> Atom:
    digits, han = match.groups()
    number = _han_number(han) if han else None
    if digits and len(digits) <= _MAX_DIGITS:
        number = int(digits)
    return Atom(match[0] if number is None else str(number), number, *match.span())


# A typed line is tried as one thing after another.
@lru_cache(maxsize=32)
def atoms(text: str) -> tuple[Atom, ...]:
    return tuple(map(_atom, _ATOM.finditer(fold(text))))


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    """What two spellings of one name have in common."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "".join(atom.key for atom in atoms(text)).replace("-", "") or text.strip()


class Lexicon:
    """Meanings by spelling. A spelling with several is ambiguous."""

    def __init__(self, entries: Iterable[tuple[str, str]] = ()) -> None:
        self.meanings: dict[str, list[str]] = {}
        self.spellings: list[str] = []
        self.beginnings: set[str] = set()
        for spelling, meaning in entries:
            self.add(spelling, meaning)

    def add(self, spelling: str, meaning: str) -> None:
        key = key_of(spelling)
        meanings = self.meanings.setdefault(key, [])
        if meaning not in meanings:
            meanings.append(meaning)
        self.spellings.append(spelling)
        self.beginnings.update(accumulate(key[:_LONGEST_BEGINNING]))

    def get(self, text: str) -> str | None:
        return self.meanings.get(key_of(text), [None])[0]


class Scanner:
    """A cursor over one line of normalised text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.atoms = atoms(text)
        self.at = 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.atoms)

    @property
    def key(self) -> str:
        return self.atoms[self.at].key if self.at < len(self.atoms) else ""

    def match(self, lexicon: Lexicon, start: int | None = None) -> tuple[list[str], int]:
        """The meanings of the longest spelling that starts here, and where it ends."""
        start = self.at if start is None else start
        found: tuple[list[str], int] = ([], start)
        key = ""
        for index in range(start, len(self.atoms)):
            part = self.atoms[index].key
            if key and part == "-":
                continue
            if (key + part)[:_LONGEST_BEGINNING] not in lexicon.beginnings:
                break
            if key[-1:].isdigit() and part.isdigit():
                break  # "M3 7" is not M37.
            key += part
            if key in lexicon.meanings:
                found = (lexicon.meanings[key], index + 1)
        return found

    def sees(self, lexicon: Lexicon) -> bool:
        return bool(self.match(lexicon)[0])

    def holds(self, lexicon: Lexicon) -> bool:
        """Whether a spelling starts anywhere in the line."""
        return any(self.match(lexicon, start)[0] for start in range(len(self.atoms)))

    def take(self, lexicon: Lexicon) -> str | None:
        meanings, end = self.match(lexicon)
        if len(meanings) > 1:
            word = self.text[self.atoms[self.at].start : self.atoms[end - 1].end]
            raise InputError("ambiguous-city", word=word, city_options=meanings)
        self.at = end
        return meanings[0] if meanings else None

    def take_sign(self, sign: str) -> bool:
        found = self.key == sign
        self.at += found
        return found

    def take_number(self) -> int | None:
        number = None if self.done else self.atoms[self.at].number
        self.at += number is not None
        return number

    def skip_separators(self) -> None:
        while self.key in SEPARATORS:
            self.at += 1

    def without(self, unwanted: Lexicon, unless: Iterable[Lexicon]) -> str:
        """The text with these words blanked out, except where they are part of another."""
        text = self.text
        while not self.done:
            start, kept = self.at, max(self.match(words)[1] for words in unless)
            if kept == start and self.take(unwanted):
                begin, end = self.atoms[start].start, self.atoms[self.at - 1].end
                text = text[:begin] + " " * (end - begin) + text[end:]
            else:
                self.at = max(kept, start + 1)
        return text

    def rest(self) -> str:
        return "" if self.done else self.text[self.atoms[self.at].start :]

    def phrases(self) -> list[str]:
        """What a message might quote: the next word, then the text up to a separator."""
        phrase = re.split(r"[,;:|]", self.rest())[0].strip()[:60] or self.rest()[:1]
        return list(dict.fromkeys((phrase.split(" ")[0], phrase)))

"""The words of `locales/sentences/words.txt`, and of what is not covered, by their spelling."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, reduce

from pgref.folding import fold
from pgref.search.files import entries

# Each tag with its values. Most have none; Frankfurt has two.
Tags = dict[str, tuple[str, ...]]
FILLER = "-"
# The value of filler that leaves a move as it is.
PLAIN = ("plain",)
# A word, a number, or any other one character. Spaces, quotes and brackets only separate.
UNIT = re.compile(r"[0-9]+|(?:(?=[\0-\u2e7f])[^\W0-9_])+|[^\s'\"()\[\]【】《》*_·]")
# Top makes topping, though open makes opening.
_SHORT_SYLLABLE = re.compile("[^aeiou][aeiou][bgmnpt]$")
_FIRST_HAN = "\u2e80"
_JOINERS = ("-", ".")


def units(text: str) -> list[tuple[str, int, int]]:
    """Each unit with its start and end. After another English word, it has a space in front."""
    found: list[tuple[str, int, int]] = []
    last_word, last_end = False, 0
    for unit in UNIT.finditer(folded := fold(text)):
        is_word = unit[0].isalpha() and unit[0] < _FIRST_HAN
        apart = is_word and last_word and folded[last_end : unit.start()] != "'"
        found.append((" " * apart + unit[0], *unit.span()))
        if unit[0] not in _JOINERS:
            last_word, last_end = is_word, unit.end()
    return found


def extended(key: str, unit: str) -> str:
    """A hyphen or a full stop within a name counts for nothing."""
    if not key:
        return unit.lstrip()
    return key if unit in _JOINERS and key[-1].isalnum() else key + unit


def key_of(name: str) -> str:
    folded = fold(name)
    if folded.isalpha() and (folded.isascii() or min(folded) >= _FIRST_HAN):
        return folded
    return reduce(extended, (unit for unit, _, _ in units(name)), "")


def merged(one: Tags, other: Tags) -> Tags:
    if one.keys().isdisjoint(other):
        return one | other
    shared = {tag: tuple(dict.fromkeys(one[tag] + other[tag])) for tag in one.keys() & other}
    return one | other | shared


class Lexicon:
    def __init__(self, words: Iterable[tuple[str, Tags]] = ()) -> None:
        self.tags: dict[str, Tags] = {}
        for key, tags in words:
            self.tags[key] = merged(self.tags[key], tags) if key in self.tags else tags

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key in self.tags:
            found.setdefault(key[:1], []).append(key)
        return found

    def starting(self, typed: str) -> list[str]:
        """The keys with the same first letter, on which a slip seldom falls."""
        return self._by_initial.get(typed[0], [])


def _inflected(form: str) -> tuple[str, ...]:
    """`pick+ up` is also picks up, picked up and picking up."""
    word, plus, rest = form.partition("+")
    if not plus or not word:
        return (form,)
    stem = word.removesuffix("e")
    plural = word + ("es" if word.endswith(("h", "s")) else "s")
    stems = (stem, word + word[-1]) if _SHORT_SYLLABLE.search(word) else (stem,)
    endings = (one + ending for one in stems for ending in ("ed", "ing"))
    return tuple(one + rest for one in (word, plural, *endings))


def _tags(names: str) -> Tags:
    parts = (name.partition("=") for name in names.split())
    return {tag: (value,) if value else () for tag, _, value in parts}


def _words(file: str, *shared: str) -> list[tuple[str, Tags]]:
    found = []
    for names, forms in entries(file):
        tags = _tags(" ".join(f"{tag}={names}" for tag in shared) or names)
        for form in forms:
            if form.isalpha():  # Most are their own key.
                found.append((form, tags))
                continue
            for spelling in _inflected(" ".join(form.split())):
                is_plain = spelling.replace(" ", "").isalpha()
                found.append((spelling if is_plain else key_of(spelling), tags))
    return found


@cache
def table_talk() -> Lexicon:
    return Lexicon([*_words("sentences/words.txt"), *_words("search/not-covered.txt", "outside")])


@cache
def first_names() -> dict[str, str]:
    """Whether each is male, female or either."""
    return {name: sex for sex, names in entries("sentences/names.txt") for name in names}

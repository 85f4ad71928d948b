"""The words of `locales/sentences/words.txt`, and of what is not covered, by their spelling."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from pgref.folding import fold
from pgref.search.files import entries

# Each tag with its values. Most have none; Frankfurt has two.
Tags = dict[str, tuple[str, ...]]
FILLER = "-"
# A word, a number, or any other one character. Spaces, quotes and brackets only separate.
UNIT = re.compile(r"[0-9]+|[^\W0-9_⺀-\U0003ffff]+|[^\s'\"()\[\]【】《》*_·]")
_IN_A_NAME = str.maketrans("", "", "-./")


def key_of(name: str) -> str:
    return "".join(UNIT.findall(fold(name))).translate(_IN_A_NAME)


def merged(one: Tags, other: Tags) -> Tags:
    shared = {tag: tuple(dict.fromkeys(one[tag] + other[tag])) for tag in one.keys() & other}
    return one | other | shared


class Lexicon:
    def __init__(self, words: Iterable[tuple[str, Tags]] = ()) -> None:
        self.tags: dict[str, Tags] = {}
        for key, tags in words:
            self.tags[key] = merged(self.tags[key], tags) if key in self.tags else tags
        self.longest = max(map(len, self.tags), default=0)


def _inflected(form: str) -> tuple[str, ...]:
    """`pick+ up` is also picks up, picked up and picking up."""
    word, plus, rest = form.partition("+")
    if not plus or not word:
        return (form,)
    stem = word.removesuffix("e")
    plural = word + ("es" if word.endswith(("h", "s")) else "s")
    return tuple(one + rest for one in (word, plural, f"{stem}ed", f"{stem}ing"))


def _tags(names: str) -> Tags:
    parts = (name.partition("=") for name in names.split())
    return {tag: (value,) if value else () for tag, _, value in parts}


def _words(file: str, *shared: str) -> Iterator[tuple[str, Tags]]:
    for names, forms in entries(file):
        tags = _tags(" ".join(f"{tag}={names}" for tag in shared) or names)
        for form in forms:
            for spelling in _inflected(form.replace(" ", "")):
                yield spelling, tags


@cache
def table_talk() -> Lexicon:
    return Lexicon([*_words("sentences/words.txt"), *_words("search/not-covered.txt", "outside")])

"""The two small languages of `locales/sentences/`: patterns tag a word, and cues fit a sentence."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pgref.search.files import lines
from pgref.session.sentences.words import Word

_GAP = "..."


class Choice(NamedTuple):
    needed: frozenset[str]
    barred: frozenset[str]

    def fits(self, word: Word) -> bool:
        tags = word.tags.keys()
        return self.needed <= tags and tags.isdisjoint(self.barred)


class Term(NamedTuple):
    choices: tuple[Choice, ...]
    cues: tuple[str, ...]
    optional: bool
    forbidden: bool

    def fits(self, word: Word) -> bool:
        return any(choice.fits(word) for choice in self.choices)


class _Pattern(NamedTuple):
    tags: Sequence[str]
    target: Term
    # The terms as written. Each side runs outwards from the target.
    before: Sequence[str]
    after: Sequence[str]


def _is_cue(name: str) -> bool:
    return name[0].isupper() and name[1:2].isalpha()


def _choice(text: str) -> Choice:
    tags = text.split("+")
    barred = frozenset(tag[1:] for tag in tags if tag.startswith("!"))
    return Choice(frozenset(tag for tag in tags if not tag.startswith("!")), barred)


@cache
def term(text: str) -> Term:
    names = text.strip("!?").split("|")
    choices = tuple(_choice(name) for name in names if not _is_cue(name))
    return Term(choices, tuple(filter(_is_cue, names)), text.endswith("?"), text.startswith("!"))


def _definitions(file: str) -> list[tuple[str, str]]:
    named = (line.partition(":") for line in lines(f"sentences/{file}"))
    return [(name, one) for name, _, written in named for one in written.split(";")]


@cache
def cues() -> dict[str, list[list[str]]]:
    """Each cue's conditions, as their terms."""
    found: dict[str, list[list[str]]] = {}
    for name, condition in _definitions("cues.txt"):
        found.setdefault(name, []).append(condition.split())
    return found


@cache
def patterns() -> list[_Pattern]:
    parts = ((tag, one.replace("]", "[").split("[")) for tag, one in _definitions("patterns.txt"))
    return [
        _Pattern(tag.split(), term(target), before.split()[::-1], after.split())
        for tag, (before, target, after) in parts
    ]


def _continues(side: Sequence[str], words: Sequence[Word]) -> bool:
    if not side:
        return True
    rest = side[1:]
    if side[0] == _GAP:
        in_clause = bool(words) and not words[0].has("break")
        return _continues(rest, words) or (in_clause and _continues(side, words[1:]))
    first = term(side[0])
    fits = bool(words) and first.fits(words[0])
    if first.forbidden:
        return not fits and _continues(rest, words)
    return (fits and _continues(rest, words[1:])) or (first.optional and _continues(rest, words))


def tag_by_neighbours(words: Sequence[Word]) -> None:
    """`words` are the significant ones, with a break at each end."""
    present = {tag for word in words for tag in word.tags}
    for tags, target, before, after in patterns():
        if not any(choice.needed <= present for choice in target.choices):
            continue
        for at, word in enumerate(words):
            if (
                target.fits(word)
                and _continues(after, words[at + 1 :])
                and _continues(before, words[:at][::-1])
            ):
                word.tags = dict.fromkeys(tags, ()) | word.tags
                present.update(tags)
                if tags[0].startswith("N."):
                    word.tags.pop("N", None)
                    word.tags.pop("ordinal", None)

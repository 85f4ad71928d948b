"""The two small languages of `locales/sentences/`: patterns tag a word, and cues fit a sentence."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pgref.search.files import lines
from pgref.session.sentences.words import Word

_GAP = "..."


class Term(NamedTuple):
    """Choices with | between."""

    tags: frozenset[str]
    # Those with a +: the tags that one word must have, and those that it must not.
    pairs: tuple[tuple[frozenset[str], frozenset[str]], ...]
    cues: tuple[str, ...]
    optional: bool
    forbidden: bool
    # A sentence with none of these tags has no word that fits.
    signs: frozenset[str]

    def fits(self, word: Word) -> bool:
        own = word.tags.keys()
        if not own.isdisjoint(self.tags):
            return True
        return bool(self.pairs) and any(
            need <= own and own.isdisjoint(bar) for need, bar in self.pairs
        )


class Pattern(NamedTuple):
    tags: Sequence[str]
    target: Term
    # The terms as written. Each side runs outwards from the target.
    before: Sequence[str]
    after: Sequence[str]
    # Those of them that some word must fit.
    needed: Sequence[str]


def _pair(text: str) -> tuple[frozenset[str], frozenset[str]]:
    tags = text.split("+")
    barred = frozenset(tag[1:] for tag in tags if tag.startswith("!"))
    return frozenset(tag for tag in tags if not tag.startswith("!")), barred


@cache
def term(text: str) -> Term:
    choices = text.strip("!?").split("|")
    cues = tuple(name for name in choices if name[0].isupper() and name[1:2].isalpha())
    tags = frozenset(name for name in choices if "+" not in name and name not in cues)
    pairs = tuple(_pair(name) for name in choices if "+" in name)
    signs = tags.union(*(need for need, _ in pairs))
    return Term(tags, pairs, cues, text.endswith("?"), text.startswith("!"), signs)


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


def _pattern(tags: str, target: str, before: list[str], after: list[str]) -> Pattern:
    needed = [one for one in (*before, *after) if one[0] not in "!." and one[-1] != "?"]
    return Pattern(tags.split(), term(target), before, after, [target, *needed])


@cache
def patterns() -> list[Pattern]:
    parts = ((tag, one.replace("]", "[").split("[")) for tag, one in _definitions("patterns.txt"))
    return [
        _pattern(tag, target, before.split()[::-1], after.split())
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
    present = {tag for word in words for tag in word.tags}
    for tags, target, before, after, needed in patterns():
        if any(present.isdisjoint(term(one).signs) for one in needed):
            continue
        for at, word in enumerate(words):
            if (
                target.fits(word)
                and _continues(after, words[at + 1 :])
                and _continues(before, words[:at][::-1])
            ):
                word.tags = dict.fromkeys(tags, ()) | word.tags
                present.update(tags)

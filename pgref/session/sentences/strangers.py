"""The names of people whom the game does not list."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pgref.folding import fold
from pgref.session.sentences import features
from pgref.session.sentences.features import weights
from pgref.session.sentences.lexicon import first_names
from pgref.session.sentences.words import Word, as_name

Span = tuple[int, int]
_FAMILIAR = frozenset("阿小老")
_LONGEST_CHINESE_NAME = 3
_LETTERS = frozenset("ABCDEF")
# How likely a name must be: an unknown word, and an everyday one such as Max.
_LIKELY, _LIKELY_IF_A_WORD = 0.35, 0.65


def _could_be_a_name(inside: Sequence[Word]) -> bool:
    """One unknown word, two or three Chinese characters of which one is unknown, or 阿Ken."""
    if not any(word.has("unknown", "also-a-name") for word in inside):
        return False
    if not all(w.text.isalpha() for w in inside) or any(
        a.end != b.start for a, b in pairwise(inside)
    ):
        return False
    if not inside[-1].is_han:
        return len(inside) == 1 or (len(inside) == 2 and inside[0].text in _FAMILIAR)
    loose = all(word.is_han and (len(word.text) == 1 or word.has("someone")) for word in inside)
    return loose and 1 < inside[-1].end - inside[0].start <= _LONGEST_CHINESE_NAME


def possible_names(text: str, words: Sequence[Word]) -> Iterator[tuple[Span, set[str]]]:
    """Each with its features."""
    for first in range(1, len(words) - 1):
        for after in range(first + 1, min(first + 1 + _LONGEST_CHINESE_NAME, len(words))):
            if _could_be_a_name(inside := words[first:after]):
                found = features.of_name(text, inside, words[:first][::-1], words[after:])
                yield (inside[0].start, inside[-1].end), found


def likely_names(text: str, words: Sequence[Word]) -> list[Span]:
    """The likeliest first. A word that is a name in one place is that name everywhere."""
    possible = possible_names(text, words)
    rated = {span: weights("names").likelihoods(found)["name"] for span, found in possible}
    typed = {span: fold(text[slice(*span)]) for span in rated}
    least = {word.start: _LIKELY_IF_A_WORD for word in words if word.has("also-a-name")}
    names = {
        name
        for span, name in typed.items()
        if rated[span] > least.get(span[0], _LIKELY) or name in first_names()
    }
    spans = (span for span, name in typed.items() if names & {name, name.removesuffix("s")})
    return sorted(spans, key=lambda span: -rated[span])


def with_strangers(text: str, words: Sequence[Word], names: Sequence[Span]) -> list[Word]:
    """Each name becomes one word, the earlier listed first. "Amys" is Amy, where both are said."""
    lettered = [word for word in words if word.text in _LETTERS and not word.has("player")]
    if {"A", "B"} <= {word.text for word in lettered}:
        names = [*((word.start, word.end) for word in lettered), *names]
    typed = {fold(text[start:end]): text[start:end] for start, end in names}
    found, settled = list(words), {word for word in words if word.has("player")}
    for start, end in names:
        inside = [word for word in found if word.start < end and start < word.end]
        if inside and settled.isdisjoint(inside):
            name = typed.get(fold(text[start:end]).removesuffix("s"), text[start:end])
            at = found.index(inside[0])
            found[at : at + len(inside)] = [
                Word(text[start:end], start, {"someone": (as_name(name),)})
            ]
            settled.add(found[at])
    return found

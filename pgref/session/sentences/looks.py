"""A sentence's words as the weights see them: names, cities and numbers count only as such."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from pgref.folding import fold
from pgref.session.sentences.lexicon import FILLER, UNIT
from pgref.session.sentences.words import Word

QUESTION_WORDS = ("how-many", "what", "who", "can", "cost")
_STAND_INS = {"player": "@", "someone": "@", "place": "%", "board": "&"}
_UNTELLING = frozenset((FILLER, "han", "colour", "figure", "unknown", "mended"))
_STEM = 6
_WORDS_BEFORE_QUESTION = 4


def _units(word: Word) -> list[str]:
    if stand_in := next((_STAND_INS[tag] for tag in word.tags if tag in _STAND_INS), None):
        return [stand_in]
    if word.number is not None and not word.has("article"):
        return ["#"]
    units = UNIT.findall(fold(word.text).replace("'", ""))
    return [unit[:_STEM] for unit in units] or ["^"]


def _asking_part(words: Sequence[Word]) -> Sequence[Word]:
    """From the last clause with a question word, as people tell their story first."""
    asking = (at for at, word in enumerate(words) if word.has(*QUESTION_WORDS))
    at = max(asking, default=len(words) - 3)
    start = max((start for start in range(at) if words[start].has("break")), default=0)
    return words[max(start, at - _WORDS_BEFORE_QUESTION) :]


def _places_after_names(words: Iterable[Word]) -> dict[Word, int]:
    """For each figure, how many others stand between it and the last person."""
    places, count = {}, 0
    for word in words:
        if word.has("figure"):
            places[word], count = count, count + 1
        elif word.has("player", "someone", "me", "he"):
            count = 0
    return places


class Looks:
    def __init__(self, spoken: Sequence[Word], phase: str | None) -> None:
        """`phase` is None where there is no position."""
        self.spoken, self.phase = spoken, phase
        self.significant = [word for word in spoken if word.is_significant]
        self.asking = _asking_part(spoken)
        self.figures = _places_after_names(self.significant)
        self.units = {word: _units(word) for word in spoken}
        self.tags = {
            word: {_STAND_INS.get(tag, tag) for tag in word.tags if tag not in _UNTELLING}
            for word in spoken
        }

    def tags_of(self, words: Iterable[Word]) -> set[str]:
        return {tag for word in words for tag in self.tags[word]}

    def tags_until_break(self, words: Iterable[Word]) -> set[str]:
        return self.tags_of(takewhile(lambda word: not word.has("break"), words))

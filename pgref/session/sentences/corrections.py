"""What the speaker takes back: in "Denver, no wait, Cheyenne", Denver was never said."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from pgref.session.sentences.lexicon import FILLER, PLAIN
from pgref.session.sentences.words import Word

_RETRACTABLE = ("place", "N", "fuel")
_AROUND_THEM = ("the", "a", "piece", "elektro", "currency", "numbered", "number-sign", "or")


def _corrects(before: Word, word: Word, after: Word) -> bool:
    return word.has("correction") or (word.has("no") and before.has("break") and after.has("break"))


def _replace(earlier: Sequence[Word], later: Sequence[Word]) -> bool:
    """Each new word takes the place of the last one of its sort, if nothing else is said anew."""
    new = [word for word in later if word.is_significant and not word.has(*_AROUND_THEM)]
    pairs = [
        (old, word)
        for tag in _RETRACTABLE
        for word in [one for one in new if one.has(tag)][:1]
        for old in [one for one in earlier if one.has(tag)][-1:]
    ]
    if not new or len(pairs) != len(new):
        return False
    for old, word in pairs:
        old.tags, old.number = word.tags, word.number
    for word in later:
        word.tags, word.number = {FILLER: PLAIN}, None
    return True


def apply_corrections(words: Sequence[Word]) -> None:
    for at in range(1, len(words) - 1):
        if _corrects(*words[at - 1 : at + 2]):
            rest = dropwhile(lambda word: word.has("break"), words[at + 1 :])
            later = [*takewhile(lambda word: word.has(*_RETRACTABLE, *_AROUND_THEM), rest)]
            if _replace(words[:at], later):
                words[at].tags = {FILLER: PLAIN}
        words[at].tags.pop("correction", None)

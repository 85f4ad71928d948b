"""Whether a move is stated so plainly that a kept game may play it.

Any other word might deny it, put it off or tell of another game, so only these pass.
"""

from pgref.session.sentences.lexicon import FILLER, PLAIN
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word

_NAMED = ("player", "me", "he", "place", "fuel", "side", "plant", "city", "dwelling", "money")
_UNITS = ("piece", "elektro", "currency", "numbered", "number-sign", "resource", "all", "both")
_JOINTS = (
    "break", "colon", "the", "a", "and", "to", "from", "with", "for", "at", "on", "of", "by", "is",
    "here", "more", "only", "total", "through", "left", "out",
)  # fmt: skip
_VERBS = ("deed", "burn", "jump", "draw", "add", "earn")


def _is_plain(said: Sentence, word: Word) -> bool:
    if word.has("aside"):
        return word.has("article", "a")
    if word.has("denial", "nothing"):
        return word in said.used
    return word.has("figure", *_NAMED, *_UNITS, *_JOINTS, *_VERBS) or word.tags.get(FILLER) == PLAIN


def is_playable(said: Sentence, looks: Looks) -> bool:
    passed_over = (word for word in looks.spoken if not word.is_significant)
    return (
        said.fits("Seated")
        and not said.lines
        and all(word.tags.get(FILLER) == PLAIN for word in passed_over)
        and all(_is_plain(said, word) for word in said.words)
    )

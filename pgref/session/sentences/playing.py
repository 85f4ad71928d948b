"""Whether a move is stated so plainly that a kept game may play it.

Any other word might deny it, put it off or tell of another game, so only these pass.
"""

from pgref.session.sentences.lexicon import FILLER, PLAIN
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word

_IN_ANY_MOVE = (
    "player", "me", "he", "here", "figure", "piece", "elektro", "currency", "money", "break",
    "colon", "the", "a", "and", "to", "from", "with", "for", "at", "on", "of", "by", "more",
    "only", "total", "take", "get", "pay", "have",
)  # fmt: skip
_OF_PLANTS = ("plant", "numbered", "number-sign")
_OF_POWERING = (
    "power",
    "light",
    "fire",
    "burn",
    "earn",
    "all",
    "both",
    "fuel",
    "city",
    *_OF_PLANTS,
)
_IN_A_MOVE_OF_KIND = {
    "auction": ("open", "bid", "add", "won", "win", "buy", "fire", "scrap", "fuel", *_OF_PLANTS),
    "pass": ("pass", "out", "deed", "resource", "city", *_OF_PLANTS),
    "draw": ("draw", *_OF_PLANTS),
    "build-legal": ("build", "buy", "won", "jump", "through", "place", "city"),
    "fuel-legal": ("buy", "fuel", "resource", "side", "all"),
    "correction": ("left", "city"),
    **dict.fromkeys(("fire", "powers", "power-cities", "power-income"), _OF_POWERING),
}


def _is_plain(said: Sentence, word: Word) -> bool:
    if word.has("mended", "excluded") or (word.has("aside") and not word.has("article", "a")):
        return False
    if word.has("denial", "nothing"):
        return word in said.used
    if word.has("is"):  # "Is building", but not "Erfurt is Bob's".
        return said.after(word)[0].has("deed", "denial", "out")
    allowed = _IN_A_MOVE_OF_KIND.get(said.kind, ())
    return word.has(*_IN_ANY_MOVE, *allowed) or word.tags.get(FILLER) == PLAIN


def is_playable(said: Sentence, looks: Looks) -> bool:
    passed_over = (word for word in looks.spoken if not word.is_significant)
    return (
        said.fits("Seated")
        and not said.lines
        and (len(said.values("player")) < 2 or said.kind == "correction")
        and all(word.tags.get(FILLER) == PLAIN for word in passed_over)
        and all(_is_plain(said, word) for word in said.words)
    )

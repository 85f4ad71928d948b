"""Anything said at the table, in English or Chinese.

words, names, slips   the sentence cut into words, each tagged by `locales/sentences/words.txt` or the game
patterns, tagging     more tags from a word's neighbours: above all, what each number counts
kinds/                which kind of sentence it is, by the cues that it fits, and its `Reading`
reader                what was left unexplained, and the reply to a question put back
answering, points     the strict command's answer, and the part of it that was asked for
"""

from pgref.session.sentences.answering import answer_reading, ask
from pgref.session.sentences.reader import doubtful_power, read_sentence
from pgref.session.sentences.reading import (
    NotCovered,
    Query,
    Reading,
    RulesQuestion,
    SpokenMove,
    Unclear,
)

__all__ = [
    "NotCovered",
    "Query",
    "Reading",
    "RulesQuestion",
    "SpokenMove",
    "Unclear",
    "answer_reading",
    "ask",
    "doubtful_power",
    "read_sentence",
]

"""Anything said at the table, in English or Chinese.

words, names, slips   the sentence cut into words, each tagged by `locales/sentences/words.txt` or the game
corrections           "no wait"
strangers, company    the people whom the game does not list
looks, features       what is learnt from marked examples: a sentence's kind, and each word's role
roles, patterns       more tags: what each number counts, who acts, what is ruled out
kinds/, one_kind      the `Reading` of each kind, which must leave nothing unexplained
choosing, playing     the likeliest kind that does, and whether its move may be played
reader                the tables that are named, and the reply to a question put back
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

"""Sentences that no calculation answers."""

import re

from pgref.session.sentences.reading import NotCovered, Query, Reading, RulesQuestion, SpokenMove
from pgref.session.sentences.sentence import Sentence
from pgref.tables.clauses import clause_of, clauses

_CLAUSE_NUMBER = re.compile(r"(?<![0-9.])[0-9]{1,2}\.[0-9]{1,2}(?![0-9])")
_JUMP = "japan-second-network"
_OTHER_GAME = "other-game"
# The search knows few names, but it knows what they stand for.
_STAND_INS = {"player": "player", "place": "city"}


def other_game(said: Sentence) -> Reading | None:
    if not said.position.rules.in_play["board"].issuperset(said.values("only-on")):
        return rules_question(said)  # Biogas is no fuel of this board: say whose it is.
    return NotCovered(_OTHER_GAME) if _OTHER_GAME in said.values("outside") else None


def jumps_are_moves(said: Sentence) -> bool:
    """Elsewhere, to jump is only to build far away."""
    return clause_of(_JUMP).applies_to(said.position.rules)


def rules_question(said: Sentence) -> RulesQuestion:
    text = said.text
    for word in reversed(said.words):
        for tag, stand_in in _STAND_INS.items():
            if word.has(tag):
                kept = word.text if tag == "place" else ""
                text = f"{text[: word.start]}{kept} {stand_in} {text[word.end :]}"
    is_a_jump = said.has("jump") and said.has("place") and jumps_are_moves(said)
    return RulesQuestion(text, _JUMP if is_a_jump else None)


def named_clause(said: Sentence) -> Reading | None:
    """What does 5.10 say; what do 8 cities earn in an outage?"""
    numbers = _CLAUSE_NUMBER.findall(said.text)
    ids = [c.id for number in numbers for c in clauses().values() if c.number == number]
    ids += [id_ for id_ in said.values("clause") if clause_of(id_).applies_to(said.position.rules)]
    return RulesQuestion(said.text, ids[0]) if ids else None


def briefing(said: Sentence) -> Reading | None:
    """What is different in Recharged, or on Japan?"""
    if not said.fits("Briefing"):
        return None
    boards = [] if said.has("edition") else said.values("board")
    return Query("diff", {"name": boards[0] if boards else said.position.rules.edition})


def card_due(said: Sentence) -> Reading | None:
    """ "It's the 13", where the game waits for a card."""
    cards = said.figures("N")
    if len(cards) != 1 or not said.fits("NamesACard"):
        return None
    return SpokenMove((f"draw {cards[0].number}",), asked=False)


def small_talk(said: Sentence) -> Reading | None:
    """ "Wait", or "all good"."""
    is_empty = all(word.has("break", "right", "asking") for word in said.words)
    return NotCovered("no-ruling") if is_empty and said.fits("SmallTalk") else None


def what_next(said: Sentence) -> Reading | None:
    return Query("next") if said.fits("WhatNext") else None


def position_check(said: Sentence) -> Reading | None:
    return Query("check") if said.fits("PositionCheck") else None

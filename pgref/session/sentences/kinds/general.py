"""Sentences that no calculation answers."""

import re

from pgref.session.sentences.reading import NotCovered, Query, Reading, RulesQuestion
from pgref.session.sentences.sentence import Sentence
from pgref.tables.clauses import clauses

_CLAUSE_NUMBER = re.compile(r"(?<![0-9.])[0-9]{1,2}\.[0-9]{1,2}(?![0-9])")
_REASONS = {"Advice": "advice", "Shop": "shopping"}
# The search knows few names, but it knows what they stand for.
_STAND_INS = {"player": "player", "place": "city"}


def not_covered(said: Sentence) -> Reading | None:
    reasons = said.values("outside") + [
        reason for cue, reason in _REASONS.items() if said.fits(cue)
    ]
    if not said.position.rules.in_play["board"].issuperset(said.values("only-on")):
        return rules_question(said)  # Biogas is no fuel of this board: say whose it is.
    # "Before the pizza comes, how much is Kassel for Anna?"
    reasons = [one for one in reasons if one == "other-game" or not said.fits("Calculation")]
    return NotCovered(reasons[0]) if reasons else None


def rules_question(said: Sentence) -> RulesQuestion:
    text = said.text
    for word in reversed(said.words):
        for tag, stand_in in _STAND_INS.items():
            if word.has(tag):
                kept = word.text if tag == "place" else ""
                text = f"{text[: word.start]}{kept} {stand_in} {text[word.end :]}"
    return RulesQuestion(text)


def named_clause(said: Sentence) -> Reading | None:
    """What does 5.10 say; what do 8 cities earn in an outage?"""
    numbers = _CLAUSE_NUMBER.findall(said.text)
    ids = [c.id for number in numbers for c in clauses().values() if c.number == number]
    ids += said.values("clause")
    return RulesQuestion(said.text, ids[0]) if ids else None


def briefing(said: Sentence) -> Reading | None:
    """What is different in Recharged, or on Japan?"""
    if not said.fits("Briefing"):
        return None
    boards = [] if said.has("edition") else said.values("board")
    return Query("diff", {"name": boards[0] if boards else said.position.rules.edition})


def position_check(said: Sentence) -> Reading | None:
    return Query("check") if said.fits("PositionCheck") else None


def ruling(said: Sentence) -> Reading | None:
    """Trading, undoing and the like, or a "why" about nothing on the table."""
    return rules_question(said) if said.fits("Ruling") else None

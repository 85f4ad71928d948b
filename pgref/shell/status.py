"""Whose turn it is and what upkeep is due, for the prompt and the bar under it."""

from collections import Counter
from collections.abc import Sequence

from pgref.answers.turns import next_move
from pgref.findings import Finding, Problem
from pgref.notation.vocabulary import spellings
from pgref.session.handlers.views import clock
from pgref.session.kept import KeptGame
from pgref.wording.blocks import Line
from pgref.wording.findings import sentence
from pgref.wording.turns import word_next
from pgref.wording.words import Words

# A shortage counts as due, since fuel that is still to be burnt may make it up.
_FUEL_DUE = ("refilled", "refilled-unseen", "shortage")
_LEFT_UNSAID = (*_FUEL_DUE, "refill", "draw-now")


def _upkeep(events: Sequence[Finding], words: Words) -> str:
    added: Counter[str] = Counter()
    for event in events:
        if event.kind in _FUEL_DUE:
            added[event.facts["fuel"]] += event.facts["count"]
    refill = words.say("Upkeep due: refill up to {tokens}.", tokens=added)
    return " ".join([refill, *(sentence(e, words) for e in events if e.kind not in _LEFT_UNSAID)])


def status(kept: KeptGame, language: str) -> tuple[str, list[str]]:
    """Who must act, and the lines of the bar. Both are empty where turns are not tracked."""
    if not kept.tracks_turns:
        return "", []
    words = Words(language, kept.position.rules)
    parts = clock(kept.position, words)
    try:
        due = next_move(kept.game).body
    except Problem as problem:
        return "", [" · ".join(parts), sentence(problem.finding, words)]
    turn = due.turn_
    task = next(word_next(due, words), None) if turn.task else None
    lines = [" · ".join([*parts, task.text] if isinstance(task, Line) else parts)]
    lines += [sentence(trigger, words) for trigger in due.triggers]
    lines += [_upkeep(due.upkeep, words)] if due.upkeep else []
    drawing = spellings("command", "draw", language)[0] if turn.task == "draw" else ""
    return drawing or words.player(turn.player or ""), lines

"""Whose turn it is and what upkeep is due, for the prompt and the bar under it."""

from collections import Counter

from pgref.answers.answer import Data, plain
from pgref.answers.turns import next_move
from pgref.findings import Problem
from pgref.notation.vocabulary import spellings
from pgref.shell.replies import shell_words
from pgref.shell.table import Table
from pgref.wording.blocks import Line
from pgref.wording.findings import sentence
from pgref.wording.turns import word_next
from pgref.wording.words import Words

# A shortage counts as due, since fuel that is still to be burnt may make it up.
_FUEL_DUE = ("refilled", "refilled-unseen", "shortage")
_LEFT_UNSAID = (*_FUEL_DUE, "refill", "draw-now")


def _upkeep(events: list[Data], words: Words) -> str:
    added: Counter[str] = Counter()
    for event in events:
        if event["kind"] in _FUEL_DUE:
            added[event["fuel"]] += event["count"]
    refill = shell_words(words.language).say("Upkeep due: refill up to {tokens}.", tokens=added)
    return " ".join(
        [refill, *(sentence(e, words) for e in events if e["kind"] not in _LEFT_UNSAID)]
    )


def status(table: Table, language: str) -> tuple[str, list[str]]:
    """Who must act, and the lines of the bar. Both are empty where turns are not tracked."""
    position = table.position
    if not table.tracks_turns:
        return "", []
    words = Words(language, position.rules)
    parts = (
        [shell_words(language).say("Round {round}", round=position.round)] if position.round else []
    )
    parts += [words.say("Step {step}", step=position.step)] if position.step else []
    parts += [words.phase(position.phase)] if position.phase else []
    try:
        data = next_move(table.game).data
    except Problem as problem:
        return "", [" · ".join(parts), sentence(plain(problem.finding), words)]
    task = next(word_next(data, words), None) if data["task"] else None
    lines = [" · ".join([*parts, task.text] if isinstance(task, Line) else parts)]
    lines += [sentence(trigger, words) for trigger in data["triggers"]]
    lines += [_upkeep(data["upkeep"], words)] if data["upkeep"] else []
    drawing = spellings("command", "draw", language)[0] if data["task"] == "draw" else ""
    return drawing or words.player(data["player"] or ""), lines

"""Auditing a record."""

from typing import NamedTuple

from pgref.engine import moves as m
from pgref.engine.outcome import Outcome
from pgref.engine.play import play, settle
from pgref.engine.position import Position, need
from pgref.engine.zone import zone_is_open
from pgref.findings import Finding, InputError, Refusal


class Entry(NamedTuple):
    line: int | None
    text: str
    move: m.Move


class Record(NamedTuple):
    start: Position
    entries: tuple[Entry, ...] = ()
    new_game: bool = False
    # Where each field of the starting position was given.
    lines: dict[str, int] = {}  # noqa: RUF012
    # What reading the text took for granted.
    notes: tuple[Finding, ...] = ()
    # "board" and "edition", where a default stood in for them.
    defaults: tuple[str, ...] = ()
    # "board" and "edition", where nobody gave them and the cities or the market showed which.
    inferred: tuple[str, ...] = ()


class Scene(NamedTuple):
    """What one line of a record led to."""

    line: int | None
    text: str
    events: list[Finding]
    faults: list[Finding]


class Audit(NamedTuple):
    position: Position
    scenes: list[Scene]


def _attempt(position: Position, move: m.Move, keep_going: bool) -> Outcome:
    try:
        played = play(position, move)
    except Refusal as refusal:
        played = Outcome(position)
        if keep_going and not isinstance(move, m.Force):
            try:
                played = play(position, m.Force(move))
            except (Refusal, InputError):
                played = Outcome(position)
        played.faults = [refusal.finding]
        return played
    played.let_stand()
    return played


def audit(record: Record, *, keep_going: bool = False, need_zone: bool = False) -> Audit:
    """Play the record to its first fault or, if `keep_going`, as far as each move can apply."""
    opening = settle(record.start, forced=True)
    position = opening.position
    scenes = [Scene(record.lines.get("market"), "", opening.events, opening.faults)]
    for line, text, move in record.entries:
        if scenes[-1].faults and not keep_going:
            break
        try:
            if need_zone and isinstance(m.action_of(move), m.Build) and zone_is_open(position):
                need(position.zone, "regions")
            played = _attempt(position, move, keep_going)
        except InputError as error:
            error.line, error.rules = line, position.rules
            raise
        position = played.position
        scenes.append(Scene(line, text, played.events, played.faults))
    return Audit(position, scenes)

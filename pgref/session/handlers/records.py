"""Commands that start a record and audit one."""

from pgref.answers import turns, verdicts
from pgref.answers.answer import Answer
from pgref.notation.numbers import read_seating
from pgref.notation.reading import read_record
from pgref.session.subject import Subject


def replay(subject: Subject, *, keep_going: bool = False, narrate: bool = False) -> Answer:
    return verdicts.replay(subject.record(), keep_going=keep_going, narrate=narrate)


def new(subject: Subject, order: str | None = None, market: str | None = None) -> Answer:
    options = subject.options
    seating = read_seating(str(options.players)) if options.players else {}
    if seating and "names" not in seating:
        options = options._replace(players=", ".join(f"P{n + 1}" for n in range(seating["count"])))
    given = (f"{key}: {value}" for key, value in (("order", order), ("market", market)) if value)
    record = read_record("moves:", options._replace(lines=(*options.lines, *given)))
    return turns.new(record, subject.voice.languages[0])

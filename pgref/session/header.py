"""Changes to a record's header. A fact given again takes the place of the line that had it."""

import re
from functools import partial

from pgref.engine.position import Position
from pgref.notation.numbers import read_seating
from pgref.notation.statements import Statement
from pgref.session.changes import written_lines
from pgref.session.kept import KeptGame
from pgref.session.record_text import RecordText, as_line, statements_of

# Keys that give a part of another's value.
_PART_OF = {"future": "market", "out": "auction"}


def slot_of(statement: Statement, kept: KeptGame) -> str:
    """What a statement sets. Keys that set the same thing share a slot."""
    if statement.key == "player":
        return f"player {kept.game.reader().roster.find(statement.head) or statement.head}"
    if statement.key == "stage":
        return next(iter(kept.game.reader().correction(as_line(statement)).fields))
    return "regions" if statement.key == "zone" else statement.key


def with_typed_line(record: RecordText, line: str, kept: KeptGame) -> RecordText:
    statements = statements_of(line)
    # A count that agrees with the names given must not replace them.
    count = {"count": kept.position.player_count}
    new = [s for s in statements if s.key != "players" or read_seating(s.value) != count]
    slots = {slot_of(statement, kept) for statement in new}
    on_sale = kept.position.rules.plant_market.on_sale
    if any(s.key == "market" and len(re.findall("[0-9]+", s.value)) > on_sale for s in new):
        slots.add("future")
    if "auction" in slots:
        slots.add("out")
    lines = [line] if new == statements else map(as_line, new)
    return record.stating(lines, lambda old: slot_of(old, kept) in slots)


def with_position(record: RecordText, kept: KeptGame, after: Position, language: str) -> RecordText:
    """Write again just the lines that differ, so that the rest stay as they were typed."""
    seated = kept.at(after)

    def whole_slot(statement: Statement) -> str:
        slot = slot_of(statement, seated)
        return _PART_OF.get(slot, slot)

    def is_in(slot: str, statement: Statement) -> bool:
        return whole_slot(statement) == slot

    old, new = (
        written_lines(p, language, in_record=bool(record.moves)) for p in (kept.position, after)
    )
    slots = {line: whole_slot(statements_of(line)[0]) for line in (*new, *old)}
    for slot in dict.fromkeys(slots[line] for line in slots if (line in old) != (line in new)):
        lines = [line for line in new if slots[line] == slot]
        record = record.stating(lines, partial(is_in, slot))
    return record

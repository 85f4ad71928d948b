"""Changes to a record's header. A line typed again updates the one that is there."""

import re

from pgref.engine.corrections import with_fields, with_player_fields
from pgref.engine.position import Player, Position
from pgref.notation.keys import READERS
from pgref.notation.numbers import read_seating
from pgref.notation.statements import Statement
from pgref.notation.writing import Writer
from pgref.shell.sheet import Sheet, as_line, comment_of, statements_of
from pgref.shell.table import Table


def slot_of(statement: Statement, table: Table) -> str:
    """What a statement sets. Keys that set the same thing share a slot."""
    if statement.key == "stage":
        return next(
            iter(READERS["stage"](table.reader.values, table.reader.roster, statement.value))
        )
    return "regions" if statement.key == "zone" else statement.key


def _outdated_slots(new: list[Statement], table: Table) -> set[str]:
    slots = {slot_of(statement, table) for statement in new}
    on_sale = table.position.rules.plant_market.on_sale
    if any(s.key == "market" and len(re.findall("[0-9]+", s.value)) > on_sale for s in new):
        slots.add("future")
    return slots | {"out"} if "auction" in slots else slots


def player_line(table: Table, player: Player, language: str) -> str:
    rules = table.position.rules
    return Writer(rules, language).position(Position(rules, players=(player,))).splitlines()[-1]


def with_player(table: Table, player: Player, line: str) -> Sheet:
    find = table.reader.roster.find
    return table.sheet.stating([line], lambda s: s.key == "player" and find(s.head) == player.name)


def _player_updated(table: Table, line: str, text: str, language: str) -> Sheet:
    table = table.reread(table.sheet, lambda reader: reader.correction(text))
    correction = table.fresh_reader().correction(text)
    name, find = str(correction.player), table.reader.roster.find
    if not any(s.key == "player" and find(s.head) == name for s in table.sheet.statements()):
        return table.sheet.stating([line])
    player = with_player_fields(table.position, name, correction.fields).player(name)
    return with_player(table, player, player_line(table, player, language) + comment_of(line))


def _stock_updated(table: Table, line: str, text: str, language: str) -> Sheet:
    if "stock" not in table.sheet.stated():
        return table.sheet.stating([line])
    rules = table.position.rules
    stock = with_fields(table.position, table.fresh_reader().correction(text).fields).stock
    *lines, last = Writer(rules, language).state(Position(rules, stock=stock))
    return table.sheet.stating([*lines, last + comment_of(line)], lambda s: s.key == "stock")


def _repeats_count(statement: Statement, table: Table) -> bool:
    """A count that agrees with the names given must not replace them."""
    count = {"count": table.position.player_count}
    return statement.key == "players" and read_seating(statement.value) == count


def with_header_line(table: Table, line: str, text: str, language: str) -> Sheet:
    """`line` is as typed, and `text` is its data."""
    statements = statements_of(text)
    if statements[0].key == "player":
        return _player_updated(table, line, text, language)
    if statements[0].key == "stock":
        return _stock_updated(table, line, text, language)
    new = [statement for statement in statements if not _repeats_count(statement, table)]
    slots = _outdated_slots(new, table)
    lines = [line] if new == statements else map(as_line, new)
    return table.sheet.stating(lines, lambda old: slot_of(old, table) in slots)

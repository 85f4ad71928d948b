"""The way in: any text, JSON or export becomes a record."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from pgref.engine.replay import Entry, Record
from pgref.engine.setup import opening_position
from pgref.findings import InputError, finding
from pgref.folding import normalise
from pgref.notation.document import Document, from_document
from pgref.notation.header import Header, with_step
from pgref.notation.inferring import under_fitting_rules
from pgref.notation.lines import (
    MAX_JSON_BYTES,
    MAX_MOVES,
    MAX_TEXT_BYTES,
    Line,
    clean_line,
    data_lines,
    require_size,
    without_fences,
)
from pgref.notation.moves import MoveReader
from pgref.notation.numbers import read_seating
from pgref.notation.options import CHOICE_KEYS, Options, with_added
from pgref.notation.scanner import Scanner
from pgref.notation.statements import Statement, blaming, statements_in
from pgref.notation.titles import read_title, title_alone, without_chat_prefix
from pgref.notation.values import Values
from pgref.tables.files import validated

# Reads the rest of a question, so that the cities in it also tell the board and edition.
Mentions = Callable[[MoveReader], object]
_JSON_START = re.compile(r"\s*(\{|\[\s*(?:[\[{\"\]]|[0-9]+\s*[,\]]))")


def _extra_lines(options: Options) -> list[Line]:
    lines = (clean_line(line) for text in options.lines for line in text.splitlines())
    return [Line(None, line) for line in lines if line]


def _with_entries(
    record: Record, values: Values, moves: list[Line], extra: list[Line], mentions: Mentions | None
) -> Record:
    reader, entries = MoveReader(record.start, values), []
    read = cache(reader.read)  # Half of a game's lines repeat an earlier one.
    for number, text in moves:
        with blaming(number):
            entries.append(Entry(number, text, read(text)))
    entries += [Entry(None, text, reader.correction(text)) for _, text in extra]
    if mentions:
        mentions(reader)
    return record._replace(entries=tuple(entries))


def _split(lines: list[Line]) -> tuple[list[Statement], list[Line] | None]:
    """The header's statements, and the lines after `moves:`."""
    statements: list[Statement] = []
    for index, line in enumerate(lines):
        with blaming(line.number):
            found = statements_in(line)
        if found[0].key == "moves":
            first = [Line(line.number, found[0].value)] if found[0].value else []
            moves = first + lines[index + 1 :]
            if len(moves) > MAX_MOVES:
                raise InputError("too-many-moves", limit=MAX_MOVES)
            return statements, moves
        statements += found
    return statements, None


def _is_choice(line: Line) -> bool:
    return all(statement.key in (*CHOICE_KEYS, "players") for statement in statements_in(line))


def _read_text(text: str, options: Options, mentions: Mentions | None) -> Record:
    lines = [Line(n, said) for n, raw in data_lines(text) if (said := without_chat_prefix(raw))]
    extra = _extra_lines(options)
    statements, moves = _split(lines)
    # An added line speaks of the last position, so after any moves it is a correction.
    corrections = [line for line in extra if moves and not _is_choice(line)]
    added = [s for line in extra if line not in corrections for s in statements_in(line)]
    title = read_title(lines[0], statements) if len(lines) > 1 else None
    if len(lines) == 1:
        title = title_alone(lines[0].text, lines[0].number, with_data=True)
    if title:
        statements = [*title.statements, *statements[1:]]
    statements = with_added(statements, added)

    def attempt(values: Values) -> Record:
        header = Header(values, statements, options)
        if title:
            title.require_no_city(values.cities)
        if options.step is not None and not moves:
            header.fields["step"] = options.step
        position = header.position(omitted_is_none=moves is not None or options.format1)
        position = position if moves else with_step(position, options)
        notes = list(header.notes)
        new_game = header.is_new_game(has_moves=moves is not None)
        if new_game:
            position = opening_position(position)
        silent = [p.name for p in position.everyone if p.name not in header.players]
        if silent and not new_game and not moves:
            notes.append(finding("no-line", players=silent))
        if title and not title.statements:
            notes.append(finding("title-skipped", word=lines[0].text[:60]))
        record = Record(position, (), new_game, header.lines, tuple(notes))
        return _with_entries(record, values, moves or [], corrections, mentions)

    return under_fitting_rules(statements, options, attempt)


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise InputError("given-twice", word=key[:60])
    return found


def _parse_json(text: str) -> dict[str, Any]:
    try:
        raw = json.loads(normalise(text), object_pairs_hook=_no_repeats)
    except RecursionError:
        raise InputError("json-too-deep") from None
    except ValueError as error:
        with blaming(getattr(error, "lineno", None)):
            raise InputError("bad-json", detail=getattr(error, "msg", "")) from None
    if not isinstance(raw, dict):
        raise InputError("json-not-object")
    # The whole answer of `replay` or `judge` serves as its position.
    return raw["position"] if isinstance(raw.get("position"), dict) else raw


def _read_json(text: str, options: Options, mentions: Mentions | None) -> Record:
    raw = _parse_json(text)
    if "playerOrder" in raw:
        from pgref.notation.online import export_as_document

        raw = export_as_document(raw)
    document = validated(Document, raw, "JSON")
    extra = _extra_lines(options)
    choices = [s for line in extra if _is_choice(line) for s in statements_in(line)]
    corrections = [line for line in extra if not _is_choice(line)]
    seatings = [*(s.value for s in choices if s.key == "players"), options.players]
    counts = [read_seating(str(seating))["count"] for seating in seatings if seating is not None]
    players = counts[-1] if counts else None

    def attempt(values: Values) -> Record:
        position = with_step(from_document(document, values, players), options)
        if options.regions:
            position = position._replace(zone=values.zone(Scanner(clean_line(options.regions))))
        return _with_entries(Record(position), values, [], corrections, mentions)

    return under_fitting_rules(with_added(document.choices(), choices), options, attempt)


def read_record(
    text: str, options: Options | None = None, mentions: Mentions | None = None
) -> Record:
    """A position is a record with no moves."""
    is_json = _JSON_START.match(normalise(without_fences(text[:2000])))
    require_size(text, MAX_JSON_BYTES if is_json else MAX_TEXT_BYTES)
    read = _read_json if is_json else _read_text
    return read(without_fences(text), options or Options(), mentions)

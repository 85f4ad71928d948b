"""A whole game coming to the table: opened with options, or pasted."""

from contextlib import suppress

from pgref.findings import Problem
from pgref.notation.lines import clean_line
from pgref.notation.options import CHOICE_KEYS, Options
from pgref.session.edits import HEADER_ONLY, Clerk
from pgref.session.header import slot_of
from pgref.session.kept import KeptGame
from pgref.session.record_text import RecordText, as_line, comment_of, is_json, statements_of
from pgref.tables import UserTable
from pgref.tables.files import name_of

_SETTINGS = {*HEADER_ONLY, "regions", "step"}


def _option_lines(options: Options) -> list[str]:
    given = {
        "map": options.board and name_of(options.board),
        "edition": options.edition,
        "deck": options.deck and name_of(options.deck),
        "variant": ", ".join(options.variants),
        "rules": options.house_rules and options.house_rules.name,
        "regions": options.regions,
        "players": options.players,
        "step": options.step,
    }
    lines = [clean_line(f"{key}: {value}") for key, value in given.items() if value]
    return lines + list(filter(clean_line, "\n".join(options.lines).splitlines()))


def lasting(options: Options) -> Options:
    """The options that a record cannot hold, and so needs each time that it is read."""
    board, deck = (t if isinstance(t, UserTable) else None for t in (options.board, options.deck))
    return options._replace(
        board=board, deck=deck, edition=None, variants=(), regions=None, players=None, step=None,
        lines=(),
    )  # fmt: skip


def opened(text: str, options: Options, clerk: Clerk) -> tuple[KeptGame, KeptGame]:
    """The game in the text, and that game with what the options say written into it."""
    if is_json(text):
        kept = KeptGame.read(text, options)._replace(options=lasting(options))
        return kept, kept
    record, later = RecordText.of(text), []
    stated = record.stated()
    for line in _option_lines(options):
        # The text may make sense only under the tables that the options name.
        if (key := statements_of(line)[0].key) in CHOICE_KEYS and key not in stated:
            record = record.stating([line])
            stated.add(key)
        else:
            later.append(line)
    kept = as_found = KeptGame.read(record.text, lasting(options))
    if record != RecordText.of(text):
        with suppress(Problem):
            as_found = kept.reread(RecordText.of(text))
    for line in later:
        # Opening a game again with the same options adds nothing, nor turns its Step back.
        if kept.record and line in kept.record.header:
            continue
        changed = clerk.state(kept, line)
        is_new = statements_of(line)[0].key not in stated and not kept.move_count
        if is_new or changed.position != kept.position:
            kept = changed
    return as_found, kept


def settings_of(kept: KeptGame) -> list[str] | None:
    """The lines of a game that has nothing but what options can set. None for any other."""
    record = kept.record
    if record is None or kept.move_count or not record.stated() <= _SETTINGS:
        return None
    return [as_line(statement) for statement in record.statements()]


def is_whole_game(text: str) -> bool:
    """Whether pasted text stands by itself, rather than adding to the table."""
    if is_json(text):
        return True
    record = RecordText.of(text)
    keys = record.stated()
    if record.moves:
        return bool(keys - {"unknown"})
    only_data = all(statement.key != "unknown" for statement in [*record.statements()][1:])
    return only_data and "player" in keys and bool(keys & {"map", "players"})


def _as_comment(line: str) -> str:
    """What a header line holds besides the game: its comment, or all of it if it is a title."""
    is_title = any(statement.key == "unknown" for statement in statements_of(line))
    return f"# {line.strip()}" if is_title else comment_of(line).strip()


def pasted(kept: KeptGame, text: str, *, format1: bool = False) -> KeptGame:
    """The pasted game, with the title, comments and unanswered settings of the one before."""
    if is_json(text):
        return KeptGame.read(text, kept.options)
    if format1:  # The same text means something else today, so it is not kept as the record.
        read = KeptGame.read(text, kept.options._replace(format1=True))
        return read._replace(record=None, options=kept.options)
    record = RecordText.of(text)
    given = {slot_of(statement, kept) for statement in record.statements()}
    lines = settings_of(kept) or ()
    settings = [line for line in lines if slot_of(statements_of(line)[0], kept) not in given]
    end, record = len(record.header), record.stating(settings)
    try:
        game = kept.reread(record)
    except Problem as problem:
        if (line := problem.line) and line > end:  # Lines are counted as they were pasted.
            problem.line = line - len(settings) if line > len(record.header) else None
        raise
    comments = map(_as_comment, kept.record.header if kept.record else ())
    new = [comment for comment in comments if comment and comment not in text]
    return game._replace(record=record._replace(header=(*new, *record.header)))

"""A whole game coming to the table: from FILE and the options, or pasted."""

from pgref.findings import Finding, Problem, finding
from pgref.notation.choosing import CHOICE_KEYS, Options
from pgref.notation.document import to_document
from pgref.notation.lines import clean_line
from pgref.notation.writing import Writer
from pgref.shell.changes import HEADER_ONLY, Clerk
from pgref.shell.editing import slot_of
from pgref.shell.replies import ShellError
from pgref.shell.sheet import Sheet, as_line, comment_of, is_json, statements_of
from pgref.shell.table import Table, read_table, sheet_of
from pgref.tables import UserTable
from pgref.tables.files import name_of
from pgref.wording.catalogue import N_

_SETTINGS = {*HEADER_ONLY, "regions", "step"}
_HIDDEN_LOST = N_(
    "A record holds what the players can see, so the cards in the deck are not tracked."
)
_MID_MOVE = N_("This JSON stops in the middle of a draw or a scrap, which a position cannot say.")
_HAS_MOVES = N_(
    "That is a whole game, and would replace the moves saved here. Open a new file for it."
)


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
    return lines + [
        line for text in options.lines for line in text.splitlines() if clean_line(line)
    ]


def _reading_options(options: Options) -> Options:
    """Those that cannot be written into the record."""
    return Options(
        board=options.board if isinstance(options.board, UserTable) else None,
        deck=options.deck if isinstance(options.deck, UserTable) else None,
        house_rules=options.house_rules,
        default_board=options.default_board,
        default_edition=options.default_edition,
    )


def opened(text: str, options: Options, clerk: Clerk) -> Table:
    """The game in the text, with what the options say written into it."""
    sheet, later = sheet_of(text), []
    if is_json(text):
        return read_table(sheet, options)
    stated = sheet.stated()
    for line in _option_lines(options):
        # The text may make sense only under the tables that the options name.
        if (key := statements_of(line)[0].key) in CHOICE_KEYS and key not in stated:
            sheet = sheet.stating([line])
            stated.add(key)
        else:
            later.append(line)
    table = read_table(sheet, _reading_options(options))
    for line in later:
        # Opening a game again with the same options adds nothing, nor turns its Step back.
        if line in table.sheet.header:
            continue
        changed, _ = clerk.state(table, line)
        is_new = statements_of(line)[0].key not in stated and not table.move_count
        if is_new or changed.position != table.position:
            table = changed
    return table


def with_box_named(table: Table) -> Table:
    """A record must not depend on PGREF_MAP or PGREF_EDITION to be read back."""
    options, selection = table.options, table.position.rules.selection
    defaults = {"map": options.default_board, "edition": options.default_edition}
    if not any(defaults.values()):
        return table
    in_play = {"map": name_of(selection.board), "edition": selection.edition}
    missing = [key for key in defaults if defaults[key] and key not in table.sheet.stated()]
    lines = [f"{key}: {in_play[key]}" for key in missing]
    return table.reread(table.sheet.stating(lines)) if lines else table


def is_bare(table: Table) -> bool:
    """Nothing is on it but what options can set."""
    return not table.move_count and table.sheet.stated() <= _SETTINGS


def is_whole_game(text: str) -> bool:
    """Whether pasted text stands by itself, rather than adding to the table."""
    if is_json(text):
        return True
    sheet = Sheet.of(text)
    keys = sheet.stated()
    if sheet.moves:
        return bool(keys - {"unknown"})
    only_data = all(statement.key != "unknown" for statement in [*sheet.statements()][1:])
    return only_data and "player" in keys and bool(keys & {"map", "players"})


def _from_json(text: str, table: Table, language: str) -> tuple[Sheet, list[Finding]]:
    position = read_table(sheet_of(text), table.options).position
    if position.due:
        raise ShellError("json-mid-move", message=_MID_MOVE)
    sheet = Sheet.of(Writer(position.rules, language).position(position))
    whole = to_document(table.reread(sheet).position) == to_document(position)
    return sheet, [] if whole else [finding("hidden-state-dropped", message=_HIDDEN_LOST)]


def _as_comment(line: str) -> str:
    """What a header line holds besides the game: its comment, or all of it if it is a title."""
    is_title = any(statement.key == "unknown" for statement in statements_of(line))
    return f"# {line.strip()}" if is_title else comment_of(line).strip()


def replaced(table: Table, text: str, clerk: Clerk) -> tuple[Table, list[Finding]]:
    """The pasted game in place of the table's, and what could not be kept of it."""
    if table.move_count and clerk.auditable:
        raise ShellError("would-replace-moves", message=_HAS_MOVES)
    sheet, lost = _from_json(text, table, clerk.language) if is_json(text) else (Sheet.of(text), [])
    given = {slot_of(statement, table) for statement in sheet.statements()}
    settings = table.sheet.statements() if is_bare(table) else ()
    kept = [as_line(statement) for statement in settings if slot_of(statement, table) not in given]
    end, sheet = len(sheet.header), sheet.stating(kept)
    try:
        pasted = table.reread(sheet)
    except Problem as problem:
        # Lines are counted as they were pasted.
        if problem.line and problem.line > end:
            problem.line = problem.line - len(kept) if problem.line > len(sheet.header) else None
        raise
    comments = filter(None, map(_as_comment, table.sheet.header))
    new = [comment for comment in comments if comment not in text]
    return pasted._replace(sheet=sheet._replace(header=(*new, *sheet.header))), lost

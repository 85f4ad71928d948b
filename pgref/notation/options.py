"""Which tables are in play: options first, then the position, then the defaults."""

from collections.abc import Iterable
from typing import NamedTuple

from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.roster import split_names
from pgref.notation.scanner import key_of
from pgref.notation.statements import Statement, blaming
from pgref.notation.vocabulary import table_lexicon, table_spellings, word
from pgref.spelling import nearest
from pgref.tables import Selection, UserTable, shipped
from pgref.tables.files import editions_of

CHOICE_KEYS = ("map", "edition", "deck", "variant", "rules")


class Options(NamedTuple):
    """What a caller adds to a position, or overrides in it."""

    board: str | UserTable | None = None
    edition: str | None = None
    deck: str | UserTable | None = None
    variants: tuple[str, ...] = ()
    house_rules: UserTable | None = None
    regions: str | None = None
    # A count, or the names in seating order.
    players: int | str | None = None
    step: int | None = None
    lines: tuple[str, ...] = ()
    # The box that the user owns. Anything that says otherwise comes first.
    default_board: str | UserTable | None = None
    default_edition: str | None = None
    # A club's boards, which a position may name.
    own_boards: tuple[UserTable, ...] = ()
    # A format 1 link, in which a player's omitted cities and fuel are none.
    format1: bool = False


def table_id(folder: str, text: str) -> str:
    """The shipped board, edition, deck or variant that goes by this name."""
    text = normalise(text)
    if text.lower() in shipped(folder):
        return text.lower()
    names = table_lexicon(folder)
    if id_ := names.get(text):
        return id_
    if near := nearest(text, names.spellings):
        raise InputError("unknown-word", word=text[:60], near=near)
    if folder == "boards":
        raise InputError("unknown-board", word=text[:60], boards=list(shipped(folder)))
    raise InputError("unknown-choice", word=text[:60], choices=list(shipped(folder)))


def _resolved(folder: str, table: str | UserTable) -> str | UserTable:
    return table if isinstance(table, UserTable) else table_id(folder, table)


def _goes_by(folder: str, table: str | UserTable | None, text: str) -> bool:
    names = [table.name, *table_spellings(folder, table)] if isinstance(table, UserTable) else []
    return key_of(text) in map(key_of, names)


def _stated(
    statements: list[Statement], key: str, folder: str, *own: str | UserTable | None
) -> str | UserTable | None:
    found: str | UserTable | None = None
    for statement in (statement for statement in statements if statement.key == key):
        with blaming(statement.line):
            named = (table for table in own if _goes_by(folder, table, statement.value))
            table = next(named, None) or table_id(folder, statement.value)
            if found not in (None, table):
                raise InputError("given-twice", word=statement.head or key)
            found = table
    return found


def _require_own_tables(statements: list[Statement], options: Options) -> None:
    """An option may replace a shipped table, but no file stands in for a group's own."""
    given = {
        "map": ("boards", options.board),
        "deck": ("decks", options.deck),
        "rules": ("variants", options.house_rules),
    }
    for line, key, name, _ in (statement for statement in statements if statement.key in given):
        folder, table = given[key]
        with blaming(line):
            if key == "rules" and table is None:
                raise InputError("need-rules-file", "house-rules", word=name[:60])
            if not isinstance(table, UserTable) or _goes_by(folder, table, name):
                continue
            if key == "rules" or not table_lexicon(folder).get(name):
                raise InputError("other-own-table", word=name[:60], file=table.name)


def with_added(statements: list[Statement], added: list[Statement]) -> list[Statement]:
    """An added line replaces the choice of a table. `Header` merges the other lines."""
    replaced = {statement.key for statement in added} & {*CHOICE_KEYS}
    return [statement for statement in statements if statement.key not in replaced] + added


def _variants(texts: Iterable[tuple[int | None, str]]) -> tuple[str, ...]:
    ids: set[str] = set()
    for line, text in texts:
        with blaming(line):
            whole = table_lexicon("variants").get(text)
            if not word("none").get(text):
                ids.update(
                    [whole] if whole else (table_id("variants", v) for v in split_names(text))
                )
    return tuple(sorted(ids))


def choose(statements: list[Statement], options: Options) -> tuple[Selection, set[str]]:
    """The selection, and which of "board" and "edition" nobody gave."""
    _require_own_tables(statements, options)
    board = options.board or _stated(
        statements, "map", "boards", options.default_board, *options.own_boards
    )
    edition = options.edition or _stated(statements, "edition", "editions")
    deck = options.deck or _stated(statements, "deck", "decks")
    variants = [(None, text) for text in options.variants]
    stated_variants = [(s.line, s.value) for s in statements if s.key == "variant"]
    chosen = _resolved("boards", board or options.default_board or shipped("boards")[0])
    # A board that was sold for one edition implies it, whichever box is the usual one.
    usual, *others = editions_of(chosen)
    selection = Selection(
        chosen,
        table_id("editions", str(edition or (others and options.default_edition) or usual)),
        _resolved("decks", deck or shipped("decks")[0]),
        _variants(variants or stated_variants),
        options.house_rules,
    )
    return selection, {
        name for name, given in (("board", board), ("edition", edition or not others)) if not given
    }

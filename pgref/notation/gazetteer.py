"""Which shipped boards have a name, found in their text: parsing every table would be slow."""

import re
from functools import cache

from pgref.folding import fold
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.vocabulary import typed_forms
from pgref.tables import shipped
from pgref.tables.files import shipped_text, table_heading

# A city's or region's key, or a string on its line. The first two branches pass over those that are no names.
_NAME = re.compile(
    r'^#.*| (?:(?:region|only|online) = "[^"]*"|tags = \[[^\]]*\])|^([\w-]+)|"([^"]+)"', re.M
)


def is_inferred_first(board: str) -> bool:
    return bool(table_heading("boards", board).get("inferred_first"))


@cache
def names_in(board: str, section: str = "cities") -> list[str]:
    text = shipped_text("boards", board).partition(f"\n[{section}]")[2].partition("\n[")[0]
    return [bare or quoted for bare, quoted in _NAME.findall(text) if bare or quoted]


@cache
def _by_initial(board: str, section: str) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in names_in(board, section):
        names.setdefault(fold(name.lstrip("'")[0]), []).append(name)
    return names


@cache
def _cities_and_ends() -> list[tuple[str, str, str]]:
    names = (name for board in shipped("boards") for name in names_in(board, "cities"))
    return [(name, fold(name[0]), fold(name[-2:])) for name in names]


def boards_with(scanner: Scanner, section: str = "cities", start: int | None = None) -> list[str]:
    """The boards with the city or region that spans the cursor, those inferred first leading."""
    if scanner.done:
        return []
    start = scanner.at if start is None else start
    initial = fold(scanner.text[scanner.atoms[start].start])

    def has_it(board: str) -> bool:
        names = _by_initial(board, section).get(initial, ())
        alike = Lexicon((form, board) for name in names for form in typed_forms(name))
        return scanner.match(alike, start)[1] > scanner.at

    return sorted(filter(has_it, shipped("boards")), key=is_inferred_first, reverse=True)


def cities_like(text: str) -> list[str]:
    """The names on any board that could be a slip away: it spares the start or the end."""
    start, end = fold(text[:1]), fold(text[-2:])
    return [name for name, first, last in _cities_and_ends() if first == start or last == end]


def boards_with_market(market: str) -> list[str]:
    header = re.compile(rf"\bfuel\.{re.escape(market)}\b")
    return [board for board in shipped("boards") if header.search(shipped_text("boards", board))]

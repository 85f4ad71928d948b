"""Which shipped boards have a name, found in their text: parsing every table would be slow."""

import re
from collections.abc import Iterator
from functools import cache

from pgref.folding import fold
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.vocabulary import typed_forms
from pgref.tables import shipped
from pgref.tables.files import shipped_text, table_heading

# A city's key, or a string on its line. The first two branches pass over those that are no names.
_NAME = re.compile(
    r'^#.*| (?:(?:region|only|online) = "[^"]*"|tags = \[[^\]]*\])|^([\w-]+)|"([^"]+)"', re.M
)


def is_inferred_first(board: str) -> bool:
    return bool(table_heading("boards", board).get("inferred_first"))


@cache
def city_names(board: str) -> list[str]:
    cities = shipped_text("boards", board).partition("\n[cities]")[2].partition("\n[")[0]
    return [bare or quoted for bare, quoted in _NAME.findall(cities) if bare or quoted]


def _starting_alike(board: str, text: str) -> Iterator[str]:
    initial = fold(text[:1])
    return (name for name in city_names(board) if fold(name[0]) == initial)


def boards_with_city(scanner: Scanner) -> list[str]:
    """The boards that have the city at the cursor, those inferred first leading."""

    def has_it(board: str) -> bool:
        names = _starting_alike(board, scanner.rest())
        return scanner.sees(Lexicon((form, board) for name in names for form in typed_forms(name)))

    return sorted(filter(has_it, shipped("boards")), key=is_inferred_first, reverse=True)


def cities_like(text: str) -> list[str]:
    """The names on any board that could be a slip away: it spares the start or the end."""
    start, end = fold(text[:1]), fold(text[-2:])
    names = (name for board in shipped("boards") for name in city_names(board))
    return [name for name in names if fold(name[0]) == start or fold(name[-2:]) == end]


def boards_with_market(market: str) -> list[str]:
    header = re.compile(rf"\bfuel\.{re.escape(market)}\b")
    return [board for board in shipped("boards") if header.search(shipped_text("boards", board))]

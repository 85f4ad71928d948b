"""From a question in plain words to the clauses that answer it.

    >>> from pgref.search import search
    >>> search("can I mix coal and oil?").ids[0]
    'hybrid-mix'

A question is reduced to its stems and to concepts that the three languages share (`question`). A
linear model scores those for each clause and for each reason not to answer (`model`), and the game in
play decides among the clauses (`ranking`). The data is in `locales/search/`.

For a web page, `site_index(rules, clause_ids)` is the same model as plain JSON, and
`SCORER` is the path of a classic script, with no dependencies, that scores it:

    pgrefSearch(index, query)             -> {ids: [...], table: ..., outside: ...}
    pgrefSearch(index, query, ["korea"])  the same, on a board, edition, deck or variant

`ids` are those of `search`, best first, and none where nothing matches well. `table` is "income",
"refill", "setup" or "plant" where that table answers the question, and otherwise null. The index
takes questions in all three languages. Under node, `require(SCORER).pgrefSearch` is the function.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pgref.search.export import SCORER, site_index
    from pgref.search.ranking import Found, search

__all__ = ["SCORER", "Found", "search", "site_index"]


def __getattr__(name: str) -> Any:
    """A sentence that asks for a figure needs this package's files, but not its code."""
    if name not in __all__:
        raise AttributeError(name)
    module = "ranking" if name in ("Found", "search") else "export"
    return getattr(import_module(f"{__name__}.{module}"), name)

"""The little Markdown that the rulebook uses: keeping text out of it, and rendering it."""

import re
from functools import cache
from typing import TYPE_CHECKING

from pgref.folding import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
REFERENCE = re.compile(r"\[\[([^\[\]]+)\]\]")
LINK = re.compile(r"\[([^\[\]]+)\]\(([^()]*)\)")
_ACTIVE = re.compile(r"[&<>\[\]{}()*_`|\\#!~\"'$]|:(?=//)")
_ENTITY = re.compile(r"&#(\d+);")


def escape(text: str) -> str:
    """A user's words as inert Markdown. Entities, unlike backslashes, work in every dialect."""
    one_line = " ".join(printable(text).split())
    return _ACTIVE.sub(lambda match: f"&#{ord(match[0])};", one_line)


def plain(markdown: str) -> str:
    """The text with links reduced to their labels. Lists and tables stay as they are."""
    return _ENTITY.sub(lambda match: chr(int(match[1])), LINK.sub(r"\1", markdown))


@cache
def html_renderer() -> "MarkdownIt":
    """Raw HTML comes out as text."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")


def words_only(template: str) -> str:
    """An entry's text without its figures, references or table rules, for a search index."""
    return re.sub(r"\|(-+\|)*", " ", REFERENCE.sub(" ", PLACEHOLDER.sub(" ", template)))


def table_cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.split("|")[1:-1]]


def table_row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"

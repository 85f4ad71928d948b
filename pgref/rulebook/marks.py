"""Marking a figure that a group's own tables have changed."""

from itertools import zip_longest

from pgref.rulebook.markup import table_cells, table_row
from pgref.rulebook.prose import about

# With more changes than this, one line under the table reads better than a mark in each cell.
_MOST_MARKED_CELLS = 5


def marked(figure: str, language: str) -> str:
    return about("house-figure", language).text.format(figure=figure)


def marked_rows(own: str, printed: str, language: str) -> str:
    """The rows of a table, given also as the published game has them."""
    rows, usual_rows = (list(map(table_cells, text.splitlines())) for text in (own, printed))
    changed = [
        (row, column)
        for row, usual in zip_longest(rows, usual_rows, fillvalue=list[str]())
        for column, cell in enumerate(row)
        if usual[column : column + 1] != [cell]
    ]
    if len(rows) != len(usual_rows) or len(changed) > _MOST_MARKED_CELLS:
        return f"{own}\n\n{about('house-table', language).text}"
    for row, column in changed:
        row[column] = marked(row[column], language).strip()
    return "\n".join(table_row(*row) for row in rows)

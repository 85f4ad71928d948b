"""What differs between two games, as HTML."""

from collections.abc import Collection

from markupsafe import Markup

from pgref.answers.answer import Answer
from pgref.site.club import Volume, address
from pgref.site.figures import caveats
from pgref.site.markup import joined, link, table, tag
from pgref.wording.differences import change_rows
from pgref.wording.words import Words

_ARROW = " -> "


def _change(text: str) -> Markup:
    before, arrow, after = text.rpartition(_ARROW)
    return joined([before, " → ", tag("strong", after)] if arrow else [text])


def changes(volume: Volume, found: Answer, but: Collection[str] = ()) -> Markup | None:
    """Each changed figure beside its rule. `but` are the keys that the page shows in full."""
    listed = [change for change in found.data["changes"] if change["key"] not in but]
    if not listed:
        return None
    rows = change_rows(listed, Words(volume.language, found.rules))
    links = {clause.number: link(clause.number, address(clause)) for clause in volume.clauses}
    body = [[links.get(number, number), _change(text)] for number, text in rows]
    return tag("div", table((), body), caveats(found, volume.language), class_="changes")

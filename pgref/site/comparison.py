"""What differs between two games, in two columns."""

from collections.abc import Collection

from markupsafe import Markup

from pgref.answers.differences import base_board, compare
from pgref.site.club import Volume, address
from pgref.site.figures import refill_tables
from pgref.site.games import Choice
from pgref.site.markup import folded, link, tag
from pgref.tables import load_rules
from pgref.wording.differences import change_rows

_REFILL = "refill"


def comparison(
    volume: Volume, old: Choice, new: Choice, headers: tuple[str, str], but: Collection[str] = ()
) -> Markup:
    """`but` are the keys that the page shows in full. Nothing, where nothing else differs."""
    found = compare(old.rules, new.rules)
    changes = [change for change in found.body.changes if change.key not in but]
    # A whole table does not fit in half a phone's width, so the two stand one above the other.
    refills = [
        tag("p", volume.words.say("{name}: {what}", name=header, what=volume.words.say("Refill")))
        + refill_tables(volume, game)
        for header, game in zip(headers, (old, new), strict=True)
        if any(change.key == _REFILL for change in changes)
    ]
    changes = [change for change in changes if change.key != _REFILL]
    groups = []
    for row in change_rows(changes, volume.words_for(new.rules)):
        clause = volume.club.clauses.get(row.rule)
        rule = link(clause.number, address(clause)) if clause else None
        label = tag("th", row.label, " ", rule, colspan=2, scope="rowgroup")
        sides = tag("tr", tag("td", row.before), tag("td", row.after))
        groups.append(tag("tbody", tag("tr", label), sides))
    if not (groups or refills):
        return Markup()
    head = tag("thead", tag("tr", (tag("th", header, scope="col") for header in headers)))
    table = tag("table", head, groups, class_="ruled compared") if groups else None
    return tag("div", table, refills)


def board_changes(volume: Volume, editions: list[Choice]) -> list[Markup]:
    """Against the board that it starts from, for each edition."""
    parts = []
    for game in editions:
        selection = game.rules.selection
        base = Choice(load_rules(selection._replace(board=base_board(selection.board))))
        headers = (volume.board_name(base), volume.board_name(game))
        if shown := comparison(volume, base, game, headers, but=(_REFILL, "special")):
            parts.append(folded(volume.game_name(game), shown))
    return parts

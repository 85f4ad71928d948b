"""The rule set from which a figure is read, when a clause is not about the game in use."""

from collections.abc import Sequence

from pgref.tables import RuleSet, Selection, UserTable, load_rules, shipped
from pgref.tables.clauses import Clause, clauses
from pgref.tables.files import lineage

# The pin that leaves out a group's own board, deck and house rules.
PRINTED = "printed"


def _nearest_shipped(folder: str, table: str | UserTable) -> str:
    ids = [shipped(folder)[0], *lineage(folder, table)]
    return next(id_ for id_ in reversed(ids) if isinstance(id_, str))


def _with(selection: Selection, id_: str) -> Selection:
    if id_ == PRINTED:
        return selection._replace(
            board=_nearest_shipped("boards", selection.board),
            deck=_nearest_shipped("decks", selection.deck),
            house_rules=None,
        )
    if id_ in shipped("editions"):
        return selection._replace(edition=id_)
    if id_ in shipped("boards"):
        return selection._replace(board=id_)
    if id_ in shipped("decks"):
        return selection._replace(deck=id_)
    if id_ in shipped("variants"):
        return selection._replace(variants=(*selection.variants, id_))
    raise LookupError(id_)


def _within_scope(selection: Selection, clause: Clause, rules: RuleSet) -> Selection:
    for key, ids in clause.only.items():
        if rules.in_play[key].isdisjoint(ids):
            selection = _with(selection, next(iter(ids)))
    for key, ids in clause.unless.items():
        if key == "variant":
            kept = tuple(variant for variant in selection.variants if variant not in ids)
            selection = selection._replace(variants=kept)
        elif not rules.in_play[key].isdisjoint(ids):
            selection = _with(selection, shipped(f"{key}s")[0])
    return selection


def pinned(rules: RuleSet, pins: Sequence[str]) -> RuleSet:
    """`rules` with each edition, board, deck or variant named put in play.

    A clause's id makes the least change that brings the game within that clause's scope.
    """
    selection = rules.selection
    if any(pin in shipped("decks") for pin in pins):
        selection = selection._replace(variants=())  # The text names one plain game.
    for pin in pins:
        clause = clauses().get(pin)
        selection = _within_scope(selection, clause, rules) if clause else _with(selection, pin)
    return rules if selection == rules.selection else load_rules(selection)

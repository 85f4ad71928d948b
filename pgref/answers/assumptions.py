"""An answer worked out again under other tables, to see what it owes to those in use."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from pgref.answers.answer import Alternative, Answer, Body, plain
from pgref.findings import Missing, Problem, finding
from pgref.tables import RuleSet, load_rules, shipped

# How a figure was reached, or what comes after it: these may differ where the answer does not.
_WORKINGS = frozenset({"route", "links", "depends_on", "position", "hints", "stock"})
Work = Callable[[RuleSet], Answer[Body]]


def _agree(one: Answer, other: Answer) -> bool:
    return bool(plain(one.body, _WORKINGS) == plain(other.body, _WORKINGS))


def other_editions(rules: RuleSet, defaults: Collection[str]) -> Iterator[RuleSet]:
    """Those that the table may be playing, since nobody said."""
    for edition in shipped("editions") if "edition" in defaults else ():
        if edition != rules.edition:
            with suppress(Problem):
                yield load_rules(rules.selection._replace(edition=edition))


def _beside_edition(found: Answer[Body], work: Work[Body], rules: RuleSet) -> Answer[Body]:
    try:
        other = work(rules)
    except Missing:
        return replace(
            found, alternatives=(*found.alternatives, Alternative(rules.edition, (), None))
        )
    except Problem:
        return found  # What was asked does not fit that edition.
    notes = list(found.notes)
    if other.noting("impossible") and not found.noting("impossible"):
        return found
    if found.noting("impossible") and not other.noting("impossible"):
        notes.append(finding("possible-elsewhere", edition=rules.edition))
    ours = [(a.out_of_play, a.answer.verdict) for a in found.alternatives if a.answer]
    theirs = [] if _agree(found, other) else [Alternative(rules.edition, (), other)]
    theirs += [
        a._replace(edition=rules.edition)
        for a in other.alternatives
        if a.answer and (a.out_of_play, a.answer.verdict) not in ours
    ]
    if theirs:
        notes.append(finding("edition-differs", editions=[rules.edition]))
    return replace(found, notes=tuple(notes), alternatives=(*found.alternatives, *theirs))


def _credited_to_house_rules(found: Answer[Body], work: Work[Body]) -> Answer[Body]:
    try:
        printed = work(load_rules(found.rules.selection._replace(house_rules=None)))
    except Problem:
        printed = None
    if printed and _agree(found, printed):
        return found
    notes = (*found.notes, finding("house-rule", "house-rules"))
    return replace(found, cites=("house-rules",), notes=notes, without_house_rules=printed)


def under_open_tables(
    work: Work[Body], rules: RuleSet, defaults: Collection[str] = ()
) -> Answer[Body]:
    """The answer under `rules`, beside any that differs in an edition left open."""
    found = work(rules)
    for other in other_editions(rules, defaults):
        found = _beside_edition(found, work, other)
    return _credited_to_house_rules(found, work) if rules.selection.house_rules else found

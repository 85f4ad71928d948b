"""The games that a reader can choose: a board, an edition and a player count."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from pgref.findings import InputError
from pgref.rulebook import passage
from pgref.tables import PLAYER_COUNTS, RuleSet, Selection, load_rules, shipped
from pgref.tables.clauses import Clause, clauses
from pgref.tables.files import name_of

UNCOVERED = "uncovered-combinations"
# Where the usual game for some player count is refused, this variant may still be playable.
_STAND_IN = "no-trust"


def holds(clause: Clause, rules: RuleSet, players: int | None = None) -> bool:
    """By its scope, unless a club's own tables switch it on or off."""
    switched = passage(clause.id, rules=rules).switched if rules.selection.own_tables() else None
    return clause.applies_to(rules, players) if switched is None else switched


@dataclass(frozen=True, eq=False)
class Choice:
    """One game. `players` of None stands for every player count."""

    rules: RuleSet
    players: int | None = None

    @property
    def board(self) -> str:
        return name_of(self.rules.selection.board)

    @cached_property
    def clauses(self) -> dict[str, Clause]:
        """Those that hold in this game."""
        return {id_: c for id_, c in clauses().items() if holds(c, self.rules, self.players)}

    @cached_property
    def special_rules(self) -> list[Clause]:
        """What its board, deck and variants add to the edition's rules."""
        return [clause for clause in self.clauses.values() if clause.only.keys() - {"edition"}]

    def overriding(self, *ids: str) -> list[Clause]:
        return [clause for clause in self.clauses.values() if {*ids} & {*clause.overrides}]


@contextmanager
def _unless_uncovered() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if error.finding.rule != UNCOVERED:
            raise


def printings(selection: Selection) -> list[Choice]:
    """The board in each edition that a source covers, the selected edition first."""
    found = []
    for edition in sorted(shipped("editions"), key=lambda edition: edition != selection.edition):
        with _unless_uncovered():
            found.append(Choice(load_rules(selection._replace(edition=edition))))
    return found or [Choice(load_rules(selection))]


def seatings(rules: RuleSet) -> Iterator[Choice]:
    """The game for each player count that can be played."""
    for players in PLAYER_COUNTS:
        for variants in ((), (_STAND_IN,)):
            with _unless_uncovered():
                playable = (
                    load_rules(rules.selection._replace(variants=variants)) if variants else rules
                )
                playable.require_covered(players)
                yield Choice(playable, players)
                break

"""The clause registry: each rule's number, scope and standing, without its words."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from pgref.folders import data_path
from pgref.tables.files import Raw

if TYPE_CHECKING:
    from pgref.tables.ruleset import RuleSet

Standing = Literal["printed", "reported", "practice", "inferred"]
# Ids under `edition`, `board`, `deck` and `variant`.
Scope = Mapping[str, Collection[str]]

# The only edition whose own rulebook was read.
_EDITION_READ = "classic"
_CHAPTER = re.compile(r"^\[(.+)\]((?:\n(?!\[).*)*)", re.M)
_ENTRY = re.compile(r"^\w.*", re.M)


class Clause(NamedTuple):
    id: str
    number: str
    chapter: str
    standing: Standing
    source: str
    only: Scope
    unless: Scope
    players: tuple[int, ...]
    overrides: tuple[str, ...]
    misread: bool
    basic: bool

    def standing_in(self, edition: str) -> Standing:
        unread = self.standing == "printed" and edition != _EDITION_READ
        return "reported" if unread else self.standing

    def applies_to(self, rules: "RuleSet", players: int | None = None) -> bool:
        return self.fits(rules.in_play, players)

    def fits(self, in_play: Scope, players: int | None = None) -> bool:
        """Whether it can apply, given what is known. A key left out of `in_play` is unknown."""
        if players and self.players and players not in self.players:
            return False
        for key, ids in self.only.items():
            if key in in_play and {*ids}.isdisjoint(in_play[key]):
                return False
        return not any({*ids} & {*in_play.get(key, ())} for key, ids in self.unless.items())


def _scope(condition: Raw) -> Scope:
    return {key: (ids,) if isinstance(ids, str) else tuple(ids) for key, ids in condition.items()}


@cache
def _lines() -> dict[str, tuple[str, str]]:
    """Each clause's chapter and line. An answer cites a few, and parsing them all would be slow."""
    book = (data_path("tables") / "clauses.toml").read_text(encoding="utf-8")
    return {
        line.partition(" ")[0]: (chapter, line)
        for chapter, entries in _CHAPTER.findall(book)
        for line in _ENTRY.findall(entries)
    }


def is_clause(id_: str | None) -> bool:
    return id_ in _lines()


@cache
def clause_of(id_: str) -> Clause:
    chapter, line = _lines()[id_]
    entry = tomllib.loads(line)[id_]
    return Clause(
        id=id_,
        number=entry["number"],
        chapter=chapter,
        standing=entry["standing"],
        source=entry["source"],
        only=_scope(entry.get("if", {})),
        unless=_scope(entry.get("unless", {})),
        players=tuple(entry.get("players", ())),
        overrides=tuple(entry.get("overrides", ())),
        misread=entry.get("misread", False),
        basic=entry.get("basic", False),
    )


@cache
def clauses() -> dict[str, Clause]:
    """Every clause by id, in the order of the book."""
    return {id_: clause_of(id_) for id_ in _lines()}


def chapter_numbers() -> dict[str, str]:
    """Each chapter's id and number, in the order of the book."""
    return {clause.chapter: clause.number.partition(".")[0] for clause in clauses().values()}

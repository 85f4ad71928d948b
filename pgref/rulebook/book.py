"""Clauses in words, and which of them belong together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pgref.rulebook.departures import departs, switched
from pgref.rulebook.markup import REFERENCE
from pgref.rulebook.pins import PRINTED, pinned
from pgref.rulebook.prose import Entry, about, entries
from pgref.tables import RuleSet, Selection, load_rules
from pgref.tables.clauses import Clause, Scope, clause_of, clauses

LinkTarget = Callable[[Clause], str]


def _same_page(clause: Clause) -> str:
    return f"#{clause.id}"


def _without_each_table(selection: Selection) -> Iterator[tuple[str, object, Selection]]:
    """Each board, deck and variant that is not the usual one, and the game without it."""
    usual = Selection()
    if selection.board != usual.board:
        yield "board", selection.board, selection._replace(board=usual.board)
    if selection.deck != usual.deck:
        yield "deck", selection.deck, selection._replace(deck=usual.deck)
    for variant in selection.variants:
        others = tuple(other for other in selection.variants if other != variant)
        yield "variant", variant, selection._replace(variants=others)


@dataclass(frozen=True)
class Passage:
    """A clause in one language, as Markdown. Figures are worked out on first use."""

    clause: Clause
    language: str
    rules: RuleSet
    link: LinkTarget

    @property
    def entry(self) -> Entry:
        """As written, placeholders and all."""
        return entries(self.language, self.clause.chapter)[self.clause.id]

    @property
    def title(self) -> str:
        return self._reworded.title

    @cached_property
    def switched(self) -> bool | None:
        """True if own tables bring it into the game, whatever its scope; False if they drop it."""
        return switched(self.clause.id, self.rules)

    @cached_property
    def text(self) -> str:
        from pgref.rulebook.figures import (
            fill,
        )  # An answer that cites a clause needs only its title.

        if self.switched is False:
            return self._phrase("house-dropped")
        template = self._reworded.text
        if self.switched:
            template = f"{self._phrase('house-added')}\n\n{template}"
        filled = fill(template, self.clause.id, self.rules, self.language)
        return REFERENCE.sub(lambda match: self._reference(clause_of(match[1])), filled)

    @cached_property
    def house_rule(self) -> bool:
        """Whether a group's own tables change what it says."""
        return bool(self.rules.selection.own_tables()) and self.text != self._printed.text

    @property
    def misreadings(self) -> tuple[str, ...]:
        """Plain text; each completes "Often misread as:". A house rule may make one right."""
        return () if self.house_rule else self.entry.misreadings

    @cached_property
    def examples(self) -> tuple[str, ...]:
        """Plain text. Reading these loads the engine, if there are any."""
        from pgref.rulebook.figures import fill_example

        worked = (fill_example(one, self.clause.id, self.language) for one in self.entry.examples)
        if self.rules.selection.own_tables():
            return tuple(self._phrase("house-example").format(example=one) for one in worked)
        return tuple(worked)

    @property
    def sources(self) -> tuple[str, ...]:
        """Ids. The classic rulebook is not credited with figures that it does not print."""
        if self.switched is False:
            return ("house",)
        others = ["house"] * self.house_rule + [clause.source for clause in self._lenders]
        own = [] if others and self.clause.source == "rulebook" else [self.clause.source]
        return tuple(dict.fromkeys(others + own))

    @property
    def source(self) -> str:
        """Plain text."""
        names = (about(f"source-{id_}", self.language).title for id_ in self.sources)
        return ("；" if self.language.startswith("zh") else "; ").join(names)

    def standing_in(self, edition: str) -> str:
        """The key of an `about` entry: one of the standings, or `house-rule`."""
        if self.house_rule:
            return "house-rule"
        lent = self._lenders if self.clause.standing == "printed" else []
        return next(iter(lent), self.clause).standing_in(edition)

    @cached_property
    def _reworded(self) -> Entry:
        return self.entry.reworded(lambda feature: departs(feature, self.clause.id, self.rules))

    @cached_property
    def _printed(self) -> "Passage":
        rules = pinned(self.rules, [PRINTED])
        return self if rules is self.rules else replace(self, rules=rules)

    @cached_property
    def _lenders(self) -> list[Clause]:
        """The first clause of each board, deck or variant whose own figures this one shows."""
        lenders = []
        for key, table, rest in _without_each_table(self._printed.rules.selection):
            if replace(self, rules=load_rules(rest)).text != self._printed.text:
                lenders += [c for c in clauses().values() if c.only.get(key) == (table,)][:1]
        return lenders

    def _phrase(self, key: str) -> str:
        return about(key, self.language).text

    def _reference(self, clause: Clause) -> str:
        return f"[{clause.number}]({self.link(clause)})"


def passage(
    clause_id: str,
    language: str = "en",
    rules: RuleSet | None = None,
    link: LinkTarget = _same_page,
) -> Passage:
    """`rules` defaults to classic Germany; `link` gives the address of a cross-reference."""
    return Passage(clause_of(clause_id), language, rules or load_rules(), link)


def chapter_title(chapter: str, language: str) -> str:
    return entries(language, chapter)[chapter].title


def source_name(clause: Clause, language: str) -> str:
    """Where the clause comes from, whatever the game. `Passage.source` follows the game."""
    return about(f"source-{clause.source}", language).title


def overriding(clause_id: str, in_play: Scope | None = None) -> list[Clause]:
    """The boards' and variants' clauses that override this one: all, or those that fit."""
    return [
        clause
        for clause in clauses().values()
        if clause_id in clause.overrides and clause.fits(in_play or {})
    ]

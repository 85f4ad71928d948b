"""Clauses in words, and which of them belong together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pgref.rulebook.figures import fill, fill_example
from pgref.rulebook.markup import REFERENCE
from pgref.rulebook.prose import ABOUT, Entry, entries
from pgref.tables import RuleSet, load_rules
from pgref.tables.clauses import Clause, Scope, clauses

LinkTarget = Callable[[Clause], str]


def _same_page(clause: Clause) -> str:
    return f"#{clause.id}"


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
        return self.entry.title

    @property
    def misreadings(self) -> tuple[str, ...]:
        """Plain text; each completes "Often misread as:"."""
        return self.entry.misreadings

    @cached_property
    def text(self) -> str:
        filled = fill(self.entry.text, self.clause.id, self.rules, self.language)
        return REFERENCE.sub(lambda match: self._reference(clauses()[match[1]]), filled)

    @cached_property
    def examples(self) -> tuple[str, ...]:
        """Plain text. Reading these loads the engine, if there are any."""
        return tuple(
            fill_example(example, self.clause.id, self.language) for example in self.entry.examples
        )

    def _reference(self, clause: Clause) -> str:
        return f"[{clause.number}]({self.link(clause)})"


def passage(
    clause_id: str,
    language: str = "en",
    rules: RuleSet | None = None,
    link: LinkTarget = _same_page,
) -> Passage:
    """`rules` defaults to classic Germany; `link` gives the address of a cross-reference."""
    return Passage(clauses()[clause_id], language, rules or load_rules(), link)


def chapter_title(chapter: str, language: str) -> str:
    return entries(language, chapter)[chapter].title


def about(key: str, language: str) -> Entry:
    """`about` (the book's title), `notice`, `credits`, or a standing such as `inferred`."""
    return entries(language, ABOUT)[key]


def source_name(clause: Clause, language: str) -> str:
    return about(f"source-{clause.source}", language).title


def overriding(clause_id: str, in_play: Scope | None = None) -> list[Clause]:
    """The boards' and variants' clauses that override this one: all, or those that fit."""
    return [
        clause
        for clause in clauses().values()
        if clause_id in clause.overrides and clause.fits(in_play or {})
    ]

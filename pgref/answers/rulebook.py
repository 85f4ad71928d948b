"""Finding a clause, a chapter or a term by what a player types."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.answer import Answer, answer
from pgref.findings import InputError
from pgref.folding import fold, normalise
from pgref.languages import LANGUAGES
from pgref.rulebook import (
    Ambiguity,
    Concept,
    ambiguities,
    chapter_title,
    glossary,
    overriding,
    passage,
    plain,
)
from pgref.rulebook.pins import pinned
from pgref.rulebook.prose import entries
from pgref.spelling import nearest
from pgref.tables import RuleSet, load_rules, shipped
from pgref.tables.clauses import Clause, Scope, chapter_numbers, clauses

_MOST_OFFERED = 5
_LONGEST_ECHO = 60
# The number in "Step 2", 第二阶段 or 步骤C.
_ORDINAL = re.compile(r"^第?[一二三四五1-5]|(?<=[^ -~])[a-e]$|[1-5]$")


class Reader(NamedTuple):
    """The game in use, and what of it the reader really chose. The rest filters nothing out."""

    rules: RuleSet
    scope: Scope
    players: int | None = None

    def sees(self, clause: Clause) -> bool:
        brought_in = (
            self.rules.selection.own_tables() and passage(clause.id, rules=self.rules).switched
        )
        return bool(brought_in) or clause.fits(self.scope, self.players)

    def overrides_of(self, clause: Clause) -> list[Clause]:
        in_force = overriding(clause.id, self.rules.in_play)
        return [other for other in in_force if self.sees(other)]

    def overrides_elsewhere(self, clause: Clause) -> list[Clause]:
        """Those of a board or variant that the reader has neither chosen nor ruled out."""
        possible = filter(self.sees, overriding(clause.id))
        return [other for other in possible if other not in self.overrides_of(clause)]


class Listing(NamedTuple):
    id: str
    number: str
    chapter: str
    title: str


class Ruling(NamedTuple):
    listing_: Listing
    text: str
    examples: Sequence[str]
    misreadings: Sequence[str]
    standing: str
    source: str
    applies: bool
    overridden_by: list[str]


class Chapter(NamedTuple):
    id: str
    number: str
    title: str
    text: str


class Book(NamedTuple):
    """The contents, or the clauses of one ruling, one chapter or the whole book."""

    scope: Scope
    players: int | None
    clauses: Sequence[Ruling] = ()
    subject_: Ruling | Chapter | None = None
    contents: Sequence[Listing] = ()


class Terms(NamedTuple):
    word: str | None
    terms: list[Concept]
    warnings: list[Ambiguity]


def reader_of(
    rules: RuleSet, defaults: Collection[str] = ("board", "edition"), players: int | None = None
) -> Reader:
    """`defaults` are those of "board" and "edition" that nobody chose."""
    unchosen = {*defaults, *(["deck"] if rules.selection.deck == shipped("decks")[0] else [])}
    scope = {key: sorted(ids) for key, ids in rules.in_play.items() if ids and key not in unchosen}
    return Reader(rules, scope, players)


def _key(text: str) -> str:
    return re.sub(r"[\s_`'\"#§-]+", "", fold(normalise(text))).strip(".,?")


def _titles() -> dict[str, str]:
    """The id of each clause and chapter, by its title in any language."""
    return {
        entry.title: id_
        for language in LANGUAGES
        for chapter in chapter_numbers()
        for id_, entry in entries(language, chapter).items()
    }


def _near_clauses(query: str, titles: dict[str, str]) -> list[str]:
    names = {id_: id_ for id_ in (*clauses(), *chapter_numbers())} | titles
    closest = nearest(query, names)
    # In English, match from the start of a word: "tie" is not about "cities".
    part = re.compile(f"(?<![a-z]){re.escape(fold(normalise(query)).strip())}")
    containing = [id_ for name, id_ in names.items() if query.strip() and part.search(fold(name))]
    return list(dict.fromkeys(containing or ([names[closest]] if closest else [])))


def identify(query: str) -> str:
    """The clause or chapter with this id, number or title."""
    numbers = {clause.id: clause.number for clause in clauses().values()} | chapter_numbers()
    # A Chinese keyboard types 5。9, which is normalised with a semicolon.
    key = _key(query).replace(";", ".")
    for id_, number in numbers.items():
        if key in (number, _key(id_)):
            return id_
    titles = _titles()
    for title, id_ in titles.items():
        if _key(query) == _key(title):
            return id_
    word = query[:_LONGEST_ECHO]
    near = _near_clauses(word, titles)[:_MOST_OFFERED]
    raise InputError("unknown-word", word=word, near=next(iter(near), None), rules=near)


def _listing(clause: Clause, language: str) -> Listing:
    return Listing(clause.id, clause.number, clause.chapter, passage(clause.id, language).title)


def _in_full(clause: Clause, reader: Reader, language: str) -> Ruling:
    written = passage(clause.id, language, reader.rules)
    return Ruling(
        _listing(clause, language),
        plain(written.text),
        written.examples,
        written.misreadings,
        written.standing_in(reader.rules.edition),
        written.sources[0],
        reader.sees(clause),
        [other.id for other in reader.overrides_of(clause)],
    )


def contents(reader: Reader, language: str = "en") -> Answer[Book]:
    listed = [_listing(clause, language) for clause in filter(reader.sees, clauses().values())]
    return Answer("rule", Book(reader.scope, reader.players, contents=listed), reader.rules)


def whole_book(reader: Reader, language: str = "en") -> Answer[Book]:
    shown = [_in_full(c, reader, language) for c in filter(reader.sees, clauses().values())]
    return Answer("rule", Book(reader.scope, reader.players, shown), reader.rules)


def _chapter(id_: str, reader: Reader, language: str) -> Answer[Book]:
    own = [clause for clause in clauses().values() if clause.chapter == id_]
    with_overrides = (first for clause in own for first in (*reader.overrides_of(clause), clause))
    # A chapter that is all about some other game is shown whole, rather than empty.
    chosen = {c.id: c for c in with_overrides if reader.sees(c)}.values() or own
    shown = [_in_full(clause, reader, language) for clause in chosen]
    text = "\n\n".join(f"{c.listing_.number} {c.listing_.title}\n\n{c.text}" for c in shown)
    chapter = Chapter(id_, chapter_numbers()[id_], chapter_title(id_, language), text)
    return Answer("rule", Book(reader.scope, reader.players, shown, chapter), reader.rules)


def rule(query: str, reader: Reader, language: str = "en") -> Answer[Book]:
    """A chapter, or a clause. `clauses` has it after any ruling that overrides it in this game."""
    id_ = identify(query)
    if id_ not in clauses():
        return _chapter(id_, reader, language)
    clause = clauses()[id_]
    overrides = reader.overrides_of(clause)
    if reader.sees(clause) and not overrides:
        # The answer names the game whose figures it gives: China, for a rule of China.
        with suppress(InputError):
            reader = reader._replace(rules=pinned(reader.rules, [id_]))
    shown = [_in_full(one, reader, language) for one in (*overrides, clause)]
    return answer("rule", reader.rules, Book(reader.scope, reader.players, shown, shown[-1]))


def _meaning_of(word: str, key: str) -> Terms:
    named = [c.id for c in glossary().values() if key in map(_key, (c.id, *c.names()))]
    about_word = [a for a in ambiguities() if key in map(_key, a.words)]
    ids = dict.fromkeys(named or (id_ for a in about_word for id_ in a.concepts))
    about_concept = [a for a in ambiguities() if not ids.keys().isdisjoint(a.concepts)]
    return Terms(word, [glossary()[id_] for id_ in ids], about_word or about_concept)


def term(word: str | None = None) -> Answer[Terms]:
    """A word in every language or, with none, the whole glossary."""
    if word is None:
        return Answer("term", Terms(None, list(glossary().values()), []), load_rules())
    key, word = _key(word), word[:_LONGEST_ECHO]
    for form in (key, key.removesuffix("s"), _ORDINAL.sub("", key)):
        if form and (meaning := _meaning_of(word, form)).terms:
            return Answer("term", meaning, load_rules())
    names = [name for concept in glossary().values() for name in concept.names()]
    raise InputError("unknown-word", word=word, near=nearest(word, names))

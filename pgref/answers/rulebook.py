"""Finding a clause, a chapter or a term by what a player types."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.answer import Answer, Data, answer
from pgref.findings import InputError
from pgref.folding import fold, normalise
from pgref.languages import LANGUAGES
from pgref.rulebook import ambiguities, chapter_title, glossary, overriding, passage, plain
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
        return clause.fits(self.scope, self.players)

    def overrides_of(self, clause: Clause) -> list[Clause]:
        in_force = overriding(clause.id, self.rules.in_play)
        return [other for other in in_force if self.sees(other)]

    def overrides_elsewhere(self, clause: Clause) -> list[Clause]:
        """Those of a board or variant that the reader has neither chosen nor ruled out."""
        possible = filter(self.sees, overriding(clause.id))
        return [other for other in possible if other not in self.overrides_of(clause)]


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


def _listing(clause: Clause, language: str) -> Data:
    title = passage(clause.id, language).title
    return {"id": clause.id, "number": clause.number, "chapter": clause.chapter, "title": title}


def _in_full(clause: Clause, reader: Reader, language: str) -> Data:
    written = passage(clause.id, language, reader.rules)
    return _listing(clause, language) | {
        "text": plain(written.text),
        "examples": list(written.examples),
        "misreadings": list(written.misreadings),
        "standing": clause.standing_in(reader.rules.edition),
        "source": clause.source,
        "applies": reader.sees(clause),
        "overridden_by": [other.id for other in reader.overrides_of(clause)],
    }


def _about_reader(reader: Reader) -> Data:
    return {"scope": dict(reader.scope), "players": reader.players}


def contents(reader: Reader, language: str = "en") -> Answer:
    listed = [_listing(clause, language) for clause in filter(reader.sees, clauses().values())]
    return Answer("rule", {"contents": listed, **_about_reader(reader)}, reader.rules)


def whole_book(reader: Reader, language: str = "en") -> Answer:
    shown = [_in_full(c, reader, language) for c in filter(reader.sees, clauses().values())]
    return Answer("rule", {"clauses": shown, **_about_reader(reader)}, reader.rules)


def _chapter(id_: str, reader: Reader, language: str) -> Answer:
    own = [clause for clause in clauses().values() if clause.chapter == id_]
    with_overrides = (first for clause in own for first in (*reader.overrides_of(clause), clause))
    # A chapter that is all about some other game is shown whole, rather than empty.
    chosen = {c.id: c for c in with_overrides if reader.sees(c)}.values() or own
    shown = [_in_full(clause, reader, language) for clause in chosen]
    data = {
        "id": id_,
        "number": chapter_numbers()[id_],
        "title": chapter_title(id_, language),
        "text": "\n\n".join(f"{c['number']} {c['title']}\n\n{c['text']}" for c in shown),
        "clauses": shown,
    }
    return Answer("rule", data | _about_reader(reader), reader.rules)


def rule(query: str, reader: Reader, language: str = "en") -> Answer:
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
    return answer("rule", reader.rules, {**shown[-1], "clauses": shown, **_about_reader(reader)})


def _meaning_of(key: str) -> Data:
    named = [c.id for c in glossary().values() if key in map(_key, (c.id, *c.names()))]
    about_word = [a for a in ambiguities() if key in map(_key, a.words)]
    ids = dict.fromkeys(named or (id_ for a in about_word for id_ in a.concepts))
    about_concept = [a for a in ambiguities() if not ids.keys().isdisjoint(a.concepts)]
    return {
        "terms": [glossary()[id_]._asdict() for id_ in ids],
        "warnings": [ambiguity._asdict() for ambiguity in about_word or about_concept],
    }


def term(word: str | None = None) -> Answer:
    """A word in every language or, with none, the whole glossary."""
    if word is None:
        terms = [concept._asdict() for concept in glossary().values()]
        return Answer("term", {"word": None, "terms": terms, "warnings": []}, load_rules())
    key, word = _key(word), word[:_LONGEST_ECHO]
    for form in (key, key.removesuffix("s"), _ORDINAL.sub("", key)):
        if form and (meaning := _meaning_of(form))["terms"]:
            return Answer("term", {"word": word, **meaning}, load_rules())
    names = [name for concept in glossary().values() for name in concept.names()]
    raise InputError("unknown-word", word=word, near=nearest(word, names))

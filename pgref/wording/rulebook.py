"""Clauses, the contents and terms."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pgref.answers.rulebook import Book, Listing, Reader, Ruling, Terms
from pgref.languages import LANGUAGES
from pgref.rulebook import about, chapter_title, passage, plain
from pgref.rulebook.markup import table_cells
from pgref.tables import load_rules, shipped
from pgref.tables.clauses import Clause, Scope, chapter_numbers, clauses
from pgref.tables.files import name_of
from pgref.wording.blocks import Block, Blocks, Line, Table
from pgref.wording.words import Words

_LIST_ITEM = re.compile(r"(-|\d+\.) (.+)")


def _markdown_blocks(markdown: str) -> Blocks:
    """A clause's paragraphs, lists and tables."""
    for index, paragraph in enumerate(markdown.split("\n\n")):
        lines = paragraph.splitlines()
        if index:
            yield Line()
        if paragraph.startswith("|"):
            headers, _, *rows = (list(map(plain, table_cells(row))) for row in lines)
            numeric = (all(not c or c.isdigit() for c in col) for col in zip(*rows, strict=True))
            yield Table(headers, rows, "".join("r" if n else "l" for n in numeric), 2)
        elif items := [item for item in map(_LIST_ITEM.fullmatch, lines) if item]:
            yield Table((), [[item[1], plain(item[2])] for item in items], "rl")
        else:
            yield Line(plain(paragraph), indent=1)


def scope_names(scope: Scope, words: Words) -> list[str]:
    return [words.either(words.table(f"{key}s", id_) for id_ in ids) for key, ids in scope.items()]


def _player_counts(counts: Sequence[int], words: Words) -> list[str]:
    return [words.say("{count} players", count=count) for count in counts]


def only_for(clause: Clause, words: Words) -> list[str]:
    """The tables and player counts that it is limited to."""
    return scope_names(clause.only, words) + _player_counts(clause.players, words)


def standing_of(clause: Clause, editions: Sequence[str], words: Words) -> str:
    """Its standing in the first of these editions, and in any other where it differs."""
    first, *others = clause.only.get("edition") or editions
    written = passage(clause.id, words.language, words.rules)
    standing = about(written.standing_in(first), words.language).title
    for edition in others:
        if (there := written.standing_in(edition)) != written.standing_in(first):
            standing = words.say(
                "{standing} ({there} in {edition})",
                standing=standing,
                there=about(there, words.language).title,
                edition=edition,
            )
    return standing


def small_print(clause: Clause, reader: Reader, words: Words) -> str:
    parts = []
    if only := only_for(clause, words):
        parts.append(words.say("Only: {names}", names=words.listed(only)))
    if unless := scope_names(clause.unless, words):
        parts.append(words.say("Except: {names}", names=words.listed(unless)))
    editions = [*reader.scope.get("edition", shipped("editions"))]
    standing = standing_of(clause, editions, Words(words.language, reader.rules))
    source = passage(clause.id, words.language, reader.rules).source
    parts.append(words.say("Standing: {standing}", standing=standing))
    parts.append(words.say("Source: {source}", source=source))
    return " · ".join(parts)


def asides(clause: Clause, words: Words) -> Iterator[str]:
    written = passage(clause.id, words.language, words.rules)
    for example in written.examples:
        yield words.say("Example: {text}", text=example)
    for misreading in written.misreadings:
        yield words.say("Often misread as: {text}", text=misreading)


def gives_way(references: str, words: Words) -> str:
    return words.say("In this game it gives way to {references}.", references=references)


def differs(references: str, words: Words) -> str:
    return words.say("Other boards and variants: {references}", references=references)


def heading_of(clause: Clause, words: Words) -> str:
    heading = f"{clause.number} {passage(clause.id, words.language).title}"
    return f"{heading} [{clause.id}]" if words.language == "en" else heading


def caveat_of(clause: Clause, reader: Reader, words: Words) -> str | None:
    """Why it does not hold in the reader's game, if it does not."""
    if overrides := reader.overrides_of(clause):
        return gives_way(words.listed(other.number for other in overrides), words)
    return None if reader.sees(clause) else words.say("This rule does not apply to your game.")


def ruling_blocks(clause: Clause, reader: Reader, words: Words) -> Blocks:
    yield Line(heading_of(clause, words), "heading")
    if caveat := caveat_of(clause, reader, words):
        yield Line(caveat, "heading", 1)
    yield from _markdown_blocks(passage(clause.id, words.language, reader.rules).text)


def _clause_blocks(clause: Clause, reader: Reader, words: Words) -> Blocks:
    yield from ruling_blocks(clause, reader, words)
    yield Line()
    yield from (Line(aside, indent=1) for aside in asides(clause, words))
    if elsewhere := reader.overrides_elsewhere(clause):
        ids = tuple(other.id for other in elsewhere)
        yield Line(differs(words.listed(map(words.clause, ids)), words), "note", 1, ids)
    yield Line(small_print(clause, reader, words), "note", 1)


def _left_out(reader: Reader, words: Words) -> list[str]:
    chosen = [words.table(f"{key}s", id_) for key, ids in reader.scope.items() for id_ in ids]
    chosen += _player_counts([reader.players] if reader.players else [], words)
    if not chosen:
        return []
    return [
        words.say("Only the rules for this game are shown: {names}.", names=words.listed(chosen))
    ]


def setting(reader: Reader, words: Words) -> list[str]:
    selection = reader.rules.selection
    lines = [
        *_left_out(reader, words),
        words.say(
            "Figures are for {board}, unless a rule names another board.",
            board=name_of(selection.board),
        ),
    ]
    if selection.house_rules:
        name = words.table("variants", selection.house_rules)
        lines.append(words.say("They follow these house rules: {name}.", name=name))
    return lines


def _chapter_heading(chapter: str, words: Words) -> Line:
    return Line(f"{chapter_numbers()[chapter]} {chapter_title(chapter, words.language)}", "heading")


def _contents(listed: Sequence[Listing], reader: Reader, words: Words) -> Blocks:
    columns = 3 if words.language == "en" else 2
    for chapter, members in groupby(listed, lambda one: one.chapter):
        ids = tuple(one.id for one in members)
        rows = [[clauses()[i].number, passage(i, words.language).title, i][:columns] for i in ids]
        yield _chapter_heading(chapter, words)
        yield Table((), rows, "l" * columns, rules=ids)
        yield Line()
    yield from (Line(text, "note") for text in _left_out(reader, words))
    yield Line(
        words.say("Read one with “pgref rule 5.9”, or a chapter with “pgref rule 5”."), "hint"
    )


def by_chapter(book: Book) -> Iterator[tuple[str, Iterator[Clause]]]:
    """A ruling that overrides one of a chapter's own is shown in that chapter. One alone has none."""
    shown, subject = (clauses()[ruling.listing_.id] for ruling in book.clauses), book.subject_
    if subject is None:
        return groupby(shown, lambda clause: clause.chapter)
    return iter([("" if isinstance(subject, Ruling) else subject.id, shown)])


def word_rule(book: Book, words: Words) -> Blocks:
    reader = Reader(words.rules or load_rules(), book.scope, book.players)
    if book.contents:
        yield from _contents(book.contents, reader, words)
        return
    blocks: list[Block] = []
    for chapter, members in by_chapter(book):
        blocks += [Line(), _chapter_heading(chapter, words)] if chapter else []
        for clause in members:
            blocks += [Line(), *_clause_blocks(clause, reader, words)]
    yield from blocks[1:]
    if not isinstance(book.subject_, Ruling):
        yield Line()
        yield from (Line(text, "note") for text in setting(reader, words))
    if book.subject_ is None:
        yield from (Line(about(key, words.language).text, "note") for key in ("notice", "credits"))


def word_term(found: Terms, words: Words) -> Blocks:
    if found.word is None:
        rows = [[term.term[language] for language in LANGUAGES] for term in found.terms]
        yield Table(list(LANGUAGES.values()), rows, "l" * len(LANGUAGES), 0)
        return
    for index, term in enumerate(found.terms):
        if index:
            yield Line()
        yield Line(" · ".join(term.term.values()), "heading")
        yield Line(term.means[words.language], indent=1)
        also = [[LANGUAGES[tag], words.listed(names)] for tag, names in term.also.items() if names]
        if also:
            yield Line(words.say("Also called:"), indent=1)
            yield Table((), also, "ll", 2)
        yield Line(words.say("Rule {rule}", rule=term.clause), "note", 1, (term.clause,))
    for warning in found.warnings:
        yield Line()
        yield Line(words.say("Take care: {text}", text=warning.warning[words.language]))

"""Clauses, the contents and terms."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pgref.answers.answer import Data
from pgref.answers.rulebook import Reader
from pgref.languages import LANGUAGES
from pgref.rulebook import about, chapter_title, passage, plain, source_name
from pgref.tables import load_rules, shipped
from pgref.tables.clauses import Clause, Scope, chapter_numbers, clauses
from pgref.tables.files import name_of
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.words import Words

_LIST_ITEM = re.compile(r"(-|\d+\.) (.+)")


def _markdown_blocks(markdown: str) -> Blocks:
    """A clause's paragraphs, lists and tables."""
    for index, paragraph in enumerate(markdown.split("\n\n")):
        lines = paragraph.splitlines()
        if index:
            yield Line()
        if paragraph.startswith("|"):
            headers, _, *rows = ([plain(c.strip()) for c in row.split("|")[1:-1]] for row in lines)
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
    standing = about(clause.standing_in(first), words.language).title
    for edition in others:
        if (there := clause.standing_in(edition)) != clause.standing_in(first):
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
    standing = standing_of(clause, [*reader.scope.get("edition", shipped("editions"))], words)
    parts.append(words.say("Standing: {standing}", standing=standing))
    parts.append(words.say("Source: {source}", source=source_name(clause, words.language)))
    return " · ".join(parts)


def asides(clause: Clause, words: Words) -> Iterator[str]:
    written = passage(clause.id, words.language)
    for example in written.examples:
        yield words.say("Example: {text}", text=example)
    for misreading in written.misreadings:
        yield words.say("Often misread as: {text}", text=misreading)


def gives_way(references: str, words: Words) -> str:
    return words.say("In this game it gives way to {references}.", references=references)


def differs(references: str, words: Words) -> str:
    return words.say("Other boards and variants: {references}", references=references)


def heading_of(clause: Clause, words: Words) -> str:
    return f"{clause.number} {passage(clause.id, words.language).title} [{clause.id}]"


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
        yield Line(differs(words.listed(words.clause(c.id) for c in elsewhere), words), "note", 1)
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


def _contents(listed: list[Data], reader: Reader, words: Words) -> Blocks:
    for chapter, members in groupby(listed, lambda one: one["chapter"]):
        yield _chapter_heading(chapter, words)
        rows = [
            [one["number"], passage(one["id"], words.language).title, one["id"]] for one in members
        ]
        yield Table((), rows, "lll")
        yield Line()
    yield from (Line(text, "note") for text in _left_out(reader, words))
    yield Line(
        words.say("Read one with “pgref rule 5.9”, or a chapter with “pgref rule 5”."), "note"
    )


def word_rule(data: Data, words: Words) -> Blocks:
    reader = Reader(words.rules or load_rules(), data["scope"], data["players"])
    if "contents" in data:
        yield from _contents(data["contents"], reader, words)
        return
    one_clause, chapter = data.get("id") in clauses(), ""
    for index, shown in enumerate(data["clauses"]):
        if index:
            yield Line()
        if not one_clause and chapter != (chapter := data.get("id", shown["chapter"])):
            yield from (_chapter_heading(chapter, words), Line())
        yield from _clause_blocks(clauses()[shown["id"]], reader, words)
    if not one_clause:
        yield Line()
        yield from (Line(text, "note") for text in setting(reader, words))
    if "id" not in data:
        yield from (Line(about(key, words.language).text, "note") for key in ("notice", "credits"))


def word_term(data: Data, words: Words) -> Blocks:
    if data["word"] is None:
        rows = [[term["term"][language] for language in LANGUAGES] for term in data["terms"]]
        yield Table(list(LANGUAGES.values()), rows, "l" * len(LANGUAGES), 0)
        return
    for index, term in enumerate(data["terms"]):
        if index:
            yield Line()
        yield Line(" · ".join(term["term"].values()), "heading")
        yield Line(term["means"][words.language], indent=1)
        also = [
            [LANGUAGES[tag], words.listed(names)] for tag, names in term["also"].items() if names
        ]
        if also:
            yield Line(words.say("Also called:"), indent=1)
            yield Table((), also, "ll", 2)
        yield Line(words.say("Rule {rule}", rule=term["clause"]), "note", 1)
    for warning in data["warnings"]:
        yield Line()
        yield Line(words.say("Take care: {text}", text=warning["warning"][words.language]))

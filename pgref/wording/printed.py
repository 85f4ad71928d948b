"""The rulebook as sections of a printable file."""

from collections.abc import Sequence
from typing import get_args

from pgref.answers.rulebook import Book, Reader
from pgref.rulebook import about, chapter_title, escape, passage
from pgref.rulebook.printing import Section, Version
from pgref.tables.clauses import Clause, Standing, chapter_numbers
from pgref.wording.rulebook import asides, by_chapter, differs, gives_way, setting, small_print
from pgref.wording.words import Words


def _title_page(reader: Reader, words: Words) -> str:
    language = words.language
    standings = (about(standing, language) for standing in get_args(Standing))
    return "\n\n".join(
        [
            about("notice", language).text,
            about("credits", language).text,
            *map(escape, setting(reader, words)),
            words.say("Each rule has a standing, which says how well it is sourced:"),
            "\n".join(f"- **{entry.title}** · {entry.text}" for entry in standings),
        ]
    )


def _printed_clause(clause: Clause, reader: Reader, words: Words) -> Version:
    def links(others: list[Clause]) -> str:
        return words.listed(f"[{other.number}](#{other.id})" for other in others)

    written = passage(clause.id, words.language, reader.rules)
    body = [written.text, *(f"> {aside}" for aside in asides(clause, words))]
    if overrides := reader.overrides_of(clause):
        body.insert(0, f"> {gives_way(links(overrides), words)}")
    # With no rules, no name from a group's own table can reach the Markdown.
    footnote = small_print(clause, reader, Words(words.language))
    if elsewhere := reader.overrides_elsewhere(clause):
        footnote += f" · {differs(links(elsewhere), words)}"
    return Version(words.language, written.title, "\n\n".join(body), footnote)


def printed_sections(book: Book, reader: Reader, languages: Sequence[str]) -> list[Section]:
    """The clauses of a `rule` answer under a title page, ready for `pgref.rulebook.printing`."""
    voices = [Words(language, reader.rules) for language in languages]
    front = [
        Version(w.language, about("about", w.language).title, _title_page(reader, w))
        for w in voices
    ]
    sections = [Section(1, "about", "", front)]
    for chapter, members in by_chapter(book):
        if chapter in chapter_numbers():
            titles = [Version(language, chapter_title(chapter, language)) for language in languages]
            sections.append(Section(2, chapter, chapter_numbers()[chapter], titles))
        for clause in members:
            versions = [_printed_clause(clause, reader, words) for words in voices]
            sections.append(Section(3, clause.id, clause.number, versions))
    return sections

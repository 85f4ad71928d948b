"""Commands that read the rulebook: `rule`, `term` and `diff`."""

from typing import Any

from pgref.answers import rulebook
from pgref.answers.answer import Answer
from pgref.findings import InputError
from pgref.session.arguments import named_table
from pgref.session.commands import FORMATS
from pgref.session.subject import Subject
from pgref.spelling import nearest
from pgref.tables import Selection
from pgref.wording.catalogue import N_

_NEAREST = N_("There is no rule “{word}”. The nearest: {rules}.")
_NONE_NEAR = N_("There is no rule “{word}”. For a question, use “pgref ask”.")


def _look_up(query: str, reader: rulebook.Reader, language: str) -> Answer:
    try:
        return rulebook.rule(query, reader, language)
    except InputError as error:
        if error.finding.kind != "unknown-word":
            raise
        facts = error.finding.facts
    raise InputError("unknown-rule", message=_NEAREST if facts["rules"] else _NONE_NEAR, **facts)


def rule(
    subject: Subject, query: str | None = None, *, everything: bool = False, format_: str = "text"
) -> Answer | str:
    if format_ not in FORMATS:
        near = nearest(format_, FORMATS)
        raise InputError("unknown-choice", word=format_[:60], near=near, choices=FORMATS)
    as_file, languages = format_ != "text", subject.voice.languages
    if query and everything:
        raise InputError("options-clash", choices=["RULE", "--all"])
    if as_file and subject.voice.json:
        raise InputError("options-clash", choices=["--format", "--json"])
    reader = rulebook.reader_of(*subject.rules(), subject.players)
    if query is not None:
        found: Answer[Any] = _look_up(query, reader, languages[0])
    elif everything or as_file:
        found = rulebook.whole_book(reader, languages[0])
    else:
        found = rulebook.contents(reader, languages[0])
    if not as_file:
        return found
    from pgref.rulebook.printing import as_html, as_markdown
    from pgref.wording.printed import printed_sections

    sections = printed_sections(found.body, reader, languages)
    return as_html(sections) if format_ == "html" else as_markdown(sections)


def term(_: Subject, word: str | None = None) -> Answer:
    return rulebook.term(word)


def diff(subject: Subject, name: str | None = None) -> Answer:
    from pgref.answers import differences

    named = named_table(name) if name else {}
    subject = subject.with_options(**named)
    chosen = subject.with_options(edition=None).names_tables
    subject = subject.bare()
    rules, defaults = subject.rules()
    selection = rules.selection
    if "edition" in named or not chosen or selection == Selection(edition=selection.edition):
        return differences.between_editions(selection, subject.players)
    return differences.against_base_game(selection, subject.players, defaults)

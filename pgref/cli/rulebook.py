"""Commands that read the rulebook: `rule`, `term` and `diff`."""

from typing import Annotated

import typer

from pgref.answers import rulebook
from pgref.answers.answer import Answer
from pgref.cli.request import TABLES, Request, Result, command
from pgref.findings import InputError
from pgref.spelling import nearest
from pgref.tables import Selection, shipped
from pgref.wording.catalogue import N_

_FORMATS = ("text", "md", "html")
_NEAREST = N_("There is no rule “{word}”. The nearest: {rules}.")
_NONE_NEAR = N_("There is no rule “{word}”. For a question, use “pgref ask”.")
_OPTION_FOR = {"editions": "edition", "boards": "board", "decks": "deck", "variants": "variants"}


def _look_up(query: str, reader: rulebook.Reader, language: str) -> Answer:
    try:
        return rulebook.rule(query, reader, language)
    except InputError as error:
        if error.finding.kind != "unknown-word":
            raise
        facts = error.finding.facts
    raise InputError("unknown-rule", message=_NEAREST if facts["rules"] else _NONE_NEAR, **facts)


def _print_file(found: Answer, reader: rulebook.Reader, request: Request, format_: str) -> None:
    from pgref.rulebook.printing import as_html, as_markdown
    from pgref.wording.printed import printed_sections

    sections = printed_sections(found.data, reader, request.languages)
    text = as_html(sections) if format_ == "html" else as_markdown(sections)
    # The file is UTF-8, whatever the console's encoding.
    typer.echo(text.encode())


@command(N_("A rule by id or number, a chapter, or the contents."), *TABLES, "players")
def rule(
    request: Request,
    words: Annotated[
        list[str] | None,
        typer.Argument(help=N_("Such as cheapest-route, 5.9 or 5."), metavar="[RULE]"),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help=N_("The whole rulebook."))] = False,
    format_: Annotated[
        str,
        typer.Option(
            "--format",
            help=N_("text, or md or html for one printable file."),
            metavar="NAME",
            autocompletion=lambda: list(_FORMATS),
        ),
    ] = "text",
) -> Result:
    if format_ not in _FORMATS:
        near = nearest(format_, _FORMATS)
        raise InputError("unknown-choice", word=format_[:60], near=near, choices=_FORMATS)
    as_file = format_ != "text"
    if words and everything:
        raise InputError("options-clash", choices=["RULE", "--all"])
    if as_file and request.invocation.json:
        raise InputError("options-clash", choices=["--format", "--json"])
    reader, language = rulebook.reader_of(*request.rules(), request.players), request.languages[0]
    if words:
        found = _look_up(" ".join(words), reader, language)
    elif everything or as_file:
        found = rulebook.whole_book(reader, language)
    else:
        found = rulebook.contents(reader, language)
    if not as_file:
        return found
    _print_file(found, reader, request, format_)
    return None


@command(N_("A term in all three languages, with its other names."))
def term(
    request: Request,
    words: Annotated[
        list[str] | None,
        typer.Argument(help=N_("A word in any language. Without one, all."), metavar="[WORD]"),
    ] = None,
) -> Answer:
    return rulebook.term(" ".join(words) if words else None)


def _named_table(name: str) -> dict[str, object]:
    """The option that a bare name stands for: `diff china` is `diff --map china`."""
    from pgref.notation.vocabulary import table_lexicon

    for folder, option in _OPTION_FOR.items():
        if id_ := name if name in shipped(folder) else table_lexicon(folder).get(name):
            return {option: [id_] if option == "variants" else id_}
    names = [spelling for folder in _OPTION_FOR for spelling in table_lexicon(folder).spellings]
    raise InputError("unknown-word", word=name[:60], near=nearest(name, names))


@command(
    N_("Classic against Recharged, or a board, deck or variant against the base game."),
    *TABLES,
    "players",
)
def diff(
    request: Request,
    words: Annotated[
        list[str] | None,
        typer.Argument(help=N_("Such as recharged, china or first-game."), metavar="[NAME]"),
    ] = None,
) -> Answer:
    from pgref.answers import differences

    named = _named_table(" ".join(words)) if words else {}
    request.given.update(named)
    rules, defaults = request.rules()
    selection = rules.selection
    chosen = any(request.given[option] for option in TABLES if option != "edition")
    if "edition" in named or not chosen or selection == Selection(edition=selection.edition):
        return differences.between_editions(selection, request.players)
    return differences.against_base_game(selection, request.players, defaults)

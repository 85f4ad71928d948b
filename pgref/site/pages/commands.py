"""A guide to the command line, from the commands' own help."""

from collections.abc import Iterator

from markupsafe import Markup
from typer._click import Command, Context
from typer.core import TyperGroup

from pgref.cli.app import root
from pgref.cli.help import help_blocks
from pgref.site.club import Volume
from pgref.site.markup import Page, folded, heading, table, tag
from pgref.wording.blocks import Line, Table
from pgref.wording.catalogue import N_

EXAMPLES = (
    N_("pgref ask can I mix coal and oil"),
    N_("pgref refill --map usa -p 4 -s 2"),
    N_('pgref builds -s 1 --with "Anna: Essen"'),
)


def _contexts(command: Command, name: str, parent: Context | None = None) -> Iterator[Context]:
    context = Context(command, parent, info_name=name)
    yield context
    if isinstance(command, TyperGroup):
        for child in command.list_commands(context):
            if found := command.get_command(context, child):
                yield from _contexts(found, child, context)


def _help(volume: Volume, context: Context) -> list[Markup]:
    usage, summary, *rest = help_blocks(context.command, context, volume.core_words)
    assert isinstance(usage, Line) and isinstance(summary, Line)
    tables = (
        table((), ([tag("code", name), text] for name, text in block.rows))
        for block in rest
        if isinstance(block, Table)
    )
    return [tag("p", summary.text), tag("div", folded(usage.text, tables), class_="usage")]


def commands(volume: Volume) -> Page:
    say = volume.words.say
    title = say("Command line")
    lead = say(
        "pgref gives the same rulings in a terminal, and referees whole games. Add --lang {language} to any command for this language.",
        language=volume.language,
    )
    examples = tag("pre", tag("code", "\n".join(map(say, EXAMPLES))))
    body = [heading(title, "top", 1), tag("p", lead, class_="lead"), examples]
    for context in _contexts(root(), "pgref"):
        name = context.command_path
        body += [heading(name, name.replace(" ", "-")), *_help(volume, context)]
    return Page("commands", title, body)

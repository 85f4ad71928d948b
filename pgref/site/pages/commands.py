"""A guide to the command line, from the commands' own help."""

from markupsafe import Markup

from pgref.session.commands import Command
from pgref.session.help import command_help, command_line_pages
from pgref.site.club import Volume
from pgref.site.markup import Page, folded, heading, table, tag
from pgref.wording.blocks import Line, Table
from pgref.wording.catalogue import N_

EXAMPLES = (
    N_("pgref ask can I mix coal and oil"),
    N_("pgref refill --map usa -p 4 -s 2"),
    N_('pgref builds -s 1 --with "Anna: Essen"'),
)


def _help(volume: Volume, command: Command) -> list[Markup]:
    usage, summary, *rest = command_help(command, volume.core_words)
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
    for command in command_line_pages():
        name = f"pgref {command.name}".strip()
        body += [heading(name, name.replace(" ", "-")), *_help(volume, command)]
    return Page("commands", title, body)

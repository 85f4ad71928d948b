"""The command line: `commands.md` for installing and the notation, then each command's own help."""

from markupsafe import Markup

from pgref.session.commands import Command
from pgref.session.help import command_help, command_line_pages
from pgref.site.club import Volume
from pgref.site.guides import guide
from pgref.site.markup import Page, folded, heading, jump_list, prose, table, tag
from pgref.site.pages.frame import opening, page
from pgref.wording.blocks import Line, Table
from pgref.wording.words import Words


def _help(volume: Volume, command: Command) -> list[Markup]:
    usage, summary, *rest = command_help(command, Words(volume.language))
    assert isinstance(usage, Line) and isinstance(summary, Line)
    tables = (
        table((), ([tag("code", name), text] for name, text in block.rows))
        for block in rest
        if isinstance(block, Table)
    )
    return [tag("p", summary.text), tag("div", folded(usage.text, tables), class_="usage")]


def commands(volume: Volume) -> Page:
    say, entries = volume.words.say, guide("commands", volume.language)
    lead = say("pgref gives the same rulings in a terminal, and referees whole games.")
    every = (say("Every command"), "commands")
    sections = [*((entry.title, id_) for id_, entry in entries.items()), every]
    body = [*opening(volume, "commands", lead, figures=False), jump_list(sections)]
    for id_, entry in entries.items():
        body += [heading(entry.title, id_), tag("div", prose(entry.text))]
    body.append(heading(*every))
    for command in command_line_pages():
        name = f"pgref {command.name}".strip()
        body += [heading(name, name.replace(" ", "-"), 3), *_help(volume, command)]
    return page(volume, "commands", body)

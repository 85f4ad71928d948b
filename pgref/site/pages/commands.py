"""The command line: `commands.md` for installing and the notation, then each command's own help."""

from pgref.session.commands import Command
from pgref.session.help import command_help, command_line_pages
from pgref.site.club import Volume
from pgref.site.guides import guide
from pgref.site.markup import folded, headed, heading, jump_list, prose, table, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.wording.blocks import Line, Table
from pgref.wording.words import Words


def _help(volume: Volume, command: Command) -> list[str]:
    usage, summary, *rest = command_help(command, Words(volume.language))
    assert isinstance(usage, Line) and isinstance(summary, Line)
    tables = (
        table((), ([tag("code", name), text] for name, text in block.rows))
        for block in rest
        if isinstance(block, Table)
    )
    name = f"pgref {command.name}".strip()
    options = tag("div", folded(usage.text, tables), class_="usage")
    return [heading(name, name.replace(" ", "-"), 3), tag("p", summary.text), options]


def commands(volume: Volume) -> Page:
    say, entries = volume.words.say, guide("commands", volume.language)
    lead = say("pgref gives the same rulings in a terminal, and referees whole games.")
    sections: dict[tuple[str, str], list[str]] = {
        (entry.title, id_): [tag("div", prose(entry.text))] for id_, entry in entries.items()
    }
    sections[say("Every command"), "commands"] = [
        block for command in command_line_pages() for block in _help(volume, command)
    ]
    top = opening(volume, "commands", lead, figures=False)
    return page(volume, "commands", [*top, jump_list(sections), *headed(sections)])

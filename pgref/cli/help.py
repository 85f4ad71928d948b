"""Help pages in the user's language."""

from typer._click import Command, Context
from typer.core import TyperArgument, TyperGroup

from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

# Typer's own options, whose help it does not translate.
_BUILT_IN = {
    "help": N_("Show this help."),
    "install_completion": N_("Install completion for the current shell."),
    "show_completion": N_("Print the completion script for the current shell."),
}


def help_blocks(command: Command, context: Context, words: Words) -> Blocks:
    arguments, options = [], []
    for parameter in command.get_params(context):
        text = words.say(
            _BUILT_IN.get(parameter.name or "") or getattr(parameter, "help", None) or "-"
        )
        if isinstance(parameter, TyperArgument):
            arguments.append([parameter.metavar or "", text])
        else:
            options.append([f"{', '.join(parameter.opts)} {parameter.metavar or ''}".strip(), text])
    commands = []
    if isinstance(command, TyperGroup):
        for name in command.list_commands(context):
            if subcommand := command.get_command(context, name):
                commands.append([name, words.say(subcommand.help or "-")])
    usage = [
        context.command_path,
        *(["COMMAND"] if commands else []),
        *(str(row[0]) for row in arguments),
    ]
    yield Line(words.say("Usage: {usage} [options]", usage=" ".join(usage)), "heading")
    yield Line(words.say(command.help or "-"))
    sections = ((N_("Commands"), commands), (N_("Arguments"), arguments), (N_("Options"), options))
    for title, rows in sections:
        if rows:
            yield Line()
            yield Line(words.say(title), "heading")
            yield Table((), rows, "ll")

"""Help pages, from the table of commands."""

import re
from collections.abc import Sequence

from pgref.session.commands import COMMANDS, VOICE, Command, Parameter, at_prompt, on_command_line
from pgref.tables import shipped
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

ROOT = Command(
    "",
    "",
    N_("A rules reference and referee for Power Grid. Give it a command, or just a sentence."),
    parameters=(
        Parameter("version", "--version", N_("Show the version.")),
        Parameter("install", "--install-completion", N_("Install completion for the current shell.")),
        Parameter("show", "--show-completion", N_("Print the completion script for the current shell.")),
    ),
)  # fmt: skip
_HELP = Parameter("help", "--help", N_("Show this help."))
# Translators: what an option or an argument stands for, in a usage line.
METAVARS = (
    N_("FILE"), N_("LINE"), N_("NAME"), N_("NAMES"), N_("LIST"), N_("LANG"), N_("BOARD"), N_("DECK"),
    N_("TEXT"), N_("FUEL"), N_("MOVE"), N_("PLANTS"), N_("SENTENCE"), N_("RULE"), N_("WORD"),
    N_("OUT"), N_("DIR"), N_("URL"),
)  # fmt: skip
_EXAMPLES = (
    (N_("How much is Köln for Anna?"), N_("Any question, about the rules or this game.")),
    (N_("Anna: Essen; money 50"), N_("A line of the position. Type it again to change it.")),
    (N_("Anna +Köln"), N_("Place a house, or lift it with -. Turn and cash are not checked.")),
    (N_("Anna -2"), N_("Take money from a player, or give it with +.")),
    (N_("players: Anna, Bob"), N_("Seat the players of a new game.")),
    (N_("Anna build Köln"), N_("Play a move. End it with ? to have it judged but not played.")),
    (N_("2 coal"), N_("The player at the prompt needs no name, and no verb but “pass”.")),
    (N_("builds Anna"), N_("Any command, with its options. Add --help to see them.")),
)


def _names(command: Command, words: Words) -> str:
    last_word = command.name.rpartition(" ")[2]
    return " ".join(dict.fromkeys((last_word, command.name_in(words.language).split()[-1])))


def _choices(parameter: Parameter, words: Words) -> list[str]:
    """The tables that it takes, by names that can be typed."""
    folder = parameter.tables
    ids = shipped(folder) if folder else ()
    return [id_ if words.language == "en" else words.table(folder, id_) for id_ in ids]


def _usage(parameter: Parameter, words: Words) -> str:
    metavar = re.sub("[A-Z]{3,}", lambda found: words.say(found[0]), parameter.metavar)
    return f"{', '.join(parameter.flags)} {metavar}".strip()


def _command_rows(commands: Sequence[Command], words: Words) -> list[list[str]]:
    return [[_names(command, words), words.say(command.help)] for command in commands]


def command_help(command: Command, words: Words) -> Blocks:
    """The usage line, the summary, then a heading and a table for each section."""
    commands = on_command_line(command.name)
    parameters = (*command.parameters, *(VOICE[:1] if commands else VOICE), _HELP)

    def rows(*, options: bool) -> list[list[str]]:
        return [
            [_usage(p, words), words.say(p.help, choices=_choices(p, words))]
            for p in parameters
            if bool(p.flags) == options
        ]

    arguments = rows(options=False)
    following = [words.say("COMMAND")] if commands else [row[0] for row in arguments]
    usage = ["pgref", command.name, *following]
    yield Line(
        words.say("Usage: {usage} [options]", usage=" ".join(filter(None, usage))), "heading"
    )
    yield Line(words.say(command.help))
    for title, section in (
        (N_("Commands"), _command_rows(commands, words)),
        (N_("Arguments"), arguments),
        (N_("Options"), rows(options=True)),
    ):
        if section:
            yield from (Line(), Line(words.say(title), "heading"), Table((), section, "ll"))


def command_line_pages() -> list[Command]:
    """Everything that `--help` can follow."""
    return [ROOT, *(command for command in COMMANDS.values() if command.where != "prompt")]


def prompt_help(words: Words) -> Blocks:
    examples = [[words.say(typed), words.say(does)] for typed, does in _EXAMPLES]
    own = [command for command in at_prompt() if command.where == "prompt"]
    yield Table((), examples + _command_rows(own, words), "ll")
    names = (_names(command, words) for command in at_prompt() if command not in own)
    yield Line()
    yield Line(words.say("Commands: {names}.", names=words.listed(names)))
    yield Line(words.say("Tab completes a word. A whole position or record can be pasted."))

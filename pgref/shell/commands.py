"""Commands at the prompt: their names in each language, and running pgref's own."""

import json
import os
import re
import shlex
from contextlib import redirect_stdout, suppress
from functools import cache
from io import BytesIO, TextIOWrapper
from itertools import pairwise
from pathlib import Path

from pgref.answers.game import Game
from pgref.cli import app
from pgref.cli.request import Invocation
from pgref.engine.position import Position
from pgref.findings import InputError, Problem
from pgref.folding import fold, normalise
from pgref.languages import LANGUAGES
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.shell.replies import Outcome, ShellError
from pgref.shell.sheet import statements_of
from pgref.shell.sorting import asks, is_move_of_player, misspells
from pgref.shell.table import Table
from pgref.wording.catalogue import N_, catalogue

# Translators: this and the next are the names of commands, each typed as one word.
OWN = (N_("undo"), N_("show"), N_("help"), N_("quit"))
NAMES = (
    *(N_("builds"), N_("plan"), N_("fuel"), N_("power"), N_("order"), N_("next"), N_("winner")),
    *(N_("check"), N_("judge"), N_("replay"), N_("new"), N_("income"), N_("refill"), N_("setup")),
    *(N_("plant"), N_("path"), N_("map"), N_("rule"), N_("ask"), N_("term"), N_("diff")),
    *OWN,
)
_ALIASES = {"exit": "quit", "?": "help", "--help": "help"}
_WORDS_NOT_ARGUMENTS = ("extra-arguments", "no-such-file", "number-expected", "plant-expected")
_LOOK_UPS = ("income", "refill", "setup", "plant", "path", "map", "rule", "ask")
_OTHER_GAME = {"--map", "--edition", "--deck", "--variant", "--rules", "--players", "-p"}
_THIS_GAME = {"--with", "--regions", "--step", "-s"}
_NOT_HERE = N_("Run “pgref {word}” outside the shell.")
_NO_STANDARD_INPUT = N_("Leave out “{word}”: a command here uses the game that the shell holds.")
_FIRST_WORD = re.compile(r"(?:([^\x00-\x7f]+)(?=[0-9])|(\S+))\s*(.*)", re.DOTALL)


def name_in(command: str, language: str) -> str:
    return catalogue(language, "shell").gettext(command)


@cache
def _chinese_names() -> dict[str, str]:
    return {fold(name_in(name, language)): name for language in LANGUAGES for name in NAMES}


def command_named(word: str) -> str | None:
    word = fold(word)
    if word.isascii():
        return word if word in (*app.COMMANDS, *OWN) else _ALIASES.get(word)
    return _chinese_names().get(word)


def options_of(command: str) -> list[str]:
    parameters = app.load_command(command).params if command in app.COMMANDS else ()
    return [name for parameter in parameters for name in parameter.opts if name.startswith("-")]


def _split(text: str) -> list[str]:
    """As a POSIX shell would, but an apostrophe or a backslash needs no escape."""
    splitter = shlex.shlex(text, posix=True)
    splitter.whitespace_split, splitter.commenters, splitter.escape = True, "", ""
    if not re.search(r"(?:^|[\s=])'", text):
        splitter.quotes = '"'
    try:
        return list(splitter)
    except ValueError:
        return text.split()


def has_options(words: list[str]) -> bool:
    return any(re.match("--?[a-z]", word) for word in words)


def arguments_of(line: str, table: Table) -> list[str] | None:
    """A command and its arguments, or None if the line is something else."""
    text = normalise(line).strip()
    bare = re.sub(r"^(?:\$\s*)?pgref(?:\s+|$)", "", text, flags=re.IGNORECASE)
    chinese, other, rest = found.groups() if (found := _FIRST_WORD.match(bare)) else ("", "?", "")
    word, words = chinese or other, _split(rest)
    command = command_named(word)
    if command is None:
        near = misspells(word, NAMES) if not words or has_options(words) else None
        if bare != text or (near and not table.reader.roster.find(word)):
            raise InputError("unknown-command", word=word[:60], near=near)
        return None
    roster = table.reader.roster
    names_player = words and (roster.find(words[0]) or misspells(words[0], roster.names))
    if names_player and "--player" in options_of(command):
        return [command, "--player", *words]
    if bare == text and words and not has_options(words):
        # "map usa" and "fuel coal 2@3" are lines of a position.
        states = any(s.key not in ("unknown", "player") for s in statements_of(text))
        if states or rest.startswith(":") or is_move_of_player(text, table):
            return None
    return [command, *words]


def only_begins_with_command(arguments: list[str], problem: Problem) -> bool:
    """Whether a command failed because it was a question, such as "income for 5 cities"."""
    command, *words = arguments
    if command in ("ask", "judge") or has_options(words) or not isinstance(problem, InputError):
        return False
    is_prose = not re.search(r"[./\\]\S", " ".join(words)) and any(map(str.isalpha, words))
    return asks(arguments[-1]) or (is_prose and problem.finding.kind in _WORDS_NOT_ARGUMENTS)


def _is_standard_input(argument: str) -> bool:
    name = argument.partition("=")[2] if argument.startswith("--") else argument
    with suppress(OSError, ValueError):
        return name == "-" or os.path.samestat(Path(name).stat(), os.fstat(0))
    return False


def _game_for(arguments: list[str], table: Table) -> tuple[Game, str]:
    """The game that a command answers from, and the text that it reads if given options."""
    command, position = arguments[0], table.position
    # "-s2" and "--step=2" carry their values with them.
    options = {found[0] for word in arguments if (found := re.match("--[a-z]+|-[a-z]", word))}
    if command == "diff" or (command in _LOOK_UPS and options & _OTHER_GAME):
        # Its houses and moves would make no sense on another board or with other players.
        bare = Position(position.rules, player_count=position.player_count, step=position.step)
        return Game(bare, defaults=table.game.defaults), Writer(bare.rules).position(bare)
    if table.move_count and command != "replay" and options & _THIS_GAME:
        # The whole state is quicker to read than the moves that led to it.
        return table.game, json.dumps(to_document(position))
    return table.game, table.sheet.text


def run_command(arguments: list[str], table: Table, invocation: Invocation) -> Outcome:
    if arguments[0] not in NAMES:
        raise ShellError("not-in-shell", message=_NOT_HERE, word=arguments[0])
    for before, argument in pairwise(arguments):
        if "--svg" not in (before, argument[:5]) and _is_standard_input(argument):
            raise ShellError("no-standard-input", message=_NO_STANDARD_INPUT, word=argument[:60])
    # What a command prints for itself becomes its result, so that --json can wrap it.
    printed, (game, record) = BytesIO(), _game_for(arguments, table)
    with redirect_stdout(TextIOWrapper(printed, "utf-8", newline="", write_through=True)):
        result = app.run(arguments, invocation._replace(game=game, text=record))
        text = printed.getvalue().decode()
    return text if result is None or isinstance(result, int) else result

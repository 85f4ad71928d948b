"""Running one of pgref's commands on the game that the shell holds."""

import json
import os
import re
from contextlib import redirect_stdout, suppress
from io import BytesIO, TextIOWrapper
from itertools import pairwise
from pathlib import Path

from pgref.answers.game import Game
from pgref.cli import app
from pgref.cli.request import Invocation
from pgref.engine.position import Position
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.shell.commands import NAMES
from pgref.shell.replies import Outcome, ShellError
from pgref.shell.table import Table
from pgref.wording.catalogue import N_

_LOOK_UPS = ("income", "refill", "setup", "plant", "path", "map", "rule", "ask")
_OTHER_GAME = {"--map", "--edition", "--deck", "--variant", "--rules", "--players", "-p"}
_THIS_GAME = {"--with", "--regions", "--step", "-s"}
_NOT_HERE = N_("Run “pgref {word}” outside the shell.")
_NO_STANDARD_INPUT = N_("Leave out “{word}”: a command here uses the game that the shell holds.")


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

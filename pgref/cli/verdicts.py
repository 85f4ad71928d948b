"""Commands that rule on a position, a move or a record."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pgref.answers import verdicts
from pgref.answers.answer import Answer
from pgref.cli.request import GAME, POSITION, Request, command
from pgref.findings import InputError
from pgref.wording.catalogue import N_


@command(N_("Every impossibility in a position."), *GAME)
def check(request: Request) -> Answer:
    return verdicts.check(request.game())


def _names_a_file(argument: str) -> bool:
    looks_like_path = " " not in argument and (Path(argument).suffix or "/" in argument)
    return argument == "-" or bool(looks_like_path) or os.path.exists(argument)  # noqa: PTH110


@command(N_("Whether one move is legal, and why."), *POSITION)
def judge(
    request: Request,
    words: Annotated[
        list[str],
        typer.Argument(
            help=N_("A position or record, then a move such as “Anna build Köln for 21”."),
            metavar="[FILE] MOVE",
        ),
    ],
) -> Answer:
    if _names_a_file(words[0]):
        request.file, *words = words
    if not words:
        raise InputError("missing-argument", word="MOVE")
    move = " ".join(words)
    return verdicts.judge(request.game(lambda reader: reader.question(move)), move)


@command(N_("Audit a record, up to its first fault."), *GAME)
def replay(
    request: Request,
    keep_going: Annotated[
        bool,
        typer.Option(
            "--keep-going", help=N_("Apply faulty moves as played, and list every fault.")
        ),
    ] = False,
    narrate: Annotated[
        bool, typer.Option("--narrate", help=N_("Tell the game move by move."))
    ] = False,
) -> Answer:
    return verdicts.replay(request.record(), keep_going=keep_going, narrate=narrate)

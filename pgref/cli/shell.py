"""`pgref shell`: a prompt that remembers the game."""

import os
from typing import Annotated

import typer

from pgref.cli.request import POSITION, Request, command
from pgref.wording.catalogue import N_


@command(N_("A prompt that remembers the game: moves, commands and questions."), *POSITION)
def shell(
    request: Request,
    record: Annotated[
        str | None,
        typer.Argument(
            help=N_("A record to resume, and to save each change to."), metavar="[FILE]"
        ),
    ] = None,
) -> None:
    from pgref.shell.loop import converse

    file = record or os.environ.get("PGREF_GAME") or None
    raise typer.Exit(converse(file, request.options, request.invocation))

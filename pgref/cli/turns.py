"""Commands that start a game and say what comes next."""

from typing import Annotated

import typer

from pgref.answers import turns
from pgref.answers.answer import Answer
from pgref.cli.request import GAME, POSITION, Request, command
from pgref.notation.numbers import read_seating
from pgref.notation.reading import read_record
from pgref.wording.catalogue import N_


@command(N_("Who acts now and what they may do; in phase 5, the upkeep."), *GAME)
def next_(request: Request) -> Answer:
    return turns.next_move(request.game())


@command(N_("The header of a fresh record."), *POSITION)
def new(
    request: Request,
    order: Annotated[
        str | None,
        typer.Option(
            help=N_("The opening player order, if it differs from the seating."), metavar="NAMES"
        ),
    ] = None,
    market: Annotated[
        str | None,
        typer.Option(
            help=N_("The opening plant market, where it is dealt at random."), metavar="PLANTS"
        ),
    ] = None,
) -> Answer:
    options = request.options
    seating = read_seating(str(options.players)) if options.players else {}
    if seating and "names" not in seating:
        options = options._replace(players=", ".join(f"P{n + 1}" for n in range(seating["count"])))
    given = (f"{key}: {value}" for key, value in (("order", order), ("market", market)) if value)
    record = read_record("moves:", options._replace(lines=(*options.lines, *given)))
    answer = turns.new(record, request.languages[0])
    # A record is written once, even for a mixed table.
    return answer._replace(language=request.languages[0])

"""Commands about where to build."""

from typing import Annotated

import typer

from pgref.answers import building
from pgref.answers.answer import Answer
from pgref.cli.request import GAME, PlayerOption, Request, command
from pgref.notation.numbers import counted
from pgref.wording.catalogue import N_

_LARGEST_AMOUNT = 99_999


def _amount(text: str | None, option: str) -> int | None:
    return None if text is None else counted(text, option, 0, _LARGEST_AMOUNT)


@command(N_("Open cities with their prices and routes, and why the others are closed."), *GAME)
def builds(request: Request, player: PlayerOption = None) -> Answer:
    return building.builds(request.game(), player)


@command(
    N_(
        "The exact cheapest way to build several cities; by default the most that the player's money buys."
    ),
    *GAME,
)
def plan(
    request: Request,
    player: PlayerOption = None,
    cities: Annotated[
        str | None,
        typer.Option(help=N_("Find the cheapest order for these cities."), metavar="A,B"),
    ] = None,
    count: Annotated[
        str | None, typer.Option(help=N_("Find the cheapest N cities."), metavar="N")
    ] = None,
    budget: Annotated[
        str | None, typer.Option(help=N_("Spend this instead of the player's money."), metavar="N")
    ] = None,
) -> Answer:
    game = request.game((lambda reader: reader.cities(cities)) if cities else None)
    return building.plan(
        game,
        player,
        cities=cities,
        count=_amount(count, "--count"),
        budget=_amount(budget, "--budget"),
    )

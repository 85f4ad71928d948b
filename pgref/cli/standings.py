"""Commands about what each player can buy, fire and score."""

from typing import Annotated

import typer

from pgref.answers import fuel as fuel_answers
from pgref.answers import standings
from pgref.answers.answer import Answer
from pgref.cli.request import GAME, PlayerOption, Request, command
from pgref.wording.catalogue import N_


@command(N_("The price of a purchase; by default the cheapest that powers the most cities."), *GAME)
def fuel(
    request: Request,
    player: PlayerOption = None,
    buy: Annotated[
        str | None,
        typer.Option(
            help=N_("Such as “3 coal, 1 oil”. On Korea, add “from north” or “from south”."),
            metavar="FUEL",
        ),
    ] = None,
) -> Answer:
    return fuel_answers.fuel(request.game(), player, buy)


@command(N_("Each player's best firing, fuel burnt and income."), *GAME)
def power(request: Request, player: PlayerOption = None) -> Answer:
    return standings.power(request.game(), player)


@command(N_("Player order, with ties explained, and who starts each phase."), *GAME)
def order(request: Request) -> Answer:
    return standings.order(request.game())


@command(N_("The final ranking, and what decided it."), *GAME)
def winner(request: Request) -> Answer:
    return standings.winner(request.game())

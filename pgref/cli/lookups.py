"""Commands that the tables answer. They import no more than they use, to start quickly."""

from typing import Annotated

import typer

from pgref.answers import lookups
from pgref.answers.answer import Answer
from pgref.cli.request import LOOKUP, OPTIONAL_GAME, Request, command
from pgref.notation.numbers import counted
from pgref.wording.catalogue import N_

_MOST_CITIES = 999


@command(N_("Income for N cities powered, or the whole table."), *LOOKUP)
def income(
    request: Request,
    cities: Annotated[
        list[str] | None, typer.Argument(help=N_("Cities powered."), metavar="[N]")
    ] = None,
) -> Answer:
    count = counted(" ".join(cities), "N", 0, _MOST_CITIES) if cities else None
    return lookups.income(request.rules()[0], count)


@command(
    N_("Fuel to add in phase 5. With a position, where it goes and any shortage."), *OPTIONAL_GAME
)
def refill(request: Request) -> Answer:
    if request.has_position:
        from pgref.answers import fuel

        return fuel.refill(request.game())
    rules, defaults = request.rules()
    return lookups.refill(rules, request.players, request.options.step, defaults)


@command(N_("What to lay out, and the limits, for a player count."), *LOOKUP, "regions")
def setup(request: Request) -> Answer:
    rules, defaults = request.rules()
    return lookups.setup(rules, request.players, defaults)


@command(N_("A plant's fuel, storage and cities, or the whole deck."), *LOOKUP)
def plant(
    request: Request,
    numbers: Annotated[
        list[str] | None,
        typer.Argument(help=N_("Plants, such as 13, n13 or 46+."), metavar="[N...]"),
    ] = None,
) -> Answer:
    from pgref.notation.values import Values

    rules, _ = request.rules()
    return lookups.plant(
        rules, Values(rules).plants_and_twins(" ".join(numbers)) if numbers else ()
    )


@command(N_("The cheapest connection between two cities."), *OPTIONAL_GAME)
def path(
    request: Request,
    cities: Annotated[list[str], typer.Argument(help=N_("The two cities."), metavar="A B")],
) -> Answer:
    from pgref.answers import routes

    text = " ".join(cities)
    return routes.path(request.game(lambda reader: reader.cities(text), wait=False), text)

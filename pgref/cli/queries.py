"""Commands that ask about a position."""

import os
from pathlib import Path
from typing import Annotated

import typer

from pgref.answers import building, standings, turns, verdicts
from pgref.answers import fuel as fuel_answers
from pgref.answers.answer import Answer
from pgref.cli.request import GAME, POSITION, Request, command
from pgref.findings import InputError
from pgref.notation.numbers import counted, read_seating
from pgref.notation.reading import read_record
from pgref.wording.catalogue import N_

PlayerOption = Annotated[
    str | None, typer.Option("--player", help=N_("The player to answer for."), metavar="NAME")
]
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


@command(N_("Who acts now and what they may do; in phase 5, the upkeep."), *GAME)
def next_(request: Request) -> Answer:
    return turns.next_move(request.game())


@command(N_("The final ranking, and what decided it."), *GAME)
def winner(request: Request) -> Answer:
    return standings.winner(request.game())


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
    return verdicts.judge(request.game(lambda reader: reader.read(move)), move)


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

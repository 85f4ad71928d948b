"""`pgref map`: a board as text or as a picture."""

import errno
import os
from pathlib import Path
from typing import Annotated

import typer

from pgref.answers.answer import Answer
from pgref.answers.board import board_map
from pgref.cli.request import GAME, Request, Result, command
from pgref.findings import InputError
from pgref.wording.board import map_title
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_NO_COORDINATES = N_(
    "{board} cannot be drawn until every city in its table has an x and y of its own. "
    "Leave out --svg to list it."
)
_NOT_A_PICTURE = N_("{file} exists and would be overwritten. Give --svg a name that ends in .svg.")


def _picture(answer: Answer, language: str) -> str:
    from pgref.drawing import draw_board, has_coordinates

    data, board, words = answer.data, answer.rules.board, Words(language, answer.rules)
    if not has_coordinates(board):
        raise InputError("no-coordinates", message=_NO_COORDINATES, board=board.id)
    return draw_board(
        board,
        language,
        title=map_title(data, words),
        zone={city["city"] for city in data["cities"] if city["in_zone"]},
        houses={words.player(name): cities for name, cities in data["houses"].items()},
        routes=[data["path"]["route"]] if data["path"] else (),
    )


def _holds_other_work(path: Path) -> bool:
    from pgref.drawing import is_drawing

    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(1000)
    return bool(opening) and not is_drawing(opening)


def _save(picture: str, name: str) -> None:
    """Only an earlier map is overwritten: `pgref map --svg game.txt` is an easy slip."""
    path = Path(name)
    try:
        if _holds_other_work(path):
            if path.suffix.lower() == ".svg":
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            raise InputError("not-a-picture", message=_NOT_A_PICTURE, file=name)
        path.write_text(picture + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        detail = getattr(error, "strerror", "")
        raise InputError("cannot-write", file=name[:200], detail=detail) from None


@command(N_("A board's regions, cities and links, or a picture of it."), *GAME)
def map_(
    request: Request,
    svg: Annotated[
        str | None,
        typer.Option(
            "--svg",
            help=N_("Draw the board to this file, or - for standard output."),
            metavar="OUT",
        ),
    ] = None,
    route: Annotated[
        str | None,
        typer.Option(
            "--route", help=N_("Show the cheapest route between two cities."), metavar="A,B"
        ),
    ] = None,
) -> Result:
    game = request.game((lambda reader: reader.cities(route)) if route else None, wait=False)
    answer = board_map(game, route or None)
    if svg is None:
        return answer
    picture = _picture(answer, request.languages[0])
    if not answer.ok:
        return answer  # The route asked for does not exist, so there is nothing to draw.
    if svg == "-":
        # Character references survive whatever encoding the pipe has.
        return picture.encode("ascii", "xmlcharrefreplace").decode()
    _save(picture, svg)
    return answer._replace(data=answer.data | {"svg": svg})

"""Commands about the board: a route across it, its list of cities, and its picture."""

from pgref.answers import routes
from pgref.answers.answer import Answer
from pgref.answers.game import Game
from pgref.findings import InputError
from pgref.session.subject import Subject, naming_cities_of
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_NO_COORDINATES = N_(
    "{board} cannot be drawn until every city in its table has an x and y of its own. "
    "Leave out --svg to list it."
)


def _with_route(subject: Subject, route: str) -> tuple[Game, str]:
    """The game on a board that has these cities, and their full names."""
    game = subject.game(lambda reader: reader.cities(route, as_ends=True))
    with naming_cities_of(game):
        return game, ", ".join(game.reader().cities(route, as_ends=True))


def path(subject: Subject, cities: str) -> Answer:
    game, ends = _with_route(subject, cities)
    with naming_cities_of(game):
        return routes.path(game, ends)


def _picture(answer: Answer, language: str) -> str:
    from pgref.drawing import draw_board, has_coordinates
    from pgref.wording.board import map_title

    data, board, words = answer.data, answer.rules.board, Words(language, answer.rules)
    if not (answer.context and has_coordinates(board)):
        raise InputError("no-coordinates", message=_NO_COORDINATES, board=board.id)
    return draw_board(
        board,
        language,
        title=map_title(answer.context, words),
        zone={city["city"] for city in data["cities"] if city["in_zone"]},
        houses={words.player(name): cities for name, cities in data["houses"].items()},
        blocked=data["blocked"],
        routes=[data["path"]["route"]] if data["path"] else (),
    )


def board(subject: Subject, svg: str | None = None, route: str | None = None) -> Answer | str:
    from pgref.answers.board import board_map

    game, ends = _with_route(subject, route) if route else (subject.game(), None)
    with naming_cities_of(game):
        answer = board_map(game, ends, svg)
    if svg is None or not answer.ok:  # A route that does not exist leaves nothing to draw.
        return answer
    picture = _picture(answer, subject.voice.languages[0])
    if svg == "-":
        # Character references survive whatever encoding the pipe has.
        return picture.encode("ascii", "xmlcharrefreplace").decode()
    subject.need_files(svg).save_picture(svg, picture)
    return answer

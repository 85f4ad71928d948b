"""A game with a sentence's facts laid over it. The game itself never changes."""

from collections.abc import Sequence
from typing import Any

from pgref.answers.game import Game
from pgref.notation.options import Options
from pgref.session.subject import Subject

_OPTION_OF_KEY = {"map": "board", "edition": "edition", "deck": "deck", "players": "players"}


def supposing(game: Game, lines: Sequence[str], *, apart: bool = False) -> Subject:
    """On another board, or for another number of players, only the game's tables carry over."""
    options: dict[str, Any] = {"lines": ()}
    for line in lines:
        key, _, value = line.partition(": ")
        if key in _OPTION_OF_KEY:
            options[_OPTION_OF_KEY[key]] = value
        elif key == "variant":
            options["variants"] = (*game.position.rules.selection.variants, value)
        else:
            options["lines"] += (line,)
    position, subject = game.position, Subject(held=game, options=Options(**options))
    other_board = options.get("board") not in (None, position.rules.selection.board)
    other_count = "players" in options and position.player_count is not None
    is_blank = not (position.players or position.stock or position.market or position.zone)
    return subject.bare() if apart or other_board or other_count or is_blank else subject

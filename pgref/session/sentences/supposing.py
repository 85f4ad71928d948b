"""A game with a sentence's facts laid over it. The game itself never changes."""

from collections.abc import Sequence
from typing import Any

from pgref.answers.game import Game
from pgref.notation.options import Options
from pgref.session.subject import Subject

_OPTION_OF_KEY = {"map": "board", "edition": "edition", "deck": "deck", "players": "players"}


def _options(lines: Sequence[str], variants: tuple[str, ...]) -> Options:
    options: dict[str, Any] = {"lines": ()}
    for line in lines:
        key, _, value = line.partition(": ")
        if key in _OPTION_OF_KEY:
            options[_OPTION_OF_KEY[key]] = value
        elif key == "variant":
            options["variants"] = (*options.get("variants", variants), value)
        else:
            options["lines"] += (line,)
    return Options(**options)


def supposing(game: Game, lines: Sequence[str], *, apart: bool = False) -> Game:
    """On another board, or for another number of players, only the game's tables carry over."""
    if not lines:
        return game
    position, selection = game.position, game.position.rules.selection
    options = _options(lines, selection.variants)
    subject = Subject(held=game, options=options)
    other_board = options.board not in (None, selection.board)
    other_count = options.players is not None and position.player_count is not None
    if apart or other_board or other_count:
        return subject.bare().game()
    # Written out to be read again, the game has stated what it had left open.
    supposed = subject.game()
    still_open = (name for name in game.defaults if not getattr(options, name))
    unchanged = (
        name
        for name in still_open
        if getattr(supposed.position.rules.selection, name) == getattr(selection, name)
    )
    return supposed._replace(defaults=tuple(unchanged))

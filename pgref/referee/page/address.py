"""The reader's choice of game, as the site's pages pass it to one another."""

from collections.abc import Mapping
from typing import Any

from pgref.referee.page.visit import Visit
from pgref.tables import PLAYER_COUNTS
from pgref.tables.files import name_of


def choice_of(visit: Visit) -> dict[str, Any]:
    selection = visit.rules.selection
    chosen = {
        "map": name_of(selection.board),
        "edition": None if "edition" in visit.game.defaults else selection.edition,
        "players": visit.position.player_count,
    }
    return {key: value for key, value in chosen.items() if value}


def is_another_game(visit: Visit, asked: Mapping[str, Any]) -> bool:
    ours = choice_of(visit)
    return any(str(asked[key]) != str(value) for key, value in ours.items() if asked.get(key))


def set_up_as(visit: Visit, asked: Mapping[str, Any]) -> None:
    """Whatever the site does not have is passed over."""
    session, board = visit.session, visit.shelf.board(str(asked.get("map")))
    had_history = visit.has_history
    if board and board != visit.rules.selection.board:
        session.choose(board=board)
    editions = visit.shelf.editions_of(visit.rules.selection.board)
    if (edition := asked.get("edition")) in editions and edition != choice_of(visit).get("edition"):
        session.choose(edition=edition)
    for count in set(PLAYER_COUNTS) - {visit.position.player_count}:
        if str(count) == str(asked.get("players")):
            session.set_player_count(count)
    if not had_history:
        visit.forget_history()

"""What worker.js calls: JSON in, and JSON out."""

import json
from collections.abc import Iterator

from pgref.referee.page import address, frame
from pgref.referee.page.desk import Desk
from pgref.referee.page.registry import perform
from pgref.referee.page.shelf import Shelf
from pgref.referee.page.visit import Visit
from pgref.tables import UserTable
from pgref.tables.files import name_of
from pgref.wording.catalogue import N_

_desk: Desk
_warming: Iterator[object] | None = None


def start(settings: str) -> None:
    global _desk, _warming
    given = json.loads(settings)
    _desk, _warming = Desk(Shelf.from_json(given["shelf"]), given["language"]), None


def reply(request: str) -> str:
    given = json.loads(request)
    return json.dumps(_desk.reply(tuple(given["action"]), given.get("fields")))


def _rehearsal(like: Visit) -> Iterator[object]:
    """Use everything once, at a table of its own, so that no real tap is the first to load it."""
    visit = Visit(like.shelf, like.language)
    address.set_up_as(visit, address.choice_of(like) | {"players": 4})
    first, second, *_ = visit.rules.board.cities
    market = visit.rules.markets[0]
    fuel = next(iter(visit.rules.tracks(market)))
    actions = [
        *(("city", first), ("mode", "prices"), ("city", second), ("state", "step", None, 2)),
        *(("count_stock", market, fuel, 2), ("take", fuel, 1), ("read_rule", "cheapest-route")),
        *(("tab", name) for name in frame.SCREENS),
        ("ask", visit.words.say(N_("Income for 12 cities"))),
        ("ask", visit.words.say(N_("Who wins a tie?"))),
    ]
    for action in actions:
        perform(visit, action)
        yield frame.draw(visit)


def warm_up() -> bool:
    """Do a little of the rehearsal. Gives whether any is left."""
    global _warming
    _warming = _warming or _rehearsal(_desk.visit)
    if next(_warming, _warming) is _warming:
        _warming = None
    return _warming is not None


def opening(shelf: Shelf, language: str, board: str | UserTable, edition: str) -> str:
    """The first screen for an empty table, made at build time."""
    visit = Visit(shelf, language)
    address.set_up_as(visit, {"map": name_of(board), "edition": edition})
    return frame.draw(visit)

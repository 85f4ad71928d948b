"""Whose turn it is in a kept game, and making moves."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pgref.answers.answer import Answer
from pgref.answers.verdicts import Judgement
from pgref.engine import moves as m
from pgref.notation.vocabulary import spellings
from pgref.notation.writing import Writer
from pgref.referee.page.actions import choose_player, tab
from pgref.referee.page.html import Action, Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.visit import Picks, Upkeep, Visit
from pgref.session.replies import Reply
from pgref.wording.blocks import Block, Line
from pgref.wording.catalogue import N_
from pgref.wording.turns import task_line

Move = TypeVar("Move")
# Each task's screen, and its name.
_TASKS = {
    "open": ("table", N_("{player} chooses a plant")),
    "bid": ("table", N_("{player} bids")),
    "draw": ("table", N_("Turn up a card")),
    "scrap": ("table", N_("{player} scraps a plant")),
    "fuel": ("fuel", N_("{player} buys fuel")),
    "build": ("map", N_("{player} builds")),
    "power": ("table", N_("{player} powers cities")),
    "over": ("score", N_("The game is over")),
}


def moves(visit: Visit, kind: type[Move]) -> list[Move]:
    return [move for move in (visit.turn.moves if visit.turn else ()) if isinstance(move, kind)]


def moves_by_city(visit: Visit) -> dict[str, m.Pick]:
    """Where the task in hand is to choose a city."""
    return {move.cities[0]: move for move in moves(visit, m.Pick)}


def screen_of_turn(visit: Visit) -> str | None:
    if visit.turn is None:
        return "table" if visit.turn_lacks else None
    if visit.turn.task in _TASKS:
        return _TASKS[visit.turn.task][0]
    return "map" if moves_by_city(visit) else "table"


def name_of_turn(visit: Visit) -> str | None:
    turn, say = visit.turn, visit.words.say
    if turn is None:
        return say("The game needs a fact") if visit.turn_lacks else None
    if turn.task in _TASKS:
        return say(_TASKS[turn.task][1], player=turn.player)
    return task_line(turn.task, turn.player, visit.common_words)


def is_to(visit: Visit, task: str) -> bool:
    """Whether that is the task in hand, and the chosen player's."""
    return visit.turn is not None and visit.turn[:2] == (task, visit.player.name)


@action
def follow_turn(visit: Visit) -> None:
    view = visit.view
    view.picks, view.upkeep = Picks(), None
    if screen := screen_of_turn(visit):
        tab(visit, screen)
    if visit.turn and visit.turn.player:
        choose_player(visit, visit.turn.player)
    if screen == "map":
        view.mode = "prices"


def _brief(blocks: Sequence[Block]) -> list[Block]:
    """The arithmetic and the closing line with the rule were on show before the move was made."""
    lines = [block for block in blocks if isinstance(block, Line)]
    return [*(lines[:-1] if lines[-1].style == "note" else lines)]


def after_move(visit: Visit, reply: Reply) -> None:
    if not visit.tell(reply):
        return
    follow_turn(visit)
    view, outcome = visit.view, reply.outcome
    view.said = _brief(view.said)
    if reply.edit and isinstance(outcome, Answer) and isinstance(outcome.body, Judgement):
        events = outcome.body.events
        if any(event.kind == "refill" for event in events):
            # The table has yet to do all this by hand, so it becomes a checklist.
            rest = events[events.index(outcome.body.headline) + 1 :]
            view.tab, view.upkeep, view.ticked = "upkeep", Upkeep(reply.edit.before, rest), set()
            view.said = view.said[:1]


@action
def play(visit: Visit, move: str) -> None:
    after_move(visit, visit.session.play(move))


def playing(visit: Visit, move: m.Action) -> Action:
    """It names the whole move, so it can only ever play what its button showed."""
    return does(play, Writer(visit.rules).move(move))


def options_of(visit: Visit, move: m.Pass | m.Power) -> Content:
    """What a special rule lets a player add to the move."""
    return [tag("small", spellings("option", word, visit.language)[0]) for word in move.options]


def pass_button(visit: Visit, label: str) -> Iterator[Html]:
    for move in moves(visit, m.Pass):
        yield button(playing(visit, move), label, options_of(visit, move))


def heading_of_turn(visit: Visit, task: str) -> Content:
    return tag("p.heading", name_of_turn(visit)) if is_to(visit, task) else None


def way_to_turn(visit: Visit) -> Content:
    """Shown wherever the move that is due cannot be made."""
    screen, view, turn = screen_of_turn(visit), visit.view, visit.turn
    others = screen in ("map", "fuel") and turn is not None and turn.player != visit.player.name
    if screen is None or (screen == view.tab and not others):
        return None
    return button(does(follow_turn), name_of_turn(visit), icon("onward"), style="onward")


def _travel(visit: Visit, reply: Reply) -> None:
    if visit.tell(reply):
        visit.view.picks = Picks()
        if visit.view.tab not in ("game", "ask"):
            follow_turn(visit)


@action
def undo(visit: Visit) -> None:
    _travel(visit, visit.session.undo())


@action
def redo(visit: Visit) -> None:
    _travel(visit, visit.session.redo())

"""The actions that belong to no one screen."""

from functools import partial
from typing import Any

from pgref.engine.position import Position
from pgref.referee.page.facts import UNKNOWN, Fact
from pgref.referee.page.html import Action, button, tag
from pgref.referee.page.registry import action, does, perform
from pgref.referee.page.visit import Dialog, Picks, Visit
from pgref.session.replies import Reply
from pgref.wording.blocks import Line


@action
def tab(visit: Visit, name: str) -> None:
    view = visit.view
    view.tab, view.dialog, view.recounting, view.lacking = name, None, None, None


@action
def close(visit: Visit) -> None:
    visit.view.dialog = None


@action
def choose_player(visit: Visit, name: str) -> None:
    view = visit.view
    # The cities stay, so that two players' prices for them can be compared.
    view.player, view.picks, view.lacking = name, Picks(view.picks.cities), None


@action
def add_player(visit: Visit) -> None:
    if visit.tell(visit.session.add_player(), quietly=True):
        choose_player(visit, visit.position.players[-1].name)


@action
def drop_picks(visit: Visit) -> None:
    visit.view.picks, visit.view.lacking = Picks(), None


def _confirmation(question: str, confirmed: Action, visit: Visit) -> Dialog:
    say = visit.words.say
    buttons = [
        button(does(close), say("Keep them")),
        button(confirmed, say("Go ahead"), style="danger"),
    ]
    return Dialog(say("Clear these pieces?"), tag("p", question), buttons)


def _loss(visit: Visit, before: Position) -> str | None:
    pairs = [(old, visit.position.player(old.name)) for old in before.everyone]
    if any(old.plants and not new.plants for old, new in pairs):
        return visit.words.say("This clears everyone's houses, plants, fuel and cash.")
    if owners := [old.name for old, new in pairs if old.cities and not new.cities]:
        return visit.words.say("This takes the houses of {players} off the board.", players=owners)
    return None


def took_effect(visit: Visit, before: Position, reply: Reply, confirmed: Action | None) -> bool:
    """A change of set-up that would take pieces off the table is held back, and asked about."""
    if not visit.tell(reply, quietly=True):
        return False
    if confirmed and (question := _loss(visit, before)):
        visit.session.undo()
        visit.view.dialog = partial(_confirmation, question, confirmed)
        return False
    visit.view.dialog = None
    return True


def say_change(visit: Visit, label: str, old: str, new: str) -> None:
    if old not in (new, UNKNOWN):
        text = visit.words.say("{label}: {old} → {new}", label=label, old=old, new=new)
        visit.view.said = [Line(text, "note")]


def try_again(visit: Visit) -> None:
    """Whatever was waiting for a fact."""
    view = visit.view
    if view.lacking and (waiting := view.retry):
        view.lacking = None
        perform(visit, waiting)


@action
def state(visit: Visit, key: str, player: str | None, value: Any, sure: bool = False) -> None:
    fact, before = Fact(key, player), visit.position
    old = fact.shown(visit)
    confirmed = None if sure or player else does(state, key, player, value, True)
    if took_effect(visit, before, fact.set(visit, value), confirmed):
        label = f"{visit.words.player(player)} · " if player else ""
        say_change(visit, label + fact.label(visit), old, fact.shown(visit))
        try_again(visit)


@action
def count_stock(visit: Visit, market: str, fuel: str, count: int) -> None:
    old = visit.position.stock.get(market, {}).get(fuel, UNKNOWN)
    if visit.tell(visit.session.set(stock={market: {fuel: count}}), quietly=True):
        view = visit.view
        view.recounting, view.picks.basket = None, view.picks.basket._replace(**{fuel: 0})
        say_change(visit, visit.words.fuel(fuel).capitalize(), str(old), str(count))
        try_again(visit)

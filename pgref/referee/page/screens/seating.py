"""A player's name and colour, and leaving the table."""

from functools import partial

from pgref.drawing import PIECE_COLOURS, houses_for
from pgref.referee.page import pieces
from pgref.referee.page.actions import say_change
from pgref.referee.page.html import button, tag
from pgref.referee.page.registry import action, does
from pgref.referee.page.visit import Dialog, Visit
from pgref.wording.blocks import Line
from pgref.wording.catalogue import N_

_COLOURS = {
    "blue": N_("Blue"),
    "red": N_("Red"),
    "yellow": N_("Yellow"),
    "black": N_("Black"),
    "purple": N_("Purple"),
    "green": N_("Green"),
    "white": N_("White"),
    "orange": N_("Orange"),
}


@action
def edit_player(visit: Visit, name: str) -> None:
    visit.view.dialog = partial(_dialog, name)


@action
def rename(visit: Visit, old: str) -> None:
    typed, names = visit.fields.get("name", "").strip(), [p.name for p in visit.position.players]
    if typed and typed != old:
        chosen = visit.player.name == old
        if not visit.tell(visit.session.rename_player(old, typed), quietly=True):
            return
        new = visit.position.players[names.index(old)].name
        # The old name keeps the colour too, for when the change is undone.
        visit.colours[new] = visit.colours[old]
        visit.view.player = new if chosen else visit.view.player
        say_change(visit, visit.words.say("Name"), old, new)
    visit.view.dialog = None


@action
def paint(visit: Visit, name: str, colour: str) -> None:
    """Whoever had that colour takes the one that this player had."""
    houses = visit.pieces()
    swapped = {other: houses[name].colour for other in houses if houses[other].colour == colour}
    visit.colours |= swapped | {name: colour}


@action
def remove_player(visit: Visit, name: str) -> None:
    if visit.tell(visit.session.remove_player(name), quietly=True):
        visit.view.dialog = None
        text = visit.words.say("{player} has left the table. Undo brings them back.", player=name)
        visit.view.said = [Line(text, "heading")]


def _dialog(name: str, visit: Visit) -> Dialog:
    say, house = visit.words.say, visit.pieces()[name]
    is_seated = any(player.name == name for player in visit.position.players)
    # Empty, so that what is typed replaces the name instead of joining it.
    field = tag(
        "input",
        name="name",
        placeholder=name,
        aria_label=say("Name"),
        autocomplete="off",
        enterkeyhint="done",
    )
    swatches = (
        button(
            does(paint, name, colour),
            pieces.house(houses_for([house.player], {house.player: colour})[0]),
            say(_COLOURS[colour]),
            aria_pressed=colour == house.colour,
        )
        for colour in PIECE_COLOURS
    )
    form = tag("form", tag("label", say("Name"), field), id="rf-name") if is_seated else None
    done = button(does(rename, name), say("Done"), style="primary", form=form and "rf-name")
    leave = button(does(remove_player, name), say("Remove"), style="danger")
    return Dialog(
        house.player, [form, tag("div.swatches", swatches)], [leave if is_seated else None, done]
    )

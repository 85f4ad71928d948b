"""What a screen is made of, and the row of players that several of them share."""

from collections.abc import Iterator
from typing import NamedTuple

from pgref.engine.corrections import with_player_count
from pgref.engine.position import Player
from pgref.referee.page import controls, pieces
from pgref.referee.page.actions import add_player, choose_player
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.seating import edit_player
from pgref.referee.page.visit import Visit
from pgref.tables import PLAYER_COUNTS


class Screen(NamedTuple):
    body: Content
    # These two stay in sight at the foot.
    verdict: Content = None
    buttons: Content = None
    # This stays in sight at the top.
    strip: Content = None


def player_heading(visit: Visit, player: Player) -> Html:
    house = visit.pieces()[player.name]
    return button(
        does(edit_player, player.name),
        pieces.house(house),
        tag("b.name", house.player),
        style="who",
    )


def holdings(visit: Visit, player: Player) -> Iterator[Content]:
    words = visit.words
    plants = pieces.cards(player.plants, words) if player.plants else None
    held = None if player.fuel is None else pieces.heap(player.fuel, words)
    yield controls.fact_button(visit, Fact("plants", player.name), plants, "broad")
    yield controls.fact_button(visit, Fact("fuel", player.name), held)


def has_free_seat(visit: Visit) -> bool:
    position = visit.position
    return len(position.players) < (position.player_count or PLAYER_COUNTS[-1])


def add_button(visit: Visit) -> Content:
    label = visit.words.say("Add a player")
    return (
        has_free_seat(visit) and button(does(add_player), icon("plus"), label, style="add")
    ) or None


@action
def bring_in(visit: Visit, name: str) -> None:
    if visit.tell(visit.session.set_player_count(len(visit.position.players))):
        choose_player(visit, name)


def _absent(visit: Visit) -> list[str]:
    """Whoever the rules would add to the game, if those listed are all who play."""
    position = visit.position
    if position.player_count or len(position.players) not in PLAYER_COUNTS:
        return []
    full = with_player_count(position, len(position.players))
    return [player.name for player in full.everyone[len(position.everyone) :]]


def seats(visit: Visit) -> Html:
    words, houses, chosen = visit.words, visit.pieces(), visit.player.name
    chips = [
        button(
            does(choose_player, player.name),
            pieces.named_house(houses[player.name]),
            tag("small", player.money) if player.money is not None else None,
            style="chip",
            aria_pressed=player.name == chosen,
        )
        for player in visit.position.everyone
    ]
    chips += [button(does(bring_in, n), words.player(n), style="chip.add") for n in _absent(visit)]
    if has_free_seat(visit):
        label = words.say("Add a player")
        chips.append(button(does(add_player), icon("plus"), style="chip.add", aria_label=label))
    return tag(
        "div.seats", chips, data_seats=len(chips), role="group", aria_label=words.say("Players")
    )

"""The table at a glance: the plant market, what each player has, and where the game stands."""

from pgref.engine.position import Player
from pgref.referee.page import controls, pieces
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Html, tag
from pgref.referee.page.screens import moves
from pgref.referee.page.screens.parts import Screen, add_button, holdings, player_heading
from pgref.referee.page.visit import Visit

_STANDING = ("round", "step", "phase", "turn")


def _player(visit: Visit, player: Player) -> Html:
    name, count = player.name, str(player.city_count) if player.knows_cities else None
    cash = player in visit.position.players and controls.fact_button(visit, Fact("money", name))
    houses = controls.fact_button(visit, Fact("cities", name), count)
    return tag(
        "section.player",
        tag("div.facts", player_heading(visit, player), houses, cash or None),
        tag("div.facts", holdings(visit, player)),
        tag(
            "div.facts", (controls.fact_button(visit, fact) for fact in Fact.declared(visit, name))
        ),
        aria_current=(visit.turn is not None and visit.turn.player == name) or None,
    )


def _market(visit: Visit) -> Html:
    market = visit.position.market
    face = pieces.cards(market, visit.words) if market else None
    return controls.fact_button(visit, Fact("market"), face, "market")


def draw(visit: Visit) -> Screen:
    turn, position = moves.draw(visit), visit.position
    rest = [*map(Fact, _STANDING), Fact("order"), *Fact.declared(visit)]
    return turn._replace(
        body=[
            turn.body or _market(visit),
            (_player(visit, player) for player in position.everyone),
            add_button(visit),
            _market(visit) if turn.body else None,
            tag("div.facts", (controls.fact_button(visit, fact) for fact in rest)),
        ]
    )

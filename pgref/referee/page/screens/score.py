"""Who wins. The figures are the game's own, so there is no second set to go out of date."""

from pgref.answers import standings
from pgref.engine.position import Player
from pgref.findings import Missing
from pgref.referee.page import controls
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Html, tag
from pgref.referee.page.screens.parts import Screen, add_button, holdings, player_heading
from pgref.referee.page.verdicts import attempt, verdict
from pgref.referee.page.visit import Visit


def _row(visit: Visit, player: Player) -> Html:
    name = player.name
    figures = (controls.fact_button(visit, Fact(key, name)) for key in ("powers", "money"))
    count = Fact("cities" if player.cities else "unnamed_cities", name)
    cities = controls.fact_button(
        visit, count, str(player.city_count) if player.knows_cities else None
    )
    workings = tag("div.facts", cities, holdings(visit, player)) if player.powers is None else None
    return tag("section.player", tag("div.facts", player_heading(visit, player), figures), workings)


def draw(visit: Visit) -> Screen:
    players, say = visit.position.players, visit.words.say
    outcome = attempt(lambda: standings.winner(visit.game))
    untold = all(player.powers is None and player.plants is None for player in players)
    hint = tag(
        "p.note", say("Give the cities that each player powers, or their cities, plants and fuel.")
    )
    return Screen(
        [(_row(visit, player) for player in players), add_button(visit)],
        hint if untold and isinstance(outcome, Missing) else verdict(visit, outcome),
    )

"""The cheapest connection between two cities."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.answer import Answer, Route, Verdict
from pgref.answers.game import Game, game_answer, under_assumptions
from pgref.engine.network import network
from pgref.engine.position import Player, Position
from pgref.engine.sites import Quote, Sites
from pgref.findings import Finding, InputError, Missing, finding


class Path(NamedTuple):
    cost: int | None
    route: Route = ()
    links: Sequence[int] = ()
    # Why there is none.
    fault: Finding | None = None
    # The rule of a flat fee that stands in for the links.
    bypass: str | None = None


def _way_round(position: Position, start: str, end: str) -> Quote | None:
    """What a special rule offers, on an empty board, to any network that holds `start`."""
    builder, rules = Player("", cities=(start,)), position.rules
    later = Position(rules, position.zone, round=2, step=rules.last_step, links=position.links)
    with suppress(Missing):
        quote = Sites(later, builder).quote(end)
        return quote if quote.bypass and start != end else None
    return None


def _path(game: Game, start: str, end: str) -> Answer[Path]:
    position, rule = game.position, "no-route-outside-zone"
    if outside := [city for city in (start, end) if city not in position.cities_in_play]:
        fault = finding("outside-zone", rule, city=outside[0])
    elif flat := _way_round(position, start, end):
        body = Path(flat.connection, (start, end), [flat.connection], bypass=flat.bypass)
        return game_answer("path", game, body, Verdict(body.cost), cites=[flat.bypass], zone=True)
    elif route := network(position).route([start], end):
        links = network(position).link_costs(route)
        return game_answer(
            "path", game, Path(sum(links), route, links), Verdict(sum(links)),
            cites=[position.rules.cites.of("cheapest-route")], routes=[route], zone=True,
        )  # fmt: skip
    else:
        fault = finding("no-route", rule, cities=[start, end])
    refused = Path(None, fault=fault)
    return game_answer("path", game, refused, Verdict(legal=False), cites=[rule], zone=True)


def path(game: Game, cities: str) -> Answer[Path]:
    ends = game.reader().cities(cities)
    if len(ends) != 2:
        raise InputError("two-cities-expected")
    return under_assumptions(lambda there: _path(there, *ends), game, ends)

"""Cheapest connections, and the caveats that a route may call for."""

from collections.abc import Iterable

from pgref.answers.answer import Answer, Data
from pgref.answers.game import Game, edition_note, game_answer
from pgref.engine.building import network
from pgref.engine.position import Position
from pgref.findings import Finding, InputError, Refusal, finding


def route_notes(position: Position, routes: Iterable[tuple[str, ...]]) -> list[Finding]:
    board, routes = position.rules.board, list(routes)
    notes = [
        finding("disputed-link", cities=sorted(pair))
        for pair in sorted(board.disputed, key=sorted)
        if any(pair.issubset(route) for route in routes)
    ]
    if position.zone is None:
        built_in = {board.cities[city].region for p in position.everyone for city in p.cities}
        crossed = {
            board.cities[city].region for route in routes for city in route[1:-1]
            if board.cities[city].region not in (board.cities[route[0]].region, board.cities[route[-1]].region)
        }  # fmt: skip
        ends = {board.cities[route[-1]].region for route in routes} if built_in else set()
        if empty := [region for region in board.regions if region in (crossed | ends) - built_in]:
            notes.append(finding("crosses-empty", "no-route-outside-zone", regions=empty))
    return notes


def house_notes(position: Position) -> list[Finding]:
    return [finding("unlisted-houses", count=position.unlisted)] if position.unlisted else []


def _route(position: Position, start: str, end: str) -> tuple[str, ...]:
    for city in (start, end):
        if city not in position.cities_in_play:
            raise Refusal("outside-zone", "no-route-outside-zone", city=city)
    if route := network(position).route([start], end):
        return route
    raise Refusal("no-route", "no-route-outside-zone", cities=[start, end])


def path(game: Game, cities: str) -> Answer:
    position, ends = game.position, game.reader().cities(cities)
    if len(ends) != 2:
        raise InputError("two-cities-expected")
    try:
        route = _route(position, *ends)
    except Refusal as refusal:
        refused: Data = {"cost": None, "route": [], "fault": refusal.finding}
        return game_answer("path", game, refused, cites=[refusal.finding.rule], zone=True, ok=False)
    links = network(position).link_costs(route)
    notes = route_notes(position, [route])
    notes += edition_note(game, lambda other: sum(network(other).link_costs(_route(other, *ends))))
    data = {"cost": sum(links), "route": route, "links": links}
    return game_answer("path", game, data, cites=["cheapest-route"], notes=notes, zone=True)

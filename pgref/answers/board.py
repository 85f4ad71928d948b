"""A board's regions, cities and links, with the houses on it and a route across it."""

from dataclasses import replace
from typing import NamedTuple, cast

from pgref.answers import routes
from pgref.answers.answer import Answer
from pgref.answers.assumptions import other_editions
from pgref.answers.game import Game, game_answer
from pgref.engine.hooks import states_of
from pgref.engine.position import Position
from pgref.findings import finding


class MapCity(NamedTuple):
    city: str
    region: str
    in_zone: bool
    houses: list[str]
    # Each space's price, where they are not the usual ones.
    spaces: tuple[int, ...] | None
    toll: int
    tags: tuple[str, ...]


class MapLink(NamedTuple):
    a: str
    b: str
    cost: int
    disputed: bool


class Map(NamedTuple):
    regions: dict[str, tuple[str, ...]]
    cities: list[MapCity]
    links: list[MapLink]
    houses: dict[str, tuple[str, ...]]
    # Cities that a special rule has closed to everyone.
    blocked: list[str]
    path: routes.Path | None = None
    # The file that it was drawn to.
    svg: str | None = None


def blocked_cities(position: Position) -> list[str]:
    listed = (state.of(position) for state in states_of(position.rules) if state.kind == "cities")
    return [city for cities in listed for city in cities or ()]


def board_map(game: Game, between: str | None = None, svg: str | None = None) -> Answer[Map]:
    """`between` names two cities. The verdict is then that of `pgref path` for them."""
    position = game.position
    board, zone = position.board, position.cities_in_play
    body = Map(
        board.regions,
        [
            MapCity(c, at.region, c in zone, position.owners(c), at.houses, at.toll, at.tags)
            for c, at in board.cities.items()
        ],
        [
            MapLink(a, b, cost, frozenset((a, b)) in board.disputed)
            for a, ends in board.links.items()
            for b, cost in ends.items()
            if a < b
        ],
        {player.name: player.cities for player in position.everyone},
        blocked_cities(position),
        svg=svg,
    )
    if between is not None:
        path = routes.path(game, between)
        return replace(cast(Answer[Map], path), command="map", body=body._replace(path=path.body))
    disputed = sorted(sorted(pair) for pair in board.disputed if pair <= zone)
    notes = [finding("disputed-link", cities=pair) for pair in disputed]
    notes += [
        finding("links-differ", editions=[other.edition])
        for other in other_editions(position.rules, game.defaults)
        if other.board.links != position.rules.board.links
    ]
    return game_answer("map", game, body, notes=notes, zone=True)

"""A board's regions, cities and links, with the houses on it and a route across it."""

from pgref.answers import routes
from pgref.answers.answer import Answer, plain
from pgref.answers.game import Game, edition_note, game_answer
from pgref.findings import finding


def board_map(game: Game, between: str | None = None) -> Answer:
    """`between` names two cities. `path` is then the answer of `pgref path` for them."""
    position = game.position
    board, zone = position.rules.board, position.cities_in_play
    data = {
        "regions": board.regions,
        "cities": [
            {
                "city": name,
                "region": city.region,
                "in_zone": name in zone,
                "houses": position.owners(name),
            }
            for name, city in board.cities.items()
        ],
        "links": [
            {"a": a, "b": b, "cost": cost, "disputed": frozenset((a, b)) in board.disputed}
            for a, ends in board.links.items()
            for b, cost in ends.items()
            if a < b
        ],
        "houses": {player.name: player.cities for player in position.everyone},
        "path": None,
    }
    if between is not None:
        path = routes.path(game, between)
        route = dict(path.data)
        frame = {key: route.pop(key) for key in ("cites", "notes", "context")}
        return path._replace(command="map", data=plain(data) | {"path": route} | frame)
    disputed = sorted(sorted(pair) for pair in board.disputed if pair <= zone)
    notes = [finding("disputed-link", cities=pair) for pair in disputed]
    notes += edition_note(game, lambda other: other.rules.board.links)
    return game_answer("map", game, data, notes=notes, zone=True)

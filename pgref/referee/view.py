"""A position as the page's controls and map show it."""

from collections.abc import Sequence

from pgref.answers.answer import Data
from pgref.drawing import draw_board, has_coordinates
from pgref.drawing.symbols import houses_for
from pgref.engine.check import regions_in
from pgref.engine.position import Position
from pgref.referee.links import to_fragment
from pgref.referee.scoring import row_for
from pgref.referee.sheet import Sheet
from pgref.tables.files import name_of
from pgref.wording.words import Words


def _players(position: Position, words: Words) -> list[Data]:
    pieces = houses_for([words.player(player.name) for player in position.everyone])
    return [
        {
            "name": player.name,
            "label": piece.player,
            "letter": piece.letter,
            "fill": piece.fill,
            "ink": piece.ink,
            "is_trust": player is position.trust,
            "score": row_for(player),
        }
        for player, piece in zip(position.everyone, pieces, strict=True)
    ]


def _regions(position: Position, words: Words) -> list[Data]:
    board = position.rules.board
    chosen = regions_in(board, position.zone or frozenset())
    return [
        {
            "id": region,
            "label": words.region(region),
            "cities": words.cities(cities),
            "chosen": region in chosen,
        }
        for region, cities in board.regions.items()
    ]


def _map(position: Position, words: Words, title: str, routes: Sequence[Sequence[str]]) -> Data:
    """A picture or, for a board with no coordinates, a list of cities."""
    board, zone = position.rules.board, position.cities_in_play
    houses = {words.player(player.name): player.cities for player in position.everyone}
    # A house outside the zone must stay in sight, so that it can be lifted.
    zone_only = all(zone.issuperset(cities) for cities in houses.values())
    if not has_coordinates(board):
        cities = [
            {"id": city, "label": words.city(city), "owners": position.owners(city)}
            for city in board.cities
            if city in zone or not zone_only
        ]
        return {"cities": cities}
    svg = draw_board(
        board,
        words.language,
        title=title,
        zone=zone,
        houses=houses,
        routes=routes,
        zone_only=zone_only,
        tappable=True,
    )
    return {"svg": svg}


def view(sheet: Sheet, language: str, routes: Sequence[Sequence[str]] = ()) -> Data:
    position = sheet.game.position
    selection, words = position.rules.selection, Words(language, position.rules)
    board = words.table("boards", selection.board)
    title = words.listed([board, words.table("editions", selection.edition)])
    return {
        "text": sheet.text,
        "link": to_fragment(sheet.text),
        "board": {"id": name_of(selection.board), "label": board},
        "edition": selection.edition,
        "step": position.step,
        "count": position.player_count,
        "regions": _regions(position, words),
        "players": _players(position, words),
        "map": _map(position, words, title, routes),
    }

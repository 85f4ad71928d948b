"""What a board's table makes special, and so what its map has to mark."""

from functools import lru_cache
from typing import NamedTuple

from pgref.tables.board import Board, City


class Space(NamedTuple):
    """A space for a house. The usual prices are not the board's, so they are None."""

    price: int | None
    opens: int


class Features(NamedTuple):
    # Only of the cities whose spaces are not the usual ones.
    spaces: dict[str, tuple[Space, ...]]
    # Only where tolls differ. If all are the same, that is the `flat_toll`.
    tolls: dict[str, int]
    flat_toll: int
    # False where tolls replace them.
    link_costs: bool


@lru_cache(maxsize=32)
def features_of(board: Board) -> Features:
    cities = board.cities
    tolls = {city.toll for city in cities.values()}
    return Features(
        spaces={name: spaces for name, city in cities.items() if (spaces := _own_spaces(city))},
        tolls={name: city.toll for name, city in cities.items() if city.toll and len(tolls) > 1},
        flat_toll=max(tolls) if len(tolls) == 1 else 0,
        link_costs=not any(tolls) or any(any(ends.values()) for ends in board.links.values()),
    )


def _own_spaces(city: City) -> tuple[Space, ...]:
    if city.houses is None and city.opens == City.model_fields["opens"].default:
        return ()
    return tuple(map(Space, city.houses or [None] * len(city.opens), city.opens))

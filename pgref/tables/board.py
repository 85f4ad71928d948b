"""A board: its cities, regions and links."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from pgref.findings import InputError
from pgref.spelling import nearest
from pgref.tables.files import (
    Raw,
    UserTable,
    lineage,
    name_of,
    overlay,
    read_table,
    shipped,
    validated,
)
from pgref.tables.schema import STEPS, Amount, Strict

BOARD_KEYS = ("regions", "cities", "links")
MAX_CITIES = 200
# Two cities and the cost between them; None for no link.
LinkCost = tuple[str, str, int | None]
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]


class Named(Strict):
    en: str | None = None
    zh_hans: str | None = Field(default=None, alias="zh-Hans")
    zh_hant: str | None = Field(default=None, alias="zh-Hant")
    also: tuple[str, ...] = ()

    def name_in(self, language: str) -> str | None:
        name: str | None = getattr(self, language.lower().replace("-", "_"))
        return name

    def spellings(self) -> list[str]:
        return [name for name in (self.en, self.zh_hans, self.zh_hant, *self.also) if name]


class City(Named):
    region: str
    x: Coordinate | None = None
    y: Coordinate | None = None
    only: str | None = None
    online: str | None = None
    # The price of each space and the Step that opens it, where they are not the usual ones.
    houses: Annotated[tuple[Amount, ...], Field(min_length=1, max_length=3)] | None = None
    opens: tuple[Annotated[int, Field(ge=1, le=len(STEPS))], ...] = STEPS
    # For special rules to pick cities by.
    tags: tuple[str, ...] = ()
    # What a route pays to pass through.
    toll: Amount = 0


class Link(Strict):
    classic: Amount | None = None
    recharged: Amount | None = None
    disputed: str | None = None
    # The cost in the transcription that differs.
    other: Amount | None = None


class BoardTable(Strict):
    regions: dict[str, Named] = Field(default={})
    cities: Annotated[dict[str, City], Field(min_length=1, max_length=MAX_CITIES)]
    links: dict[str, dict[str, Link]]


class Board:
    """One edition's printing of a board. `table` also has the other edition's cities."""

    def __init__(self, name: str, table: BoardTable, edition: str) -> None:
        self.id = name
        self.table = table
        self.cities = {
            name: city for name, city in table.cities.items() if city.only in (None, edition)
        }
        self.whole = frozenset(self.cities)
        self.regions: dict[str, tuple[str, ...]] = {}
        self._tagged: dict[str, tuple[str, ...]] = {}
        for city_name, city in self.cities.items():
            for tag in city.tags:
                self._tagged[tag] = (*self.tagged(tag), city_name)
            self.regions[city.region] = (*self.regions.get(city.region, ()), city_name)
        self.links: dict[str, dict[str, int]] = {name: {} for name in self.cities}
        # Pairs on which transcriptions differ, even on whether there is a link at all.
        self.disputed: set[frozenset[str]] = set()
        # What the other transcription has, for those of them where it is known.
        self.other_links: tuple[LinkCost, ...] = ()
        for a, b, link in _each_link(table):
            cost = getattr(link, edition)
            if cost is not None and a in self.cities and b in self.cities:
                self.links[a][b] = self.links[b][a] = cost
            if link.disputed == edition:
                self.disputed.add(frozenset((a, b)))
                self.other_links += () if link.other is None else ((a, b, link.other),)

    def regions_of(self, cities: Collection[str]) -> list[str]:
        return [name for name, own in self.regions.items() if any(c in cities for c in own)]

    def tagged(self, tag: str) -> tuple[str, ...]:
        return self._tagged.get(tag, ())


@lru_cache(maxsize=32)
def corrected(board: Board, links: Iterable[LinkCost]) -> Board:
    """The board with these links as a table reads them off its own."""
    board = copy(board)
    board.links = {city: dict(ends) for city, ends in board.links.items()}
    for a, b, cost in links:
        board.disputed = board.disputed - {frozenset((a, b))}
        for start, end in ((a, b), (b, a)):
            if cost is None:
                board.links[start].pop(end, None)
            else:
                board.links[start][end] = cost
    return board


def _each_link(table: BoardTable) -> Iterator[tuple[str, str, Link]]:
    return ((a, b, link) for a, ends in table.links.items() for b, link in ends.items())


def _add_links(links: Raw, new: Any, file: str) -> None:
    """A cost replaces the old one, whichever end it is listed under; `false` removes it."""
    if not isinstance(new, dict) or not all(isinstance(ends, dict) for ends in new.values()):
        raise InputError("bad-links", file=file, key="links")
    for a, ends in new.items():
        for b, cost in ends.items():
            if new.get(b, {}).get(a, cost) != cost:
                raise InputError(
                    "table-conflict", file=file, key=f"links.{a}.{b}", other=f"links.{b}.{a}"
                )
            old = links.get(b, {}).pop(a, None) or links.get(a, {}).get(b, {})
            given = cost if isinstance(cost, dict) else dict.fromkeys(shipped("editions"), cost)
            # A figure of the group's own settles any dispute about that edition's.
            settled = {"disputed": None, "other": None} if old.get("disputed") in given else {}
            costs = {key: None if value is False else value for key, value in given.items()}
            links.setdefault(a, {})[b] = old | settled | costs


@lru_cache(maxsize=32)
def board_table(board: str | UserTable) -> BoardTable:
    file = name_of(board)
    merged: Raw = {}
    links: Raw = {}
    for layer in lineage("boards", board):
        raw = read_table("boards", layer)
        merged = overlay(merged, {key: raw[key] for key in ("regions", "cities") if key in raw})
        _add_links(links, raw.get("links", {}), file)
    table = validated(BoardTable, {**merged, "links": links}, file)
    for a, b, _ in _each_link(table):
        for end in (a, b):
            if end not in table.cities:
                near = nearest(end, table.cities)
                key = f"links.{a}.{b}"
                raise InputError("table-unknown-name", file=file, key=key, word=end, near=near)
    for name, city in table.cities.items():
        if city.only not in (None, *shipped("editions")):
            choices = list(shipped("editions"))
            raise InputError("table-choice", file=file, key=f"cities.{name}.only", choices=choices)
    return table


def region_count(board: str | UserTable) -> int:
    if isinstance(board, str):  # Without the cost of checking its cities and links.
        return len({city["region"] for city in read_table("boards", board)["cities"].values()})
    return len({city.region for city in board_table(board).cities.values()})


@lru_cache(maxsize=32)
def load_board(board: str | UserTable, edition: str) -> Board:
    return Board(name_of(board), board_table(board), edition)

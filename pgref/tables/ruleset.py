"""A rule set: the base tables, then the edition, board, deck, variants and house rules."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pgref.findings import InputError
from pgref.tables.board import BOARD_KEYS, Board, load_board
from pgref.tables.consistency import check_consistent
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
from pgref.tables.plants import Plant, choose_deck, make_cards
from pgref.tables.schema import PLAYER_COUNTS, FuelTrack, RuleTable

_ABOUT_THE_TABLE = ("name", "source", "confirmed", "inferred_first", "base", "when")


class Selection(NamedTuple):
    """Which tables are in play."""

    board: str | UserTable = "germany"
    edition: str = "classic"
    deck: str | UserTable = "base"
    variants: tuple[str, ...] = ()
    house_rules: UserTable | None = None

    def own_tables(self) -> list[UserTable]:
        tables = (self.board, self.deck, self.house_rules)
        return [table for table in tables if isinstance(table, UserTable)]


class RuleSet(RuleTable):
    """Get one from `load_rules`."""

    _selection: Selection

    @cached_property
    def selection(self) -> Selection:
        return self._selection

    @cached_property
    def edition(self) -> str:
        return self.selection.edition

    @cached_property
    def board(self) -> Board:
        return load_board(self.selection.board, self.edition)

    @cached_property
    def in_play(self) -> dict[str, set[str]]:
        """The ids that conditions and clause scopes test: edition, board, deck and variant."""
        return _in_play(self.selection)

    @cached_property
    def all_cards(self) -> dict[str, Plant]:
        return make_cards(self, _blame(self.selection))

    @cached_property
    def cards(self) -> dict[str, Plant]:
        """The cards of this game by id, lowest first."""
        return choose_deck(self.deck, self.all_cards, _blame(self.selection))

    @property
    def has_discount(self) -> bool:
        return self.plant_market.discount_bid is not False

    def income_for(self, powered: int) -> int:
        return self.income[min(powered, len(self.income) - 1)]

    def tracks(self, market: str) -> dict[str, FuelTrack]:
        return dict(self.fuel[market].items())

    def has_trust(self, players: int | None) -> bool:
        return self.trust is not None and players in self.trust.players

    def require_covered(self, players: int) -> None:
        if players in self.uncovered:
            raise InputError("uncovered-trust", "uncovered-combinations")


def _blame(selection: Selection) -> str:
    """The files to name when the merged tables are at fault."""
    return ", ".join(table.name for table in selection.own_tables()) or "tables"


def _in_play(selection: Selection) -> dict[str, set[str]]:
    return {
        "edition": {selection.edition},
        "board": set(map(name_of, lineage("boards", selection.board))),
        "deck": set(map(name_of, lineage("decks", selection.deck))),
        "variant": set(selection.variants),
    }


def _layers(selection: Selection) -> Iterator[tuple[str, str | UserTable]]:
    yield from (("base", table) for table in shipped("base"))
    yield "editions", selection.edition
    yield from (("boards", table) for table in lineage("boards", selection.board))
    yield from (("decks", table) for table in lineage("decks", selection.deck))
    yield from (("variants", table) for table in selection.variants)
    if selection.house_rules:
        yield "variants", selection.house_rules


def _matches(condition: Any, in_play: dict[str, set[str]], file: str) -> list[bool]:
    if not isinstance(condition, dict) or not condition.keys() <= in_play.keys():
        raise InputError("table-choice", file=file, key="when.if", choices=list(in_play))
    listed = {key: ids if isinstance(ids, list) else [ids] for key, ids in condition.items()}
    for edition in listed.get("edition", ()):
        if edition not in shipped("editions"):
            choices = list(shipped("editions"))
            raise InputError("table-choice", file=file, key="when.if.edition", choices=choices)
    return [any(str(id_) in in_play[key] for id_ in ids) for key, ids in listed.items()]


def _differences(raw: Raw, in_play: dict[str, set[str]], file: str) -> Iterator[Raw]:
    """A table's own keys, then each `[[when]]` block that applies."""
    yield {key: value for key, value in raw.items() if key not in _ABOUT_THE_TABLE}
    blocks = raw.get("when", [])
    if not isinstance(blocks, list) or not all(isinstance(block, dict) for block in blocks):
        raise InputError("bad-when", file=file, key="when")
    for block in blocks:
        wanted = all(_matches(block.get("if", {}), in_play, file))
        if wanted and not any(_matches(block.get("unless", {}), in_play, file)):
            yield {key: value for key, value in block.items() if key not in ("if", "unless")}


@lru_cache(maxsize=128)
def load_rules(selection: Selection = Selection()) -> RuleSet:  # noqa: B008
    in_play = _in_play(selection)
    merged: Raw = {}
    for folder, table in _layers(selection):
        raw = read_table(folder, table)
        if folder == "boards":
            raw = {key: value for key, value in raw.items() if key not in BOARD_KEYS}
        if folder == "variants" and "base" in raw:
            raise InputError("unknown-table-key", file=name_of(table), key="base")
        if folder == "decks" and isinstance(table, UserTable):
            merged = overlay(merged, {"cites": {"deck": "new-plants-custom"}})
        for differences in _differences(raw, in_play, name_of(table)):
            already_refused = merged.get("uncovered") == list(PLAYER_COUNTS)
            if not (already_refused and isinstance(table, str)):
                merged = overlay(merged, differences)
    rules = validated(RuleSet, merged, _blame(selection))
    rules._selection = selection
    if rules.uncovered == PLAYER_COUNTS:
        raise InputError(
            "uncovered",
            "uncovered-combinations",
            board=name_of(selection.board),
            deck=name_of(selection.deck),
            variants=list(selection.variants),
        )
    if selection.own_tables():
        check_consistent(rules, rules.cards, _blame(selection))
        load_board(selection.board, selection.edition)
    return rules

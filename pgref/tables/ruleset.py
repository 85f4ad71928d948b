"""A rule set: the base tables, then the edition, board, deck, variants and house rules."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pgref.findings import InputError
from pgref.spelling import nearest
from pgref.tables.board import BOARD_KEYS, Board, load_board, region_count
from pgref.tables.files import (
    Raw,
    UserTable,
    editions_of,
    lineage,
    name_of,
    overlay,
    read_table,
    shipped,
    table_names,
    validated,
)
from pgref.tables.plants import Plant, choose_deck, make_cards
from pgref.tables.schema import PLAYER_COUNTS, STEPS, FuelTrack, RuleTable

_ABOUT_THE_TABLE = {
    "name", "source", "confirmed", "inferred_first", "editions", "notes", "base", "when",
}  # fmt: skip


class Selection(NamedTuple):
    """Which tables are in play."""

    board: str | UserTable = "germany"
    edition: str = "classic"
    deck: str | UserTable = "base"
    variants: tuple[str, ...] = ()
    house_rules: UserTable | None = None
    # Set only on a board whose regions bring their own plants.
    regions: frozenset[str] | None = None

    def own_tables(self) -> list[UserTable]:
        tables = (self.board, self.deck, self.house_rules)
        return [table for table in tables if isinstance(table, UserTable)]

    @property
    def files(self) -> str:
        """What to name when the merged tables are at fault."""
        return ", ".join(table.name for table in self.own_tables()) or "tables"


class RuleSet(RuleTable):
    """Get one from `load_rules`."""

    _selection: Selection

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleSet) and self.selection == other.selection

    def __hash__(self) -> int:
        return hash(self.selection)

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
        return make_cards(self, self.selection.regions, self.selection.files)

    @cached_property
    def cards(self) -> dict[str, Plant]:
        """The cards of this game by id, lowest first."""
        return choose_deck(self.deck, self.all_cards, self.selection.files)

    @cached_property
    def spaces(self) -> dict[int, dict[str, tuple[int, ...]]]:
        """By Step and city, the price of each space that is open."""
        return {
            step: {
                name: (city.houses or self.house_prices)[: sum(at <= step for at in city.opens)]
                for name, city in self.board.cities.items()
            }
            for step in STEPS
        }

    def for_zone(self, zone: Collection[str] | None) -> "RuleSet":
        """These rules, with the plants that the regions in play bring."""
        if not self.regional_plants:
            return self
        regions = None if zone is None else frozenset(self.board.regions_of(zone))
        return load_rules(self.selection._replace(regions=regions))

    def income_for(self, powered: int) -> int:
        return self.income[min(powered, len(self.income) - 1)]

    def tracks(self, market: str) -> dict[str, FuelTrack]:
        return dict(self.fuel[market].items())

    def step2_at(self, players: int) -> int | None:
        """The cities that start Step 2, if any number does."""
        by_cities = self.last_step > 1 and self.cities_start_step2
        return self.limits.step2[players] if by_cities else None

    def is_inferred(self, players: int | None) -> bool:
        return self.inferred or players in self.inferred_with

    def require_covered(self, players: int) -> None:
        if players in self.uncovered:
            kind = (
                "uncovered-trust" if "trust" in self.special and players == 2 else "uncovered-count"
            )
            raise InputError(kind, "uncovered-combinations", count=players)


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


def _table_meant(key: str, word: str, in_play: set[str], file: str) -> str:
    """A condition may call a table by any of its names, or name one of the group's own."""
    folder = f"{key}s"
    if word in in_play or word in shipped(folder):
        return word
    names = {
        name: id_
        for id_ in shipped(folder)
        for value in (id_, *table_names(folder, id_).values())
        for name in (value if isinstance(value, list) else [value])
    } | {own: own for own in in_play}
    if same := nearest(word, names, 1):
        return names[same]
    near = nearest(word, names, 0.75)
    if near or key in ("edition", "variant"):
        raise InputError(
            "table-unknown-name", file=file, key=f"when.if.{key}", word=word, near=near
        )
    return word


def _matches(condition: Any, in_play: dict[str, set[str]], file: str) -> list[bool]:
    if not isinstance(condition, dict) or not condition.keys() <= in_play.keys():
        raise InputError("table-choice", file=file, key="when.if", choices=list(in_play))
    listed = {key: ids if isinstance(ids, list) else [ids] for key, ids in condition.items()}
    return [
        bool({_table_meant(key, str(id_), in_play[key], file) for id_ in ids} & in_play[key])
        for key, ids in listed.items()
    ]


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


def _laid_over(merged: Raw, differences: Raw, table: str | UserTable) -> Raw:
    if isinstance(table, UserTable):
        from pgref.tables.consistency import check_markets_named
        from pgref.tables.upgrade import upgraded

        merged = overlay(merged, upgraded(differences, merged["special"]))
        check_markets_named(differences, merged, table.name)
    else:
        # Only a group's own table may lift a refusal.
        refused = sorted({*merged.get("uncovered", ()), *differences.get("uncovered", ())})
        merged = overlay(merged, differences) | {"uncovered": refused}
    special = merged["special"]
    if not isinstance(special, dict):
        raise InputError("bad-table-value", file=name_of(table), key="special", detail=special)
    return merged | {"special": {name: rule for name, rule in special.items() if rule is not False}}


def _merged(selection: Selection) -> Raw:
    in_play = _in_play(selection)
    merged: Raw = {"special": {}}
    for folder, table in _layers(selection):
        raw = read_table(folder, table)
        if folder == "boards":
            raw = {key: value for key, value in raw.items() if key not in BOARD_KEYS}
            most = region_count(selection.board)
            regions = {n: min(most, size) for n, size in merged["limits"]["regions"].items()}
            merged = overlay(merged, {"limits": {"regions": regions}})
        if folder == "variants" and "base" in raw:
            raise InputError("unknown-table-key", file=name_of(table), key="base")
        if folder == "decks" and isinstance(table, UserTable):
            merged = overlay(merged, {"cites": {"deck": "new-plants-custom"}})
        for differences in _differences(raw, in_play, name_of(table)):
            merged = _laid_over(merged, differences, table)
    return merged


@lru_cache(maxsize=128)
def load_rules(selection: Selection = Selection()) -> RuleSet:  # noqa: B008
    board = name_of(selection.board)
    if selection.edition not in editions_of(selection.board):
        raise InputError(
            "uncovered-edition", "uncovered-combinations", board=board,
            editions=editions_of(selection.board),
        )  # fmt: skip
    rules = validated(RuleSet, _merged(selection), selection.files)
    rules._selection = selection
    if rules.uncovered == PLAYER_COUNTS:
        raise InputError(
            "uncovered", "uncovered-combinations", board=board, deck=name_of(selection.deck),
            variants=list(selection.variants),
        )  # fmt: skip
    if selection.own_tables():
        from pgref.tables.consistency import check_consistent

        check_consistent(rules, selection.files)
        _ = rules.cards, rules.board  # Each is checked as it is made.
    return rules

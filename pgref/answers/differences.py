"""What differs between two games, worked out from their tables."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations, groupby
from typing import Any, NamedTuple

from pgref.answers.answer import Answer, Context, context_of, standing_notes
from pgref.answers.assumptions import other_editions
from pgref.findings import finding
from pgref.tables import (
    FUELS,
    PLAYER_COUNTS,
    STEPS,
    RuleSet,
    Selection,
    UserTable,
    load_rules,
    shipped,
)
from pgref.tables.clauses import Clause, clauses
from pgref.tables.files import lineage
from pgref.tables.schema import FuelTrack


class Change(NamedTuple):
    """`before` or `after` is None where that game has no such thing."""

    # A key of the tables, such as `limits.end`; `part` is the fuel, card, city or link within it.
    key: str
    part: tuple[str, ...]
    # The player counts concerned; empty for all.
    players: tuple[int, ...]
    before: Any
    after: Any
    rule: str
    disputed: bool = False


class Diff(NamedTuple):
    """`gained` and `lost` are the clauses that hold in one of the two games only."""

    before: Context
    after: Context
    changes: list[Change]
    gained: list[str]
    lost: list[str]


# A key, its part, and its value in each game.
Pair = tuple[str, tuple[str, ...], Any, Any]

# Every key, in the order shown, with the clause that explains it.
# A `cites.` entry is the one that the tables name.
RULE_OF = {
    "start_money": "starting-resources",
    "houses": "components",
    "limits.regions": "cites.zone",
    "limits.zone_cities": "cites.zone",
    "deck.layout": "cites.deck",
    "deck.cards": "cites.deck",
    "deck.market": "cites.deck",
    "deck.top": "cites.deck",
    "deck.twins": "cites.deck",
    "limits.boxed": "cites.deck",
    "limits.boxed_plug": "cites.deck",
    "limits.boxed_socket": "cites.deck",
    "limits.boxed_plants": "cites.deck",
    "plants": "plant-card",
    "plant_market.size": "plant-market",
    "plant_market.on_sale": "plant-market",
    "plant_market.step3_size": "step3-market",
    "plant_market.remove_if_none_sold": "nobody-buys",
    "plant_market.remove_outgrown": "low-plant-removal-classic",
    "limits.max_plants": "plant-limit",
    "tokens": "components",
    "markets": "cites.fuel",
    "fuel.start": "cites.fuel",
    "fuel.prices": "fuel-market",
    "storage_firings": "storage-limit",
    "house_prices": "city-slots",
    "income": "income-table",
    "refill": "refill-table",
    "last_step": "first-game",
    "limits.step2": "cites.step2",
    "step2_phase": "step2-timing",
    "step2_before_step3": "step3-before-step2",
    "limits.end": "cites.end",
    "tie_break": "cites.tie_break",
    "cities": "components",
    "links": "cheapest-route",
}
CARD_KEYS = {
    "deck.cards", "deck.market", "deck.top", "deck.twins", "limits.boxed_plants",
}  # fmt: skip
_ABOUT_THE_RULES = {"cites", "inferred", "inferred_with", "uncovered", "special"}
_IN_PARTS = {"fuel", "refill", "plants", "tokens", "income"}


def _unread(rules: RuleSet) -> set[str]:
    """Keys that this game inherits from the base tables and never reads."""
    layout, two_rows = rules.deck.layout, "planned-market" not in rules.special
    is_read = {
        "limits.regions": not rules.limits.zone_cities,
        "limits.boxed": layout == "shuffled",
        "limits.boxed_plug": layout == "plug-and-socket",
        "limits.boxed_socket": layout == "plug-and-socket",
        "limits.step2": rules.last_step > 1,
        "deck.market": layout in ("shuffled", "plug-and-socket"),
        "deck.top": layout == "shuffled",
        "plant_market.size": two_rows,
        "plant_market.on_sale": two_rows,
    }
    return {"deck.cards", "deck.without", *(key for key, read in is_read.items() if not read)}


def _settings(rules: RuleSet) -> dict[str, Any]:
    """Every key that holds one value, or one for each player count."""
    settings: dict[str, Any] = {}
    for key, value in rules.model_dump(exclude=_ABOUT_THE_RULES | _IN_PARTS).items():
        inner = value.items() if isinstance(value, dict) else [("", value)]
        settings |= {f"{key}.{name}".rstrip("."): setting for name, setting in inner}
    unread = _unread(rules)
    return {k: v for k, v in settings.items() if k not in unread and v not in (None, (), {})}


def _setting_pairs(before: RuleSet, after: RuleSet) -> Iterator[Pair]:
    old, new = _settings(before), _settings(after)
    for key in (key for key in old | new if key in RULE_OF):
        yield key, (), old.get(key), new.get(key)
    for fuel in FUELS:
        yield "tokens", (fuel,), before.tokens.get(fuel), after.tokens.get(fuel)
    for powered in range(max(len(before.income), len(after.income))):
        yield "income", (str(powered),), before.income_for(powered), after.income_for(powered)


def _track_settings(track: FuelTrack | None) -> dict[str, Any]:
    track = track or FuelTrack(prices=(), start=0)
    return {
        "fuel.start": (track.start, track.prices[-track.start]) if track.start else None,
        "fuel.prices": track.prices or None,
    }


def _fuel_pairs(before: RuleSet, after: RuleSet) -> Iterator[Pair]:
    """`fuel.start` is the number of tokens and the price of the cheapest."""
    for market in after.markets:
        counterpart = market if market in before.markets else before.markets[0]
        for fuel in FUELS:
            old = _track_settings(before.tracks(counterpart).get(fuel))
            for key, new in _track_settings(after.tracks(market).get(fuel)).items():
                yield key, (market, fuel), old[key], new
        for step in STEPS:
            old_rows, new_rows = (
                {players: row[step - 1] for players, row in rows.items()}
                for rows in (before.refill[counterpart], after.refill[market])
            )
            yield "refill", (market, str(step)), old_rows, new_rows


def _only_in(ids: dict[str, Any], others: dict[str, Any]) -> tuple[str, ...] | None:
    return tuple(id_ for id_ in ids if id_ not in others) or None


def _card_pairs(before: RuleSet, after: RuleSet) -> Iterator[Pair]:
    yield "deck.cards", (), _only_in(before.cards, after.cards), _only_in(after.cards, before.cards)
    for id_ in before.cards:
        if id_ in after.cards:
            old, new = (rules.plants[id_] for rules in (before, after))
            yield (
                "plants",
                (id_,),
                (old.fuel, old.amount, old.cities),
                (new.fuel, new.amount, new.cities),
            )


def _board_pairs(before: RuleSet, after: RuleSet) -> Iterator[Pair]:
    """Only printings of one board can be compared city by city."""
    if before.in_play["board"].isdisjoint(after.in_play["board"]):
        return
    old, new = before.board.links, after.board.links
    yield "cities", (), _only_in(old, new), _only_in(new, old)
    for a, b in combinations(sorted(old.keys() & new.keys()), 2):
        yield "links", (a, b), old[a].get(b), new[a].get(b)


def _by_players(old: Any, new: Any) -> Iterator[tuple[tuple[int, ...], Any, Any]]:
    """Neighbouring player counts with the same values go together."""
    if not isinstance(old, dict) and not isinstance(new, dict):
        yield (), old, new
        return
    for values, run in groupby(PLAYER_COUNTS, lambda n: ((old or {}).get(n), (new or {}).get(n))):
        counts = tuple(run)
        yield (() if counts == PLAYER_COUNTS else counts), *values


def _rule_for(key: str, after: RuleSet, gained: list[Clause]) -> str:
    rule = RULE_OF[key]
    if rule.startswith("cites."):
        return str(getattr(after.cites, rule.removeprefix("cites.")))
    return next((clause.id for clause in gained if rule in clause.overrides), rule)


def _only_under(rules: RuleSet, other: RuleSet, players: int | None) -> list[Clause]:
    return [
        clause
        for clause in clauses().values()
        if clause.applies_to(rules, players) and not clause.applies_to(other, players)
    ]


def _changes(before: RuleSet, after: RuleSet, gained: list[Clause]) -> Iterator[Change]:
    disputed = before.board.disputed | after.board.disputed
    for pairs in (_setting_pairs, _fuel_pairs, _card_pairs, _board_pairs):
        for key, part, *values in pairs(before, after):
            for counts, old, new in _by_players(*values):
                if old != new:
                    rule = _rule_for(key, after, gained)
                    yield Change(key, part, counts, old, new, rule, frozenset(part) in disputed)


def _with_card_numbers(change: Change) -> Change:
    def shown(side: Any) -> Any:
        are_cards = change.key in CARD_KEYS and isinstance(side, tuple)
        return [int(id_) if id_.isdecimal() else id_ for id_ in side] if are_cards else side

    return change._replace(before=shown(change.before), after=shown(change.after))


def compare(before: RuleSet, after: RuleSet, players: int | None = None) -> Answer[Diff]:
    gained, lost = _only_under(after, before, players), _only_under(before, after, players)
    changes = [
        change._replace(players=(players,)) if players and change.players else change
        for change in _changes(before, after, gained)
        if not players or not change.players or players in change.players
    ]
    changes.sort(key=lambda change: list(RULE_OF).index(change.key))
    body = Diff(
        context_of(before),
        context_of(after),
        list(map(_with_card_numbers, changes)),
        [clause.id for clause in gained],
        [clause.id for clause in lost],
    )
    notes = standing_notes(before if before.inferred else after, ())
    return Answer("diff", body, after, notes=tuple(notes))


def between_editions(selection: Selection, players: int | None = None) -> Answer[Diff]:
    first, second = (load_rules(selection._replace(edition=e)) for e in shipped("editions"))
    return compare(first, second, players)


def base_board(board: str | UserTable) -> str | UserTable:
    """The board that this one is based on or, failing that, the base game's."""
    return [shipped("boards")[0], *lineage("boards", board)][-2]


def _against_base_game(selection: Selection, players: int | None) -> Answer[Diff]:
    """A board is set against the one that it is based on; anything else, against its board."""
    board = selection.board
    if selection == Selection(board, selection.edition):
        board = base_board(board)
    return compare(load_rules(Selection(board, selection.edition)), load_rules(selection), players)


def against_base_game(
    selection: Selection, players: int | None = None, defaults: Collection[str] = ()
) -> Answer[Diff]:
    """With "edition" among the `defaults`, a note names any edition where the differences differ."""
    found = _against_base_game(selection, players)
    notes = [
        finding("edition-differs", editions=[other.edition])
        for other in other_editions(found.rules, defaults)
        if _against_base_game(other.selection, players).body.changes != found.body.changes
    ]
    return replace(found, notes=(*found.notes, *notes))

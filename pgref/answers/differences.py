"""What differs between two games, worked out from their tables."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import BaseModel

from pgref.answers.answer import Alternative, Answer, Context, context_of, plain, standing_notes
from pgref.answers.assumptions import other_editions
from pgref.answers.lookups import Limits, setup
from pgref.engine.hooks import special_rules
from pgref.findings import Problem, finding
from pgref.tables import PLAYER_COUNTS, STEPS, RuleSet, Selection, UserTable, load_rules, shipped
from pgref.tables.board import Named
from pgref.tables.clauses import clauses
from pgref.tables.files import editions_of, lineage, name_of
from pgref.tables.schema import Card, FuelTrack, RuleTable


class Change(NamedTuple):
    """`before` or `after` is None where that game has no such thing."""

    # A key of the tables, such as `limits.end`; `part` is the fuel, card, city or link within it.
    key: str
    part: tuple[str, ...]
    # The player counts concerned; empty for all.
    players: tuple[int, ...]
    before: Any
    after: Any
    # Empty where no clause is known to explain it.
    rule: str
    disputed: bool = False


class Diff(NamedTuple):
    """`gained` and `lost` are the clauses that hold in one of the two games only."""

    before: Context
    after: Context
    changes: list[Change]
    gained: list[str]
    lost: list[str]
    # For a table that knows the first game and is about to play the second.
    briefing: bool = False
    # No source covers the Trust here, so two players are compared without it.
    without_trust: bool = False


# By key and part. A dict holds a value for each player count.
Settings = dict[tuple[str, tuple[str, ...]], Any]

# The clauses that explain each key, in the order shown; a `cites.` one is named by the tables.
# Any other key is compared all the same, and comes last.
_EXPLAINS = (
    ("starting-resources", "start_money"),
    ("components", "houses tokens cities"),
    ("cites.zone", "limits.regions limits.zone_cities zone_connected"),
    ("cites.fuel", "markets fuel_names fuel.start fuel.prices"),
    ("refill-table", "refill"),
    ("cites.deck", "deck deck.without deck.added limits.boxed_plants limits.boxed deck.twins"),
    ("cites.deck", "deck.steps set_up"),
    ("plant-card", "plants regional_plants plant_types.burns_extra plant_types.idle"),
    ("plant-market", "plant_market.size plant_market.on_sale"),
    ("step3-market", "plant_market.step3_size"),
    ("nobody-buys", "plant_market.remove_if_none_sold"),
    ("low-plant-removal-classic", "plant_market.remove_outgrown"),
    ("plant-limit", "limits.max_plants"),
    ("storage-limit", "storage_firings"),
    ("city-slots", "house_prices"),
    ("income-table", "income"),
    ("cites.step2", "last_step limits.step2"),
    ("step2-timing", "step2_phase"),
    ("step3-before-step2", "step2_before_step3"),
    ("cites.end", "limits.end"),
    ("cites.tie_break", "tie_break"),
    ("cheapest-route", "toll_on_arrival links"),
)
RULE_OF = {key: rule for rule, keys in _EXPLAINS for key in keys.split()}
# These say where the rules come from, or are compared by what they make the table do.
_NOT_AS_WRITTEN = """
    cites inferred inferred_with uncovered links_from_one_source
    special income refill fuel plants cities_start_step2
    limits.boxed_plug limits.boxed_socket deck.layout deck.cards deck.aside deck.market deck.top
    deck.never_boxed deck.upper deck.upper_size deck.plugs_on_top deck.under_plugs deck.step3_card
""".split()  # noqa: SIM905
_ONLY_FOR_SHOW = {*Named.model_fields, "x", "y", "only", "online", "disputed"}


def _leaves(value: Any, key: str, *part: str) -> Settings:
    """A model's fields extend the key, and a dict's keys extend the part."""
    found: Settings = {}
    if isinstance(value, FuelTrack):
        cheapest = value.prices[-value.start] if value.start else None
        found["fuel.start", part] = (value.start, cheapest) if value.start else None
        found["fuel.prices", part] = value.prices
    elif isinstance(value, BaseModel):
        face = ("fuel", "amount", "cities") if isinstance(value, Card) else ()
        if face:
            found[key, part] = [getattr(value, name) for name in face]
        for name in type(value).model_fields:
            inner = f"{key}.{name}".lstrip(".")
            if inner not in _NOT_AS_WRITTEN and name not in (*face, *_ONLY_FOR_SHOW):
                found |= _leaves(getattr(value, name), inner, *part)
    elif isinstance(value, dict) and not key.startswith("limits."):
        for name, item in value.items():
            found |= _leaves(item, key, *part, str(name))
    else:
        found[key, part] = value
    return found


def _set_up(row: Limits) -> Settings:
    by_back = (row.boxed_plug, row.boxed_socket)
    steps = [step for step in row.instructions if step.kind != "take-out"]
    explained = [step.rule for step in steps if step.rule]
    figures = ("regions", "zone_cities", "max_plants", "step2", "end", "boxed_plants")
    return {
        **{(f"limits.{name}", ()): getattr(row, name) or None for name in figures},
        ("limits.boxed", ()): by_back if any(by_back) else row.boxed_at_random,
        # Half a procedure would mislead, so the deck's is compared whole.
        ("deck.steps", ()): [step for step in steps if not step.rule],
        **{("set_up", (rule,)): [s for s in steps if s.rule == rule] for rule in explained},
    }


def _settings(rules: RuleSet, other: RuleSet, markets: tuple[str, ...]) -> Settings:
    """Cards and cities are compared in detail only where the other game has them too."""
    laid, found = setup(rules).body, Settings()
    for name in (name for name in RuleTable.model_fields if name not in _NOT_AS_WRITTEN):
        found |= _leaves(getattr(rules, name), name)
    found |= _leaves(
        {id_: rules.plants[id_] for id_ in rules.cards if id_ in other.cards}, "plants"
    )
    found["deck", ()] = name_of(rules.selection.deck)
    found["deck.without", ()], found["deck.added", ()] = laid.without, laid.added
    rows = {row.players: _set_up(row) for row in laid.table}
    for setting in {setting: None for row in rows.values() for setting in row}:
        found[setting] = {players: row.get(setting) for players, row in rows.items()}
    for powered in range(max(len(rules.income), len(other.income))):
        found["income", (str(powered),)] = rules.income_for(powered)
    for market in markets:
        own = market if market in rules.markets else rules.markets[0]
        found |= _leaves(rules.fuel[own], "fuel", market)
        for step in STEPS:
            column = {players: row[step - 1] for players, row in rules.refill[own].items()}
            found["refill", (market, str(step))] = column
    if not rules.in_play["board"].isdisjoint(other.in_play["board"]):
        both = rules.board.whole & other.board.whole
        found["cities", ()] = sorted(rules.board.whole - both)
        for city in sorted(both):
            found |= _leaves(rules.board.cities[city], "cities", city)
            ends = {
                b: cost for b, cost in rules.board.links[city].items() if b in both and b > city
            }
            found |= _leaves(ends, "links", city)
    return found


def _by_players(
    old: Any, new: Any, counts: list[int]
) -> Iterator[tuple[tuple[int, ...], Any, Any]]:
    """Neighbouring player counts with the same values go together."""
    if not isinstance(old, dict) and not isinstance(new, dict):
        yield (), old, new
        return
    values = {count: ((old or {}).get(count), (new or {}).get(count)) for count in counts}
    for _, run in groupby(counts, lambda count: plain(values[count])):
        players = tuple(run)
        yield (() if len(players) == len(counts) else players), *values[players[0]]


def _rule_for(key: str, after: RuleSet, gained: list[str]) -> str:
    rule = RULE_OF.get(key, "")
    if rule.startswith("cites."):
        return str(getattr(after.cites, rule.removeprefix("cites.")))
    return next((id_ for id_ in gained if rule in clauses()[id_].overrides), after.cites.of(rule))


def _table_changes(
    before: RuleSet, after: RuleSet, counts: list[int], gained: list[str]
) -> Iterator[Change]:
    old, new = _settings(before, after, after.markets), _settings(after, before, after.markets)
    disputed, rank = before.board.disputed | after.board.disputed, [*RULE_OF]
    differing = (setting for setting in new | old if old.get(setting) != new.get(setting))
    for key, part in sorted(differing, key=lambda s: [*rank, s[0]].index(s[0])):
        whole = key.rpartition(".")[0], part
        if (whole in old) != (whole in new):
            continue  # A detail of something that only one of the games has.
        for players, *sides in _by_players(old.get((key, part)), new.get((key, part)), counts):
            was, now = (side if side or side == 0 else None for side in sides)
            if plain(was) != plain(now) and (was or now or key == "links"):
                rule = part[0] if key == "set_up" else _rule_for(key, after, gained)
                yield Change(key, part, players, was, now, rule, frozenset(part) in disputed)


def _special_changes(before: RuleSet, after: RuleSet) -> Iterator[Change]:
    """A rule that comes or goes, then each parameter that its clause cannot be trusted to give."""
    old, new = ({rule.name: rule for rule in special_rules(rules)} for rules in (before, after))
    for name, rule in (old | new).items():
        if (name in old) != (name in new):
            yield Change("special", (name,), (), name in old, name in new, rule.clause)
        if name in new and (name in old or after.selection.own_tables()):
            was = _leaves(before.special.get(name, {}), "special", name)
            now = _leaves(after.special[name], "special", name)
            for setting in now | was:
                if was.get(setting) != now.get(setting):
                    yield Change(*setting, (), was.get(setting), now.get(setting), rule.clause)


def _only_under(rules: RuleSet, other: RuleSet, players: int | None) -> list[str]:
    return [
        id_
        for id_, clause in clauses().items()
        if clause.applies_to(rules, players) and not clause.applies_to(other, players)
    ]


def _trust_is_uncovered(rules: RuleSet) -> bool:
    return PLAYER_COUNTS[0] in rules.uncovered and "trust" in rules.special


def compare(before: RuleSet, after: RuleSet, players: int | None = None) -> Answer[Diff]:
    if players:
        before.require_covered(players)
        after.require_covered(players)
    covered = [n for n in PLAYER_COUNTS if n not in (*before.uncovered, *after.uncovered)]
    gained, lost = _only_under(after, before, players), _only_under(before, after, players)
    changes = [
        *_table_changes(before, after, [players] if players else covered, gained),
        *(c for c in _special_changes(before, after) if clauses()[c.rule].fits({}, players)),
    ]
    body = Diff(context_of(before, players), context_of(after, players), changes, gained, lost)
    notes = standing_notes(before if before.inferred else after, (), players=players)
    if not players and _trust_is_uncovered(after):
        notes.append(finding("uncovered-trust", "uncovered-combinations"))
    return Answer("diff", body, after, notes=tuple(notes))


def between_editions(selection: Selection, players: int | None = None) -> Answer[Diff]:
    """A board that was sold for one edition is set against the base game instead."""
    if len(editions_of(selection.board)) == 1:
        return against_base_game(selection, players)
    first, second = (load_rules(selection._replace(edition=e)) for e in shipped("editions"))
    return compare(first, second, players)


def base_board(board: str | UserTable) -> str | UserTable:
    """The board that this one is based on or, failing that, the base game's."""
    return [shipped("boards")[0], *lineage("boards", board)][-2]


def _against_base_game(selection: Selection, players: int | None) -> Answer[Diff]:
    """House rules are set against the game without them; all else, against the base game."""
    if selection.house_rules:
        return compare(
            load_rules(selection._replace(house_rules=None)), load_rules(selection), players
        )
    usual = Selection(base_board(selection.board), selection.edition)
    before, after = load_rules(usual), load_rules(selection)
    without_trust = players in (None, PLAYER_COUNTS[0]) and _trust_is_uncovered(after)
    sides = [
        load_rules(side._replace(variants=(*side.variants, *["no-trust"] * without_trust)))
        for side in (usual, selection)
    ]
    found = compare(sides[0], sides[1], players)
    body = found.body._replace(
        before=context_of(before, players), after=context_of(after, players), briefing=True,
        without_trust=without_trust,
    )  # fmt: skip
    return replace(found, body=body)


def against_base_game(
    selection: Selection, players: int | None = None, defaults: Collection[str] = ()
) -> Answer[Diff]:
    """With "edition" among the `defaults`, beside any edition where the differences differ."""
    found, others = _against_base_game(selection, players), []
    for rules in other_editions(found.rules, defaults):
        with suppress(Problem):
            other = _against_base_game(rules.selection, players)
            if plain(other.body.changes) != plain(found.body.changes) or other.body.without_trust:
                others.append(Alternative(rules.edition, (), other))
    return replace(found, alternatives=tuple(others))

"""A position or a record under other tables, and the edition that a record fits."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

from pgref.answers.assumptions import other_editions
from pgref.engine.corrections import with_fields, with_player_count
from pgref.engine.hooks import states_of
from pgref.engine.position import Position
from pgref.engine.replay import Audit, Record, audit
from pgref.engine.setup import opening_position, opening_stock
from pgref.findings import InputError, Problem
from pgref.tables import Plant, RuleSet

Auditor = Callable[[RuleSet], Audit]


def position_under(position: Position, rules: RuleSet) -> Position:
    """The same pieces under other tables, whose regions may hold other cities."""

    def cards(plants: tuple[Plant, ...] | None) -> tuple[Plant, ...] | None:
        return plants and tuple(rules.all_cards.get(plant.id, plant) for plant in plants)

    if rules is position.rules:
        return position
    board, zone = rules.board, position.zone
    if zone is not None:
        regions = position.rules.board.regions_of(zone)
        renamed = (c for c, city in board.cities.items() if city.only and city.region in regions)
        zone = (zone & board.whole).union(renamed)
    for state in {*states_of(position.rules)}.difference(states_of(rules)):
        position = state.on(position, None)
    players = tuple(player._replace(plants=cards(player.plants)) for player in position.players)
    moved = position._replace(
        rules=rules, zone=zone, players=players, market=cards(position.market)
    )
    # What the other tables keep is as it would be at the start of an auction, if this may be one.
    return moved._replace(special=with_fields(moved, {"phase": moved.phase or "auction"}).special)


def record_under(record: Record, rules: RuleSet) -> Record:
    if rules is record.start.rules:
        return record
    start = position_under(record.start, rules)
    if record.new_game:
        usual = opening_stock(record.start.rules)
        stated = {
            market: dict(stock.items() - usual[market].items())
            for market, stock in start.stock.items()
        }
        start = with_player_count(start._replace(stock=stated), start.player_count)
        start = opening_position(start)
    return record._replace(start=start)


def auditor(record: Record, *, need_zone: bool = False) -> Auditor:
    """Plays the record at most once under each set of tables."""
    return cache(lambda rules: audit(record_under(record, rules), need_zone=need_zone))


def _lines_that_fit(record: Record, audited: Auditor, rules: RuleSet) -> tuple[int, bool]:
    """How many are legal, the header included, and whether the next breaks a rule."""
    try:
        scenes = audited(rules).scenes
    except InputError as error:
        return 1 + [entry.line for entry in record.entries].index(error.line), False
    broken = bool(scenes[-1].faults)
    return len(scenes) - broken, broken


def ends_in_other_editions(record: Record, audited: Auditor) -> Iterator[Position]:
    """Where the moves are legal in an edition left open too, their prices may differ there."""
    for rules in other_editions(record.start.rules, record.defaults if record.entries else ()):
        with suppress(Problem):
            position, scenes = audited(rules)
            if not scenes[-1].faults:
                yield position


def in_fitting_edition(record: Record, audited: Auditor) -> Record:
    """Where nobody gave the edition, it is the one in which the record stays legal for longest."""
    if not record.entries and not record.new_game:
        return record
    settled = tuple(choice for choice in record.defaults if choice != "edition")
    for rules in other_editions(record.start.rules, record.defaults):
        with suppress(Problem):
            other = record_under(record, rules)
            theirs, broken = _lines_that_fit(record, audited, rules)
            ours, _ = _lines_that_fit(record, audited, record.start.rules)
            if theirs > ours:
                return other._replace(defaults=settled, inferred=(*record.inferred, "edition"))
            if ours > theirs and (broken or record.new_game):
                return record._replace(defaults=settled)
    return record

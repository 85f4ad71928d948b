"""A position or a record under other tables, and the edition that a record fits."""

from collections.abc import Iterator
from contextlib import suppress

from pgref.answers.assumptions import other_editions
from pgref.engine.check import regions_in
from pgref.engine.position import TRUST, Player, Position
from pgref.engine.replay import Record, audit
from pgref.engine.setup import opening_position, opening_stock
from pgref.findings import InputError, Problem
from pgref.tables import Plant, RuleSet


def position_under(position: Position, rules: RuleSet) -> Position:
    """The same pieces under other tables, whose regions may hold other cities."""

    def cards(plants: tuple[Plant, ...] | None) -> tuple[Plant, ...] | None:
        return plants and tuple(rules.all_cards.get(plant.id, plant) for plant in plants)

    if rules is position.rules:
        return position
    board, zone, discount = rules.board, position.zone, position.discount
    if zone is not None:
        regions = regions_in(position.rules.board, zone)
        renamed = (c for c, city in board.cities.items() if city.only and city.region in regions)
        zone = (zone & board.whole).union(renamed)
    market = cards(position.market)
    if not rules.has_discount or position.phase not in (None, "auction"):
        discount = False
    elif not position.rules.has_discount:
        discount = market[0] if market and not position.bought else None
    players = tuple(player._replace(plants=cards(player.plants)) for player in position.players)
    return position._replace(
        rules=rules, zone=zone, players=players, market=market, discount=discount
    )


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
        trust = (start.trust or Player(TRUST)) if rules.has_trust(start.player_count) else None
        start = opening_position(start._replace(stock=stated, trust=trust))
    return record._replace(start=start)


def _lines_that_fit(record: Record) -> tuple[int, bool]:
    """How many are legal, the header included, and whether the next breaks a rule."""
    try:
        scenes = audit(record).scenes
    except InputError as error:
        return 1 + [entry.line for entry in record.entries].index(error.line), False
    broken = bool(scenes[-1].faults)
    return len(scenes) - broken, broken


def ends_in_other_editions(record: Record) -> Iterator[Position]:
    """Where the moves are legal in an edition left open too, their prices may differ there."""
    for rules in other_editions(record.start.rules, record.defaults if record.entries else ()):
        with suppress(Problem):
            position, scenes = audit(record_under(record, rules))
            if not scenes[-1].faults:
                yield position


def in_fitting_edition(record: Record) -> Record:
    """Where nobody gave the edition, it is the one in which the record stays legal for longest."""
    if not record.entries and not record.new_game:
        return record
    settled = tuple(choice for choice in record.defaults if choice != "edition")
    for rules in other_editions(record.start.rules, record.defaults):
        with suppress(Problem):
            other = record_under(record, rules)
            theirs, broken = _lines_that_fit(other)
            ours, _ = _lines_that_fit(record._replace(entries=record.entries[:theirs]))
            if theirs > ours:
                return other._replace(defaults=settled, inferred=(*record.inferred, "edition"))
            if ours > theirs and (broken or record.new_game):
                return record._replace(defaults=settled)
    return record

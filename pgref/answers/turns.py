"""What happens next, and how a game starts."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.answer import Answer, ByMarket, Verdict
from pgref.answers.fuel import refill_conditions, with_plants_empty
from pgref.answers.game import Game, game_answer, require_none, under_assumptions
from pgref.answers.lookups import tables_assumed
from pgref.answers.zones import unsure_regions
from pgref.engine import agenda
from pgref.engine.auction import bidders_after
from pgref.engine.corrections import with_fields
from pgref.engine.ending import end_trigger
from pgref.engine.hooks import states_of
from pgref.engine.legal import choices, highest_bid
from pgref.engine.market import with_draw_owed
from pgref.engine.moves import Action, Pick
from pgref.engine.order import full_order, standings, still_to_act
from pgref.engine.outcome import Outcome
from pgref.engine.position import Auction, Position
from pgref.engine.replay import Record
from pgref.engine.steps import step2_trigger
from pgref.engine.zone import zone_faults, zone_is_open
from pgref.findings import Finding, InputError, Missing, finding
from pgref.notation.writing import Writer

# These bear on the whole answer, and not on its refill alone.
_BEYOND_THE_REFILL = ("step2-unchecked", "on-board", "inferred")


class Option(NamedTuple):
    verb: str
    move_: Action


class Turn(NamedTuple):
    """Who must do what. Bids are listed at their minimum, and builds one city at a time."""

    task: str | None = None
    player: str | None = None
    moves: Sequence[str] = ()
    options: Sequence[Option] = ()
    highest_bid: int | None = None
    auction: Auction | None = None


class Next(NamedTuple):
    phase: str | None
    round: int | None
    turn_: Turn
    triggers: list[Finding]
    ending: bool
    upkeep: list[Finding]
    # The fuel markets after the upkeep, as far as they are known.
    stock: ByMarket | None
    # What may change the refill in the upkeep.
    hints: Sequence[Finding] = ()


class NewRecord(NamedTuple):
    record: str
    to_add: list[str]


def _triggers(position: Position, notes: list[Finding]) -> list[Finding]:
    if position.phase in ("auction", "fuel", "over"):
        return []
    try:
        trigger = end_trigger(position) or step2_trigger(position)
    except Missing as missing:
        notes.append(missing.finding)
        return []
    return [trigger] if trigger else []


def _with_first_to_act(position: Position) -> Position:
    """Where the turn is not given, take the phase to be at its start."""
    if position.turn is not None or position.phase in (None, "over") or position.due:
        return position
    if position.auction:
        waiting = bidders_after(position, position.auction, position.auction.bidder)
    else:
        if position.order is None and position.phase != "build" and not position.unlisted:
            names = [standing.player.name for standing in standings(position)]
            position = position._replace(order=full_order(position, names))
        waiting = still_to_act(position)
    return (
        with_fields(position, {"turn": waiting[0], "acted": position.acted})
        if waiting
        else position
    )


def _verb(move: Action) -> str:
    return move.task if isinstance(move, Pick) else type(move).__name__.lower()


def _turn(position: Position) -> Turn:
    task, player, moves = choices(position)
    bidder = position.player(player) if player and task in ("open", "bid") else None
    return Turn(
        task,
        player,
        list(map(Writer(position.rules).move, moves)),
        [Option(_verb(move), move) for move in moves],
        highest_bid(position, bidder) if bidder else None,
        position.auction,
    )


def _turn_conditions(position: Position, turn: Turn) -> list[Finding]:
    """What the moves listed take for granted."""
    player, notes = position.player(turn.player or ""), []
    if turn.task in ("open", "bid", "fuel", "build") and player.money is None:
        notes.append(finding("cash-unchecked", player=player.name))
    if turn.task == "build" and unsure_regions(position, [position.cities_in_play]):
        notes.append(finding("whole-board"))
    return notes


def _next_move(game: Game) -> Answer[Next]:
    outcome = Outcome(with_draw_owed(game.position))
    agenda.run(outcome)
    position = outcome.position
    notes: list[Finding] = []
    if game.position.just_bought and any(player.plants is None for player in position.players):
        notes.append(finding("scrap-unchecked"))
    triggers, turn, upkeep, stock = _triggers(position, notes), Turn(), [], None
    ending = bool(triggers) and end_trigger(position) is not None
    hints: list[Finding] = []
    upkeep_only = position.phase == "power" and position.turn is None
    if position.phase == "power" and not position.due and not ending:
        try:
            preview = agenda.preview_upkeep(position)
        except Missing as missing:
            if upkeep_only and not triggers:
                raise
            notes.append(missing.finding)
        else:
            upkeep, stock = [e for e in preview.events if e not in triggers], preview.position.stock
            for note in refill_conditions(position) + tables_assumed(position.rules, game.defaults):
                if note not in upkeep:
                    (notes if note.kind in _BEYOND_THE_REFILL else hints).append(note)
        if not upkeep_only and any(event.kind == "shortage" for event in upkeep):
            hints.append(finding("fuel-still-to-burn"))
    if not upkeep_only:
        try:
            assumed = _with_first_to_act(position)
            if assumed.phase == "fuel" and assumed.turn:
                buyer, empty = with_plants_empty(assumed.player(assumed.turn))
                assumed = assumed.with_player(buyer)
                notes += empty
            turn = _turn(assumed)
            notes += [finding("turn-assumed")] * (assumed.turn != position.turn)
            notes += _turn_conditions(assumed, turn)
        except Missing:
            if not triggers:
                raise
    return game_answer(
        "next",
        game,
        Next(position.phase, position.round, turn, triggers, ending, upkeep, stock, hints),
        Verdict(player=turn.player),
        cites=[trigger.rule for trigger in triggers] or ["phase-directions"],
        notes={note.kind: note for note in notes}.values(),
        found=triggers + upkeep,
        zone=turn.task == "build",
    )


def next_move(game: Game) -> Answer[Next]:
    return under_assumptions(_next_move, game)


def new(record: Record, language: str = "en") -> Answer[NewRecord]:
    """The header of a fresh record, with what the table must still fill in."""
    start = record.start
    if not record.new_game:
        raise InputError("need-seating")
    require_none(zone_faults(start))
    outcome = Outcome(start._replace(due=("deal",)))
    with suppress(Missing):
        agenda.run(outcome)
    header = Position(
        start.rules, start.zone, start.player_count, start.players, seated=True,
        order=start.order, market=outcome.position.market, links=start.links,
    )  # fmt: skip
    # What a special rule has no opening value for, the table chooses before the game.
    chosen = [state for state in states_of(start.rules) if state.kind == "cities"]
    for state in chosen:
        header = state.on(header, state.of(start))
    zone_key = "cities" if start.rules.limits.zone_cities else "regions"
    wanted: dict[str, object] = {
        zone_key: zone_is_open(start),
        "market": header.market is None,
        "trust": start.dummy,
    }
    wanted |= {state.key: state.of(start) is None for state in chosen}
    text = Writer(start.rules, language).new_record(header)
    return Answer("new", NewRecord(text, [key for key in wanted if wanted[key]]), start.rules)

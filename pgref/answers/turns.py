"""What happens next, and how a game starts."""

from contextlib import suppress

from pgref.answers.answer import Answer, Data
from pgref.answers.fuel import fuel_notes, uranium_notes
from pgref.answers.game import Game, game_answer, require_none
from pgref.engine import agenda
from pgref.engine.auction import bidders_after
from pgref.engine.check import zone_faults
from pgref.engine.corrections import with_fields
from pgref.engine.ending import end_trigger
from pgref.engine.legal import Choices, choices, highest_bid
from pgref.engine.order import standings, still_to_act, with_trust
from pgref.engine.play import Play
from pgref.engine.position import Position
from pgref.engine.replay import Record
from pgref.engine.steps import step2_trigger
from pgref.findings import Finding, InputError, Missing, finding
from pgref.notation.writing import Writer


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
            position = position._replace(order=with_trust(position, names))
        waiting = still_to_act(position)
    return (
        with_fields(position, {"turn": waiting[0], "acted": position.acted})
        if waiting
        else position
    )


def _choice_data(position: Position, options: Choices) -> Data:
    writer = Writer(position.rules)
    bidding = options.task in ("open", "bid") and options.player is not None
    return {
        "task": options.task,
        "player": options.player,
        "moves": [writer.move(move) for move in options.moves],
        "options": [
            {"verb": type(move).__name__.lower(), **move._asdict()} for move in options.moves
        ],
        "highest_bid": highest_bid(position, position.player(options.player or ""))
        if bidding
        else None,
        "auction": position.auction,
    }


def next_move(game: Game) -> Answer:
    play = Play(game.position)
    agenda.run(play)
    position = play.position
    notes: list[Finding] = []
    triggers, upkeep = _triggers(position, notes), []
    ending = any(trigger.rule == position.rules.cites.end for trigger in triggers)
    data: Data = {
        "phase": position.phase,
        "round": position.round,
        "task": None,
        "player": None,
        "moves": [],
    }
    upkeep_only = position.phase == "power" and position.turn is None
    if position.phase == "power" and not position.due and not ending:
        try:
            upkeep = [e for e in agenda.preview_upkeep(position).events if e not in triggers]
        except Missing as missing:
            if upkeep_only and not triggers:
                raise
            notes.append(missing.finding)
        notes += (
            fuel_notes(position)
            + uranium_notes(position)
            + ([] if upkeep_only else [finding("fuel-still-to-burn")])
        )
    if not upkeep_only:
        try:
            assumed = _with_first_to_act(position)
            data |= _choice_data(assumed, choices(assumed))
            notes += [finding("turn-assumed")] * (assumed.turn != position.turn)
        except Missing:
            if not triggers:
                raise
    data |= {"triggers": triggers, "ending": ending, "upkeep": upkeep}
    cites = [trigger.rule for trigger in triggers] or ["phase-directions"]
    unique = list({note.kind: note for note in notes}.values())
    return game_answer(
        "next",
        game,
        data,
        cites=cites,
        notes=unique,
        found=triggers + upkeep,
        zone=data["task"] == "build",
    )


def new(record: Record, language: str = "en") -> Answer:
    """The header of a fresh record, with what the table must still fill in."""
    start = record.start
    if not record.new_game:
        raise InputError("need-seating")
    require_none(zone_faults(start))
    play = Play(start._replace(due=("deal",)))
    with suppress(Missing):
        agenda.run(play)
    header = Position(
        start.rules, start.zone, start.player_count, start.players, seated=True,
        order=start.order, market=play.position.market,
    )  # fmt: skip
    zone_key = "cities" if start.rules.limits.zone_cities else "regions"
    wanted = {zone_key: start.zone is None, "market": header.market is None, "trust": start.trust}
    data = {
        "record": Writer(start.rules, language).new_record(header),
        "to_add": [key for key, lacking in wanted.items() if lacking],
    }
    return Answer("new", data, start.rules)

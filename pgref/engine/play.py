"""Playing one move."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pgref.engine import agenda, auction, building, bureaucracy, fuel, scrapping
from pgref.engine import moves as m
from pgref.engine.corrections import correct, mark
from pgref.engine.draws import draw
from pgref.engine.hooks import special_tasks
from pgref.engine.outcome import Outcome
from pgref.engine.position import Phase, Position, need
from pgref.findings import Finding, Missing, Refusal

_ROUND: tuple[Phase, ...] = ("auction", "fuel", "build", "power")
_PHASE_OF: dict[type, Phase] = {
    m.Open: "auction",
    m.Bid: "auction",
    m.Win: "auction",
    m.Buy: "fuel",
    m.Build: "build",
    m.Power: "power",
}


def _pass(outcome: Outcome, move: m.Pass) -> None:
    position = outcome.position
    plants = position.player(move.player).plants
    if position.turn or (position.round == 1 and plants is None):
        need(position.phase, "phase")
    opening_round = position.phase is None and position.round == 1 and not plants
    if position.phase == "auction" or position.auction or opening_round:
        auction.pass_turn(outcome, move)
    elif position.phase == "power":
        bureaucracy.power(outcome, m.Power(move.player, ()))
    else:
        outcome.check_turn(move.player)
        rule = "no-build-required" if position.phase == "build" else "round-phases"
        outcome.tell("passed", rule, player=move.player)
        outcome.end_turn(move.player)


def _pick(outcome: Outcome, move: m.Pick) -> None:
    task = special_tasks(outcome.rules).get(move.task)
    for city in move.cities:
        position = outcome.position
        if task is None or position.due[:1] != (move.task,) or not (due := task.waits(position)):
            raise Refusal(f"no-{move.task}-due", "setting-up")
        if move.player != due.player and not position.is_dummy(move.player):
            outcome.fault("out-of-turn", task.clause, player=move.player, other=due.player)
        if city not in position.cities_in_play:
            raise Refusal("outside-zone", "no-route-outside-zone", city=city)
        task.takes(outcome, move.player, city)


_HANDLERS: dict[type, Callable[[Outcome, Any], None]] = {
    m.Open: auction.open_auction,
    m.Bid: auction.raise_bid,
    m.Win: auction.win,
    m.Pass: _pass,
    m.Buy: fuel.buy,
    m.Build: building.build,
    m.Power: bureaucracy.power,
    m.Scrap: scrapping.scrap,
    m.Discard: scrapping.discard,
    m.Draw: draw,
    m.Pick: _pick,
    m.Mark: mark,
    m.Correct: correct,
}


def special_fault(position: Position, move: m.Action) -> Finding | None:
    """What a special rule has against a move."""
    found = (rule.move_fault(position, move) for rule in position.special_rules)
    return next(filter(None, found), None)


def _apply(outcome: Outcome, move: m.Action) -> None:
    before, outcome.move_starts = outcome.position, len(outcome.events)
    running = before.auction and before.auction.plant
    if isinstance(move, m.Bid) and move.plant and move.plant != running:
        move = m.Open(move.player, move.plant, move.bid)
    outcome.object_to(special_fault(before, move))
    _HANDLERS[type(move)](outcome, move)
    for rule in before.special_rules:
        rule.after_move(outcome, move, before)
    if isinstance(move, m.Win | m.Scrap | m.Buy | m.Build | m.Mark):
        _forget_cities_powered(outcome, move.player)


def _forget_cities_powered(outcome: Outcome, name: str) -> None:
    if (player := outcome.position.player(name)).powers is not None:
        outcome.update(player._replace(powers=None))


def _draw_is_optional(position: Position) -> bool:
    """The table does not track the cards, or the deck may have run out."""
    if position.turn is None or position.market is None:
        return True
    return position.deck is None and (position.step == 3 or position.step3_card is not None)


def _clear_the_way(outcome: Outcome) -> None:
    """A turn cannot start while a draw, a scrap or a special rule's choice is owed."""
    agenda.run(outcome)
    while due := outcome.position.due:
        position = outcome.position
        if due[0] == "draw":
            if not _draw_is_optional(position):
                outcome.fault("draw-first", "draw-from-deck")
            outcome.change(deck=None)
        elif due[0] == "scrap" and (owner := scrapping.owes_scrap(position)):
            outcome.fault("scrap-first", "plant-limit", player=owner.name, plants=owner.plants)
        elif owed := (task := special_tasks(position.rules)[due[0]]).waits(position):
            outcome.fault(f"{owed.task}-first", task.clause, player=owed.player)
        outcome.change(due=due[1:])
        agenda.run(outcome)
    outcome.change(just_bought=None)


def _catch_up(outcome: Outcome, phase: Phase) -> None:
    """A forced move of the next phase shows that those still to act did nothing."""
    while (now := outcome.position).turn and now.phase == _ROUND[_ROUND.index(phase) - 1]:
        _apply(outcome, m.Pass(now.turn))
        _clear_the_way(outcome)


def _check_timing(outcome: Outcome, move: m.Turn) -> None:
    _clear_the_way(outcome)
    position, phase = outcome.position, _PHASE_OF.get(type(move))
    if position.phase == "over":
        raise Refusal("game-is-over", "end-finish-phase")
    now = "auction" if position.auction else position.phase
    if phase and now not in (None, phase):
        kind = "wrong-phase" if position.turn is None else "wrong-phase-turn"
        outcome.fault(kind, "round-phases", phase=now, other_phase=phase, other=position.turn)
        _catch_up(outcome, phase)


def _apply_out_of_phase(outcome: Outcome, move: m.Action) -> None:
    """Apply a forced move on its merits, leaving the turn where it was."""
    turn, phase = outcome.position.turn, outcome.position.phase
    outcome.change(turn=None, phase=None)
    _apply(outcome, move)
    outcome.change(turn=turn, phase=phase)


def settle(position: Position, *, forced: bool = False) -> Outcome:
    """Do what is due, as far as the known facts allow."""
    outcome = Outcome(position, forced=forced)
    with suppress(Missing):
        agenda.run(outcome)
    return outcome


def play(position: Position, move: m.Move) -> Outcome:
    """Play a move and all that follows from it. Raises `Refusal` or `Missing`."""
    action = m.action_of(move)
    outcome = Outcome(position, forced=isinstance(move, m.Force))
    if isinstance(action, m.Turn):
        _check_timing(outcome, action)
    elif isinstance(action, m.Draw):
        agenda.run(outcome)
    phase = _PHASE_OF.get(type(action))
    if phase and outcome.position.phase not in (None, phase):
        _apply_out_of_phase(outcome, action)
    else:
        _apply(outcome, action)
    # What follows a legal move may need facts that the move itself did not.
    with suppress(Missing):
        agenda.run(outcome)
    return outcome

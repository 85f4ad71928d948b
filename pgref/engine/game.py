"""Playing one move."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pgref.engine import agenda, auction, building, bureaucracy, fuel, scrapping, setup
from pgref.engine import moves as m
from pgref.engine.corrections import correct, mark
from pgref.engine.drawing import draw
from pgref.engine.play import Play
from pgref.engine.position import TRUST, Phase, Position, need
from pgref.findings import Missing, Refusal

_ROUND: tuple[Phase, ...] = ("auction", "fuel", "build", "power")
_PHASE_OF: dict[type, Phase] = {
    m.Open: "auction",
    m.Bid: "auction",
    m.Win: "auction",
    m.Buy: "fuel",
    m.Build: "build",
    m.Power: "power",
}


def _pass(play: Play, move: m.Pass) -> None:
    position = play.position
    plants = position.player(move.player).plants
    if position.phase is None and position.round == 1 and plants is None:
        need(position.phase, "phase")
    opening_round = position.phase is None and position.round == 1 and not plants
    if position.phase == "auction" or position.auction or opening_round:
        auction.pass_turn(play, move)
    elif position.phase == "power":
        bureaucracy.power(play, m.Power(move.player, ()))
    else:
        play.check_turn(move.player)
        rule = "no-build-required" if position.phase == "build" else "round-phases"
        play.tell("passed", rule, player=move.player)
        play.end_turn(move.player)


_HANDLERS: dict[type, Callable[[Play, Any], None]] = {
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
    m.Place: setup.place,
    m.Reserve: setup.reserve,
    m.Mark: mark,
    m.Correct: correct,
}


def _draw_is_optional(position: Position) -> bool:
    """The table does not track the cards, or the deck may have run out."""
    if position.turn is None or position.market is None:
        return True
    return position.deck is None and (position.step == 3 or position.step3_card is not None)


def _clear_the_way(play: Play) -> None:
    """A turn cannot start while a draw, a scrap or a starting house is owed."""
    agenda.run(play)
    while due := play.position.due:
        position = play.position
        if due[0] == "draw":
            if not _draw_is_optional(position):
                play.fault("draw-first", "draw-from-deck")
            play.change(deck=None)
        elif due[0] == "scrap" and (owner := scrapping.owes_scrap(position)):
            play.fault("scrap-first", "plant-limit", player=owner.name, plants=owner.plants)
        elif due[0] == "place":
            play.fault("place-first", "trust-houses", player=setup.next_to_place(position))
        else:
            name = setup.next_to_reserve(position)
            play.fault("reserve-first", "starting-city-option", player=name)
        play.change(due=due[1:])
        agenda.run(play)


def _catch_up(play: Play, phase: Phase) -> None:
    """A forced move of the next phase shows that those still to act did nothing."""
    while (now := play.position).turn and now.phase == _ROUND[_ROUND.index(phase) - 1]:
        _pass(play, m.Pass(now.turn))
        _clear_the_way(play)


def _check_timing(play: Play, move: m.Turn) -> None:
    _clear_the_way(play)
    position, phase = play.position, _PHASE_OF.get(type(move))
    if position.phase == "over":
        raise Refusal("game-is-over", "end-finish-phase")
    if position.trust and move.player == TRUST:
        raise Refusal("trust-does-not-move", "trust-order")
    now = "auction" if position.auction else position.phase
    if phase and now not in (None, phase):
        kind = "wrong-phase" if position.turn is None else "wrong-phase-turn"
        play.fault(kind, "round-phases", phase=now, other_phase=phase, other=position.turn)
        _catch_up(play, phase)


def _apply_out_of_phase(play: Play, move: m.Turn) -> None:
    """Apply a forced move on its merits, leaving the turn where it was."""
    turn, phase = play.position.turn, play.position.phase
    play.change(turn=None, phase=None)
    _HANDLERS[type(move)](play, move)
    play.change(turn=turn, phase=phase)


def settle(position: Position, *, forced: bool = False) -> Play:
    """Do what is due, as far as the known facts allow."""
    play = Play(position, forced=forced)
    with suppress(Missing):
        agenda.run(play)
    return play


def play(position: Position, move: m.Move) -> Play:
    """Play a move and all that follows from it. Raises `Refusal` or `Missing`."""
    action = m.action_of(move)
    played = Play(position, forced=isinstance(move, m.Force))
    if isinstance(action, m.Turn):
        _check_timing(played, action)
    elif isinstance(action, m.Draw):
        agenda.run(played)
    phase = _PHASE_OF.get(type(action))
    if isinstance(action, m.Turn) and phase and played.position.phase not in (None, phase):
        _apply_out_of_phase(played, action)
    else:
        _HANDLERS[type(action)](played, action)
    # What follows a legal move may need facts that the move itself did not.
    with suppress(Missing):
        agenda.run(played)
    return played

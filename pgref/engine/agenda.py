"""All that happens by itself between two moves.

A position's `due` lists tasks by name. They run in turn until one must wait for a move, such as a
draw or a scrap. A task may put further tasks ahead of the rest.
"""

from collections.abc import Callable
from contextlib import suppress

from pgref.engine import auction, bureaucracy, market, refill, setup, steps
from pgref.engine.ending import end_game, end_trigger
from pgref.engine.hooks import special_tasks, with_attached
from pgref.engine.order import reorder, still_to_act
from pgref.engine.outcome import Outcome
from pgref.engine.position import Phase, Position
from pgref.engine.scrapping import owes_scrap
from pgref.findings import Missing

_UPKEEP = ("refill", "market-update", "step3-card", "start-step3")
_AFTER: dict[str, tuple[str, ...]] = {
    "auction": ("close-market", "step3-card", "start-step3", "close-auction", "open-fuel"),
    "fuel": ("open-build",),
    "build": ("close-build",),
    "power": ("start-step2", *_UPKEEP, "new-round", "open-auction"),
}


def _next_turn(outcome: Outcome) -> None:
    position = outcome.position
    # With players left out of the order, neither the next turn nor the phase's end is known.
    if not (position.turn and position.order and position.phase) or position.unlisted:
        outcome.change(turn=None, acted=())
    elif not (waiting := still_to_act(position)):
        outcome.then(*_AFTER[position.phase])
    elif position.is_dummy(waiting[0]):
        outcome.change(acted=(*position.acted, waiting[0]))
        outcome.then("dummy-turn", "next-turn")
    else:
        outcome.change(turn=waiting[0])


def _open(outcome: Outcome, phase: Phase) -> None:
    outcome.change(phase=phase, acted=(), bought=(), passed=())
    for rule in outcome.position.special_rules:
        rule.phase_opens(outcome)


def _opens(phase: Phase, *first: str) -> Callable[[Outcome], None]:
    def open_phase(outcome: Outcome) -> None:
        if phase == "auction" and outcome.position.market == ():
            outcome.tell("no-auction", "deck-runs-out")
            outcome.then("open-fuel")
            return
        outcome.then("next-turn")
        _open(outcome, phase)
        outcome.then(*first)

    return open_phase


def _close_build(outcome: Outcome) -> None:
    if trigger := end_trigger(outcome.position):
        outcome.report(trigger)
        outcome.then("end-game")
        return
    step2 = ["start-step2"] if outcome.rules.step2_phase == "build" else []
    outcome.then("step3-card", *step2, "start-step3", "open-power")


def _close_scrap(outcome: Outcome) -> None:
    """While the buyer's plants are not known, a scrap stays possible until the next turn."""
    position = outcome.position
    if any(position.just_bought in (player.plants or ()) for player in position.players):
        outcome.change(just_bought=None)


TASKS: dict[str, Callable[[Outcome], None]] = {
    "deal": setup.deal,
    "next-turn": _next_turn,
    "dummy-turn": lambda outcome: None,
    "open-auction": _opens("auction"),
    "replace-sold": lambda outcome: outcome.then("draw"),
    "close-market": auction.close_market,
    "close-auction": auction.close_phase,
    "open-fuel": _opens("fuel"),
    "open-build": _opens("build"),
    "close-build": _close_build,
    "end-game": end_game,
    "open-power": _opens("power", "start-step2"),
    "outgrown": market.remove_outgrown,
    "refill": refill.refill,
    "market-update": bureaucracy.update_market,
    "new-round": bureaucracy.new_round,
    "reorder": lambda outcome: reorder(outcome, "player-order"),
    "start-step2": steps.start_step2,
    "step2-change": steps.change_market_for_step2,
    "step2-drawn": steps.after_step2_draw,
    "step3-card": steps.resolve_step3_card,
    "clear-step3-card": steps.clear_step3_card,
    "start-step3": steps.start_step3,
    # These two run once there is nothing left to wait for.
    "draw": lambda outcome: outcome.tell("deck-empty", "deck-runs-out"),
    "scrap": _close_scrap,
}
_WAITS: dict[str, Callable[[Position], object]] = {
    "draw": lambda position: position.deck is None or position.deck.size,
    "scrap": owes_scrap,
}


def run(outcome: Outcome) -> None:
    """Work through what is due. A task that lacks a fact raises `Missing` and stays due."""
    special = special_tasks(outcome.rules)
    while due := outcome.position.due:
        before, told, name = outcome.position, len(outcome.events), due[0]
        waits = _WAITS.get(name) or (special[name].waits if name in special else None)
        if waits and waits(before):
            return
        outcome.change(due=due[1:])
        try:
            (special[name].run if name in special else TASKS[name])(outcome)
        except Missing:
            outcome.position = before
            del outcome.events[told:]
            raise


def lead_up(position: Position, task: str) -> Outcome:
    """With what special rules do just before this task due, and nothing else."""
    attached = with_attached(position, (task,))
    return Outcome(position._replace(due=attached[: attached.index(task)]))


def before_refill(position: Position) -> Outcome:
    """What special rules do first, as far as it is known."""
    outcome = lead_up(position, "refill")
    with suppress(Missing):
        run(outcome)
    return outcome


def preview_upkeep(position: Position) -> Outcome:
    """The rest of phase 5 once everyone has powered, with each draw left to the table."""
    outcome = Outcome(position._replace(due=()))
    outcome.then(*_UPKEEP)
    if position.turn is None:
        _open(outcome, "power")
    outcome.then("start-step2")
    run(outcome)
    while outcome.position.due:
        outcome.tell("draw-now")
        outcome.unseen += 1
        outcome.change(due=outcome.position.due[1:])
        run(outcome)
    return outcome

"""All that happens by itself between two moves.

A position's `due` lists tasks by name. They run in turn until one must wait for a move: a draw,
a scrap or a starting house. A task may put further tasks ahead of the rest.
"""

from collections.abc import Callable

from pgref.engine import auction, bureaucracy, market, refill, setup, steps, trust
from pgref.engine.ending import end_game, end_trigger
from pgref.engine.order import still_to_act
from pgref.engine.play import Play
from pgref.engine.position import TRUST, Phase, Position
from pgref.engine.scrapping import owes_scrap
from pgref.findings import Missing

_UPKEEP = ("trust-fuel", "refill", "market-update", "step3-card", "start-step3")
_AFTER: dict[str, tuple[str, ...]] = {
    "auction": ("close-market", "step3-card", "start-step3", "close-auction", "open-fuel"),
    "fuel": ("open-build",),
    "build": ("close-build",),
    "power": ("start-step2", *_UPKEEP, "new-round", "open-auction"),
}


def _next_turn(play: Play) -> None:
    position = play.position
    # With players left out of the order, neither the next turn nor the phase's end is known.
    if (
        position.turn is None
        or position.order is None
        or position.phase is None
        or position.unlisted
    ):
        play.change(turn=None, acted=())
    elif not (waiting := still_to_act(position)):
        play.then(*_AFTER[position.phase])
    elif position.trust and waiting[0] == TRUST:
        trust.take_turn(play)
        play.then("next-turn")
    else:
        play.change(turn=waiting[0])


def _opens(phase: Phase, *tasks: str) -> Callable[[Play], None]:
    def open_phase(play: Play) -> None:
        play.change(phase=phase, acted=(), bought=(), passed=(), discount=False)
        play.then(*tasks, "next-turn")

    return open_phase


def _close_build(play: Play) -> None:
    if trigger := end_trigger(play.position):
        end_game(play, trigger)
    else:
        step2 = ["start-step2"] if play.rules.step2_phase == "build" else []
        play.then("step3-card", *step2, "start-step3", "open-power")


TASKS: dict[str, Callable[[Play], None]] = {
    "deal": setup.deal,
    "next-turn": _next_turn,
    "open-auction": auction.open_phase,
    "close-market": auction.close_market,
    "close-auction": auction.close_phase,
    "open-fuel": _opens("fuel"),
    "open-build": _opens("build"),
    "close-build": _close_build,
    "open-power": _opens("power", "start-step2", "top-up"),
    "top-up": lambda play: market.market_of(play.rules).open_phase5(play),
    "resize-market": market.resize,
    "outgrown": market.remove_outgrown,
    "refill": refill.refill,
    "market-update": bureaucracy.update_market,
    "new-round": bureaucracy.new_round,
    "start-step2": steps.start_step2,
    "step2-drawn": steps.after_step2_draw,
    "step3-card": steps.resolve_step3_card,
    "clear-step3-card": steps.clear_step3_card,
    "start-step3": steps.start_step3,
    "trust-plant": trust.take_plant,
    "trust-fuel": trust.return_fuel,
    # These four run once there is nothing left to wait for.
    "draw": lambda play: play.tell("deck-empty", "deck-runs-out"),
    "scrap": lambda play: play.change(just_bought=None),
    "place": lambda play: None,
    "reserve": lambda play: None,
}
_WAITS: dict[str, Callable[[Position], object]] = {
    "draw": lambda position: position.deck is None or position.deck.next_cards(),
    "scrap": owes_scrap,
    "place": setup.next_to_place,
    "reserve": setup.next_to_reserve,
}


def run(play: Play) -> None:
    """Work through what is due. A task that lacks a fact raises `Missing` and stays due."""
    while due := play.position.due:
        before, told, task = play.position, len(play.events), due[0]
        if task in _WAITS and _WAITS[task](before):
            return
        play.change(due=due[1:])
        try:
            TASKS[task](play)
        except Missing:
            play.position = before
            del play.events[told:]
            raise


def preview_upkeep(position: Position) -> Play:
    """The rest of phase 5 once everyone has powered, with each draw left to the table."""
    opening = ["top-up"] if position.turn is None else []
    play = Play(position._replace(due=("start-step2", *opening, *_UPKEEP)))
    run(play)
    while play.position.due:
        play.tell("draw-now")
        play.unseen += 1
        play.change(due=play.position.due[1:])
        run(play)
    return play

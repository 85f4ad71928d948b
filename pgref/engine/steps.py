"""The changes to Step 2 and Step 3."""

from collections.abc import Callable

from pgref.engine import market
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position, need
from pgref.findings import Finding, finding
from pgref.tables import STEP3

# The cities that reach a threshold with this many players, if any number does.
Threshold = Callable[[int], int | None]


def zone_is_full(position: Position) -> bool:
    """No city is left to build in during Step 1."""
    if any(player.unnamed_cities for player in position.players):
        return False
    houses, spaces = position.houses(), position.rules.spaces[1]
    return all(city in houses or not spaces[city] for city in position.cities_in_play)


def reaches(cities: int, threshold: int | None) -> bool:
    return threshold is not None and cities >= threshold


def threshold_reached(position: Position, limit: Threshold, kind: str, rule: str) -> Finding | None:
    """The leader, if their cities have reached the limit for this player count."""
    if not position.by_count(lambda count: reaches(position.most_cities, limit(count))):
        return None
    leader = max(position.players, key=lambda player: player.city_count)
    return finding(kind, rule, player=leader.name, cities=leader.city_count)


def step2_trigger(position: Position) -> Finding | None:
    rules = position.rules
    if need(position.step, "step") != 1 or position.step3_card:
        return None
    if rules.last_step == 1 or not rules.cities_start_step2:
        return None
    if reached := threshold_reached(position, rules.step2_at, "step2-triggered", rules.cites.step2):
        return reached
    rule = rules.cites.of("step2-all-cities-full")
    return finding("zone-full", rule) if zone_is_full(position) else None


def step_of_coming_refill(position: Position) -> int:
    """A Step that has been triggered may start before this round's refill."""
    if position.step3_card and position.phase != "power":
        return 3
    return 2 if step2_trigger(position) else need(position.step, "step")


def enter_step2(outcome: Outcome, rule: str) -> None:
    outcome.change(step=2)
    outcome.tell("step-starts", rule, step=2)
    outcome.then("step2-change", "step2-drawn")


def start_step2(outcome: Outcome) -> None:
    if trigger := step2_trigger(outcome.position):
        outcome.report(trigger)
        enter_step2(outcome, "step2-timing")


def change_market_for_step2(outcome: Outcome) -> None:
    market.replace_lowest(outcome, "step2-remove-lowest")


def after_step2_draw(outcome: Outcome) -> None:
    if outcome.position.step3_card:
        rule = outcome.rules.cites.of("step3-on-step2-draw")
        outcome.tell("step3-on-step2-draw", rule, inferred=True)


def step3_rule(position: Position) -> str:
    rules = {"auction": "step3-in-auction", "build": "step3-in-building"}
    return position.rules.cites.of(rules.get(position.phase or "", "step3-in-bureaucracy"))


def show_step3_card(outcome: Outcome) -> None:
    outcome.change(step3_card="shown")
    market.add(outcome, STEP3)
    known = outcome.position.phase is not None
    outcome.tell("step3-drawn", step3_rule(outcome.position) if known else "step3-trigger")


def step3_drawn(outcome: Outcome) -> None:
    position = outcome.position
    if outcome.rules.last_step < 3:
        outcome.tell("step3-set-aside", outcome.rules.cites.step2, inferred=True)
        outcome.then("draw")
        return
    show_step3_card(outcome)
    if position.deck and position.deck.size > len(position.deck.under):
        outcome.change(deck=position.deck.shuffled())
    outcome.tell("shuffle", step3_rule(position) if position.phase else "step3-trigger")
    if position.phase == "build" or (position.phase == "power" and not position.due):
        outcome.then("step3-card")
    elif position.phase == "auction":
        outcome.tell("step3-after-auction", step3_rule(position))
    elif position.phase is None:
        outcome.tell("step3-by-phase", "step3-trigger")


def resolve_step3_card(outcome: Outcome) -> None:
    if outcome.position.step3_card != "shown":
        return
    outcome.then("clear-step3-card")
    if need(outcome.position.step, "step") == 1:
        step2_first = outcome.rules.step2_before_step3
        kind = "step2-change-first" if step2_first else "step2-skipped"
        rule = outcome.rules.cites.of("step3-before-step2")
        outcome.tell(kind, rule, inferred=outcome.position.phase == "power")
        if step2_first:
            outcome.then("step2-change")


def clear_step3_card(outcome: Outcome) -> None:
    rule = step3_rule(outcome.position)
    market.take(outcome, STEP3)
    outcome.change(step3_card="cleared")
    outcome.tell("step3-card-leaves", rule)
    market.remove_lowest(outcome, rule)


def start_step3(outcome: Outcome) -> None:
    if outcome.position.step3_card:
        outcome.change(step=3, step3_card=None)
        outcome.tell("step-starts", step3_rule(outcome.position), step=3)

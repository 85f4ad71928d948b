"""The changes to Step 2 and Step 3."""

from pgref.engine.market import market_of, remove_lowest, replace_lowest, take
from pgref.engine.play import Play
from pgref.engine.position import Position, need
from pgref.findings import Finding, finding
from pgref.tables import STEP3


def zone_is_full(position: Position) -> bool:
    """No city is left to build in during Step 1."""
    counted = any(player.unnamed_cities for player in position.players)
    return not counted and position.houses().keys() >= position.cities_in_play


def threshold_reached(
    position: Position, limit: dict[int, int], kind: str, rule: str
) -> Finding | None:
    """The leader, if their cities have reached the limit for this player count."""
    if not position.by_count(lambda count: position.most_cities >= limit[count]):
        return None
    leader = max(position.players, key=lambda player: player.city_count)
    return finding(kind, rule, player=leader.name, cities=leader.city_count)


def step2_trigger(position: Position) -> Finding | None:
    rules = position.rules
    if need(position.step, "step") != 1 or position.step3_card or rules.last_step == 1:
        return None
    if reached := threshold_reached(
        position, rules.limits.step2, "step2-triggered", rules.cites.step2
    ):
        return reached
    return finding("zone-full", "step2-all-cities-full") if zone_is_full(position) else None


def step_of_coming_refill(position: Position) -> int:
    """A Step that has been triggered may start before this round's refill."""
    if position.step3_card and position.phase != "power":
        return 3
    return 2 if step2_trigger(position) else need(position.step, "step")


def start_step2(play: Play) -> None:
    if trigger := step2_trigger(play.position):
        play.events.append(trigger)
        play.change(step=2)
        play.tell("step-starts", "step2-timing", step=2)
        play.then("step2-drawn")
        replace_lowest(play, "step2-remove-lowest")


def after_step2_draw(play: Play) -> None:
    if play.position.step3_card:
        play.tell("step3-on-step2-draw", market_of(play.rules).step2_draw_rule, inferred=True)


def resolve_step3_card(play: Play) -> None:
    if play.position.step3_card != "shown":
        return
    play.then("clear-step3-card")
    if need(play.position.step, "step") == 1:
        step2_first = play.rules.step2_before_step3
        kind = "step2-change-first" if step2_first else "step2-skipped"
        play.tell(kind, "step3-before-step2", inferred=play.position.phase == "power")
        if step2_first:
            replace_lowest(play, "step3-before-step2")


def clear_step3_card(play: Play) -> None:
    market = market_of(play.rules)
    rule = market.step3_rule(play.position)
    take(play, STEP3)
    play.change(step3_card="cleared")
    play.tell("step3-card-leaves", rule)
    remove_lowest(play, rule)
    market.step3_cleared(play)


def start_step3(play: Play) -> None:
    if play.position.step3_card:
        play.change(step=3, step3_card=None)
        play.tell("step-starts", market_of(play.rules).step3_rule(play.position), step=3)

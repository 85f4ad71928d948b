"""Phase 5: firing plants for income, and the turn of the round."""

from pgref.engine.firing import Firing, burns_from_own_cards, can_fire, ways_to_fire
from pgref.engine.market import bury_highest, replace_lowest
from pgref.engine.moves import Power
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position, need
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Finding, Missing, Refusal


def income(position: Position, player: Player, powered: int) -> tuple[int, list[Finding]]:
    """The amount, and what special rules did to it."""
    amount, remarks = position.rules.income_for(powered), []
    for rule in position.special_rules:
        usual, amount = amount, rule.income(position, player, amount)
        if amount != usual:
            remarks.append(rule.effect(player=player.name, cities=player.city_count, usual=usual))
    return amount, remarks


def _check_plants(player: Player, move: Power) -> None:
    owned = player.need_plants()
    for index, plant in enumerate(move.plants):
        if plant not in owned:
            raise Refusal(
                "not-owned", "fire-own-plants", player=player.name, plant=plant, plants=owned
            )
        if plant in move.plants[:index]:
            raise Refusal("fired-twice", "fire-once", plant=plant)


def _ways_named(outcome: Outcome, move: Power, rule: str) -> list[Firing]:
    ways = ways_to_fire(move.plants)
    if move.burn is None:
        return ways
    if Firing(move.plants, move.burn) not in ways:
        outcome.fault(
            "wrong-burn", rule if any(ways[0].burn) else "eco-no-storage", tokens=move.burn,
            plants=move.plants, token_options=[way.burn for way in ways],
        )  # fmt: skip
    return [Firing(move.plants, move.burn)]


def _choose_firing(outcome: Outcome, player: Player, move: Power) -> Firing:
    changed = any(plant.fuel in outcome.rules.plant_types for plant in move.plants)
    rule = outcome.rules.cites.of("no-partial-firing") if changed else "no-partial-firing"
    ways, name = _ways_named(outcome, move, rule), player.name
    burns = [way.burn for way in ways]
    if player.fuel is None:
        if any(burns[0]):
            outcome.tell("fuel-unchecked", rule, player=name, token_options=burns)
        return ways[0] if len(ways) == 1 else Firing(move.plants, NO_TOKENS)
    owned, held = player.need_plants(), player.fuel
    if not (in_hand := [way for way in ways if held.covers(way.burn)]):
        raise Refusal(
            "not-enough-fuel", rule, player=name, tokens=held, plants=move.plants,
            token_options=burns,
        )  # fmt: skip
    legal = [way for way in in_hand if burns_from_own_cards(owned, held, way)]
    if len(legal) > 1:
        raise Missing("need-burn", "hybrid-mix", token_options=[way.burn for way in legal])
    if not legal:
        instead = [way.burn for way in ways_to_fire(move.plants) if can_fire(owned, held, way)]
        outcome.fault(
            "not-on-own-card", "fire-from-own-card", player=name, plants=move.plants,
            tokens=in_hand[0].burn, token_options=instead,
        )  # fmt: skip
    return (legal or in_hand)[0]


def power(outcome: Outcome, move: Power) -> None:
    player = outcome.position.player(move.player)
    outcome.check_turn(player.name)
    firing = Firing((), NO_TOKENS)
    if move.plants or move.burn:
        _check_plants(player, move)
        firing = _choose_firing(outcome, player, move)
    enough_cities = move.claim in (None, outcome.rules.income_for(firing.capacity))
    if firing.capacity and enough_cities and not player.knows_cities:
        powered = firing.capacity
        outcome.tell("cities-unchecked", player=player.name, cities=powered)
    else:
        powered = firing.powered(player)
    due, remarks = income(outcome.position, player, powered)
    rule = "income-table" if powered else "minimum-income"
    if move.claim not in (None, due):
        outcome.fault(
            "wrong-income" if move.plants else "wrong-least-income",
            remarks[0].rule if remarks else rule, player=player.name, powered=powered, income=due,
            claim=move.claim, capacity=firing.capacity, cities=player.city_count, remarks=remarks,
        )  # fmt: skip
    earned = due if move.claim is None else move.claim
    left = player.fuel and player.fuel.minus(firing.burn)
    outcome.update(player.earning(earned)._replace(fuel=left))
    outcome.tell("earned", rule, player=player.name, powered=powered, income=earned)
    outcome.events += remarks
    if any(firing.burn):
        outcome.tell("burnt", "burnt-fuel-to-supply", player=player.name, tokens=firing.burn)
    if powered >= len(outcome.rules.income):
        outcome.tell("income-capped", "income-above-20")
    outcome.end_turn(player.name)


def buries_a_plant(position: Position) -> bool:
    """Whether this phase 5 has the market update of Steps 1 and 2."""
    return not position.step3_card and need(position.step, "step") < 3


def update_market(outcome: Outcome) -> None:
    if buries_a_plant(outcome.position):
        bury_highest(outcome, "market-update")
    # A Step 3 card drawn as the phase opened takes the place of the usual update.
    elif not outcome.position.step3_card:
        replace_lowest(outcome, outcome.rules.cites.of("market-update"))


def new_round(outcome: Outcome) -> None:
    number = outcome.position.round
    if number is not None:
        outcome.change(round=number + 1)
        outcome.tell("round-starts", round=number + 1)
    outcome.then("reorder")

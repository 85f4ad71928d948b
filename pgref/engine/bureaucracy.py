"""Phase 5: firing plants for income, and the turn of the round."""

from pgref.engine.firing import Firing, burns_from_own_cards, can_fire, ways_to_fire
from pgref.engine.market import market_of
from pgref.engine.moves import Power
from pgref.engine.order import reorder
from pgref.engine.play import Play
from pgref.engine.position import Player
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Missing, Refusal


def _check_plants(player: Player, move: Power) -> None:
    owned = player.need_plants()
    for index, plant in enumerate(move.plants):
        if plant not in owned:
            raise Refusal(
                "not-owned", "fire-own-plants", player=player.name, plant=plant, plants=owned
            )
        if plant in move.plants[:index]:
            raise Refusal("fired-twice", "fire-once", plant=plant)


def _choose_firing(play: Play, player: Player, move: Power) -> Firing:
    held, ways = player.need_fuel(), ways_to_fire(move.plants)
    needs = {"plants": move.plants, "token_options": [way.burn for way in ways]}
    if move.burn is not None:
        if Firing(move.plants, move.burn) not in ways:
            rule = "no-partial-firing" if any(ways[0].burn) else "eco-no-storage"
            play.fault("wrong-burn", rule, tokens=move.burn, **needs)
        ways = [Firing(move.plants, move.burn)]
        needs["token_options"] = [move.burn]
    in_hand = [way for way in ways if held.covers(way.burn)]
    if not in_hand:
        raise Refusal(
            "not-enough-fuel", "no-partial-firing", player=player.name, tokens=held, **needs
        )
    owned = player.need_plants()
    legal = [way for way in in_hand if burns_from_own_cards(play.rules, owned, held, way)]
    if len(legal) > 1:
        raise Missing("need-burn", "hybrid-mix", token_options=[way.burn for way in legal])
    if not legal:
        instead = [
            way.burn for way in ways_to_fire(move.plants) if can_fire(play.rules, owned, held, way)
        ]
        play.fault(
            "not-on-own-card", "fire-from-own-card", player=player.name, plants=move.plants,
            tokens=in_hand[0].burn, token_options=instead,
        )  # fmt: skip
    return (legal or in_hand)[0]


def power(play: Play, move: Power) -> None:
    player = play.position.player(move.player)
    play.check_turn(player.name)
    firing = Firing((), NO_TOKENS)
    if move.plants or move.burn:
        _check_plants(player, move)
        firing = _choose_firing(play, player, move)
        player = player._replace(fuel=player.need_fuel().minus(firing.burn))
    powered = firing.powered(player)
    income = play.rules.income_for(powered)
    rule = "income-table" if powered else "minimum-income"
    if move.claim not in (None, income):
        play.fault(
            "wrong-income", rule, player=player.name, powered=powered, income=income,
            claim=move.claim, capacity=firing.capacity, cities=player.city_count,
        )  # fmt: skip
    earned = income if move.claim is None else move.claim
    play.update(player.earning(earned))
    if any(firing.burn):
        play.tell("burnt", "burnt-fuel-to-supply", player=player.name, tokens=firing.burn)
    play.tell("earned", rule, player=player.name, powered=powered, income=earned)
    if powered >= len(play.rules.income):
        play.tell("income-capped", "income-above-20")
    play.end_turn(player.name)


def update_market(play: Play) -> None:
    # A Step 3 card drawn as the phase opened takes the place of the usual update.
    if not play.position.step3_card:
        market_of(play.rules).close_phase5(play)


def new_round(play: Play) -> None:
    number = play.position.round
    if number is not None:
        play.change(round=number + 1)
        play.tell("round-starts", round=number + 1)
    reorder(play, "player-order")

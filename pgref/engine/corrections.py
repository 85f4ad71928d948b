"""Changes that are bookkeeping rather than play."""

from typing import Any

from pgref.engine.fuel import supply
from pgref.engine.moves import Correct, Mark
from pgref.engine.order import acting_order, with_trust
from pgref.engine.play import Play
from pgref.engine.position import TRUST, Position, need
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import InputError, Refusal
from pgref.tables import FUELS, STEP3


def _with_implied_facts(position: Position, *, new_turn: bool) -> Position:
    """Fill in what follows from the facts given."""
    if position.step is None and 1 in (position.round, position.rules.last_step):
        position = position._replace(step=1)
    if position.phase is None and position.auction:
        position = position._replace(phase="auction")
    if position.step3_card is None and STEP3 in (position.market or ()):
        position = position._replace(step3_card="shown")
    if position.order is not None:
        position = position._replace(order=with_trust(position, list(position.order)))
    if new_turn:
        position = _with_turn_implied(position)
    untouched = position.phase == "auction" and not position.bought and not position.acted
    table = position.rules.plant_market
    just_sold = len(position.market or ()) + 1 in (table.size, table.step3_size)
    if (
        position.discount is None
        and position.rules.has_discount
        and untouched
        and position.market
        and not just_sold
    ):
        position = position._replace(discount=position.market[0])
    return position


def _with_turn_implied(position: Position) -> Position:
    """Those ahead of the player to move have had their turn."""
    order = acting_order(position.order or (), position.phase)
    if position.turn not in order or position.phase is None:
        return position
    ahead = order[: order.index(position.turn)]
    if position.phase != "auction":
        return position._replace(acted=ahead)
    if position.auction:
        return position
    known = (*position.bought, *position.passed, TRUST)
    return position._replace(acted=tuple(name for name in ahead if name not in known))


def with_player_fields(position: Position, name: str, fields: dict[str, Any]) -> Position:
    """Each fuel may be given under its own name, which leaves the others as they were."""
    held = {fuel: count for fuel, count in fields.items() if fuel in FUELS}
    player = position.player(name)._replace(**{k: v for k, v in fields.items() if k not in held})
    if held:
        player = player._replace(fuel=(player.fuel or NO_TOKENS)._replace(**held))
    if player.plants is not None and player.fuel is None:
        player = player._replace(fuel=NO_TOKENS, fuel_assumed=True)
    return position.with_player(player)


def _with_supply(position: Position, counts: dict[str, int]) -> Position:
    """A counted supply shows how many tokens are with players that the position leaves out."""
    position = position._replace(fuel_elsewhere=NO_TOKENS)
    elsewhere = {fuel: supply(position, fuel) - count for fuel, count in counts.items()}
    for fuel, count in elsewhere.items():
        if count < 0:
            raise InputError(
                "supply-too-large", "components", fuel=fuel, most=supply(position, fuel)
            )
    return position._replace(fuel_elsewhere=Tokens(**elsewhere))


def with_fields(position: Position, given: dict[str, Any]) -> Position:
    """Set fields of the position. `future`, `out` and `supply` are parts of other fields."""
    fields = {key: value for key, value in given.items() if key in Position._fields}
    old = position.stock
    new = {market: old.get(market, {}) | now for market, now in fields.pop("stock", {}).items()}
    position = position._replace(stock=old | new, **fields)
    if "future" in given:
        current = need(position.market, "market")[: position.rules.plant_market.on_sale]
        position = position._replace(market=tuple(sorted((*current, *given["future"]))))
    if given.get("out"):
        position = position._replace(
            auction=need(position.auction, "auction")._replace(out=given["out"])
        )
    if "supply" in given:
        position = _with_supply(position, given["supply"])
    return _with_implied_facts(position, new_turn="turn" in given and "acted" not in given)


def _outdated_by(position: Position, fields: dict[str, Any]) -> dict[str, Any]:
    """What a correction makes untrue."""
    stale: dict[str, Any] = {}
    if fields.keys() & {"market", "future"} and "deal" not in position.due:
        stale["deck"] = None
    if fields.keys() & {"phase", "turn"}:
        stale["due"] = ()
    if fields.get("phase", position.phase) != position.phase:
        stale |= {"turn": None, "auction": None, "bought": (), "passed": (), "acted": ()}
    if "stock" in fields and not position.stock:
        stale["fuel_elsewhere"] = NO_TOKENS
    if fields.get("step") == 3:
        stale["step3_card"] = None
    return stale


def correct(play: Play, move: Correct) -> None:
    position = play.position
    if move.player is None:
        position = position._replace(**_outdated_by(position, move.fields))
        play.position = with_fields(position, move.fields)
    else:
        play.position = with_player_fields(position, move.player, move.fields)
    play.tell("corrected")


def mark(play: Play, move: Mark) -> None:
    for city in move.lifted:
        player = play.position.player(move.player)
        if city not in player.cities:
            raise Refusal("no-house-there", None, player=player.name, city=city)
        play.update(player._replace(cities=tuple(c for c in player.cities if c != city)))
        play.tell("house-lifted", player=player.name, city=city)
    for city in move.placed:
        player = play.position.player(move.player)
        if city in player.cities:
            raise Refusal("own-city", "one-house-per-city", player=player.name, city=city)
        if city not in play.position.cities_in_play:
            raise Refusal("outside-zone", "no-route-outside-zone", city=city)
        if len(owners := play.position.owners(city)) >= len(play.rules.house_prices):
            raise Refusal("city-full", "city-slots", city=city, players=owners, step=len(owners))
        play.update(player._replace(cities=(*player.cities, city)))
        play.tell("house-placed", player=player.name, city=city)

"""Changes that are bookkeeping rather than play."""

from collections.abc import Mapping
from typing import Any

from pgref.engine.deck import Deck
from pgref.engine.fuel import Level, supply, tokens_at
from pgref.engine.hooks import Holder, states_of
from pgref.engine.moves import Correct, Mark
from pgref.engine.order import acting_order, full_order
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position, need
from pgref.engine.setup import dummy_for
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import InputError, Refusal
from pgref.tables import FUELS, STEP3, RuleSet

Fields = Mapping[str, Any]


def _with_implied_facts(position: Position) -> Position:
    """Fill in what follows from the facts given."""
    if position.step is None and 1 in (position.round, position.rules.last_step):
        position = position._replace(step=1)
    if position.phase is None and position.auction:
        position = position._replace(phase="auction")
    if position.step3_card is None and STEP3 in (position.market or ()):
        position = position._replace(step3_card="shown")
    if position.order is not None:
        position = position._replace(order=full_order(position, position.order))
    if position.round == 1 and position.phase in ("auction", "fuel"):
        for player in position.players:
            position = position.with_player(player.with_cities(player.cities))
    # One card short, the market may only be waiting for a draw.
    drained = len(position.market or ()) < position.rules.plant_market.step3_size - 1
    if position.step == 3 and position.market is not None and drained and not position.due:
        position = position._replace(deck=position.deck or Deck())
    for rule in position.special_rules:
        position = rule.implied(position)
    return position


def implied_to_have_acted(position: Position) -> tuple[str, ...]:
    """Those ahead of the player to move have had their turn."""
    order = acting_order(position.order or (), position.phase)
    if position.turn not in order or position.phase is None or position.auction:
        return ()
    ahead = order[: order.index(position.turn)]
    if position.phase != "auction":
        return ahead
    known = (*position.bought, *position.passed)
    return tuple(name for name in ahead if name not in known and not position.is_dummy(name))


def _replaced(holder: Holder, rules: RuleSet, fields: Fields) -> Holder:
    """With those of the fields that are its own or a special rule's. None makes one unknown."""
    own = {
        key: holder._field_defaults[key] if value is None else value
        for key, value in fields.items()
        if key in holder._field_defaults
    }
    holder = holder._replace(**own)
    for state in states_of(rules):
        if state.key in fields and state.per_player == isinstance(holder, Player):
            holder = state.on(holder, fields[state.key])
    return holder


def with_player_fields(position: Position, name: str, fields: Fields) -> Position:
    """Each fuel may be given under its own name, which leaves the others as they were."""
    player = _replaced(position.player(name), position.rules, fields)
    if "cities" in fields and not fields.get("unnamed_cities"):
        player = player._replace(unnamed_cities=None)
        player = player if fields["cities"] is None else player.with_cities(player.cities)
    if held := {fuel: count for fuel, count in fields.items() if fuel in FUELS}:
        player = player._replace(fuel=(player.fuel or NO_TOKENS)._replace(**held))
    plants = player.plants
    if plants is not None and not any(plant.storage or plant.unsettled for plant in plants):
        player = player._replace(fuel=player.fuel or NO_TOKENS)
    return position.with_player(player)


def with_player_count(position: Position, count: int | None) -> Position:
    """A dummy joins or leaves with the count, and keeps what it has."""
    dummy = position.dummy
    if count is not None:
        dummy = (wanted := dummy_for(position.rules, count)) and (dummy or wanted)
    order = position.order and [name for name in position.order if not position.is_dummy(name)]
    seated = position.seated and count == len(position.players)
    position = position._replace(player_count=count, dummy=dummy, seated=seated)
    return position._replace(order=full_order(position, order) if order else None)


def _with_supply(position: Position, counts: Mapping[str, int]) -> Position:
    """A counted supply shows how many tokens are with players that the position leaves out."""
    position = position._replace(fuel_elsewhere=NO_TOKENS)
    elsewhere = {fuel: supply(position, fuel) - count for fuel, count in counts.items()}
    for fuel, count in elsewhere.items():
        if count < 0:
            most = supply(position, fuel)
            raise InputError("supply-too-large", "components", fuel=fuel, most=most)
    return position._replace(fuel_elsewhere=Tokens(**elsewhere))


def _with_stock(position: Position, stock: Mapping[str, Mapping[str, int | Level]]) -> Position:
    for market, levels in stock.items():
        counts = {
            fuel: tokens_at(position, market, fuel, level) if isinstance(level, Level) else level
            for fuel, level in levels.items()
        }
        position = position.with_stock({market: counts})
    return position


def with_fields(position: Position, given: Fields) -> Position:
    """Set fields of the position. `future`, `out` and `supply` are parts of other fields.

    A `stock` and `links` add to those that are there.
    """
    added = {key: given[key] for key in ("stock", "links") if given.get(key)}
    links = {frozenset(link[:2]): link for link in (*position.links, *added.get("links", ()))}
    position = position._replace(links=tuple(links.values()))
    position = _replaced(position, position.rules, {k: given[k] for k in given.keys() - added})
    if "future" in given:
        current = need(position.market, "market")[: position.rules.plant_market.on_sale]
        position = position._replace(market=tuple(sorted((*current, *given["future"]))))
    if given.get("out"):
        auction = need(position.auction, "auction")._replace(out=given["out"])
        position = position._replace(auction=auction)
    if "turn" in given and "acted" not in given:
        ordered = position._replace(order=position.order and full_order(position, position.order))
        position = position._replace(acted=implied_to_have_acted(ordered))
    # The spaces of a track may depend on the Step, which may itself be implied.
    position = _with_stock(_with_implied_facts(position), added.get("stock", {}))
    return _with_supply(position, given["supply"] or {}) if "supply" in given else position


def _outdated_by(position: Position, fields: Fields) -> dict[str, Any]:
    """What a correction makes untrue."""
    stale: dict[str, Any] = {}
    if fields.keys() & {"market", "future"} and "deal" not in position.due:
        stale["deck"] = None
    if "step" in fields and position.deck == Deck():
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


def _alters_firing(player: Player, fields: Fields) -> bool:
    """Giving a fact for the first time, or taking one back, changes nothing on the table."""
    given = {"fuel" if key in FUELS else key for key, value in fields.items() if value is not None}
    known = {"plants": player.plants is not None, "fuel": player.fuel is not None}
    known |= dict.fromkeys(("cities", "unnamed_cities"), player.knows_cities)
    return any(map(known.get, given))


def correct(outcome: Outcome, move: Correct) -> None:
    position, fields = outcome.position, move.fields
    if move.player is not None:
        outdated = {"powers": None} if _alters_firing(position.player(move.player), fields) else {}
        outcome.position = with_player_fields(position, move.player, outdated | dict(fields))
    elif "zone" in fields and position.rules.for_zone(fields["zone"]) != position.rules:
        raise InputError("regions-choose-plants")
    else:
        outcome.position = with_fields(position._replace(**_outdated_by(position, fields)), fields)
    outcome.tell("corrected")


def mark(outcome: Outcome, move: Mark) -> None:
    name = move.player
    for city in move.lifted:
        player = outcome.position.player(name)
        if city not in player.cities:
            raise Refusal("no-house-there", None, player=name, city=city)
        outcome.update(player.with_cities(other for other in player.cities if other != city))
        outcome.tell("house-lifted", player=name, city=city)
    for city in move.placed:
        player, owners = outcome.position.player(name), outcome.position.owners(city)
        if city in player.cities:
            raise Refusal("own-city", "one-house-per-city", player=name, city=city)
        if city not in outcome.position.cities_in_play:
            raise Refusal("outside-zone", "no-route-outside-zone", city=city)
        if len(owners) >= len(outcome.rules.spaces[3][city]):
            raise Refusal("city-full", "city-slots", city=city, players=owners, step=3)
        outcome.update(player.with_cities((*player.cities, city)))
        outcome.tell("house-placed", player=name, city=city)

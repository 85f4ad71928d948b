"""A new game: the opening position, the Trust's first houses and reserved cities."""

from pgref.engine.building import network
from pgref.engine.deck import Layout, as_plants, lay_out, twins_of
from pgref.engine.moves import Place, Reserve
from pgref.engine.order import with_trust
from pgref.engine.play import Play
from pgref.engine.position import TRUST, Player, Position, need
from pgref.engine.tokens import NO_TOKENS
from pgref.findings import Refusal
from pgref.tables import Plant, RuleSet


def opening_stock(rules: RuleSet) -> dict[str, dict[str, int]]:
    return {
        market: {fuel: track.start for fuel, track in rules.tracks(market).items()}
        for market in rules.markets
    }


def opening_position(header: Position) -> Position:
    """Fill in all that a header leaves to the set-up rules."""
    rules = header.rules
    rules.require_covered(len(header.players))
    players = tuple(
        Player(p.name, (), rules.start_money, (), NO_TOKENS, reserved=p.reserved)
        for p in header.players
    )
    order = with_trust(header, list(header.order or (player.name for player in players)))
    stock = opening_stock(rules)
    return header._replace(
        players=players,
        trust=header.trust and Player(TRUST, header.trust.cities, None, (), NO_TOKENS),
        round=1,
        step=1,
        phase="auction",
        order=order,
        turn=order[0],
        stock={market: stock[market] | header.stock.get(market, {}) for market in stock},
        discount=False,
        uranium_stopped=False,
        due=("place", "reserve", "deal", "open-auction"),
    )


def _could_open_with(layout: Layout, market: tuple[Plant, ...]) -> bool:
    ids = {plant.id for plant in market}
    sizes_agree = len(market) == len(ids) == layout.market_size
    return sizes_agree and all(len(ids & p.cards) == p.left for p in layout.market)


def deal(play: Play) -> None:
    rules, market = play.rules, play.position.market
    layout = lay_out(rules, need(play.position.player_count, "players"))
    certain = as_plants(rules, layout.certain_market())
    size = layout.market_size
    market = certain if market is None and len(certain) == size else need(market, "market")
    if _could_open_with(layout, market):
        play.change(deck=layout.deck.without(plant.id for plant in market))
    elif len(certain) == size:
        play.fault("wrong-opening-market", rules.cites.deck, plants=certain)
    else:
        play.fault("impossible-opening-market", rules.cites.deck, plants=market, count=size)
    play.change(market=market)
    if rules.deck.layout == "paired":
        first_seen = sorted(twin for plant in market for twin in twins_of(rules, plant))
        play.change(open_pile=tuple(first_seen), to_box=layout.boxed)


def next_to_place(position: Position) -> str | None:
    """Who places the Trust's next starting house."""
    if position.trust is None or position.rules.trust is None:
        return None
    names = need([name for name in position.order or () if name != TRUST] or None, "player-lines")
    turns = enumerate(position.rules.trust.placing)
    placers = [names[turn % len(names)] for turn, houses in turns for _ in range(houses)]
    return next(iter(placers[position.trust.city_count :]), None)


def next_to_reserve(position: Position) -> str | None:
    if not position.rules.reserve_first_city:
        return None
    names = (name for name in position.order or () if name != TRUST)
    return next((name for name in names if position.player(name).reserved is None), None)


def unclaimed_cities(position: Position) -> list[str]:
    taken = {*position.houses(), *(player.reserved for player in position.players)}
    return [city for city in network(position).cities if city not in taken]


def trust_sites(position: Position) -> list[str]:
    placed, costs = position.player(TRUST).cities, network(position)
    if placed:
        return [city for city in unclaimed_cities(position) if costs.links[city].keys() & placed]
    # A city that the zone cuts off leaves the other houses nowhere to go.
    return [city for city in unclaimed_cities(position) if costs.links[city]]


def _check_claim(play: Play, name: str, city: str, task: str, due: str | None, rule: str) -> None:
    position = play.position
    if due is None or position.due[:1] != (task,):
        raise Refusal(f"no-{task}-due", rule)
    if name not in (due, TRUST):
        play.fault("out-of-turn", rule, player=name, other=due)
    if city not in position.cities_in_play:
        raise Refusal("outside-zone", "no-route-outside-zone", city=city)
    if city not in unclaimed_cities(position):
        raise Refusal("city-claimed", rule, city=city)


def place(play: Play, move: Place) -> None:
    for city in move.cities:
        position = play.position
        _check_claim(play, move.player, city, "place", next_to_place(position), "trust-houses")
        if city not in (sites := trust_sites(position)):
            play.fault("not-adjoining", "trust-houses", city=city, city_options=sites)
        trust = position.player(TRUST)
        play.update(trust._replace(cities=(*trust.cities, city)))
        play.tell("trust-starts", "trust-houses", city=city)


def reserve(play: Play, move: Reserve) -> None:
    due = next_to_reserve(play.position)
    _check_claim(play, move.player, move.city, "reserve", due, "starting-city-option")
    play.update(play.position.player(move.player)._replace(reserved=move.city))
    play.tell("city-reserved", "starting-city-option", player=move.player, city=move.city)

"""The Trust: a third hand for two players, with houses and plants but no money."""

from pgref.engine.fuel import on_market, restocked
from pgref.engine.market import market_of, take
from pgref.engine.play import Play
from pgref.engine.position import TRUST, Position
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.tables import FUELS


def take_plant(play: Play) -> None:
    trust, table = play.position.trust, play.rules.trust
    if trust is None or table is None:
        return
    market, position = market_of(play.rules), play.position
    on_sale, owned = market.on_sale(position), trust.need_plants()
    replaced = market.replaces_sales(position)
    # In round 1, the other player must still find a plant to buy.
    if len(on_sale) <= (position.round == 1 and not replaced):
        return
    plant = on_sale[-1]
    if len(owned) >= table.max_plants:
        if plant < owned[0]:
            play.tell("trust-keeps", "trust-takes-plant", plant=plant, other_plant=owned[0])
            return
        play.tell("scrapped", "trust-takes-plant", player=TRUST, plant=owned[0])
        owned = owned[1:]
    play.update(trust._replace(plants=tuple(sorted((*owned, plant)))))
    take(play, plant)
    play.tell("trust-takes", "trust-takes-plant", plant=plant, inferred=market.leaves_gaps)
    if replaced:
        play.then("draw")


def _one_firing_from(position: Position, market: str) -> Tokens:
    """Hybrids come last and alternate, coal first, taking the other fuel when one runs out."""
    plants = position.player(TRUST).need_plants()
    taken: dict[str, int] = dict.fromkeys(FUELS, 0)
    for plant in sorted(plants, key=lambda plant: plant.fuel == "hybrid"):
        for token in range(plant.amount):
            by_turns = ("oil", "coal") if token % 2 else ("coal", "oil")
            for fuel in by_turns if plant.fuel == "hybrid" else (plant.fuel,):
                if taken[fuel] < on_market(position, market, fuel):
                    taken[fuel] += 1
                    break
    return Tokens(**taken)


def _take_fuel(play: Play) -> None:
    position, markets = play.position, play.rules.markets
    offers = {market: _one_firing_from(position, market) for market in reversed(markets)}
    market = max(offers, key=lambda market: sum(offers[market]))
    tokens, trust = offers[market], position.player(TRUST)
    play.position = restocked(position, market, NO_TOKENS.minus(tokens).present())
    play.update(trust._replace(fuel=trust.need_fuel().plus(tokens)))
    play.tell("trust-fuel", "trust-fuel", tokens=tokens, market=market, inferred=len(markets) > 1)


def return_fuel(play: Play) -> None:
    trust = play.position.trust
    if trust and trust.fuel and any(trust.fuel):
        play.update(trust._replace(fuel=NO_TOKENS))
        play.tell("trust-returns", "trust-fuel", tokens=trust.fuel)


def take_turn(play: Play) -> None:
    if play.position.phase == "fuel":
        _take_fuel(play)
    play.change(acted=(*play.position.acted, TRUST))


def follow_house(play: Play, city: str) -> None:
    """A player has just connected an empty city."""
    trust, table = play.position.trust, play.rules.trust
    if trust and table and trust.city_count < table.houses:
        play.update(trust._replace(cities=(*trust.cities, city)))
        play.tell("trust-house", "trust-houses", city=city)

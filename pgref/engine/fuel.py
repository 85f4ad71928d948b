"""Phase 3: buying fuel."""

from collections.abc import Iterator
from typing import NamedTuple

from pgref.engine.firing import can_fire, every_firing
from pgref.engine.moves import Buy
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.engine.storage import storage
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing, Refusal


class Purchase(NamedTuple):
    price: int
    market: str
    tokens: Tokens


def on_market(position: Position, market: str, fuel: str) -> int:
    if fuel not in position.rules.fuel[market]:
        return 0
    try:
        return position.stock[market][fuel]
    except KeyError:
        raise Missing("need-fuel", fuel=fuel, market=market) from None


def supply(position: Position, fuel: str) -> int:
    """The tokens that are not known to be anywhere else."""
    rules = position.rules
    held = sum((player.fuel or NO_TOKENS).of(fuel) for player in position.everyone)
    for_sale = sum(stock.get(fuel, 0) for stock in position.stock.values())
    in_box = next(total for name, total in rules.tokens.items() if name == fuel)
    return in_box - held - for_sale - position.fuel_elsewhere.of(fuel)


def prices_on_offer(position: Position, market: str, fuel: str) -> list[int]:
    """The price of each token that can be bought, cheapest first."""
    track = position.rules.tracks(market).get(fuel)
    if track is None:
        return []
    prices = list(track.prices[max(0, len(track.prices) - on_market(position, market, fuel)) :])
    if track.supply_price is not None:
        prices += [track.supply_price] * supply(position, fuel)
    return prices


def restocked(position: Position, market: str, change: dict[str, int]) -> Position:
    stock = dict(position.stock.get(market, {}))
    for fuel, count in change.items():
        if fuel in stock:
            stock[fuel] = max(0, stock[fuel] + count)
    return position._replace(stock={**position.stock, market: stock})


def quote(position: Position, market: str, tokens: Tokens) -> dict[str, list[int]]:
    """What each token would cost."""
    prices: dict[str, list[int]] = {}
    for fuel, wanted in tokens.present().items():
        offer = prices_on_offer(position, market, fuel)
        if fuel not in position.rules.fuel[market]:
            raise Refusal("not-sold-here", "korea-one-market", fuel=fuel, market=market)
        if wanted > len(offer):
            raise Refusal("sold-out", "fuel-sold-out", fuel=fuel, count=len(offer), wanted=wanted)
        prices[fuel] = offer[:wanted]
    return prices


def _purchase(position: Position, market: str, tokens: Tokens) -> Purchase | None:
    try:
        return Purchase(sum(map(sum, quote(position, market, tokens).values())), market, tokens)
    except Refusal:
        return None


def legal_purchases(position: Position, player: Player) -> Iterator[Purchase]:
    room, held = storage(position.rules, player.need_plants()), player.need_fuel()
    for market in position.rules.markets:
        for tokens in room.spare(held).subsets():
            if any(tokens) and room.fits(held.plus(tokens)):
                purchase = _purchase(position, market, tokens)
                if purchase and player.may_afford(purchase.price):
                    yield purchase


def cheapest_by_capacity(position: Position, player: Player) -> dict[int, Purchase]:
    """For each number of cities that the plants could then power, the cheapest purchase."""
    rules, owned, held = position.rules, player.need_plants(), player.need_fuel()
    room = storage(rules, owned)
    cheapest: dict[int, Purchase] = {}
    for firing in every_firing(owned):
        lacking = firing.burn.beyond(held)
        after = held.plus(lacking)
        if room.fits(after) and can_fire(rules, owned, after, firing):
            for market in rules.markets:
                if purchase := _purchase(position, market, lacking):
                    cheapest[firing.capacity] = min(
                        purchase, cheapest.get(firing.capacity, purchase)
                    )
    return dict(sorted(cheapest.items()))


def check_storage(play: Play, player: Player, tokens: Tokens) -> None:
    room, held = storage(play.rules, player.need_plants()), player.need_fuel()
    if room.fits(held.plus(tokens)):
        return
    spare = room.spare(held)
    for fuel, wanted in tokens.present().items():
        if not room.spare(NO_TOKENS).of(fuel):
            play.fault("no-plant-for", "storage-limit", player=player.name, fuel=fuel)
            return
        if wanted > spare.of(fuel):
            play.fault(
                "no-room", "storage-limit", player=player.name, fuel=fuel, wanted=wanted,
                room=spare.of(fuel), tokens=held, plants=player.plants,
            )  # fmt: skip
            return
    together = room.single.coal + room.single.oil + room.hybrid - held.coal - held.oil
    wanted = tokens.coal + tokens.oil
    play.fault("no-shared-room", "storage-limit", player=player.name, wanted=wanted, room=together)


def choose_market(position: Position, move: Buy) -> str:
    market, markets = move.market, position.rules.markets
    if move.second_market:
        raise Refusal("two-markets", "korea-one-market")
    wanted = move.tokens.present().keys()
    sellers = [name for name in markets if wanted <= position.rules.fuel[name].keys()] or markets
    if market is None and len(sellers) > 1:
        raise Missing("need-from", "korea-one-market", market_options=sellers)
    return market or sellers[0]


def buy(play: Play, move: Buy) -> None:
    position = play.position
    player = position.player(move.player)
    play.check_turn(player.name)
    if not move.second_market:
        check_storage(play, player, move.tokens)
    market = choose_market(position, move)
    prices = quote(position, market, move.tokens)
    price = sum(map(sum, prices.values()))
    if move.claim not in (None, price):
        play.fault(
            "wrong-fuel-price", "fuel-price-per-token", price=price, claim=move.claim, prices=prices
        )
    paid = price if move.claim is None else move.claim
    play.check_cash(player, paid, "cannot-afford", "pay-in-full")
    play.update(player.earning(-paid)._replace(fuel=player.need_fuel().plus(move.tokens)))
    play.position = restocked(play.position, market, NO_TOKENS.minus(move.tokens).present())
    play.tell(
        "fuel-bought", "fuel-price-per-token", player=player.name, tokens=move.tokens, price=paid,
        prices=prices,
    )  # fmt: skip
    for fuel in prices:
        if (stored := move.tokens.of(fuel) - on_market(position, market, fuel)) > 0:
            play.tell("from-supply", "usa-coal-storage", fuel=fuel, count=stored)
    play.end_turn(player.name)

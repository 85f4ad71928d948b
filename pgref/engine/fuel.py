"""Phase 3: buying fuel."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pgref.engine.firing import can_fire, every_firing
from pgref.engine.moves import Buy
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.storage import storage
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Finding, InputError, Missing, Refusal, finding


class Purchase(NamedTuple):
    price: int
    market: str
    tokens: Tokens


class Bill(NamedTuple):
    # What each token costs, by fuel.
    prices: dict[str, list[int]]
    # What special rules did to those prices.
    remarks: list[Finding]

    @property
    def total(self) -> int:
        return sum(map(sum, self.prices.values()))


class Level(NamedTuple):
    """A track told by its cheapest token: `count` lie at this price, or the space is full."""

    price: int
    count: int | None = None  # type: ignore[assignment]


def spaces(position: Position, market: str, fuel: str) -> Sequence[int]:
    """The price of each place on a track, cheapest first. Tokens fill it from the dear end."""
    track = position.rules.tracks(market).get(fuel)
    prices: Sequence[int] = track.prices if track else ()
    for rule in position.special_rules:
        prices = rule.fuel_spaces(position, fuel, prices)
    return prices


def tokens_at(position: Position, market: str, fuel: str, level: Level) -> int:
    prices, (price, count) = spaces(position, market, fuel), level
    if not (room := prices.count(price)):
        raise InputError("no-such-space", "fuel-market", fuel=fuel, price=price)
    if count is not None and count > room:
        raise InputError("space-overfull", "fuel-market", fuel=fuel, price=price, room=room)
    return sum(other > price for other in prices) + (room if count is None else count)


def on_market(position: Position, market: str, fuel: str) -> int:
    if not spaces(position, market, fuel):
        return 0
    try:
        return position.stock[market][fuel]
    except KeyError:
        raise Missing("need-fuel", fuel=fuel, market=market) from None


def prices_shown(position: Position, market: str, fuel: str) -> list[int]:
    """The space that each token lies on, cheapest first."""
    count = on_market(position, market, fuel)
    return list(spaces(position, market, fuel)[-count:]) if count else []


def supply(position: Position, fuel: str) -> int:
    """The tokens that are not known to be anywhere else."""
    held = sum((player.fuel or NO_TOKENS).of(fuel) for player in position.everyone)
    for_sale = sum(stock.get(fuel, 0) for stock in position.stock.values())
    in_box = next(total for name, total in position.rules.tokens.items() if name == fuel)
    return in_box - held - for_sale - position.fuel_elsewhere.of(fuel)


def restocked(position: Position, market: str, change: dict[str, int]) -> Position:
    stock = position.stock.get(market, {})
    counts = {fuel: max(0, stock[fuel] + added) for fuel, added in change.items() if fuel in stock}
    return position.with_stock({market: counts}) if counts else position


def _bill(
    position: Position, market: str, tokens: Tokens, buyer: Player | None, step: int | None
) -> Bill:
    """`step` is the one that remarks may name: the position's own may only be supposed."""
    bill = Bill({}, [])
    for fuel, wanted in tokens.present().items():
        if not spaces(position, market, fuel):
            clause = position.rules.cites.of("fuel-sold-out")
            raise Refusal("not-sold-here", clause, fuel=fuel, market=market)
        offer, printed = (
            prices_shown(position, market, fuel),
            position.rules.tracks(market)[fuel].prices,
        )
        for rule in position.special_rules:
            if rule.fuel_spaces(position, fuel, printed) != printed:
                bill.remarks.append(rule.effect(fuel=fuel))
            usual, offer = offer[:wanted], rule.fuel_offer(position, buyer, fuel, offer)
            if changed := sum(a != b for a, b in zip_longest(usual, offer[:wanted])):
                remark = rule.effect(fuel=fuel, count=changed, usual=usual, step=step)
                if len(offer) < len(usual):
                    raise Refusal(remark.kind, remark.rule, price=usual[len(offer)], **remark.facts)
                bill.remarks.append(remark)
        if wanted > len(offer):
            raise Refusal("sold-out", "fuel-sold-out", fuel=fuel, count=len(offer), wanted=wanted)
        bill.prices[fuel] = offer[:wanted]
    return bill


def quote(position: Position, market: str, tokens: Tokens, buyer: Player | None = None) -> Bill:
    """Asks for the Step only if a special rule makes this purchase depend on it."""

    def bill_in(known: Position) -> Bill | None:
        try:
            return _bill(known, market, tokens, buyer, position.step)
        except Refusal:
            return None

    in_doubt = position.step is None and position.special_rules
    agreed = position.by_step(bill_in) if in_doubt else None
    return agreed or _bill(position, market, tokens, buyer, position.step)


def _purchase(position: Position, market: str, tokens: Tokens, buyer: Player) -> Purchase | None:
    try:
        return Purchase(quote(position, market, tokens, buyer).total, market, tokens)
    except Refusal:
        return None


def legal_purchases(position: Position, player: Player) -> Iterator[Purchase]:
    room, held = storage(player.need_plants()), player.need_fuel()
    fitting = [t for t in room.spare(held).subsets() if any(t) and room.fits(held.plus(t))]
    for market in position.rules.markets:
        for tokens in fitting:
            purchase = _purchase(position, market, tokens, player)
            if purchase and player.may_afford(purchase.price):
                yield purchase


def cheapest_by_capacity(position: Position, player: Player) -> dict[int, Purchase]:
    """For each number of cities that the plants could then power, the cheapest purchase."""
    owned, held = player.need_plants(), player.need_fuel()
    room = storage(owned)
    cheapest: dict[int, Purchase] = {}
    for firing in every_firing(owned):
        lacking = firing.burn.beyond(held)
        after = held.plus(lacking)
        if room.fits(after) and can_fire(owned, after, firing):
            for market in position.rules.markets:
                if purchase := _purchase(position, market, lacking, player):
                    known = cheapest.get(firing.capacity, purchase)
                    cheapest[firing.capacity] = min(purchase, known)
    return dict(sorted(cheapest.items()))


def storage_fault(player: Player, tokens: Tokens) -> Finding | None:
    """Fuel that is not known counts as none, so only a fault is certain."""
    room, held, name = storage(player.need_plants()), player.fuel or NO_TOKENS, player.name
    if not (crowded := room.overflowing(held.plus(tokens))):
        return None
    spare = room.spare(held)
    for fuel, wanted in tokens.present().items():
        if not room.for_any_of([fuel]):
            return finding("no-plant-for", "storage-limit", player=name, fuel=fuel)
        if wanted > spare.of(fuel):
            return finding(
                "no-room" if player.fuel else "no-room-when-empty", "storage-limit", player=name,
                fuel=fuel, wanted=wanted, room=spare.of(fuel), tokens=held, plants=player.plants,
            )  # fmt: skip
    return finding(
        "no-shared-room", "storage-limit", player=name, wanted=sum(map(tokens.of, crowded)),
        room=room.for_any_of(crowded) - sum(map(held.of, crowded)),
        fuels=[fuel for fuel in Tokens._fields if fuel in crowded],
    )  # fmt: skip


def sellers(position: Position, tokens: Tokens) -> list[str]:
    """The markets that trade in all of these fuels; failing that, every market."""
    rules, wanted = position.rules, tokens.present().keys()
    return [name for name in rules.markets if wanted <= rules.fuel[name].keys()] or [*rules.markets]


def buy(outcome: Outcome, move: Buy) -> None:
    position, tokens = outcome.position, move.tokens
    player = position.player(move.player)
    outcome.check_turn(player.name)
    outcome.object_to(storage_fault(player, tokens))
    if player.fuel is None:
        outcome.tell("held-fuel-unchecked", "storage-limit", player=player.name)
    market = move.market or sellers(position, tokens)[0]
    bill = quote(position, market, tokens, player)
    if move.claim not in (None, bill.total):
        outcome.fault(
            "wrong-fuel-price", bill.remarks[0].rule if bill.remarks else "fuel-price-per-token",
            price=bill.total, claim=move.claim, prices=bill.prices, remarks=bill.remarks,
        )  # fmt: skip
    paid = bill.total if move.claim is None else move.claim
    outcome.check_cash(player, paid, "cannot-afford", "pay-in-full")
    outcome.update(player.earning(-paid)._replace(fuel=player.fuel and player.fuel.plus(tokens)))
    outcome.position = restocked(outcome.position, market, NO_TOKENS.minus(tokens).present())
    outcome.tell(
        "fuel-bought", "fuel-price-per-token", player=player.name, tokens=tokens, price=paid,
        prices=bill.prices,
    )  # fmt: skip
    outcome.events += bill.remarks
    outcome.end_turn(player.name)

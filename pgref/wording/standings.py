"""Fuel, firings, player order and the winner."""

from pgref.answers.fuel import BestPurchase, Price
from pgref.answers.standings import Order, Power, Ranking
from pgref.engine.firing import Firing
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import cited_line, finding_line, price_rows
from pgref.wording.words import Words

# By what decided it, and whether the other tie-break was tried first.
_WINS = {
    ("powered", False): N_("{players} wins, powering {powered}."),
    ("money", False): N_("{players} wins on money, after a tie at {powered} powered."),
    ("money", True): N_(
        "{players} wins on money, after a tie at {powered} powered and on cities connected."
    ),
    ("cities", False): N_("{players} wins on cities connected, after a tie at {powered} powered."),
    ("cities", True): N_(
        "{players} wins on cities connected, after a tie at {powered} powered and on money."
    ),
}
_SHARED = N_("{players} share the win, with {powered} powered and nothing to break the tie.")


def _price(price: Price, words: Words) -> Blocks:
    yield from (finding_line(fault, words, "no") for fault in price.faults)
    facts = {"tokens": price.tokens, "total": price.total, "player": price.player}
    if price.legal and price.fits:
        text = words.say("{tokens} costs {total}, and fits on {player}'s plants.", **facts)
        yield Line(text, "yes")
    elif price.total is not None:
        text = words.say("{tokens} costs {total}.", **facts)
        yield Line(text, "heading" if price.legal else "plain")
    if price.prices:
        yield price_rows(price.prices, words)
    yield from (cited_line(remark, words) for remark in price.remarks)


def _best_purchase(best: BestPurchase, words: Words) -> Blocks:
    message = (
        N_("{player} can power {powered} by buying {tokens} from {market} for {total}.")
        if any(best.tokens)
        else N_("{player} can power {powered}; buying fuel adds nothing.")
    )
    yield Line(words.say(message, **best._asdict()), "heading")
    if best.prices:
        yield price_rows(best.prices, words)
    if len(best.options) > 1:
        rows = [
            [
                option.capacity,
                option.total,
                words.say("{tokens} from {market}", tokens=option.tokens, market=option.market)
                if option.total
                else words.tokens({}),
            ]
            for option in best.options
        ]
        yield Line()
        yield Table([words.say("Enough for"), words.say("Price"), words.say("Buy")], rows, "rrl")


def word_fuel(body: Price | BestPurchase, words: Words) -> Blocks:
    return _price(body, words) if isinstance(body, Price) else _best_purchase(body, words)


def _figure(number: int | None) -> int | str:
    return "?" if number is None else number


def _fired(firing: Firing | None, words: Words) -> str:
    if firing is None:
        return ""
    if not firing.plants:
        return words.listed(())
    return words.say("{plants} burning {tokens}", plants=firing.plants, tokens=firing.burn)


def word_power(power: Power, words: Words) -> Blocks:
    if len(power.players) == 1:
        player, firing, powered, _, income = power.players[0]
        text = words.say(
            "{player} powers {powered} and earns {income}.",
            player=player, powered=powered, income=income,
        )  # fmt: skip
        yield Line(text, "heading")
        if firing:
            yield Table((), [[words.say("Plants fired"), _fired(firing, words)]], "ll")
    else:
        headers = N_("Player"), N_("Income"), N_("Powered"), N_("Cities"), N_("Plants fired")
        rows = [
            [row.player, row.income, row.powered, _figure(row.cities), _fired(row.firing_, words)]
            for row in power.players
        ]
        yield Table(list(map(words.say, headers)), rows, "lrrrl", 0)
    yield from (cited_line(remark, words) for remark in power.remarks)


def word_order(order: Order, words: Words) -> Blocks:
    yield Line(words.say("Player order: {players}.", players=order.order), "heading")
    rows = [
        [
            place.player,
            words.cities(place.cities),
            words.say("tie: highest plant {plant}", plant=place.plant) if place.plant else "",
        ]
        for place in order.standings
    ]
    yield Table((), rows, "lrl")
    text = words.say(
        "{player} starts the auction and powering; {other} starts buying fuel and building.",
        player=order.starts["auction"],
        other=order.starts["build"],
    )
    yield Line(text, indent=1)


def _winner_line(end: Ranking, words: Words) -> str:
    if unknown := [rank.player for rank in end.ranking if rank.powered is None]:
        message = N_("{player} wins, whatever is left out about {players}.")
        return words.say(message, player=end.winners[0], players=unknown)
    message = _WINS.get((end.decided_by, bool(end.tied_on)), _SHARED)
    return words.say(message, players=end.winners, powered=end.ranking[0].powered)


def word_winner(end: Ranking, words: Words) -> Blocks:
    yield Line(_winner_line(end, words), "heading")
    headers = N_("Player"), N_("Powered"), N_("Money"), N_("Cities"), N_("Plants fired")
    rows = [
        [player, *map(_figure, (powered, money, cities)), _fired(firing, words)]
        for (player, powered, money, cities), firing in zip(end.ranking, end.firings, strict=True)
    ]
    shown = len(headers) if any(end.firings) else -1
    yield Table(list(map(words.say, headers[:shown])), [r[:shown] for r in rows], "lrrrl"[:shown])
    yield from (cited_line(payment, words) for payment in end.payments)

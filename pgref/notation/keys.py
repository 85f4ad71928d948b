"""The values of a position's keys, as fields of `Position`."""

from collections.abc import Callable

from pgref.engine.position import Auction
from pgref.engine.setup import opening_stock
from pgref.findings import InputError
from pgref.notation.next_word import expect, expect_end, not_understood, skip_joiners
from pgref.notation.numbers import counted
from pgref.notation.players import Fields, set_once
from pgref.notation.roster import Roster
from pgref.notation.scanner import Scanner
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import STEPS, RuleSet

_PHASE_BY_NUMBER = ("auction", "auction", "fuel", "build", "power")


def _phase(text: str) -> str:
    scanner = Scanner(text)
    if phase := scanner.take(lexicon("phase")):
        scanner.take(lexicon("key", "phase", "stage"))
        expect_end(scanner, lexicon("phase"))
        return phase
    if not any(atom.number is not None for atom in scanner.atoms):
        raise not_understood(scanner, lexicon("phase"))
    return _PHASE_BY_NUMBER[counted(text, "phase", 1, len(_PHASE_BY_NUMBER)) - 1]


def _stage(text: str) -> Fields:
    """阶段 1 to 3 is the Step, as most players use it. Anything else can only be a phase."""
    numbers = [atom.number for atom in Scanner(text).atoms if atom.number is not None]
    if numbers and numbers[0] in STEPS:
        return {"step": counted(text, "step", 1, len(STEPS))}
    return {"phase": _phase(text)}


def _stock_from(rules: RuleSet, market: str, fuel: str, price: int, count: int | None) -> int:
    """`count` tokens on the space of this price, or a full space, and every dearer one full."""
    track = rules.tracks(market).get(fuel)
    prices = track.prices if track else ()
    if price not in prices:
        raise InputError("no-such-space", "fuel-market", fuel=fuel, price=price)
    if count is not None and count > prices.count(price):
        raise InputError(
            "space-overfull", "fuel-market", fuel=fuel, price=price, room=prices.count(price)
        )
    return sum(other > price for other in prices) + (
        prices.count(price) if count is None else count
    )


def _one_stock(values: Values, scanner: Scanner, market: str) -> tuple[str, int]:
    count = scanner.take_number()
    scanner.take(word("times"))
    fuel = expect(scanner, lexicon("fuel"))
    scanner.take_sign(":")
    price = values.take_money(scanner)
    if count is None and price is None:
        scanner.take(word("times"))
        count = 0 if scanner.key != "-" and scanner.take(word("none")) else scanner.take_number()
        scanner.take(word("times"))
        price = values.take_money(scanner)
    if price is None and (scanner.take_sign("@") or scanner.take_sign("at")):
        price = values.amount(scanner)
    if price is not None:
        return fuel, _stock_from(values.rules, market, fuel, price, count)
    if count is None:
        raise InputError("fuel-count-expected", fuel=fuel)
    return fuel, count


def _stock(values: Values, text: str) -> Fields:
    rules, scanner = values.rules, Scanner(text)
    if word("opening").get(text):
        return {"stock": opening_stock(rules)}
    market = rules.markets[0] if len(rules.markets) == 1 else None
    stock: dict[str, Fields] = {}
    while not (scanner.done and stock):
        if named := values.take_market(scanner):
            market = named
            scanner.skip_separators()
        if market is None:
            raise InputError("market-expected", market_options=rules.markets)
        fuel, count = _one_stock(values, scanner, market)
        if count or fuel in rules.fuel[market]:
            set_once(stock.setdefault(market, {}), fuel, count)
        skip_joiners(scanner)
    return {"stock": stock}


def _supply(values: Values, text: str) -> Fields:
    scanner = Scanner(text)
    counts: Fields = {}
    while run := values.take_fuel_run(scanner):
        for fuel, count in run:
            set_once(counts, fuel, count)
        skip_joiners(scanner)
    expect_end(scanner, lexicon("fuel"))
    return {"supply": counts}


def _auction(values: Values, roster: Roster, text: str) -> Fields:
    if word("none").get(text):
        return {"auction": None}
    scanner = Scanner(text)
    plant, bid, bidder = values.plant(scanner), None, None
    while not scanner.done:
        scanner.skip_separators()
        if bidder is None and (bidder := scanner.take(roster.lexicon)):
            continue
        if bid is None and (
            scanner.take(word("for")) or scanner.key.isdigit() or scanner.key == "$"
        ):
            bid = values.amount(scanner)
        elif not scanner.take(word("by")):
            if bid is None or bidder is not None:
                break
            bidder, scanner.at = roster.mention(scanner.rest()), len(scanner.atoms)
    if bid is None or bidder is None or not scanner.done:
        raise InputError("auction-expected")
    return {"auction": Auction(plant, bid, bidder)}


def _one_plant(values: Values, text: str) -> object:
    plants = values.plants(Scanner(text))
    if len(plants) > 1:
        raise InputError("too-many-listed", limit=1)
    return plants[0] if plants else None


def _yes(text: str) -> bool:
    scanner = Scanner(text)
    answer = expect(scanner, word("yes", "no"))
    expect_end(scanner)
    return answer == "yes"


def _zone_by_city(values: Values, text: str) -> Fields:
    if not values.rules.limits.zone_cities:
        raise InputError("zone-by-region", "regions-count")
    return {"zone": values.zone(Scanner(text))}


def _discount(values: Values, text: str) -> Fields:
    plant = _one_plant(values, text)
    if plant and not values.rules.has_discount:
        raise InputError("no-discount-token", "discount-token", edition="recharged")
    return {"discount": plant or False}


def _sorted_plants(field: str) -> Callable[[Values, Roster, str], Fields]:
    return lambda values, _, text: {field: tuple(sorted(values.plants(Scanner(text))))}


def _names(field: str) -> Callable[[Values, Roster, str], Fields]:
    return lambda _, roster, text: {field: roster.mentions(text)}


# `future`, `out` and `supply` are folded into other fields by `corrections.with_fields`.
READERS: dict[str, Callable[[Values, Roster, str], Fields]] = {
    "regions": lambda values, _, text: {"zone": values.zone(Scanner(text))},
    "zone": lambda values, _, text: _zone_by_city(values, text),
    "round": lambda _v, _r, text: {"round": counted(text, "round", 1, 999)},
    "step": lambda _v, _r, text: {"step": counted(text, "step", 1, len(STEPS))},
    "stage": lambda _v, _r, text: _stage(text),
    "phase": lambda _v, _r, text: {"phase": _phase(text)},
    "order": _names("order"),
    "turn": lambda _, roster, text: {
        "turn": None if word("none").get(text) else roster.mention(text)
    },
    "market": _sorted_plants("market"),
    "future": _sorted_plants("future"),
    "stock": lambda values, _, text: _stock(values, text),
    "supply": lambda values, _, text: _supply(values, text),
    "auction": _auction,
    "out": _names("out"),
    "bought": _names("bought"),
    "passed": _names("passed"),
    "just_bought": lambda values, _, text: {"just_bought": _one_plant(values, text)},
    "discount": lambda values, _, text: _discount(values, text),
    "uranium_stopped": lambda _v, _r, text: {"uranium_stopped": _yes(text)},
    "open_pile": _sorted_plants("open_pile"),
    "to_box": lambda _v, _r, text: {"to_box": counted(text, "to box", 0, 99)},
}

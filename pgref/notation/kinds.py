"""Each kind of value that a position holds: how it is read and written, as text and as JSON."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from pgref.engine.deck import Deck, Packet
from pgref.engine.fuel import Level
from pgref.engine.position import Auction, Phase, Stock
from pgref.engine.setup import opening_stock
from pgref.engine.tokens import Tokens
from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.next_word import expect, expect_end, not_understood, skip_joiners
from pgref.notation.numbers import counted
from pgref.notation.roster import Roster
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.values import Values
from pgref.notation.vocabulary import lexicon, meanings, spellings, word
from pgref.notation.wordlist import Wordlist
from pgref.tables import FUELS, Plant
from pgref.tables.board import LinkCost
from pgref.tables.schema import Amount, FuelName, Strict

_Words = Annotated[tuple[str, ...], Field(max_length=200)]
_Counts = dict[FuelName, Amount]
_PHASE_BY_NUMBER = ("auction", "auction", "fuel", "build", "power")


class Reader(NamedTuple):
    values: Values
    roster: Roster


def set_once(fields: dict[str, Any], key: str, value: Any, label: str | None = None) -> None:
    old: Any = fields.setdefault(key, value)
    any_order = key in ("cities", "bought", "passed", "out")
    if old != value and not (any_order and sorted(old) == sorted(value)):
        raise InputError("given-twice", word=label or key)


class Kind:
    """By default, JSON holds a word or a list of words that reads as the text does."""

    # What pydantic checks the JSON against.
    shape: Any = str

    def read(self, reader: Reader, text: str) -> Any:
        scanner = Scanner(text)
        value = self.take(reader, scanner)
        expect_end(scanner)
        return value

    def take(self, reader: Reader, scanner: Scanner) -> Any:
        """From the middle of a line, for the kinds that a player's line can hold."""
        raise NotImplementedError

    def write(self, words: Wordlist, value: Any) -> str:
        return str(value)

    def load(self, reader: Reader, raw: Any) -> Any:
        text = raw if isinstance(raw, str) else ", ".join(raw) or "none"
        return self.read(reader, normalise(text[:4000]))

    def dump(self, value: Any) -> Any:
        return list(value) if isinstance(value, tuple) else value


class _AsItIs(Kind):
    def load(self, reader: Reader, raw: Any) -> Any:
        return raw


class Number(_AsItIs):
    def __init__(self, name: str, least: int = 0, most: int = 999) -> None:
        self.name, self.least, self.most = name.replace("_", " "), least, most
        self.shape = Annotated[int, Field(ge=least, le=most)]

    def read(self, reader: Reader, text: str) -> int:
        return counted(text, self.name, self.least, self.most)


class Flag(_AsItIs):
    shape = bool

    def __init__(self, name: str) -> None:
        self.name = name

    def take(self, reader: Reader, scanner: Scanner) -> bool:
        return expect(scanner, word("yes", "no")) == "yes"

    def write(self, words: Wordlist, value: bool) -> str:
        if self.name in meanings("flag"):
            return spellings("flag", self.name, words.language)[not value]
        return words.word("word", "yes" if value else "no")


class PhaseName(_AsItIs):
    shape = Phase

    def read(self, reader: Reader, text: str) -> str:
        scanner = Scanner(text)
        if phase := scanner.take(lexicon("phase")):
            scanner.take(lexicon("key", "phase", "stage"))
            expect_end(scanner, lexicon("phase"))
            return phase
        if not any(atom.number is not None for atom in scanner.atoms):
            raise not_understood(scanner, lexicon("phase"))
        return _PHASE_BY_NUMBER[counted(text, "phase", 1, len(_PHASE_BY_NUMBER)) - 1]

    def write(self, words: Wordlist, value: str) -> str:
        return words.word("phase", value)


class Step3Card(_AsItIs):
    shape = Literal["shown", "cleared"]

    def take(self, reader: Reader, scanner: Scanner) -> str:
        return expect(scanner, word("shown", "cleared"))

    def write(self, words: Wordlist, value: str) -> str:
        return words.word("word", value)


class Tasks(Kind):
    shape = _Words

    def read(self, reader: Reader, text: str) -> tuple[str, ...]:
        from pgref.engine.agenda import TASKS
        from pgref.engine.hooks import special_tasks

        known = {*TASKS, *special_tasks(reader.values.rules)}
        # Format 1 lists these in games that have no such rule.
        idle = {"none", "place", "reserve", "top-up", "trust-fuel"} - known
        tasks = tuple(task for task in text.replace(",", " ").split() if task not in idle)
        for task in set(tasks) - known:
            raise InputError("unknown-word", word=task[:60])
        return tasks

    def write(self, words: Wordlist, value: tuple[str, ...]) -> str:
        return words.listed(value)


class Name(Kind):
    def read(self, reader: Reader, text: str) -> str | None:
        return None if word("none").get(text) else reader.roster.mention(text)

    def load(self, reader: Reader, raw: str) -> str | None:
        return reader.roster.require(normalise(raw)) if raw else None


class Names(Kind):
    shape = Annotated[tuple[str, ...], Field(max_length=7)]

    def read(self, reader: Reader, text: str) -> tuple[str, ...]:
        return reader.roster.mentions(text)

    def write(self, words: Wordlist, value: Iterable[str]) -> str:
        return words.listed(map(words.player, value))

    def load(self, reader: Reader, raw: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(reader.roster.require(normalise(name)) for name in raw))


class Plants(Kind):
    shape = _Words

    def read(self, reader: Reader, text: str) -> tuple[Plant, ...]:
        return tuple(sorted(reader.values.plants(Scanner(text))))

    def write(self, words: Wordlist, value: Iterable[Plant]) -> str:
        return words.plants(value)

    def dump(self, value: Iterable[Plant]) -> list[int | str]:
        return [plant.json_id for plant in value]


class OnePlant(Kind):
    shape = Literal[False] | str

    def __init__(self, *, none: Literal[False] | None) -> None:
        self.none = none

    def read(self, reader: Reader, text: str) -> Plant | Literal[False] | None:
        plant, *others = reader.values.plants(Scanner(text)) or (self.none,)
        if others:
            raise InputError("too-many-listed", limit=1)
        return plant

    def write(self, words: Wordlist, value: Plant | Literal[False]) -> str:
        return words.plants([value] if value else [])

    def load(self, reader: Reader, raw: str | Literal[False]) -> Any:
        return super().load(reader, raw or "none")

    def dump(self, value: Plant | Literal[False]) -> int | str | bool:
        return value and value.json_id


class City(Kind):
    def take(self, reader: Reader, scanner: Scanner) -> str:
        return reader.values.city(scanner)

    def write(self, words: Wordlist, value: str) -> str:
        return words.cities([value])


class Cities(Kind):
    shape = _Words

    def read(self, reader: Reader, text: str) -> tuple[str, ...]:
        return () if word("none").get(text) else reader.values.city_list(Scanner(text))

    def write(self, words: Wordlist, value: Iterable[str]) -> str:
        return words.cities(value)


class Handful(Kind):
    """Fuel off the market. As text, only the fuels named are known."""

    shape = _Counts

    def read(self, reader: Reader, text: str) -> dict[str, int]:
        scanner, counts = Scanner(text), dict[str, int]()
        while run := reader.values.take_fuel_run(scanner):
            for fuel, count in run:
                set_once(counts, fuel, count)
            skip_joiners(scanner)
        expect_end(scanner, reader.values.fuels)
        return counts

    def write(self, words: Wordlist, value: Mapping[str, int]) -> str:
        return words.listed(f"{words.word('fuel', fuel)} {n}" for fuel, n in value.items())

    def load(self, reader: Reader, raw: Mapping[str, int]) -> Tokens:
        return Tokens(**raw)

    def dump(self, value: Tokens) -> dict[str, int]:
        return value._asdict()


class FuelMarkets(Kind):
    shape = dict[str, _Counts]

    def _take_track(self, values: Values, scanner: Scanner) -> tuple[str, int | Level]:
        count = scanner.take_number()
        scanner.take(word("times"))
        fuel = expect(scanner, values.fuels)
        scanner.take_sign(":")
        scanner.take(word("left"))
        price = values.take_money(scanner)
        if count is None and price is None:
            scanner.take(word("times"))
            is_empty = scanner.key != "-" and scanner.take(word("none"))
            count = 0 if is_empty else scanner.take_number()
            scanner.take(word("times"))
            scanner.take(word("left"))
            price = values.take_money(scanner)
        if price is None and scanner.take(word("priced")):
            price = values.amount(scanner)
        if price is not None:
            return fuel, Level(price, count)
        if count is None:
            raise InputError("fuel-count-expected", fuel=fuel)
        return fuel, count

    def read(self, reader: Reader, text: str) -> Mapping[str, Mapping[str, int | Level]]:
        values, rules, scanner = reader.values, reader.values.rules, Scanner(text)
        if word("opening").get(text):
            return opening_stock(rules)
        market = rules.markets[0] if len(rules.markets) == 1 else None
        stock: dict[str, dict[str, int | Level]] = {}
        while not (scanner.done and stock):
            if named := values.take_market(scanner):
                market = named
                scanner.skip_separators()
            if market is None:
                raise InputError("market-expected", market_options=rules.markets)
            fuel, level = self._take_track(values, scanner)
            if level or fuel in rules.fuel[market]:
                set_once(stock.setdefault(market, {}), fuel, level)
            skip_joiners(scanner)
        return stock

    def write(self, words: Wordlist, value: Stock) -> str:
        """A line for each market."""
        several = len(words.rules.markets) > 1
        return "\n".join(
            (f"{words.word('market', market)}: " if several else "")
            + Handful().write(words, counts)
            for market, counts in value.items()
            if counts
        )

    def load(self, reader: Reader, raw: Stock) -> Stock:
        rules = reader.values.rules
        for market in raw.keys() - set(rules.markets):
            raise InputError("no-such-market", market=market[:20], other_board=rules.board.id)
        return {
            market: {fuel: n for fuel, n in counts.items() if n or fuel in rules.fuel[market]}
            for market, counts in raw.items()
        }

    def dump(self, value: Stock) -> dict[str, dict[str, int]]:
        return {m: {f: counts[f] for f in FUELS if f in counts} for m, counts in value.items()}


class _AuctionShape(Strict):
    plant: str
    bid: Amount
    bidder: str
    out: _Words = ()


class RunningAuction(Kind):
    shape = _AuctionShape

    def read(self, reader: Reader, text: str) -> Auction | None:
        if word("none").get(text):
            return None
        (values, roster), scanner = reader, Scanner(text)
        plant, bid, bidder = values.plant(scanner), None, None
        while not scanner.done:
            scanner.skip_separators()
            if bidder is None and (bidder := scanner.take(roster.lexicon)):
                continue
            starts_bid = scanner.key.isdigit() or scanner.key == "$"
            if bid is None and (scanner.take(word("for")) or starts_bid):
                bid = values.amount(scanner)
            elif not scanner.take(word("by")):
                if bid is None or bidder is not None:
                    break
                bidder, scanner.at = roster.mention(scanner.rest()), len(scanner.atoms)
        if bid is None or bidder is None or not scanner.done:
            raise InputError("auction-expected")
        return Auction(plant, bid, bidder)

    def write(self, words: Wordlist, value: Auction) -> str:
        return f"{value.plant.id} @ {value.bid} {words.word('word', 'by')} {value.bidder}"

    def load(self, reader: Reader, raw: _AuctionShape) -> Auction:
        plant, (bidder,) = Plants().load(reader, raw.plant), Names().load(reader, [raw.bidder])
        if len(plant) != 1:
            raise InputError("auction-expected")
        return Auction(plant[0], raw.bid, bidder, Names().load(reader, raw.out))

    def dump(self, value: Auction) -> dict[str, Any]:
        return value._asdict() | {"plant": value.plant.json_id, "out": list(value.out)}


class _DeckShape(Strict):
    layers: Annotated[
        tuple[tuple[tuple[_Words, Amount] | tuple[_Words, Amount, _Words], ...], ...],
        Field(max_length=200),
    ]
    under: _Words = ()


class DrawPile(Kind):
    """As text, all that players can see of it is whether it is empty."""

    shape = _DeckShape

    def read(self, reader: Reader, text: str) -> Deck:
        return Deck()

    def write(self, words: Wordlist, value: Deck) -> str:
        return "" if value.size else words.word("word", "empty")

    def load(self, reader: Reader, raw: _DeckShape) -> Deck:
        def ids(cards: Iterable[str]) -> frozenset[str]:
            return frozenset(reader.values.card(card[:20]).id for card in cards)

        layers = (
            tuple(Packet(ids(cards), left, *map(ids, sure)) for cards, left, *sure in layer)
            for layer in raw.layers
        )
        return Deck(tuple(layers), ids(raw.under))

    def dump(self, value: Deck) -> dict[str, Any]:
        layers = [
            [[sorted(p.cards), p.left, *([sorted(p.sure)] if p.sure else [])] for p in layer]
            for layer in value.layers
        ]
        return {"layers": layers, "under": sorted(value.under)}


class Links(Kind):
    shape = Annotated[tuple[tuple[str, str, Amount | None], ...], Field(max_length=200)]

    def take(self, reader: Reader, scanner: Scanner) -> tuple[LinkCost, ...]:
        ends = []
        for _ in range(2):
            ends.append(reader.values.city(scanner))
            skip_joiners(scanner)
            scanner.take(Lexicon((sign, sign) for sign in ("-", "=", "to", "到")))
        if ends[0] == ends[1]:
            raise InputError("two-cities-expected")
        cost = None if scanner.take(word("none")) else reader.values.amount(scanner)
        return ((ends[0], ends[1], cost),)

    def write(self, words: Wordlist, value: Iterable[LinkCost]) -> str:
        none = words.listed(())
        return "\n".join(
            f"{words.cities([a, b])}, {none if cost is None else cost}" for a, b, cost in value
        )

    def load(self, reader: Reader, raw: Iterable[LinkCost]) -> tuple[LinkCost, ...]:
        texts = (f"{a}, {b}, {'none' if cost is None else cost}" for a, b, cost in raw)
        return tuple(link for text in texts for link in Kind.load(self, reader, text))

    def dump(self, value: Iterable[LinkCost]) -> list[list[Any]]:
        return [list(link) for link in value]

"""A position read from JSON, as `document` writes it or with any keys left out."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from pgref.engine.agenda import TASKS
from pgref.engine.corrections import with_fields, with_player_fields
from pgref.engine.deck import Deck, Packet
from pgref.engine.position import TRUST, Auction, Phase, Player, Position
from pgref.engine.tokens import Tokens
from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.header import complete_order, require_trust
from pgref.notation.next_word import expect_end
from pgref.notation.roster import Roster
from pgref.notation.scanner import Scanner
from pgref.notation.statements import Statement
from pgref.notation.values import Values
from pgref.tables import FUELS, Plant
from pgref.tables.schema import Amount, FuelName, Table

Cards = Annotated[tuple[str, ...], Field(max_length=200)]
Names = Annotated[tuple[str, ...], Field(max_length=7)]
Cities = Annotated[tuple[str, ...], Field(max_length=200)]
Counts = dict[FuelName, Amount]


class PlayerDocument(Table):
    name: str
    money: Annotated[int, Field(strict=True)] | None = None
    plants: Annotated[tuple[str, ...], Field(max_length=10)] | None = None
    fuel: Counts | None = None
    cities: Cities | Amount = ()
    unnamed_cities: Amount = 0
    reserved: str | None = None


class AuctionDocument(Table):
    plant: str
    bid: Amount
    bidder: str
    out: Names = ()


class DeckDocument(Table):
    layers: Annotated[tuple[tuple[tuple[Cards, Amount], ...], ...], Field(max_length=200)]
    under: Cards = ()


class Document(Table):
    format: Literal[1] = 1
    map: str | None = None
    edition: str | None = None
    deck: str | None = None
    variant: Names | str = ()
    rules: str | None = None
    regions: Cities | None = None
    zone: Cities | None = None
    # Left out, it is the number of players listed.
    player_count: Annotated[int, Field(ge=2, le=6)] | None = None
    seated: bool | None = None
    players: Annotated[tuple[PlayerDocument, ...], Field(max_length=6)] = ()
    trust: PlayerDocument | None = None
    round: Annotated[int, Field(ge=1, le=9999)] | None = None
    step: Literal[1, 2, 3] | None = None
    phase: Phase | None = None
    order: Names | None = None
    turn: str | None = None
    acted: Names = ()
    market: Cards | None = None
    fuel: dict[str, Counts] = Field(default={})
    fuel_elsewhere: Counts = Field(default={})
    auction: AuctionDocument | None = None
    bought: Names = ()
    passed: Names = ()
    just_bought: str | None = None
    discount: Literal[False] | str | None = None
    uranium_stopped: bool | None = None
    draw_pile: DeckDocument | None = None
    open_pile: Cards | None = None
    to_box: Amount | None = None
    step3_card: Literal["shown", "cleared"] | None = None
    due: Cards = ()

    def choices(self) -> list[Statement]:
        variants = (self.variant,) if isinstance(self.variant, str) else self.variant
        named = [(key, getattr(self, key)) for key in ("map", "edition", "deck", "rules")]
        pairs = [*named, *(("variant", variant) for variant in variants)]
        return [Statement(None, key, normalise(value)) for key, value in pairs if value]


class _Reader:
    def __init__(self, values: Values) -> None:
        self.values = values
        self.roster = Roster()
        self.plant = cache(self._plant)

    def city(self, text: str) -> str:
        scanner = Scanner(normalise(text[:100]))
        city = self.values.city(scanner)
        expect_end(scanner)
        return city

    def _plant(self, card: str) -> Plant:
        scanner = Scanner(normalise(card[:20]))
        plant = self.values.plant(scanner)
        expect_end(scanner)
        return plant

    def plants(self, cards: Iterable[str] | None) -> tuple[Plant, ...] | None:
        return None if cards is None else tuple(sorted(map(self.plant, cards)))

    def ids(self, cards: Iterable[str]) -> frozenset[str]:
        return frozenset(self.plant(card).id for card in cards)

    def names(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.roster.require(normalise(name)) for name in names))

    def player(self, player: PlayerDocument) -> dict[str, Any]:
        named = () if isinstance(player.cities, int) else player.cities
        return {
            "cities": tuple(map(self.city, named)),
            "unnamed_cities": player.cities
            if isinstance(player.cities, int)
            else player.unnamed_cities,
            "money": player.money,
            "plants": self.plants(player.plants),
            "fuel": None if player.fuel is None else _tokens(player.fuel),
            "reserved": player.reserved and self.city(player.reserved),
        }

    def deck(self, deck: DeckDocument) -> Deck:
        layers = (tuple(Packet(self.ids(c), left) for c, left in layer) for layer in deck.layers)
        return Deck(tuple(layers), self.ids(deck.under))

    def stock(self, markets: dict[str, Counts]) -> dict[str, dict[str, int]]:
        rules = self.values.rules
        for market in markets.keys() - set(rules.markets):
            raise InputError("no-such-market", market=market[:20], other_board=rules.board.id)
        return {
            market: {fuel: n for fuel, n in counts.items() if n or fuel in rules.fuel[market]}
            for market, counts in markets.items()
        }

    def fields(self, document: Document) -> dict[str, Any]:
        same = ("round", "step", "phase", "uranium_stopped", "to_box", "step3_card", "due")
        auction, zone = document.auction, None
        if document.zone:
            zone = frozenset(map(self.city, document.zone))
        elif document.regions:
            zone = self.values.zone(Scanner(normalise(",".join(document.regions))))
        for task in set(document.due) - TASKS.keys():
            raise InputError("unknown-word", word=task[:60])
        fields = {key: getattr(document, key) for key in same} | {
            "zone": zone,
            "order": None if document.order is None else self.names(document.order),
            "turn": self.names([document.turn])[0] if document.turn else None,
            "bought": self.names(document.bought),
            "passed": self.names(document.passed),
            "market": self.plants(document.market),
            "open_pile": self.plants(document.open_pile),
            "stock": self.stock(document.fuel),
            "fuel_elsewhere": _tokens(document.fuel_elsewhere),
            "auction": auction
            and Auction(
                self.plant(auction.plant),
                auction.bid,
                self.names([auction.bidder])[0],
                self.names(auction.out),
            ),
            "just_bought": self.plant(document.just_bought) if document.just_bought else None,
            "discount": self.plant(document.discount)
            if isinstance(document.discount, str)
            else document.discount,
            "deck": document.draw_pile and self.deck(document.draw_pile),
        }
        if "acted" in document.model_fields_set:
            fields["acted"] = self.names(document.acted)
        return fields


def _tokens(counts: Counts) -> Tokens:
    return Tokens(*(counts.get(fuel, 0) for fuel in FUELS))


def from_document(document: Document, values: Values, players: int | None = None) -> Position:
    reader, listed = _Reader(values), len(document.players)
    counted = "player_count" in document.model_fields_set or listed < 2
    count = players or (document.player_count if counted else listed)
    reader.roster = Roster(seats=count)
    if document.trust:
        require_trust(values.rules, count)
    position = Position(
        values.rules,
        player_count=count,
        seated=count == listed and document.seated is not False,
        trust=Player(TRUST) if document.trust or values.rules.has_trust(count) else None,
    )
    for player in document.players:
        name = normalise(player.name)
        if reader.roster.find(name):
            raise InputError("named-twice", word=name[:60])
        position = with_player_fields(position, reader.roster.add(name), reader.player(player))
    if document.trust:
        position = with_player_fields(position, TRUST, reader.player(document.trust))
    return with_fields(position, complete_order(position, reader.fields(document)))

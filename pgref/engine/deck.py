"""The hidden deck, held as what could come next, and the ways of laying it out."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from pgref.tables import STEP3, Plant, RuleSet


class Packet(NamedTuple):
    """`left` of these cards are here. Which ones is not known."""

    cards: frozenset[str]
    left: int


Layer = tuple[Packet, ...]


class Deck(NamedTuple):
    """Layers from the top down. The packets of one layer are shuffled together."""

    layers: tuple[Layer, ...]
    under: frozenset[str] = frozenset()

    @property
    def size(self) -> int:
        return sum(packet.left for layer in self.layers for packet in layer) + len(self.under)

    def next_cards(self) -> frozenset[str]:
        for layer in self.layers:
            if cards := [packet.cards for packet in layer if packet.left]:
                return frozenset().union(*cards)
        return self.under

    def cards_above(self, card: str) -> int | None:
        """The fewest cards that lie above this one, or None if it is not among the layers."""
        above = 0
        for layer in self.layers:
            if any(packet.left and card in packet.cards for packet in layer):
                return above
            above += sum(packet.left for packet in layer)
        return None

    def is_unseen(self, card: str) -> bool:
        return any(card in packet.cards for layer in self.layers for packet in layer)

    def without(self, cards: Iterable[str]) -> "Deck":
        gone = frozenset(cards)
        layers = (
            tuple(Packet(packet.cards - gone, packet.left) for packet in layer)
            for layer in self.layers
        )
        return Deck(tuple(layers), self.under - gone)

    def after_draw(self, card: str) -> "Deck":
        for depth, layer in enumerate(self.layers):
            if any(packet.left for packet in layer):
                drawn = tuple(Packet(p.cards, p.left - (card in p.cards)) for p in layer)
                layers = (*self.layers[:depth], drawn, *self.layers[depth + 1 :])
                return Deck(layers, self.under).without([card])
        return self.without([card])


class Layout(NamedTuple):
    """The opening market, the deck, and how many plants go back in the box."""

    market: Layer
    deck: Deck
    boxed: int

    @property
    def market_size(self) -> int:
        return sum(packet.left for packet in self.market)

    def certain_market(self) -> list[str]:
        return [card for p in self.market if len(p.cards) == p.left for card in p.cards]


def _packet(plants: Iterable[Plant], missing: int = 0) -> Packet:
    cards = frozenset(plant.id for plant in plants)
    return Packet(cards, max(0, len(cards) - missing))


def _each_alone(plants: Iterable[Plant]) -> list[Layer]:
    return [(_packet([plant]),) for plant in plants]


def _shuffled(rules: RuleSet, players: int) -> Layout:
    market = [rules.cards[card] for card in rules.deck.market]
    top = [rules.cards[card] for card in rules.deck.top]
    boxed = rules.limits.boxed[players]
    rest = _packet({*rules.cards.values()} - {*market, *top}, boxed)
    layers = (*_each_alone(top), (rest,), *_each_alone([STEP3]))
    return Layout((_packet(market),), Deck(layers), boxed)


def _plug_and_socket(rules: RuleSet, players: int) -> Layout:
    fixed = [rules.cards[card] for card in rules.deck.market]
    others = [plant for plant in rules.cards.values() if plant not in fixed]
    plugs = [plant for plant in others if plant.back == "plug"]
    sockets = [plant for plant in others if plant.back == "socket"]
    dealt = rules.plant_market.size - len(fixed)
    boxed_plug, boxed_socket = rules.limits.boxed_plug[players], rules.limits.boxed_socket[players]
    any_plug = _packet(plugs).cards
    layers = (
        (Packet(any_plug, 1),),
        (_packet(plugs, dealt + 1 + boxed_plug), _packet(sockets, boxed_socket)),
        *_each_alone([STEP3]),
    )
    market = (_packet(fixed), Packet(any_plug, dealt))
    return Layout(market, Deck(layers), boxed_plug + boxed_socket)


def _ordered(rules: RuleSet, players: int) -> Layout:
    boxed = rules.limits.boxed_plants[players]
    plants = [plant for plant in rules.cards.values() if plant.id not in boxed]
    in_order, with_step3 = rules.deck.bands
    first = [plant for plant in plants if plant.number <= in_order]
    middle = [plant for plant in plants if in_order < plant.number <= with_step3]
    last = [plant for plant in plants if plant.number > with_step3]
    layers = (*_each_alone(first[players:]), (_packet([*middle, STEP3]),), (_packet(last),))
    return Layout((_packet(first[:players]),), Deck(layers), len(rules.cards) - len(plants))


def _paired(rules: RuleSet, players: int) -> Layout:
    pairs = [list(twins) for _, twins in groupby(rules.cards.values(), lambda p: p.number)]
    size = rules.plant_market.size
    market = tuple(_packet(pair, len(pair) - 1) for pair in pairs[:size])
    rest = _packet(plant for pair in pairs[size:] for plant in pair)
    return Layout(market, Deck(((rest,), *_each_alone([STEP3]))), rules.limits.boxed[players])


_LAYOUTS: dict[str, Callable[[RuleSet, int], Layout]] = {
    "shuffled": _shuffled,
    "plug-and-socket": _plug_and_socket,
    "ordered": _ordered,
    "paired": _paired,
}


def lay_out(rules: RuleSet, players: int) -> Layout:
    return _LAYOUTS[rules.deck.layout](rules, players)


def twins_of(rules: RuleSet, plant: Plant) -> list[Plant]:
    return [card for card in rules.cards.values() if card.number == plant.number and card != plant]


def as_plants(rules: RuleSet, cards: Iterable[str]) -> tuple[Plant, ...]:
    return tuple(sorted(STEP3 if card == STEP3.id else rules.all_cards[card] for card in cards))

"""The hidden deck, held as what could come next, and how the editions lay it out."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from pgref.engine.hooks import special_rules
from pgref.findings import Finding, InputError, finding
from pgref.tables import STEP3, Plant, RuleSet


class Packet(NamedTuple):
    """`left` of these cards are here. Which ones is not known, except that `sure` are."""

    cards: frozenset[str]
    left: int
    sure: frozenset[str] = frozenset()

    @property
    def possible(self) -> frozenset[str]:
        return self.cards if self.left > len(self.sure) else self.sure if self.left else frozenset()


Layer = tuple[Packet, ...]


class Deck(NamedTuple):
    """Layers from the top down. The packets of one layer are shuffled together."""

    layers: tuple[Layer, ...] = ()
    under: frozenset[str] = frozenset()

    @property
    def size(self) -> int:
        return sum(packet.left for layer in self.layers for packet in layer) + len(self.under)

    def next_cards(self) -> frozenset[str]:
        for layer in self.layers:
            if cards := frozenset[str]().union(*(packet.possible for packet in layer)):
                return cards
        return self.under

    def possible_cards(self) -> frozenset[str]:
        return self.under.union(*(packet.possible for layer in self.layers for packet in layer))

    def cards_above(self, card: str) -> int | None:
        """The fewest cards that lie above this one, or None if it is not among the layers."""
        above = 0
        for layer in self.layers:
            if any(card in packet.possible for packet in layer):
                return above
            above += sum(packet.left for packet in layer)
        return None

    def is_unseen(self, card: str) -> bool:
        return any(card in packet.cards for layer in self.layers for packet in layer)

    def without(self, cards: Iterable[str]) -> "Deck":
        gone = frozenset(cards)
        layers = (
            tuple(Packet(p.cards - gone, p.left, p.sure - gone) for p in layer)
            for layer in self.layers
        )
        return Deck(tuple(layers), self.under - gone)

    def after_draw(self, card: str) -> "Deck":
        for depth, layer in enumerate(self.layers):
            for at, packet in enumerate(layer):
                if card in packet.possible:
                    drawn = (*layer[:at], packet._replace(left=packet.left - 1), *layer[at + 1 :])
                    layers = (*self.layers[:depth], drawn, *self.layers[depth + 1 :])
                    return Deck(layers, self.under).without([card])
        return self.without([card])

    def shuffled(self) -> "Deck":
        packets = [packet for layer in self.layers for packet in layer if packet.left]
        return Deck(((*packets, Packet(self.under, len(self.under))),))


class Layout(NamedTuple):
    """The opening market, the deck, how many plants are boxed unseen, and how it is all done."""

    market: Layer
    deck: Deck
    boxed: int
    instructions: tuple[Finding, ...]
    # The boxed plants with a plug and with a socket on the back, where backs matter.
    by_back: tuple[int, int] | None = None

    @property
    def market_size(self) -> int:
        return sum(packet.left for packet in self.market)

    def certain_market(self) -> list[str]:
        return [card for p in self.market if len(p.cards) == p.left for card in p.cards]


def packet_of(plants: Iterable[Plant], missing: int = 0, sure: Collection[str] = ()) -> Packet:
    cards = frozenset(plant.id for plant in plants)
    return Packet(cards, max(0, len(cards) - missing), cards.intersection(sure))


def each_alone(plants: Iterable[Plant]) -> tuple[Layer, ...]:
    return tuple((packet_of([plant]),) for plant in plants)


def as_plants(rules: RuleSet, cards: Iterable[str]) -> tuple[Plant, ...]:
    return tuple(sorted(STEP3 if card == STEP3.id else rules.all_cards[card] for card in cards))


def cards_in_game(rules: RuleSet, players: int) -> list[Plant]:
    out = rules.limits.boxed_plants.get(players, ())
    return [plant for plant in rules.cards.values() if plant.id not in out]


def _conflict(rules: RuleSet, key: str, other: str) -> InputError:
    return InputError("table-conflict", file=rules.selection.files, key=key, other=other)


def _take_named(rules: RuleSet, pool: list[Plant], key: str) -> list[Plant]:
    """Lift the cards that the deck's table lists under this key out of the pool."""
    named = [rules.cards.get(card) for card in getattr(rules.deck, key)]
    taken = [plant for plant in dict.fromkeys(named) if plant and plant in pool]
    if taken != named:
        raise _conflict(rules, f"deck.{key}", "deck.cards")
    pool[:] = [plant for plant in pool if plant not in taken]
    return taken


def _holding_back(plants: list[Plant]) -> list[Finding]:
    return [finding("top-aside", plants=plants)] if plants else []


def _shuffled(rules: RuleSet, players: int, pool: list[Plant]) -> Layout:
    table, boxed = rules.deck, rules.limits.boxed[players]
    market, top = _take_named(rules, pool, "market"), _take_named(rules, pool, "top")
    if len(market) != rules.plant_market.size:
        raise _conflict(rules, "deck.market", "plant_market.size")
    upper = packet_of(pool, len(pool) - table.upper_size, table.upper)
    rest = packet_of(pool, boxed + table.upper_size, table.never_boxed)
    held = [*top, *as_plants(rules, upper.sure)]
    told = [
        finding("market-fixed", plants=market),
        *_holding_back(held),
        finding("box-and-shuffle"),
    ]
    if table.upper_size:
        told.append(finding("deck-upper", count=upper.left, plants=as_plants(rules, upper.sure)))
    told += [finding("deck-top", plants=top, count=len(top))] if top else []
    layers = (*each_alone(top), *([(upper,)] if upper.left else []), (rest,))
    return Layout((packet_of(market),), Deck(layers), boxed, tuple(told))


def _plug_and_socket(rules: RuleSet, players: int, pool: list[Plant]) -> Layout:
    table, limits = rules.deck, rules.limits
    fixed, under = _take_named(rules, pool, "market"), _take_named(rules, pool, "under_plugs")
    plugs = [plant for plant in pool if plant.back == "plug"]
    sockets = [plant for plant in pool if plant.back == "socket"]
    dealt, on_top = rules.plant_market.size - len(fixed), table.plugs_on_top
    boxed = limits.boxed_plug[players], limits.boxed_socket[players]
    if len(plugs) < dealt + on_top + boxed[0]:
        raise _conflict(rules, "deck.cards", "limits.boxed_plug")
    any_plug = packet_of(plugs).cards
    rest = (
        packet_of(plugs, dealt + on_top + boxed[0], table.never_boxed),
        packet_of(sockets, boxed[1], table.never_boxed),
    )
    told = [
        finding("market-part-fixed" if fixed else "market-dealt", plants=fixed, count=dealt),
        *([finding("plugs-aside", count=on_top)] if on_top else []),
        *_holding_back(under),
        finding("box-and-shuffle"),
        *([finding("deck-top", plants=under, count=len(under))] if under else []),
        *([finding("plugs-on-top", count=on_top)] if on_top else []),
    ]
    layers = ((Packet(any_plug, on_top),), *each_alone(under), rest)
    market = (packet_of(fixed), Packet(any_plug, dealt))
    return Layout(market, Deck(layers), sum(boxed), tuple(told), boxed)


@lru_cache(maxsize=64)
def lay_out(rules: RuleSet, players: int) -> Layout:
    for rule in special_rules(rules):
        if layout := rule.layout(rules, players):
            return layout
    table, pool = rules.deck, cards_in_game(rules, players)
    aside = _take_named(rules, pool, "aside")
    layout = (_shuffled if table.layout == "shuffled" else _plug_and_socket)(rules, players, pool)
    kept = [plant for plant in pool if plant.id in table.never_boxed]
    told = (
        *([finding("set-aside", plants=aside)] if aside else []),
        *([finding("never-boxed", plants=kept)] if kept else []),
        *layout.instructions,
        finding("step3-at-bottom" if table.step3_card else "step3-left-out"),
    )
    layers = (*layout.deck.layers, *each_alone([STEP3] * table.step3_card))
    return layout._replace(deck=Deck(layers), instructions=told)

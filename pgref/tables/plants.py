"""Power plant cards."""

import re
from collections import Counter
from typing import NamedTuple

from pgref.findings import InputError
from pgref.tables.schema import DeckTable, RuleTable

_CARD_ID = re.compile(r"[a-z]?([1-9][0-9]{0,2})\+?")


class Plant(NamedTuple):
    """A card. Cards sort by number, then by `twin_rank` among those of one number."""

    number: int
    twin_rank: int
    id: str
    fuel: str
    amount: int
    cities: int
    back: str = "socket"
    disputed: bool = False

    @property
    def json_id(self) -> int | str:
        return int(self.id) if self.id.isdigit() else self.id


STEP3 = Plant(10_000, 0, "step3", "none", 0, 0)


def _twin_rank(deck: DeckTable, card_id: str) -> int:
    if isinstance(deck.twins, tuple):
        return deck.twins.index(card_id) if card_id in deck.twins else 0
    return int(card_id.isdigit() == (deck.twins == "new-lower"))


def make_cards(table: RuleTable, file: str) -> dict[str, Plant]:
    """Every card that the tables describe, whether in this deck or not."""
    cards = {}
    for card_id, card in table.plants.items():
        number = _CARD_ID.fullmatch(card_id)
        if not number:
            raise InputError("bad-card-id", file=file, key=f"plants.{card_id}")
        if bool(card.amount) == (card.fuel in ("ecological", "fusion")):
            raise InputError(
                "table-conflict", file=file, key=f"plants.{card_id}.amount", other="fuel"
            )
        rank = _twin_rank(table.deck, card_id)
        cards[card_id] = Plant(
            int(number[1]), rank, card_id, card.fuel, card.amount, card.cities, card.back,
            card.disputed,
        )  # fmt: skip
    return cards


def choose_deck(deck: DeckTable, cards: dict[str, Plant], file: str) -> dict[str, Plant]:
    """The cards in play, lowest first."""
    for card_id in deck.cards:
        if card_id not in cards:
            raise InputError("table-unknown-name", file=file, key="deck.cards", word=card_id)
    chosen = sorted(cards[id_] for id_ in deck.cards if id_ not in deck.without)
    for (number, _), copies in Counter(plant[:2] for plant in chosen).items():
        if copies > 1:
            raise InputError("twins-undeclared", "new-plants-custom", file=file, number=number)
    return {plant.id: plant for plant in chosen}

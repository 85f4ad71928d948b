"""Power plant cards."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from pgref.findings import InputError, Missing
from pgref.tables.schema import Card, DeckTable, PlantType, RuleTable

_CARD_ID = re.compile(r"[a-z]?([1-9][0-9]{0,2})\+?")


class Plant(NamedTuple):
    """A card. Cards sort by number, then by `twin_rank` among those of one number."""

    number: int
    twin_rank: int
    id: str
    # Its type: a fuel, "hybrid", "ecological" or "fusion".
    fuel: str
    # One firing burns `amount` tokens of the fuels in `burns`.
    amount: int
    cities: int
    burns: tuple[str, ...] = ()
    storage: int = 0
    back: str = "socket"
    disputed: bool = False
    # A region may replace this card, and the regions in play are not known.
    unsettled: bool = False

    @property
    def json_id(self) -> int | str:
        return int(self.id) if self.id.isdigit() else self.id

    @property
    def face(self) -> "Plant":
        """The card, for reading more of it than its number."""
        if self.unsettled:
            raise Missing("need-regions-for-plant", plant=self)
        return self


STEP3 = Plant(10_000, 0, "step3", "none", 0, 0)


def _twin_rank(deck: DeckTable, card_id: str) -> int:
    if isinstance(deck.twins, tuple):
        return deck.twins.index(card_id) if card_id in deck.twins else 0
    return int(card_id.isdigit() == (deck.twins == "new-lower"))


def _plant(table: RuleTable, card_id: str, card: Card, file: str) -> Plant:
    number = _CARD_ID.fullmatch(card_id)
    if not number:
        raise InputError("bad-card-id", file=file, key=f"plants.{card_id}")
    if bool(card.amount) == (card.fuel in ("ecological", "fusion")):
        raise InputError("table-conflict", file=file, key=f"plants.{card_id}.amount", other="fuel")
    rank = _twin_rank(table.deck, card_id)
    plant = Plant(int(number[1]), rank, card_id, card.fuel, 0, card.cities, (), 0, card.back, card.disputed)  # fmt: skip
    changed: PlantType | None = table.plant_types.get(card.fuel)  # type: ignore[arg-type]
    if changed and changed.idle:
        return plant._replace(cities=0)
    if not card.amount:
        return plant
    return plant._replace(
        amount=card.amount + (changed.burns_extra if changed else 0),
        burns=card.mix if card.fuel == "hybrid" else (card.fuel,),
        storage=card.amount * table.storage_firings,
    )


def make_cards(table: RuleTable, regions: Collection[str] | None, file: str) -> dict[str, Plant]:
    """Every card that the tables describe, whether in this deck or not."""
    cards = {id_: _plant(table, id_, card, file) for id_, card in table.plants.items()}
    for region, replacements in table.regional_plants.items():
        for id_, card in replacements.items():
            if regions is None or region in regions:
                cards[id_] = _plant(table, id_, card, file)._replace(unsettled=regions is None)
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

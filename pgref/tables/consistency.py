"""What a group's own tables must satisfy, beyond the type of each key."""

from collections.abc import Iterator

from pgref.findings import InputError
from pgref.tables.plants import Plant
from pgref.tables.schema import PLAYER_COUNTS, RuleTable

_LIMITS_NEEDED = {
    "plug-and-socket": ("boxed_plug", "boxed_socket"),
    "ordered": ("boxed_plants",),
    "planned": ("market_size", "market_adds"),
}


def _missing_keys(table: RuleTable) -> Iterator[str]:
    for market in table.markets:
        if market not in table.fuel:
            yield f"fuel.{market}"
        rows = table.refill.get(market, {})
        yield from (f"refill.{market}.{count}" for count in PLAYER_COUNTS if count not in rows)
    needed = [
        *_LIMITS_NEEDED.get(table.deck.layout, ()),
        *_LIMITS_NEEDED.get(table.plant_market.kind, ()),
        *(["zone_cities"] if table.limits.zone_cities else []),
    ]
    for limit in needed:
        given = getattr(table.limits, limit)
        yield from (f"limits.{limit}.{count}" for count in PLAYER_COUNTS if count not in given)


def _conflicts(table: RuleTable, cards: dict[str, Plant]) -> Iterator[tuple[str, str]]:
    for market in table.fuel.keys() | table.refill.keys():
        if market not in (*table.markets, "main"):
            yield f"{'fuel' if market in table.fuel else 'refill'}.{market}", "markets"
    for fuel, total in table.tokens.items():
        tracks = {m: table.fuel[m][fuel] for m in table.markets if fuel in table.fuel[m]}
        for market, track in tracks.items():
            key = f"fuel.{market}.{fuel}"
            if list(track.prices) != sorted(track.prices) or track.start > len(track.prices):
                yield f"{key}.prices", f"{key}.start"
            if sum(other.start for other in tracks.values()) > total:
                yield f"{key}.start", f"tokens.{fuel}"
    if table.deck.layout in ("shuffled", "plug-and-socket"):
        for key in ("market", "top"):
            if not cards.keys() >= set(getattr(table.deck, key)):
                yield f"deck.{key}", "deck.cards"
    if table.deck.layout == "shuffled":
        if len(set(table.deck.market)) != table.plant_market.size:
            yield "deck.market", "plant_market.size"
        if set(table.deck.market) & set(table.deck.top):
            yield "deck.top", "deck.market"
    if table.deck.layout == "plug-and-socket":
        plugs = sum(plant.back == "plug" for plant in cards.values())
        if plugs <= table.plant_market.size + max(table.limits.boxed_plug.values()):
            yield "deck.cards", "limits.boxed_plug"


def check_consistent(table: RuleTable, cards: dict[str, Plant], file: str) -> None:
    for key in _missing_keys(table):
        raise InputError("missing-table-key", file=file, key=key)
    for key, other in _conflicts(table, cards):
        raise InputError("table-conflict", file=file, key=key, other=other)

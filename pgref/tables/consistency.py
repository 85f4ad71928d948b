"""What a group's own tables must satisfy, beyond the type of each key."""

from collections.abc import Iterator

from pgref.findings import InputError
from pgref.spelling import nearest
from pgref.tables.clauses import clauses
from pgref.tables.files import Raw
from pgref.tables.schema import PLAYER_COUNTS, RuleTable


def check_markets_named(differences: Raw, merged: Raw, file: str) -> None:
    """Figures for a market that the game does not have would go unread."""
    markets = merged["markets"]
    for key in ("fuel", "refill"):
        given = differences.get(key)
        for market in given if isinstance(given, dict) and isinstance(markets, list) else ():
            if market not in markets and not (market == "main" and "markets" in differences):
                raise InputError("table-market", file=file, key=f"{key}.{market}", choices=markets)


def _missing_keys(table: RuleTable) -> Iterator[str]:
    for market in table.markets:
        if market not in table.fuel:
            yield f"fuel.{market}"
        rows = table.refill.get(market, {})
        yield from (f"refill.{market}.{count}" for count in PLAYER_COUNTS if count not in rows)
    needed = [
        *(["boxed_plug", "boxed_socket"] if table.deck.layout == "plug-and-socket" else []),
        *(["zone_cities"] if table.limits.zone_cities else []),
    ]
    for limit in needed:
        given = getattr(table.limits, limit)
        yield from (f"limits.{limit}.{count}" for count in PLAYER_COUNTS if count not in given)


def _conflicts(table: RuleTable) -> Iterator[tuple[str, str]]:
    for fuel, total in table.tokens.items():
        tracks = {m: table.fuel[m][fuel] for m in table.markets if fuel in table.fuel[m]}
        for market, track in tracks.items():
            key = f"fuel.{market}.{fuel}"
            if list(track.prices) != sorted(track.prices) or track.start > len(track.prices):
                yield f"{key}.prices", f"{key}.start"
            if sum(other.start for other in tracks.values()) > total:
                yield f"{key}.start", f"tokens.{fuel}"


def check_consistent(table: RuleTable, file: str) -> None:
    for key in _missing_keys(table):
        raise InputError("missing-table-key", file=file, key=key)
    for key, other in _conflicts(table):
        raise InputError("table-conflict", file=file, key=key, other=other)
    cited = table.cites.model_dump(exclude={"instead"})
    for general, own in table.cites.instead.items():
        cited |= {"instead": general, f"instead.{general}": own}
    for key, clause in cited.items():
        if clause not in clauses():
            near = nearest(clause, clauses())
            raise InputError(
                "table-unknown-name", file=file, key=f"cites.{key}", word=clause, near=near
            )

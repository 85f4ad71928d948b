"""The ways in which a value from the tables is written into a clause."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby
from typing import Any

from pgref.rulebook.markup import escape, table_row
from pgref.rulebook.prose import about
from pgref.rulebook.terms import term
from pgref.tables import FUELS, PLAYER_COUNTS, Plant
from pgref.tables.schema import FuelTrack

NOTHING = "—"
_INCOME_COLUMNS = 3
Tracks = Mapping[str, Mapping[str, FuelTrack]]


def _listed(items: Iterable[object], language: str) -> str:
    return ("、" if language.startswith("zh") else ", ").join(map(str, items)) or NOTHING


def _ranges(labels: Iterable[str], language: str) -> str:
    """Three or more consecutive numbers become a range."""
    pieces = []
    for _, run in groupby(
        enumerate(labels), lambda item: int(item[1]) - item[0] if item[1].isdecimal() else item
    ):
        members = [label for _, label in run]
        pieces += [f"{members[0]}–{members[-1]}"] if len(members) > 2 else members
    return _listed(pieces, language)


def _card_label(card_id: str) -> str:
    """What is printed on the card: `n8` is 08."""
    match = re.fullmatch(r"[a-z]?([0-9]{1,3})(\+?)", card_id)
    return f"{int(match[1]):02}{match[2]}" if match else escape(card_id)


def cards(language: str, ids: str | Iterable[str]) -> str:
    return _ranges(map(_card_label, [ids] if isinstance(ids, str) else ids), language)


def figure(language: str, value: Any) -> str:
    if value is None or value is False:
        return NOTHING
    if isinstance(value, tuple):
        are_cards = all(isinstance(item, str) for item in value)
        return cards(language, value) if are_cards else _listed(value, language)
    return f"{value:d}"


def worked(language: str, value: int | tuple[int, ...] | Mapping[int, int]) -> str:
    """A figure of a worked example: a number, a sum, or the space on which each token goes."""
    if isinstance(value, Mapping):
        return _listed(Counter(value).elements(), language)
    return " + ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _plugs(language: str, deck: Mapping[str, Plant]) -> str:
    return cards(language, [plant.id for plant in deck.values() if plant.back == "plug"])


def _missing(language: str, ids: Sequence[str], others: Sequence[str]) -> str:
    return cards(language, [id_ for id_ in ids if id_ not in others])


def _spaces(language: str, prices: Sequence[int]) -> str:
    return _ranges(map(str, dict.fromkeys(prices)), language)


def _starting_prices(track: FuelTrack) -> tuple[int, ...]:
    return track.prices[len(track.prices) - track.start :]


def _starting_spaces(language: str, track: FuelTrack | None) -> str:
    return _spaces(language, _starting_prices(track)) if track else NOTHING


def _opening_prices(
    language: str, tracks: Mapping[str, FuelTrack], own_names: Mapping[str, str]
) -> str:
    def opening(fuel: str) -> str:
        name = term(own_names.get(fuel, fuel), language)
        prices = _starting_prices(tracks[fuel]) if fuel in tracks else ()
        phrase = about("fuel-at" if prices else "fuel-absent", language).text
        return phrase.format(fuel=name, price=min(prices, default=None))

    return _listed(map(opening, FUELS), language)


def _per_space(language: str, track: FuelTrack) -> str:
    sizes = sorted(set(Counter(track.prices).values()))
    return "–".join(map(str, sizes[:1] + sizes[1:][-1:])) or NOTHING


def _in_market(label: object, market: str, markets: Mapping[str, Any], language: str) -> str:
    if len(markets) == 1:
        return str(label)
    name = term(market, language) if market in ("north", "south") else escape(market)
    return f"{name} · {label}"


def _each_track(language: str, markets: Tracks) -> Iterable[tuple[str, str, str]]:
    """Its label, market and fuel."""
    for market, tracks in markets.items():
        for fuel in FUELS:
            if fuel in tracks:
                yield _in_market(term(fuel, language), market, markets, language), market, fuel


def _labelled_tracks(language: str, markets: Tracks) -> Iterable[tuple[str, FuelTrack]]:
    return ((label, markets[m][fuel]) for label, m, fuel in _each_track(language, markets))


def _starting_fuel_rows(language: str, *columns: Tracks) -> str:
    return "\n".join(
        table_row(label, *(_starting_spaces(language, c[market].get(fuel)) for c in columns))
        for label, market, fuel in _each_track(language, columns[0])
    )


def _fuel_space_rows(language: str, markets: Tracks) -> str:
    return "\n".join(
        table_row(label, _spaces(language, track.prices), _per_space(language, track))
        for label, track in _labelled_tracks(language, markets)
        if track.prices
    )


def _supply_prices(language: str, prices: Mapping[str, int]) -> str:
    return _listed((f"{term(fuel, language)} {price}" for fuel, price in prices.items()), language)


def _tie_breakers(language: str, keys: Sequence[str]) -> str:
    names = (about(f"most-{key}", language).title for key in keys)
    return reduce(lambda a, b: about("then", language).text.format(first=a, second=b), names)


def _refill_rows(language: str, markets: Mapping[str, Mapping[int, Any]]) -> str:
    return "\n".join(
        table_row(
            _in_market(players, market, markets, language),
            *(" / ".join(map(str, amounts)) for amounts in rows[players]),
        )
        for market, rows in markets.items()
        for players in PLAYER_COUNTS
    )


def _income_rows(language: str, income: Sequence[int]) -> str:
    height = -(-len(income) // _INCOME_COLUMNS)
    pairs: list[tuple[object, object]] = list(enumerate(income))
    pairs += [("", "")] * (height * _INCOME_COLUMNS - len(pairs))
    return "\n".join(
        table_row(*(cell for pair in pairs[row::height] for cell in pair)) for row in range(height)
    )


def _player_rows(language: str, *columns: Mapping[int, Any]) -> str:
    return "\n".join(
        table_row(players, *(figure(language, column[players]) for column in columns))
        for players in PLAYER_COUNTS
    )


# Each takes the language, then one value for each path in the placeholder.
FORMS: dict[str, Callable[..., object]] = {
    "figure": figure,
    "cards": cards,
    "plugs": _plugs,
    "missing": _missing,
    "count": lambda _, values: len(values),
    "sum": lambda _, values: sum(values),
    "last": lambda _, values: values[-1],
    "last-index": lambda _, values: len(values) - 1,
    "times": lambda _, a, b: a * b,
    "cheapest": lambda _, track: min(_starting_prices(track), default=NOTHING),
    "starting-spaces": _starting_spaces,
    "opening-prices": _opening_prices,
    "per-space": _per_space,
    "each": lambda language, by_count: _listed(map(by_count.get, PLAYER_COUNTS), language),
    "supply-prices": _supply_prices,
    "tie-breakers": _tie_breakers,
    # The rows of a table whose heading is in the clause.
    "by-players": _player_rows,
    "income": _income_rows,
    "refill": _refill_rows,
    "starting-fuel": _starting_fuel_rows,
    "fuel-spaces": _fuel_space_rows,
}

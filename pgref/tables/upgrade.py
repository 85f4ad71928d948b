"""A group's own table in format 1, where the special rules had keys of their own."""

from collections.abc import Collection
from copy import deepcopy
from typing import Any

from pgref.tables.files import Raw, overlay

# Each old key, and the rule and parameter that it has become.
_PARAMETERS = {
    "plant_market.discount_bid": ("discount-token", "bid"),
    "uranium_stop": ("uranium-stop", "plants"),
    "max_cities": ("first-game", "max_cities"),
}
# These did nothing unless another key had put their rule in play.
_DEPENDENT = {
    "limits.market_size": ("planned-market", "size"),
    "limits.market_adds": ("planned-market", "adds"),
    "deck.bands": ("ordered-deck", "bands"),
}
_LAYOUTS = {"ordered": "ordered-deck", "paired": "paired-decks"}


def _part(table: Any, key: str) -> Raw:
    found = table.get(key) if isinstance(table, dict) else None
    return found if isinstance(found, dict) else {}


def _take(table: Raw, path: str) -> Any:
    group, _, key = path.rpartition(".")
    return (_part(table, group) if group else table).pop(key, None)


def upgraded(differences: Raw, in_play: Collection[str]) -> Raw:
    """`in_play` are the special rules of the tables beneath this one."""
    table = deepcopy(differences)
    special: Raw = {}
    if (trust := _take(table, "trust")) is not None:
        special["trust"] = trust
    if (reserve := _take(table, "reserve_first_city")) is not None:
        special["starting-cities"] = reserve and {}
    if (kind := _take(table, "plant_market.kind")) is not None:
        special["planned-market"] = kind == "planned" and {}
    if isinstance(layout := _part(table, "deck").get("layout"), str):
        special |= {rule: layout == old and {} for old, rule in _LAYOUTS.items()}
        table["deck"]["layout"] = "shuffled" if layout in _LAYOUTS else layout
    if isinstance(markets := table.get("markets"), list):
        special["two-markets"] = len(markets) > 1 and {}
        if "main" not in markets:  # A supply price belonged to its market.
            special["coal-storage"] = False
    for path, (rule, parameter) in _PARAMETERS.items():
        if (value := _take(table, path)) is not None:
            special[rule] = value is not False and value != [] and {parameter: value}
    for path, (rule, parameter) in _DEPENDENT.items():
        value = _take(table, path)
        if value is not None and special.get(rule, rule in in_play) is not False:
            special.setdefault(rule, {})[parameter] = value
    for market in _part(table, "fuel"):
        for fuel in _part(table["fuel"], market):
            if (price := _part(table["fuel"][market], fuel).pop("supply_price", None)) is not None:
                special = overlay(special, {"coal-storage": {"price": {fuel: price}}})
    return overlay({"special": special}, table)

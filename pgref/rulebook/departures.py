"""How a group's own tables depart from the published game, where more than a figure changes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pgref.findings import InputError
from pgref.rulebook.pins import PRINTED, pinned
from pgref.tables import RuleSet
from pgref.tables.clauses import clause_of

Feature = Callable[[RuleSet], object]


def _special(rules: RuleSet, name: str, parameter: str) -> Any:
    return rules.special.get(name, {}).get(parameter)


def _supply_prices(rules: RuleSet) -> dict[str, int]:
    return _special(rules, "coal-storage", "price") or {}


def _has_discount(rules: RuleSet) -> bool:
    return "discount-token" in rules.special


def _usual_deck(rules: RuleSet, layout: str) -> bool:
    return rules.deck.layout == layout and not {"ordered-deck", "paired-decks"} & {*rules.special}


def _fuel_spaces(rules: RuleSet) -> list[object]:
    return [{fuel: t.prices for fuel, t in rules.tracks(m).items()} for m in rules.markets]


def _two_rows(rules: RuleSet) -> bool:
    return "planned-market" not in rules.special


def _one_row(rules: RuleSet) -> bool:
    return rules.plant_market.on_sale >= rules.plant_market.size


def _clears_unsold(rules: RuleSet) -> bool:
    return _has_discount(rules) or rules.plant_market.remove_if_none_sold


# What the prose may name in `> house NAME:`. It counts when own tables make it true, or change it.
FEATURES: dict[str, Feature] = {
    "tie-breakers": lambda r: r.tie_break,
    "no-tie-breakers": lambda r: not r.tie_break,
    "whole-map": lambda r: max(r.limits.regions.values()) >= len(r.board.regions),
    "example-plants": lambda r: [r.plants[id_] for id_ in ("3", "5", "14")],
    "no-top-plant": lambda r: not r.deck.top,
    "one-row": _one_row,
    "plant-limits": lambda r: r.limits.max_plants,
    "discount": _has_discount,
    "no-discount": lambda r: not _has_discount(r),
    "unsold-plant-leaves": lambda r: _clears_unsold(r) and not _has_discount(r),
    "unsold-plants-stay": lambda r: not _clears_unsold(r),
    "removals": lambda r: _clears_unsold(r) or r.plant_market.remove_outgrown,
    "market-sizes": lambda r: _special(r, "planned-market", "size"),
    "fuel-spaces": _fuel_spaces,
    "starting-uranium": lambda r: any(
        (track := r.tracks(market).get("uranium")) and track.start for market in r.markets
    ),
    "supply-sales": _supply_prices,
    "no-supply-sales": lambda r: not _supply_prices(r),
    "uranium-stop": lambda r: _special(r, "uranium-stop", "plants"),
    "level-house-prices": lambda r: not r.house_prices[0] < r.house_prices[1] < r.house_prices[2],
    "city-cap": lambda r: _special(r, "first-game", "max_cities"),
    "step1-only": lambda r: r.last_step == 1,
    "step2-room": lambda r: (r.limits.step2, r.limits.regions, len(r.board.cities)),
    "step2-in-building": lambda r: r.step2_phase == "build",
    "step2-in-phase5": lambda r: r.step2_phase == "power",
    "step2-first": lambda r: r.step2_before_step3,
    "step2-skipped": lambda r: not r.step2_before_step3,
    "trust-place": lambda r: _special(r, "trust", "place"),
}

# Clauses, by their ids, that are played only while the tables say so.
_PLAYED_WHILE: dict[str, Feature] = {
    "classic-deck-setup": lambda r: _usual_deck(r, "shuffled"),
    "recharged-deck-setup deck-back-visible": lambda r: _usual_deck(r, "plug-and-socket"),
    "china-setup": lambda r: "ordered-deck" in r.special,
    "new-plants-mixed": lambda r: "paired-decks" in r.special,
    "regions-count": lambda r: not r.limits.zone_cities,
    "plant-market replace-after-each-sale market-update step3-market": _two_rows,
    "china-market china-two-player-market china-step3": lambda r: not _two_rows(r),
    "future-market-locked": lambda r: _two_rows(r) and not _one_row(r),
    "low-plant-removal-classic": lambda r: r.plant_market.remove_outgrown,
    "low-plant-removal-recharged": lambda r: not r.plant_market.remove_outgrown,
    "discount-token discount-after-purchase discount-smaller-draw discount-unsold": (
        FEATURES["discount"]
    ),
    "step2-trigger step2-timing step2-remove-lowest step2-all-cities-full step3-trigger"
    " step3-in-auction step3-in-building step3-in-bureaucracy step3-before-step2"
    " step3-on-step2-draw": lambda r: r.last_step > 1,
    "two-player-recharged trust-order trust-takes-plant trust-fuel trust-houses": (
        lambda r: _special(r, "trust", "players")
    ),
    "germany-plant-39": FEATURES["uranium-stop"],
    "usa-coal-storage": lambda r: "coal" in _supply_prices(r),
    "korea-setup korea-one-market korea-refill-north-first": (
        lambda r: r.markets == ("north", "south")
    ),
    "first-game": lambda r: r.last_step == 1 and _special(r, "first-game", "max_cities"),
    "starting-city-option": lambda r: "starting-cities" in r.special,
}
_SWITCHES = {id_: feature for ids, feature in _PLAYED_WHILE.items() for id_ in ids.split()}


def _switch(clause_id: str) -> Feature | None:
    """An expansion board's clause is played while a special rule cites it, if any does."""
    from pgref.engine.hooks import special_rules  # Only a group's own tables lead here.

    if clause_id in _SWITCHES:
        return _SWITCHES[clause_id]
    clause = clause_of(clause_id)
    if clause.chapter != "more-boards" or "deck" in clause.only or clause_id.endswith("-setup"):
        return None
    return lambda rules: any(rule.clause == clause_id for rule in special_rules(rules))


def _own_and_printed(feature: Feature, rules: RuleSet, *pins: str) -> tuple[object, object]:
    with suppress(InputError):  # The clause is about a game that these tables cannot join.
        return feature(pinned(rules, pins)), feature(pinned(rules, [PRINTED, *pins]))
    return None, None


def departs(feature: str, clause_id: str, rules: RuleSet) -> bool:
    """Whether own tables give the game of this clause one of `FEATURES`, or alter it."""
    if not rules.selection.own_tables():
        return False
    own, printed = _own_and_printed(FEATURES[feature], rules, clause_id)
    return bool(own) and own != printed


def switched(clause_id: str, rules: RuleSet) -> bool | None:
    """True if own tables bring the clause into the game, False if they take it out."""
    switch = _switch(clause_id) if rules.selection.own_tables() else None
    if switch is None:
        return None
    own, printed = _own_and_printed(switch, rules)
    if bool(own) != bool(printed):
        return bool(own)
    # It may also be gone from the edition or board that it is about, although not in use.
    own, printed = _own_and_printed(switch, rules, clause_id)
    return False if printed and not own else None

"""The figures of each clause's worked example, as the engine works them out.

The examples are set in the standard game, which each one names, whatever rules are in use.
"""

from collections.abc import Callable, Mapping

from pgref.engine import fuel
from pgref.engine.building import place_houses
from pgref.engine.firing import best_firing
from pgref.engine.network import network
from pgref.engine.outcome import Outcome
from pgref.engine.position import Player, Position
from pgref.engine.refill import plan_refill
from pgref.engine.setup import opening_stock
from pgref.engine.sites import prices
from pgref.engine.storage import storage
from pgref.engine.tokens import Tokens
from pgref.tables import Plant, RuleSet, Selection, load_rules

# A figure is a number, a row of numbers, or tokens by the price of their space.
Figures = Mapping[str, int | tuple[int, ...] | Mapping[int, int]]
_ANNA = Player("Anna", ("Essen", "Münster"))
_BOB = Player("Bob", ("Düsseldorf", "Köln"))


def _germany(edition: str) -> RuleSet:
    return load_rules(Selection(edition=edition))


def _plants(rules: RuleSet, *numbers: int) -> tuple[Plant, ...]:
    return tuple(rules.cards[str(number)] for number in numbers)


def _ruhr(step: int) -> Position:
    return Position(_germany("classic"), players=(_ANNA, _BOB), step=step)


def _first_cities() -> Figures:
    outcome = Outcome(Position(_germany("recharged"), step=1))
    first, second = place_houses(outcome, "Anna", ["Düsseldorf", "Dortmund"])
    return {"first": first.total, "sum": (second.house, *second.links), "second": second.total}


def _cheapest_routes() -> Figures:
    return {**prices(_ruhr(1), _ANNA), "for-Bob": prices(_ruhr(1), _BOB)["Duisburg"]}


def _two_cities_in_a_turn() -> Figures:
    first, second = place_houses(Outcome(_ruhr(2)), _ANNA.name, ["Düsseldorf", "Köln"])
    return {
        "alone": prices(_ruhr(2), _ANNA)["Köln"],
        "first": first.total,
        "second": second.total,
        "total": first.total + second.total,
    }


def _detour() -> Figures:
    whole = Position(_germany("recharged"))
    board = whole.rules.board
    closed = board.regions[board.cities["Frankfurt-M"].region]
    smaller = whole._replace(zone=board.whole.difference(closed))
    return {
        "direct": network(whole).cost("Dortmund", "Würzburg"),
        "detour": network(smaller).cost("Dortmund", "Würzburg"),
    }


def _filling_two_plants() -> Figures:
    rules = _germany("recharged")
    room = storage(_plants(rules, 3, 6)).single
    paid = fuel.quote(Position(rules, stock=opening_stock(rules)), "main", room).prices
    return {
        "oil": room.oil,
        "garbage": room.garbage,
        "oil-prices": tuple(paid["oil"]),
        "garbage-prices": tuple(paid["garbage"]),
        "total": sum(map(sum, paid.values())),
    }


def _firing(edition: str, cities: int, *numbers: int) -> Figures:
    rules = _germany(edition)
    plants = _plants(rules, *numbers)
    player = Player("Anna", plants=plants, fuel=storage(plants).single)
    player = player._replace(unnamed_cities=cities)
    firing = best_firing(player)
    powered = firing.powered(player)
    return {
        **firing.burn.present(),
        "capacity": firing.capacity,
        "powered": powered,
        "income": rules.income_for(powered),
    }


def _holding_back() -> Figures:
    return {
        "both": _firing("recharged", 3, 10, 11)["income"],
        "one": _firing("recharged", 3, 10)["income"],
        "none": _firing("recharged", 3)["income"],
    }


def _first_refill() -> Figures:
    rules = _germany("classic")
    opening = Position(rules, player_count=5, step=1, stock=opening_stock(rules))
    position = fuel.restocked(opening, "main", {"coal": -10, "oil": -2, "garbage": -1})
    on_plants = Tokens(coal=fuel.supply(position, "coal") - 4)
    refills, _ = plan_refill(position._replace(fuel_elsewhere=on_plants))
    return {"coal-due": refills[0].due, **{r.fuel: r.spaces or {} for r in refills}}


EXAMPLES: dict[str, Callable[[], Figures]] = {
    "fuel-price-per-token": _filling_two_plants,
    "first-city-empty": _first_cities,
    "cheapest-route": _cheapest_routes,
    "no-route-outside-zone": _detour,
    "chain-builds": _two_cities_in_a_turn,
    "fire-own-plants": lambda: _firing("classic", 6, 7, 10, 15),
    "powering-optional": _holding_back,
    "refill-direction": _first_refill,
}

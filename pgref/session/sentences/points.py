"""The part of a command's answer that was asked for, as a verdict and a first line.

Each function gives None where the whole answer is the best that there is.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pgref.answers.answer import Answer, Verdict
from pgref.answers.ask import Point
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.session.sentences.ranks import place_at_the_end, place_in_order
from pgref.session.sentences.reading import Wanted
from pgref.tables import RuleSet
from pgref.tables.clauses import clauses

if TYPE_CHECKING:
    from pgref.answers.building import Builds, Plan
    from pgref.answers.lookups import Cards, Income, Refill, Setup
    from pgref.answers.standings import Power
    from pgref.answers.verdicts import Judgement

_CLAUSE_OF_LIMIT = {
    "regions": "regions-count",
    "end": "end-threshold",
    "step2": "step2-trigger",
    "max_plants": "plant-limit",
    "money": "starting-resources",
}


def _alone(number: int | None, headline: Finding, *cites: str) -> Point:
    return Point(Verdict(number), headline, workings=False, cites=cites)


def _income(found: "Answer[Income]", wanted: Wanted, _: Position) -> Point | None:
    if wanted.at_least is None or (whole := found.verdict.number) is None:
        return None
    less = found.rules.income_for(wanted.at_least)
    told = {"cities": found.body.cities, "fewer": wanted.at_least, "whole": whole, "less": less}
    return _alone(whole - less, finding("earns-more", number=whole - less, **told))


def _plant(found: "Answer[Cards]", wanted: Wanted, _: Position) -> Point | None:
    cards = found.body.plants
    if len({card.number for card in cards}) < len(cards):
        return None  # Twins: the table shows both.
    takes = all(fuel in card.burns for card in cards for fuel in wanted.among)
    if wanted.figure == "fuel":
        return Point(Verdict(legal=takes)) if wanted.among else None
    number = sum(getattr(card, wanted.figure) for card in cards)
    told = {"plants": [card.plant.id for card in cards], "count": len(cards), "number": number}
    if wanted.figure == "cities":
        return _alone(number, finding("plant-powers", cities=number, **told))
    fuels = {card.fuel for card in cards if card.amount}
    if not fuels:
        return _alone(0, finding("plant-needs-none", **told))
    if len(fuels) > 1 or not takes:
        return None
    kind = "plant-burns" if wanted.figure == "amount" else "plant-stores"
    return _alone(number, finding(kind, fuel=fuels.pop(), **told))


def _in_force(id_: str, rules: RuleSet, players: int | None) -> str:
    others = (c for c in clauses().values() if id_ in c.overrides and (players or not c.players))
    return next((clause.id for clause in others if clause.applies_to(rules, players)), id_)


def _setup(found: "Answer[Setup]", wanted: Wanted, position: Position) -> Point | None:
    setup, figure = found.body, wanted.figure
    numbers = [setup.money if figure == "money" else getattr(row, figure) for row in setup.table]
    if None in numbers:
        return None
    clause = _CLAUSE_OF_LIMIT.get(figure)
    cited = _in_force(clause, found.rules, setup.limits_.players) if clause else found.cites[0]
    number, row = numbers[0], setup.table[0]
    if len(set(numbers)) > 1:
        columns = " / ".join(str(row.players) for row in setup.table)
        headline = finding("limit-by-count", columns=columns, numbers=" / ".join(map(str, numbers)))
        return _alone(None, headline, cited)
    if wanted.player:
        short = max(0, number - position.player(wanted.player).need_city_count())
        return _alone(
            short,
            finding("still-to-build", player=wanted.player, cities=short, number=number),
            cited,
        )
    headline = Finding(f"limit-{figure}", None, {"number": number})
    if figure == "boxed" and row.boxed_plants:
        headline = finding(
            "limit-boxed-by-name", number=number, plants=[p.id for p in row.boxed_plants]
        )
    elif figure == "boxed" and row.boxed_plug is not None:
        headline = finding(
            "limit-boxed-by-back", number=number, plug=row.boxed_plug, socket=row.boxed_socket
        )
    return _alone(number, headline, cited)


def _refill(found: "Answer[Refill]", wanted: Wanted, _: Position) -> Point | None:
    refill = found.body.refill or {}
    markets = [market for market in refill if wanted.market in (None, market)]
    if len(markets) != 1 or not (wanted.among or wanted.market):
        return None
    market = markets[0]
    tokens = {
        fuel: n for fuel, n in refill[market].items() if fuel in wanted.among or not wanted.among
    }
    verdict = Verdict(sum(tokens.values()) if len(tokens) == 1 else None, refill=refill)
    if wanted.tokens:
        verdict = verdict._replace(legal=wanted.tokens == tokens)
    if min(tokens.values(), default=-1) < 0:
        return Point(verdict)  # Australia takes uranium off its market.
    headline = finding("to-add", market=market, tokens=tokens)
    if verdict.number == 0:
        headline = finding("none-to-add", market=market, fuel=wanted.among[0])
    moot = () if "uranium" in tokens else ("in-other-edition", "uranium-may-stop")
    return Point(verdict, headline, workings=bool(found.body.placed), moot=moot)


def _plan(found: "Answer[Plan]", wanted: Wanted, _: Position) -> Point | None:
    plan = found.body
    if plan.total is None:
        return None
    if wanted.figure == "connection":
        number = sum(quote.connection for quote in plan.builds)
        return Point(
            Verdict(number), finding("connection-costs", player=plan.player, number=number)
        )
    if wanted.figure == "house":
        number = sum(quote.house for quote in plan.builds)
        return Point(Verdict(number), finding("house-costs", player=plan.player, number=number))
    if wanted.figure == "affordable" and plan.affordable is not None:
        kind = "can-afford" if plan.affordable else "cannot-afford-plan"
        headline = finding(kind, player=plan.player, number=plan.total, money=plan.money)
        return Point(Verdict(plan.total, plan.affordable), headline)
    return None


def _builds(found: "Answer[Builds]", wanted: Wanted, _: Position) -> Point | None:
    offers = (offer for offer in found.data["builds"] if offer["city"] in wanted.among)
    prices = {offer["city"]: offer["total"] for offer in offers if offer["total"]}
    if len(prices) < len(wanted.among):
        return None
    return _alone(
        None, finding("cities-priced", player=found.body.players[0].player, offers=prices)
    )


def _fuel(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    """A purchase that does not fit says why itself."""
    if wanted.figure == "count":
        return Point(Verdict(sum(found.body.tokens)))
    if wanted.figure != "fits" or not found.body.fits:
        return None
    return Point(
        Verdict(legal=True), finding("fuel-fits"), workings=False, cites=("storage-limit",)
    )


def _check(found: Answer[Any], _: Wanted, position: Position) -> Point | None:
    """Whether the one player's fuel fits on their plants."""
    owner, faults = position.players[0], found.body.faults
    if any(fault.rule not in ("storage-limit", "eco-no-storage") for fault in faults):
        return None
    plants, tokens = [plant.id for plant in owner.need_plants()], owner.need_fuel().present()
    headline = (
        finding("fuel-overflows", plants=plants, tokens=tokens) if faults else finding("fuel-fits")
    )
    return Point(Verdict(legal=not faults), headline, workings=False, cites=("storage-limit",))


def _powered(powered: int, wanted: Wanted) -> Point:
    if wanted.at_least is not None and powered < wanted.at_least:
        return Point(Verdict(powered, legal=False), claim=wanted.at_least)
    return Point(Verdict(powered, None if wanted.at_least is None else True))


def _power(found: "Answer[Power]", wanted: Wanted, _: Position) -> Point | None:
    first, *others = sorted(found.body.players, key=lambda row: -row.powered)
    if wanted.figure != "most-powered":
        return _powered(first.powered, wanted) if wanted.figure == "powered" else None
    if others and others[0].powered == first.powered:
        return None
    headline = finding("can-power", player=first.player, powered=first.powered)
    return Point(Verdict(first.powered, player=first.player), headline)


def _judge(found: "Answer[Judgement]", wanted: Wanted, _: Position) -> Point | None:
    earned = [event for event in found.body.events if "powered" in event.facts]
    return _powered(earned[0].facts["powered"], wanted) if earned else None


def _next(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    if (acting := found.verdict.player) is None:
        return None
    verdict = Verdict(legal=acting == wanted.player, player=acting)
    return Point(verdict, finding("is-turn", player=acting), workings=False)


def _balance(found: Answer[Any], wanted: Wanted, position: Position) -> Point | None:
    if (amount := found.verdict.number) is None or wanted.player is None:
        return None
    left = position.player(wanted.player).need_money() + (
        amount if found.command == "power" else -amount
    )
    if left < 0:
        verdict = Verdict(-left) if wanted.figure == "lacking" else Verdict(legal=False)
        return Point(verdict, finding("is-short", player=wanted.player, number=-left))
    headline = finding("would-have", player=wanted.player, number=left)
    return Point(Verdict(left if wanted.figure == "left" else 0), headline)


_POINTS: dict[str, Callable[[Answer[Any], Wanted, Position], Point | None]] = {
    "income": _income,
    "plant": _plant,
    "setup": _setup,
    "refill": _refill,
    "plan": _plan,
    "builds": _builds,
    "fuel": _fuel,
    "check": _check,
    "power": _power,
    "judge": _judge,
    "order": place_in_order,
    "winner": place_at_the_end,
    "next": _next,
}


def point_of(found: Answer[Any], wanted: Wanted, position: Position) -> Point:
    cut = _POINTS.get(found.command) if wanted.figure else None
    if wanted.figure in ("left", "lacking"):
        cut = _balance
    moot = ("on-board",) if found.command == "status" else ()
    point = (cut and cut(found, wanted, position)) or Point(found.verdict, moot=moot)
    if wanted.claim is None or point.verdict.number is None or point.verdict.legal is False:
        return point
    is_right = point.verdict.number == wanted.claim
    return point._replace(verdict=point.verdict._replace(legal=is_right), claim=wanted.claim)

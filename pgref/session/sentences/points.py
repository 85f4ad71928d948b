"""The part of a command's answer that was asked for, as a verdict and a first line."""

from collections.abc import Callable, Sequence
from typing import Any

from pgref.answers.answer import Answer, Verdict
from pgref.answers.ask import Point
from pgref.engine.order import acting_order
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.session.sentences.reading import Wanted
from pgref.tables.clauses import clauses

_PLANT_HEADLINES = {"amount": "plant-burns", "storage": "plant-stores"}
_CLAUSE_OF_LIMIT = {
    "regions": "regions-count",
    "end": "end-threshold",
    "step2": "step2-trigger",
    "max_plants": "plant-limit",
    "money": "starting-resources",
}
_PHASES_IN_TURN = ("auction", "fuel", "build", "power")


def _figure(number: int, headline: Finding | None, *, workings: bool = False) -> Point:
    return Point(Verdict(number), headline, workings=workings or headline is None)


def _plant(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    cards = found.data["plants"]
    if len({card["number"] for card in cards}) < len(cards):
        return None  # Twins: the table shows both.
    plants, figure = [card["plant"] for card in cards], wanted.figure
    number, fuels = (
        sum(card[figure] for card in cards),
        {card["fuel"] for card in cards if card["amount"]},
    )
    told = {"plants": plants, "count": len(plants), "number": number, "cities": number}
    if figure == "cities":
        return _figure(number, finding("plant-powers", **told))
    if not fuels:
        return _figure(0, finding("plant-needs-none", **told))
    fuel = fuels.pop()
    if fuels or (wanted.among and fuel not in (*wanted.among, "hybrid")):
        return None
    return _figure(number, Finding(_PLANT_HEADLINES[figure], None, told | {"fuel": fuel}))


def _in_force(id_: str, found: Answer[Any], players: int | None) -> tuple[str, ...]:
    own = (
        c.id
        for c in clauses().values()
        if id_ in c.overrides and (players or not c.players) and c.applies_to(found.rules, players)
    )
    return (next(own, id_),)


def _setup(found: Answer[Any], wanted: Wanted, position: Position) -> Point | None:
    data, figure = found.data, wanted.figure
    rows = data["table"]
    numbers = [data["money"] if figure == "money" else row[figure] for row in rows]
    if None in numbers:
        return None
    clause = _CLAUSE_OF_LIMIT.get(figure)
    cites = _in_force(clause, found, data["players"]) if clause else found.cites[:1]
    if len(set(numbers)) > 1:
        counts, shown = (
            " / ".join(map(str, each)) for each in ([row["players"] for row in rows], numbers)
        )
        return Point(
            Verdict(),
            finding("limit-by-count", counts=counts, numbers=shown),
            workings=False,
            cites=cites,
        )
    number, row = numbers[0], rows[0]
    headline = Finding(f"limit-{figure}", None, {"number": number})
    if figure == "boxed" and row["boxed_plug"] is not None:
        headline = finding(
            "limit-boxed-by-back", number=number, plug=row["boxed_plug"], socket=row["boxed_socket"]
        )
    if wanted.player:
        short = max(0, number - position.player(wanted.player).city_count)
        number, headline = (
            short,
            finding("still-to-build", player=wanted.player, cities=short, number=number),
        )
    # China names the plants that it boxes, and the whole set-up lists them.
    return _figure(
        number, headline, workings=figure == "boxed" and bool(row["boxed_plants"])
    )._replace(cites=cites)


def _refill(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    refill = found.verdict.refill or {}
    markets = [market for market in refill if wanted.market in (None, market)]
    if len(markets) != 1 or not (wanted.among or wanted.market):
        return None
    market = markets[0]
    tokens = {
        fuel: count
        for fuel, count in refill[market].items()
        if fuel in (wanted.among or refill[market])
    }
    number = next(iter(tokens.values())) if len(tokens) == 1 else None
    headline = finding("to-add", market=market, tokens=tokens)
    if number == 0:
        headline = finding("none-to-add", market=market, fuel=wanted.among[0])
    placed = bool(found.data.get("placed")) or min(tokens.values(), default=0) < 0
    return Point(Verdict(number, refill=refill), headline, workings=placed)


def _plan(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    plan = found.body
    if plan.total is None:
        return None
    if wanted.figure == "connection":
        number = sum(quote.connection for quote in plan.builds)
        return _figure(
            number, finding("connection-costs", player=plan.player, number=number), workings=True
        )
    if wanted.figure == "affordable" and plan.affordable is not None:
        told = {"player": plan.player, "number": plan.total, "money": plan.money}
        headline = Finding("can-afford" if plan.affordable else "cannot-afford-plan", None, told)
        return Point(Verdict(plan.total, plan.affordable), headline)
    return None


def _builds(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    offers = [
        offer for offer in found.data["builds"] if offer["city"] in wanted.among and offer["total"]
    ]
    if len(offers) < len(wanted.among):
        return None
    prices = {offer["city"]: offer["total"] for offer in offers}
    return _figure(
        min(prices.values()), finding("cities-priced", player=offers[0]["player"], offers=prices)
    )


def _fits(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    fits = found.data.get("fits", found.ok)
    if wanted.figure != "fits" or not fits:
        return None
    return Point(
        Verdict(legal=True), finding("fuel-fits"), workings=False, cites=("storage-limit",)
    )


def _powered(player: str, powered: int, wanted: Wanted) -> Point:
    reaches = None if wanted.at_least is None else powered >= wanted.at_least
    return Point(Verdict(powered, reaches), finding("can-power", player=player, powered=powered))


def _power(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    first, *others = sorted(found.body.players, key=lambda row: -row.powered)
    if wanted.figure == "most-powered":
        if others and others[0].powered == first.powered:
            return None
        point = _powered(first.player, first.powered, wanted)
        return point._replace(verdict=point.verdict._replace(player=first.player))
    if wanted.figure == "powered":
        return _powered(first.player, first.powered, wanted)
    earns = finding("would-earn", player=first.player, number=first.income, powered=first.powered)
    return _figure(first.income, earns, workings=True)


def _judge(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    facts = next((event.facts for event in found.body.events if "powered" in event.facts), None)
    return (facts and _powered(facts["player"], facts["powered"], wanted)) or None


def _index_asked(rivals: Sequence[str], wanted: Wanted) -> int:
    if wanted.rank is not None:
        return wanted.rank - 1 if wanted.rank > 0 else len(rivals) + wanted.rank
    return rivals.index(wanted.player) + wanted.offset if wanted.player in rivals else -1


def _placed(sequence: Sequence[str], wanted: Wanted) -> Point | None:
    """Who has the place asked for, or which place the player has."""
    rivals = [name for name in sequence if name in (wanted.among or sequence)]
    at = _index_asked(rivals, wanted)
    if not 0 <= at < len(rivals):
        return None
    name, phase = rivals[at], "-in" if wanted.phase else ""
    told = {"player": name, "number": at + 1, "total": len(rivals), "phase": wanted.phase}
    kind = f"is-placed{phase}"
    if len(rivals) < len(sequence) and at in (0, len(rivals) - 1):
        kind, told["players"] = (
            "goes-after" if at else "goes-before",
            [n for n in rivals if n != name],
        )
    elif at in (0, len(rivals) - 1):
        kind = (
            ("goes-last-in" if at else "goes-first-in")
            if phase
            else "is-last"
            if at
            else "is-first"
        )
    is_claim = wanted.player is not None and wanted.rank is not None
    number = at + 1 if wanted.rank is None and not wanted.offset else None
    return Point(
        Verdict(number, wanted.player == name if is_claim else None, name),
        Finding(kind, None, told),
    )


def _order(found: Answer[Any], wanted: Wanted, position: Position) -> Point | None:
    """Within a round the order holds, whatever has been built since. Round 1 ranks again."""
    still_to_come = (
        wanted.phase in _PHASES_IN_TURN[_PHASES_IN_TURN.index(position.phase) :]
        if position.phase in _PHASES_IN_TURN
        else wanted.phase not in (None, "auction")
    )
    ranks_again = (position.round, position.phase) == (1, "auction") and wanted.phase != "auction"
    holds = wanted.figure == "order" and position.order and still_to_come and not ranks_again
    order = position.order if holds and position.order else found.body.order
    point = _placed(acting_order(order, wanted.phase), wanted)
    return point and point._replace(workings=order == found.body.order)


def _winner(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    if wanted.rank != 1:
        return _placed([row.player for row in found.body.ranking], wanted)
    claimed = wanted.player and wanted.player in found.body.winners
    return Point(found.verdict._replace(legal=bool(claimed))) if wanted.player else None


def _next(found: Answer[Any], wanted: Wanted, _: Position) -> Point | None:
    acting = found.verdict.player
    return Point(found.verdict._replace(legal=acting == wanted.player)) if acting else None


_POINTS: dict[str, Callable[[Answer[Any], Wanted, Position], Point | None]] = {
    "plant": _plant,
    "setup": _setup,
    "refill": _refill,
    "plan": _plan,
    "builds": _builds,
    "fuel": _fits,
    "check": _fits,
    "power": _power,
    "judge": _judge,
    "order": _order,
    "winner": _winner,
    "next": _next,
}


def point_of(found: Answer[Any], wanted: Wanted, position: Position) -> Point:
    cut = _POINTS.get(found.command) if wanted.figure else None
    point = (cut and cut(found, wanted, position)) or Point(found.verdict)
    if wanted.claim is None or point.verdict.number is None or point.verdict.legal is False:
        return point
    is_right = point.verdict.number == wanted.claim
    return point._replace(verdict=point.verdict._replace(legal=is_right), claim=wanted.claim)

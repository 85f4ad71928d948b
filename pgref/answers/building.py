"""Where to build, and in what order."""

from collections.abc import Sequence
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict
from pgref.answers.game import Game, game_answer, require_none, under_assumptions
from pgref.answers.zones import unsure_regions
from pgref.engine import plan as planner
from pgref.engine.building import Quote, place_houses, prices, quote, why_closed
from pgref.engine.check import house_faults
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.findings import Finding, InputError, Refusal, finding

_CHEAPEST_FEW = 6


class Offer(NamedTuple):
    player: str
    quote_: Quote
    affordable: bool | None
    # With no zone given: the regions that the route needs and nobody has built in.
    depends_on: list[str]


class Closed(NamedTuple):
    player: str
    city: str
    rule: str | None
    kind: str


class Builder(NamedTuple):
    player: str
    money: int | None


class Builds(NamedTuple):
    builds: list[Offer]
    blocked: list[Closed]
    players: list[Builder]
    # How many of each player's routes the text shows; None for all.
    shown: int | None


class Plan(NamedTuple):
    player: str
    money: int | None
    # The player chose the cities.
    named: bool
    total: int | None = None
    order: Sequence[str] = ()
    builds: Sequence[Quote] = ()
    affordable: bool | None = None
    rule: str | None = None
    fault: Finding | None = None


def house_notes(position: Position) -> list[Finding]:
    return [finding("unlisted-houses", count=position.unlisted)] if position.unlisted else []


def _late_start(player: Player, quotes: Sequence[Quote]) -> list[Finding]:
    shared_start = quotes and not player.cities and quotes[0].houses_there
    return [finding("no-empty-city", "first-city-empty", inferred=True)] if shared_start else []


def _price_rule(player: Player) -> str:
    return "cheapest-route" if player.cities else "first-city-empty"


def _builds(game: Game, player: str | None, shown: int | None) -> Answer[Builds]:
    position, players = game.position, game.players(player)
    require_none(house_faults(position))
    body = Builds([], [], [Builder(builder.name, builder.money) for builder in players], shown)
    routes, found = [], []
    for builder in players:
        totals = prices(position, builder)
        quotes = [quote(position, builder, city) for city in sorted(totals, key=totals.__getitem__)]
        body.builds.extend(
            Offer(builder.name, q, builder.affords(q.total), unsure_regions(position, [q.route]))
            for q in quotes
        )
        for city in position.rules.board.cities:
            if city not in totals:
                closed = why_closed(position, builder, city)
                body.blocked.append(Closed(builder.name, city, closed.rule, closed.kind))
        routes += [q.route for q in quotes[:shown] if q.links]
        found += _late_start(builder, quotes)
    notes = house_notes(position)
    if any(offer.depends_on for offer in body.builds):
        notes.append(finding("whole-board"))
    cites = map(_price_rule, players)
    return game_answer(
        "builds", game, body, cites=cites, notes=notes, found=found, routes=routes, zone=True
    )


def builds(game: Game, player: str | None = None, everything: bool = False) -> Answer[Builds]:
    """Every open city. Unless `everything`, the text shows the routes of the cheapest few."""
    shown = None if everything else _CHEAPEST_FEW
    return under_assumptions(lambda there: _builds(there, player, shown), game)


def priced_in_order(position: Position, player: Player, order: Sequence[str]) -> list[Quote]:
    return place_houses(Play(position), player.name, order)


def _plan(game: Game, builder: Player, cities: Sequence[str], count: int | None) -> Answer[Plan]:
    position, asked = game.position, Plan(builder.name, builder.money, bool(cities))
    try:
        if cities:
            order = planner.cheapest_order(position, builder, cities)
        elif count is not None:
            order = planner.cheapest_count(position, builder, count).order
        else:
            order = planner.most_for(position, builder, builder.need_money()).order
    except Refusal as refusal:
        body = asked._replace(rule=refusal.finding.rule, fault=refusal.finding)
        return game_answer("plan", game, body, Verdict(legal=False), cites=[body.rule], zone=True)
    quotes = priced_in_order(position, builder, order)
    total = sum(offer.total for offer in quotes)
    cites = ["chain-builds"]
    if len(quotes) == 1:
        cites = [_price_rule(builder), *(["city-slots"] if quotes[0].houses_there else [])]
    return game_answer(
        "plan",
        game,
        asked._replace(total=total, order=order, builds=quotes, affordable=builder.affords(total)),
        Verdict(total if cities or count is not None else len(order)),
        cites=cites,
        notes=house_notes(position),
        found=_late_start(builder, quotes),
        routes=[offer.route for offer in quotes],
        zone=True,
    )


def plan(
    game: Game,
    player: str | None = None,
    *,
    cities: str | Sequence[str] | None = None,
    count: int | None = None,
    budget: int | None = None,
) -> Answer[Plan]:
    """The cheapest order for `cities`, the cheapest `count` cities, or the most that money buys."""
    name = game.player(player).name
    if cities is not None and count is not None:
        raise InputError("options-clash", choices=["--cities", "--count"])
    require_none(house_faults(game.position))
    targets = game.reader().cities(cities) if isinstance(cities, str) else cities or ()

    def work(there: Game) -> Answer[Plan]:
        builder = there.position.player(name)
        money = builder.money if budget is None else budget
        return _plan(there, builder._replace(money=money), targets, count)

    return under_assumptions(work, game, targets)

"""Where to build, and in what order."""

from collections.abc import Sequence
from typing import NamedTuple

from pgref.answers.answer import Answer, Verdict
from pgref.answers.game import Game, game_answer, require_none, under_assumptions
from pgref.answers.zones import unsure_regions
from pgref.engine import plan as planner
from pgref.engine.building import place_houses, price_rule
from pgref.engine.check import house_faults
from pgref.engine.moves import Build
from pgref.engine.outcome import Outcome
from pgref.engine.play import special_fault
from pgref.engine.position import Player, Position
from pgref.engine.setup import remarks
from pgref.engine.sites import Quote, Sites, survey
from pgref.findings import Finding, InputError, Refusal, finding

_CHEAPEST_FEW = 6


class Offer(NamedTuple):
    player: str
    quote_: Quote
    # None where only a jump reaches the city. `jump_total` is None where no jump is open.
    total: int | None
    jump_total: int | None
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
    # The next house is their first.
    starting: bool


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
    # The cities of `order` that are reached by a jump.
    jumps: tuple[str, ...] = ()
    # What else these houses bring about.
    events: Sequence[Finding] = ()

    @property
    def move(self) -> Build:
        return Build(self.player, tuple(self.order), bypassing=self.jumps)


def house_notes(position: Position) -> list[Finding]:
    """For building, cities that are not given count as none. A line without them may be a slip."""
    silent = [p.name for p in position.players if not (p.knows_cities or p.is_only_a_name)]
    notes = [finding("houses-unchecked", players=silent)] if silent else []
    notes += remarks(position, "build")
    return notes + [finding("unlisted-houses", count=position.unlisted)] * bool(position.unlisted)


def _late_start(sites: Sites, quotes: Sequence[Quote]) -> list[Finding]:
    shares = quotes and not sites.builder.cities and quotes[0].houses_there
    late = shares and sites.first_must_be_empty
    return [finding("no-empty-city", "first-city-empty", inferred=True)] if late else []


def _price_rule(position: Position, player: Player) -> str:
    return position.rules.cites.of("cheapest-route" if player.cities else "first-city-empty")


def _offers(sites: Sites) -> list[Offer]:
    totals, jumps, builder = sites.totals(), sites.totals_on_request(), sites.builder
    offers = []
    for city, price in sorted((jumps | totals).items(), key=lambda item: item[1]):
        quote = sites.quote(city, bypassing=city not in totals)
        unsure = unsure_regions(sites.position, [quote.route])
        offers.append(
            Offer(
                builder.name,
                quote,
                totals.get(city),
                jumps.get(city),
                builder.affords(price),
                unsure,
            )
        )
    return offers


def _builds(game: Game, player: str | None, shown: int | None) -> Answer[Builds]:
    position, players = game.position, game.players(player)
    require_none(house_faults(position))
    body = Builds([], [], [Builder(p.name, p.money, not p.cities) for p in players], shown)
    routes, found, notes = [], [], house_notes(position)
    for builder in players:
        sites = survey(position, builder)
        body.builds.extend(offers := _offers(sites))
        quotes = [offer.quote_ for offer in offers]
        for city in position.board.cities:
            if city not in (q.city for q in quotes) and (closed := sites.why_closed(city)):
                body.blocked.append(Closed(builder.name, city, closed.rule, closed.kind))
        routes += [q.route for q in quotes[:shown] if q.links]
        found += _late_start(sites, quotes)
        if sites.bypass and sites.bypass.unsure and sites.totals_on_request():
            notes.append(finding("jump-unchecked", player=builder.name))
    if any(offer.depends_on for offer in body.builds):
        notes.append(finding("whole-board"))
    cites = [_price_rule(position, builder) for builder in players]
    cites += [offer.quote_.bypass for offer in body.builds if offer.quote_.bypass]
    return game_answer(
        "builds", game, body, cites=cites, notes=notes, found=found, routes=routes, zone=True
    )


def builds(game: Game, player: str | None = None, everything: bool = False) -> Answer[Builds]:
    """Every open city. Unless `everything`, the text shows the routes of the cheapest few."""
    shown = None if everything else _CHEAPEST_FEW
    return under_assumptions(lambda there: _builds(there, player, shown), game)


def priced_in_order(
    position: Position, player: Player, order: Sequence[str], jumps: Sequence[str] = ()
) -> list[Quote]:
    return place_houses(Outcome(position), player.name, order, jumps)


def _plan(game: Game, builder: Player, cities: Sequence[str], count: int | None) -> Answer[Plan]:
    position, asked = game.position, Plan(builder.name, builder.money, bool(cities))
    try:
        if cities:
            total, order, jumps = planner.cheapest_order(position, builder, cities)
        elif count is not None:
            total, order, jumps = planner.cheapest_count(position, builder, count)
        else:
            total, order, jumps = planner.most_for(position, builder, builder.need_money())
    except Refusal as refusal:
        body = asked._replace(rule=refusal.finding.rule, fault=refusal.finding)
        verdict, notes = Verdict(legal=False), house_notes(position)
        return game_answer("plan", game, body, verdict, cites=[body.rule], notes=notes, zone=True)
    built = Outcome(position)
    quotes = place_houses(built, builder.name, order, jumps)
    body = asked._replace(
        total=total, order=order, builds=quotes, affordable=builder.affords(total), jumps=jumps,
        events=built.events,
    )  # fmt: skip
    special_fault(position, body.move)  # It asks, if the plan may need a jump that is spent.
    cites = ["chain-builds", *filter(None, (quote.bypass for quote in quotes))]
    if len(quotes) == 1:
        cites = [price_rule(position, quotes) if builder.cities else _price_rule(position, builder)]
        cites += ["city-slots"] if quotes[0].houses_there else []
    return game_answer(
        "plan",
        game,
        body,
        Verdict(total if cities or count is not None else len(order)),
        cites=cites,
        notes=house_notes(position),
        found=built.events,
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

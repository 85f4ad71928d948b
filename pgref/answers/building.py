"""Where to build, and in what order."""

from collections.abc import Sequence

from pgref.answers.answer import Answer, Data
from pgref.answers.game import Game, edition_note, game_answer, require_none
from pgref.answers.routes import house_notes, route_notes
from pgref.engine import plan as planner
from pgref.engine.building import Quote, place_houses, prices, quote, why_closed
from pgref.engine.check import house_faults
from pgref.engine.play import Play
from pgref.engine.position import Player, Position
from pgref.findings import Finding, InputError, Refusal, finding


def _late_start(player: Player, first: Quote) -> list[Finding]:
    shared_start = not player.cities and first.houses_there
    return [finding("no-empty-city", "first-city-empty", inferred=True)] if shared_start else []


def builds(game: Game, player: str | None = None) -> Answer:
    position, players = game.position, game.players(player)
    require_none(house_faults(position))
    offers: list[Data] = []
    blocked: list[Data] = []
    cites, found = [], []
    for builder in players:
        open_cities = prices(position, builder)
        for city in sorted(open_cities, key=open_cities.__getitem__):
            offer = quote(position, builder, city)
            affordable = builder.affords(offer.total)
            offers.append({"player": builder.name, **offer._asdict(), "affordable": affordable})
            found += _late_start(builder, offer)
        for city in position.rules.board.cities:
            if city not in open_cities:
                kind, rule, _ = why_closed(position, builder, city)
                blocked.append({"player": builder.name, "city": city, "rule": rule, "kind": kind})
        cites.append("cheapest-route" if builder.cities else "first-city-empty")
    notes = route_notes(position, (offer["route"] for offer in offers)) + house_notes(position)
    notes += edition_note(game, lambda other: [prices(other, builder) for builder in players])
    listed = [{"player": builder.name, "money": builder.money} for builder in players]
    data = {"builds": offers, "blocked": blocked, "players": listed}
    return game_answer("builds", game, data, cites=cites, notes=notes, found=found, zone=True)


def priced_in_order(position: Position, player: Player, order: Sequence[str]) -> list[Quote]:
    return place_houses(Play(position), player.name, order)


def plan(
    game: Game,
    player: str | None = None,
    *,
    cities: str | None = None,
    count: int | None = None,
    budget: int | None = None,
) -> Answer:
    """The cheapest order for `cities`, the cheapest `count` cities, or the most that money buys."""
    position, builder = game.position, game.player(player)
    if cities is not None and count is not None:
        raise InputError("options-clash", choices=["--cities", "--count"])
    require_none(house_faults(position))
    if budget is not None:
        builder = builder._replace(money=budget)
    data: Data = {"player": builder.name, "money": builder.money}
    try:
        if cities is not None:
            order = planner.cheapest_order(position, builder, game.reader().cities(cities))
        elif count is not None:
            order = planner.cheapest_count(position, builder, count).order
        else:
            order = planner.most_for(position, builder, builder.need_money()).order
    except Refusal as refusal:
        data |= {"total": None, "order": [], "rule": refusal.finding.rule, "fault": refusal.finding}
        return game_answer("plan", game, data, cites=[refusal.finding.rule], zone=True, ok=False)
    quotes = priced_in_order(position, builder, order)
    total = sum(offer.total for offer in quotes)
    notes = route_notes(position, (offer.route for offer in quotes)) + house_notes(position)
    notes += edition_note(
        game, lambda other: [q.total for q in priced_in_order(other, builder, order)]
    )
    data |= {
        "total": total,
        "order": order,
        "builds": quotes,
        "affordable": builder.affords(total),
    }
    return game_answer(
        "plan",
        game,
        data,
        cites=["chain-builds"],
        notes=notes,
        found=_late_start(builder, quotes[0]) if quotes else (),
        zone=True,
    )

"""Phase 4: building. `sites` says where, and at what price."""

from collections.abc import Collection, Iterable

from pgref.engine.moves import Build
from pgref.engine.outcome import Outcome
from pgref.engine.position import Position
from pgref.engine.sites import Quote, survey
from pgref.engine.steps import Threshold, reaches
from pgref.findings import Refusal

_CANNOT_STAND = ("own-city", "cut-off", "bypass-only")


def _place_house(outcome: Outcome, name: str, city: str, *, bypassing: bool) -> Quote:
    builder = outcome.position.player(name)
    sites = survey(outcome.position, builder, [city])
    if bypassing and builder.cities and not (sites.bypass and city in sites.bypass.cities):
        outcome.fault("no-bypass", outcome.rules.cites.of("single-network"), player=name, city=city)
    if closed := sites.why_closed(city, bypassing=bypassing):
        if closed.kind in _CANNOT_STAND:
            raise Refusal(closed.kind, closed.rule, **closed.facts)
        outcome.object_to(closed)
        # A house that the table lets stand brings its city into play.
        if city not in outcome.position.cities_in_play:
            outcome.change(zone=outcome.position.cities_in_play | {city})
            sites = survey(outcome.position, builder, [city])
    elif sites.first_must_be_empty and not builder.cities and sites.taken.get(city):
        outcome.tell("no-empty-city", "first-city-empty", inferred=True)
    quote = sites.quote(city, bypassing=bypassing)
    outcome.update(builder.with_cities((*builder.cities, city)))
    for rule in outcome.position.special_rules:
        rule.after_house(outcome, name, quote)
    return quote


def place_houses(
    outcome: Outcome, name: str, cities: Iterable[str], bypassing: Collection[str] = ()
) -> list[Quote]:
    """Build in the order given, without paying."""
    return [_place_house(outcome, name, city, bypassing=city in bypassing) for city in cities]


def price_rule(position: Position, quotes: list[Quote], claim: int | None = None) -> str:
    """The rule that sets this price, or that a wrong claim most likely overlooks."""
    rules, only = position.rules, quotes[0]
    if bypassed := next((quote.bypass for quote in quotes if quote.bypass), None):
        return bypassed
    if any(rules.board.cities[quote.city].houses for quote in quotes):
        return rules.cites.of("city-slots")
    if claim is not None and len(quotes) == 1 and claim - only.connection in rules.house_prices:
        return "city-slots" if only.houses_there else "empty-city-costs-10"
    return rules.cites.of("cheapest-route")


def _foretell(outcome: Outcome, before: int, limit: Threshold, kind: str, rule: str) -> bool:
    """Say what the houses just built will bring once everyone has built."""
    position = outcome.position
    now, possible = position.most_cities, position.possible_counts()
    counts = [n for n in possible if reaches(now, limit(n)) and not reaches(before, limit(n))]
    if counts:
        outcome.tell(kind if counts == possible else f"{kind}-if", rule, cities=now, counts=counts)
    return counts == possible


def build(outcome: Outcome, move: Build) -> None:
    name, before, rules = move.player, outcome.position, outcome.rules
    outcome.check_turn(name)
    quotes = place_houses(outcome, name, move.cities, move.bypassing)
    price = sum(quote.total for quote in quotes)
    facts = {"player": name, "cities": move.cities, "builds": quotes}
    if move.claim not in (None, price):
        rule = price_rule(before, quotes, move.claim)
        outcome.fault("wrong-build-price", rule, claim=move.claim, price=price, **facts)
    paid = price if move.claim is None else move.claim
    player = outcome.position.player(name)
    outcome.check_cash(
        player, paid, "cannot-afford", "pay-in-full", cities=move.cities, builds=quotes
    )
    outcome.update(player.earning(-paid))
    outcome.tell_first("built", price_rule(before, quotes), price=paid, **facts)
    most = before.most_cities
    ends = _foretell(outcome, most, rules.limits.end.get, "end-ahead", rules.cites.end)
    if not ends and before.step in (None, 1) and not before.step3_card:
        _foretell(outcome, most, rules.step2_at, "step2-ahead", rules.cites.step2)
    outcome.then("outgrown")
    outcome.end_turn(name)

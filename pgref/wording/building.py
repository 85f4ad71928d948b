"""Routes, open cities and plans."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from pgref.answers.building import Builder, Builds, Closed, Offer, Plan
from pgref.answers.routes import Path
from pgref.engine.sites import Quote
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import build_rows, bypass_name, cited_line, connection, finding_line
from pgref.wording.words import Words

_CLOSED = {
    "own-city": N_("Already connected ({rule}): {cities}"),
    "city-full": N_("Full ({rule}): {cities}"),
    "first-city-taken": N_("Not empty, so no first city ({rule}): {cities}"),
    "cut-off": N_("Out of reach ({rule}): {cities}"),
    "city-not-open": N_("Not open yet ({rule}): {cities}"),
    "outside-zone": N_("Outside the zone ({rule}): {cities}"),
}


def word_path(path: Path, words: Words) -> Blocks:
    if path.fault:
        yield finding_line(path.fault, words, "no")
        return
    text = words.say(
        "{city} to {other_city} costs {cost}, before the house.",
        city=path.route[0], other_city=path.route[-1], cost=path.cost,
    )  # fmt: skip
    yield Line(text, "heading")
    way = bypass_name(path.bypass, words) if path.bypass else words.route(path.route, path.links)
    yield Line(way, indent=1)


def _quote_table(quotes: Sequence[Quote], words: Words, remarks: Sequence[str] = ()) -> Table:
    headers = [words.say("City"), words.say("Total"), words.say("House"), words.say("Route")]
    rows = []
    for quote, remark in zip(quotes, remarks or [""] * len(quotes), strict=True):
        route = connection(quote, words)
        rows.append(
            [words.city(quote.city), quote.total, quote.house, words.joined([route, remark])]
        )
    return Table(headers, rows, "lrrl")


def _offer_table(offers: Sequence[Offer], words: Words) -> Blocks:
    remarks = [
        words.say("(needs {regions})", regions=offer.depends_on) if offer.depends_on else ""
        for offer in offers
    ]
    if offers:
        yield _quote_table([offer.quote_ for offer in offers], words, remarks)


def _first_cities(offers: list[Offer], words: Words, *, any_empty: bool) -> Blocks:
    for price, group in groupby(offers, lambda offer: offer.total):
        cities = [offer.quote_.city for offer in group]
        message = N_("First city, for {price}: {cities}")
        if any_empty and len(cities) == len(offers) and not offers[0].quote_.houses_there:
            message = N_("First city, for {price}: any that is empty.")
        yield Line(words.say(message, price=price, cities=cities), indent=1)


def _offers(offers: list[Offer], shown: int | None, words: Words) -> Blocks:
    if jumps := {o.quote_.city: o.jump_total for o in offers if o.jump_total is not None}:
        yield Line(words.say("With a jump: {offers}.", offers=jumps), indent=1)
    offers = [offer for offer in offers if offer.total is not None]
    listed = offers[:shown]
    yield from _offer_table([offer for offer in listed if offer.affordable is not False], words)
    if too_dear := [offer for offer in listed if offer.affordable is False]:
        yield Line(words.say("Too dear:"), indent=1)
        yield from _offer_table(too_dear, words)
    if rest := [offer.quote_.total for offer in offers[len(listed) :]]:
        text = words.plural(
            "{count} more city costs {low}.", "{count} more cities cost from {low} to {high}.",
            len(rest), low=rest[0], high=rest[-1],
        )  # fmt: skip
        yield Line(text, indent=1)


def _closed(blocked: Iterable[Closed], words: Words) -> Blocks:
    groups: dict[tuple[str, str | None], dict[str, None]] = defaultdict(dict)
    for closed in blocked:
        groups[closed.kind, closed.rule][closed.city] = None
    for (kind, rule), cities in groups.items():
        text = words.say(
            _CLOSED.get(kind, N_("Closed ({rule}): {cities}")), rule=rule, cities=list(cities)
        )
        yield Line(text, indent=1, rules=(rule,) if rule else ())


def _reach(builder: Builder, offers: list[Offer], words: Words) -> str:
    if builder.money is None:
        return words.say(
            "{player} can build in {cities}.", player=builder.player, cities=len(offers)
        )
    return words.plural(
        "{player} can build in {cities}; {count} of them costs no more than {player}'s {money} Elektro.",
        "{player} can build in {cities}; {count} of them cost no more than {player}'s {money} Elektro.",
        player=builder.player,
        cities=len(offers),
        money=builder.money,
        count=sum(bool(offer.affordable) for offer in offers),
    )


def word_builds(builds: Builds, words: Words) -> Blocks:
    outside = [closed for closed in builds.blocked if closed.kind == "outside-zone"]
    cut_short = False
    for index, builder in enumerate(builds.players):
        offers = [offer for offer in builds.builds if offer.player == builder.player]
        if index:
            yield Line()
        yield Line(_reach(builder, offers, words), "heading")
        own = [c for c in builds.blocked if c.player == builder.player and c not in outside]
        if builder.starting:
            brief = len(offers) > (builds.shown or len(offers))
            usual = all(closed.kind in ("first-city-taken", "city-full") for closed in own)
            yield from _first_cities(offers, words, any_empty=brief and usual)
        else:
            yield from _offers(offers, builds.shown, words)
        yield from _closed(own, words)
        cut_short |= any(offer.quote_.links for offer in offers[builds.shown or len(offers) :])
    yield from _closed(outside, words)
    if cut_short:
        yield Line(words.say("For every route, add --all."), "hint", 1)


def word_plan(plan: Plan, words: Words) -> Blocks:
    facts = {"player": plan.player, "total": plan.total}
    if plan.fault:
        yield finding_line(plan.fault, words, "no")
    elif not plan.order:
        yield Line(words.say("{player} builds nothing.", **facts), "heading")
    elif plan.named and len(plan.order) == 1:
        text = words.say("{city} costs {player} {total}.", city=plan.order[0], **facts)
        yield from (Line(text, "heading"), build_rows(plan.builds, words))
    else:
        message = N_("{player} builds {cities} for {total}, in this order.")
        yield Line(words.say(message, cities=len(plan.order), **facts), "heading")
        yield _quote_table(plan.builds, words)
    yield from (cited_line(event, words) for event in plan.events)
    if plan.affordable is False:
        text = words.say("That is more than the {money} available.", money=plan.money)
        yield Line(text, indent=1)

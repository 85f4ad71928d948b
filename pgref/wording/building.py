"""Routes, open cities and plans."""

from collections import defaultdict

from pgref.answers.answer import Data
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence
from pgref.wording.words import Words

_CLOSED = {
    "own-city": N_("Already connected ({rule}): {cities}"),
    "city-full": N_("Full ({rule}): {cities}"),
    "first-city-taken": N_("Not empty, so no first city ({rule}): {cities}"),
    "cut-off": N_("Out of reach ({rule}): {cities}"),
    "reserved": N_("Reserved by another player ({rule}): {cities}"),
    "start-reserved": N_("Closed until the reserved city is built ({rule}): {cities}"),
    "stopped": N_("Closed, as the player has stopped building ({rule}): {cities}"),
    "outside-zone": N_("Outside the zone ({rule}): {cities}"),
}


def word_path(data: Data, words: Words) -> Blocks:
    if data["cost"] is None:
        yield Line(sentence(data["fault"], words), "no")
        return
    ends = {"city": data["route"][0], "other_city": data["route"][-1]}
    yield Line(
        words.say(
            "{city} to {other_city} costs {cost}, before the house.", cost=data["cost"], **ends
        ),
        "heading",
    )
    yield Line(words.route(data["route"], data["links"]), indent=1)


def _offer_table(offers: list[Data], words: Words) -> Table:
    headers = [words.say("City"), words.say("Total"), words.say("House"), words.say("Route")]
    rows = [
        [
            words.city(o["city"]),
            o["total"],
            o["house"],
            words.route(o["route"], o["links"]) if o["links"] else "",
        ]
        for o in offers
    ]
    return Table(headers, rows, "lrrl")


def _offers(offers: list[Data], words: Words) -> Blocks:
    if any(offer["links"] for offer in offers):
        yield _offer_table(offers, words)
    elif offers:
        cities = [offer["city"] for offer in offers]
        yield Line(
            words.say("First city, for {price}: {cities}", price=offers[0]["total"], cities=cities),
            indent=1,
        )


def _closed(blocked: list[Data], words: Words) -> Blocks:
    groups = defaultdict(list)
    for closed in blocked:
        groups[closed["kind"], closed["rule"]].append(closed["city"])
    for (kind, rule), cities in groups.items():
        yield Line(
            words.say(_CLOSED[kind], rule=rule, cities=list(dict.fromkeys(cities))), indent=1
        )


def word_builds(data: Data, words: Words) -> Blocks:
    for index, builder in enumerate(data["players"]):
        offers = [offer for offer in data["builds"] if offer["player"] == builder["player"]]
        within = [offer for offer in offers if offer["affordable"] is not False]
        if index:
            yield Line()
        if builder["money"] is None:
            heading = words.say("{player} can build in {cities}.", cities=len(offers), **builder)
        else:
            heading = words.say(
                "{player} can build in {cities}; {money} Elektro pays for any one of {count}.",
                cities=len(offers),
                count=len(within),
                **builder,
            )
        yield Line(heading, "heading")
        yield from _offers(within, words)
        if len(within) < len(offers):
            yield Line(words.say("Too dear:"), indent=1)
            yield from _offers(offers[len(within) :], words)
        own = [c for c in data["blocked"] if c["player"] == builder["player"]]
        yield from _closed([c for c in own if c["kind"] != "outside-zone"], words)
    yield from _closed([c for c in data["blocked"] if c["kind"] == "outside-zone"], words)


def word_plan(data: Data, words: Words) -> Blocks:
    if data["total"] is None:
        yield Line(sentence(data["fault"], words), "no")
    elif not data["order"]:
        yield Line(words.say("{player} builds nothing.", **data), "heading")
    else:
        heading = words.say(
            "{player} builds {cities} for {total}, in this order:",
            **data,
            cities=len(data["order"]),
        )
        yield Line(heading, "heading")
        yield _offer_table(data["builds"], words)
        if data["affordable"] is False:
            yield Line(words.say("That is more than the {money} available.", **data), indent=1)

"""Who acts now, the upkeep, and a fresh record."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pgref.answers.turns import NewRecord, Next, Turn
from pgref.engine import moves as m
from pgref.findings import Finding
from pgref.tables import FUELS
from pgref.wording.blocks import Blocks, Line, Table, Verbatim
from pgref.wording.catalogue import N_
from pgref.wording.findings import cited_line, finding_line
from pgref.wording.special import BEFORE_THE_REFILL, PICKS
from pgref.wording.words import Words

_TASKS = {
    "over": N_("The game is over. See who won with “winner”."),
    "draw": N_("A card is due: turn it up and note it, as in “draw 13”."),
    "scrap": N_("{player} must scrap a plant."),
    **PICKS,
    "open": N_("{player} chooses a plant to auction."),
    "bid": N_("{player} is next in the bidding."),
    "fuel": N_("{player} buys fuel."),
    "build": N_("{player} builds."),
    "power": N_("{player} powers cities."),
}
_TO_ADD = {
    "regions": N_("Add the zone above “moves:”, naming a city in each region: “regions: ...”"),
    "cities": N_("Add the zone above “moves:”, naming every city in play: “regions: ...”"),
    "market": N_("Add the plants that were dealt, above “moves:”: “market: ...”"),
    "blocked": N_("Add the spaces that were blocked, if any, above “moves:”: “blocked: ...”"),
    "trust": N_("The first moves place the Trust's houses, as in “Anna place Essen”."),
}
_DRAWS_WORTH_LISTING = 8
Move = TypeVar("Move", bound=m.Action)


def _moves(turn: Turn, kind: type[Move]) -> list[Move]:
    return [option.move_ for option in turn.options if isinstance(option.move_, kind)]


def _fuel_limits(buys: list[m.Buy], words: Words) -> Iterator[str]:
    for market in dict.fromkeys(buy.market for buy in buys):
        here = [buy.tokens for buy in buys if buy.market == market]
        most = {fuel: max(tokens.of(fuel) for tokens in here) for fuel in FUELS}
        message = N_("From {market}, each taken alone, up to: {tokens}.")
        yield words.say(message, market=market or "main", tokens=most)


def _scraps(scraps: list[m.Scrap], words: Words) -> Iterator[str]:
    for plant in dict.fromkeys(scrap.plant for scrap in scraps):
        returns = [scrap.returned or () for scrap in scraps if scrap.plant == plant]
        least = [tokens for tokens in returns if sum(tokens) == min(map(sum, returns))]
        message = N_("Plant {plant}, returning {token_options}.")
        yield words.say(message, plant=plant, token_options=least)


def _options_in_words(turn: Turn, words: Words) -> Iterator[str]:
    if turn.task == "bid" and (auction := turn.auction):
        message = N_("{player} bids {price} for plant {plant}.")
        yield words.say(message, player=auction.bidder, price=auction.bid, plant=auction.plant)
    for bid in _moves(turn, m.Bid):
        yield words.say("The lowest raise is {bid}.", bid=bid.bid)
    yield from _fuel_limits(_moves(turn, m.Buy), words)
    builds = _moves(turn, m.Build)
    if offers := {build.cities[0]: build.claim for build in builds if not build.bypassing}:
        yield words.say("Open and within reach: {offers}.", offers=offers)
    if offers := {build.cities[0]: build.claim for build in builds if build.bypassing}:
        yield words.say("With a jump: {offers}.", offers=offers)
    scraps = _moves(turn, m.Scrap)
    if turn.task == "scrap":
        yield from _scraps(scraps, words)
    elif scraps:
        yield words.say(_TASKS["scrap"], player=scraps[0].player)
    if sites := [pick.cities[0] for pick in _moves(turn, m.Pick)]:
        yield words.cities(sites)
    if 0 < len(cards := [draw.plant for draw in _moves(turn, m.Draw)]) <= _DRAWS_WORTH_LISTING:
        yield words.say("The next card is {plant_options}.", plant_options=cards)
    if turn.highest_bid is not None and not all(o.verb == "pass" for o in turn.options):
        yield words.say("The highest possible bid is {money}.", money=turn.highest_bid)
    if _moves(turn, m.Pass):
        yield words.say("{player} may pass.", player=turn.player)


def _options(turn: Turn, words: Words) -> Blocks:
    if openings := [[words.plant(move.plant.json_id), move.bid] for move in _moves(turn, m.Open)]:
        yield Table([words.say("Plant"), words.say("Lowest bid")], openings, "rr")
    firings = [
        [move.claim, words.say("{plants} burning {tokens}", plants=move.plants, tokens=move.burn)]
        for move in _moves(turn, m.Power)
        if not move.options
    ]
    if firings:
        headers = [words.say("Income"), words.say("Plants fired")]
        yield Table(headers, sorted(firings, reverse=True), "rl")
    yield from (Line(text, indent=1) for text in _options_in_words(turn, words))


def _each_draw_once(events: Sequence[Finding]) -> Iterator[Finding]:
    """A line that counts the cards to draw is not followed by a line for each."""
    counted = 0
    for event in events:
        if event.kind == "draw-now" and counted:
            counted -= 1
            continue
        if event.kind == "top-up":
            counted = event.facts["count"]
        yield event


def task_line(task: str, player: str | None, words: Words) -> str:
    return words.say(_TASKS[task], player=player)


def word_next(now: Next, words: Words) -> Blocks:
    if now.turn_.task:
        yield Line(task_line(now.turn_.task, now.turn_.player, words), "heading")
        yield from _options(now.turn_, words)
    for trigger in now.triggers:
        yield finding_line(trigger, words, "heading")
        if now.phase != "power":
            yield Line(words.say("It takes effect once everyone has built."), indent=1)
    upkeep = list(_each_draw_once(now.upkeep))
    # Step 2's change and a planned market's top-up come before anyone powers.
    split = next((at for at, e in enumerate(upkeep) if e.kind == "refill"), 0)
    while split and upkeep[split - 1].kind in BEFORE_THE_REFILL:
        split -= 1
    parts = {
        N_("Do the following before anyone powers."): upkeep[:split],
        N_("Do this upkeep once everyone has powered."): upkeep[split:],
    }
    for heading, events in parts.items():
        if events:
            yield Line(words.say(heading), "heading")
        for event in events:
            yield cited_line(event, words)
            if event.kind == "refill":
                yield from (finding_line(hint, words, "note", 2) for hint in now.hints)


def word_new(new: NewRecord, words: Words) -> Blocks:
    comments = "".join(f"# {words.say(_TO_ADD[key])}\n" for key in new.to_add)
    yield Verbatim((comments + new.record).rstrip("\n"))

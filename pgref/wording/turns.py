"""Who acts now, the upkeep, and a fresh record."""

from pgref.answers.answer import Data
from pgref.wording.blocks import Blocks, Line, Table, Verbatim
from pgref.wording.catalogue import N_
from pgref.wording.findings import cited, sentence
from pgref.wording.words import Words

_TASKS = {
    "over": N_("The game is over. See who won with “winner”."),
    "draw": N_("A card is due: turn it up and note it, as in “draw 13”."),
    "scrap": N_("{player} must scrap a plant."),
    "place": N_("{player} places a starting house for the Trust."),
    "reserve": N_("{player} reserves a starting city."),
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
    "trust": N_("The first moves place the Trust's houses, as in “Anna place Essen”."),
}
_DRAWS_WORTH_LISTING = 8


def _fuel_limits(options: list[Data], words: Words) -> Blocks:
    for market in dict.fromkeys(option["market"] for option in options):
        here = [option["tokens"] for option in options if option["market"] == market]
        most = {fuel: max(tokens[fuel] for tokens in here) for fuel in here[0]}
        yield Line(
            words.say(
                "From {market}, each taken alone, up to: {tokens}.",
                market=market or "main",
                tokens=most,
            ),
            indent=1,
        )


def _options(data: Data, words: Words) -> Blocks:
    task = data["task"]
    options = [option for option in data["options"] if option["verb"] != "pass"]
    if task == "draw" and (scraps := [option for option in options if option["verb"] == "scrap"]):
        yield Line(words.say(_TASKS["scrap"], **scraps[0]), indent=1)
        options = [option for option in options if option not in scraps]
    if task == "bid":
        auction = data["auction"]
        yield Line(
            words.say(
                "{player} bids {price} for plant {plant}.",
                player=auction["bidder"],
                price=auction["bid"],
                plant=auction["plant"],
            ),
            indent=1,
        )
    if not options:
        return
    if task == "open":
        rows = [[option["plant"], option["bid"]] for option in options]
        yield Table([words.say("Plant"), words.say("Lowest bid")], rows, "rr")
    elif task == "bid":
        yield Line(words.say("The lowest raise is {bid}.", **options[0]), indent=1)
    elif task == "fuel":
        yield from _fuel_limits(options, words)
    elif task == "build":
        offers = {option["cities"][0]: option["claim"] for option in options}
        yield Line(words.say("Open and within reach: {offers}.", offers=offers), indent=1)
    elif task == "power":
        rows = [
            [
                o["claim"],
                words.say("{plants} burning {tokens}", plants=o["plants"], tokens=o["burn"]),
            ]
            for o in options
        ]
        yield Table(
            [words.say("Income"), words.say("Plants fired")], sorted(rows, reverse=True), "rl"
        )
    elif task == "scrap":
        for plant in dict.fromkeys(option["plant"] for option in options):
            returns = [option["returned"] for option in options if option["plant"] == plant]
            fewest = min(sum(tokens.values()) for tokens in returns)
            least = [tokens for tokens in returns if sum(tokens.values()) == fewest]
            yield Line(
                words.say(
                    "Plant {plant}, returning {token_options}.", plant=plant, token_options=least
                ),
                indent=1,
            )
    elif task in ("place", "reserve"):
        yield Line(words.cities([o.get("city") or o["cities"][0] for o in options]), indent=1)
    elif len(options) <= _DRAWS_WORTH_LISTING:
        yield Line(
            words.say(
                "The next card is {plant_options}.", plant_options=[o["plant"] for o in options]
            ),
            indent=1,
        )
    if data["highest_bid"] is not None:
        yield Line(
            words.say("The highest possible bid is {money}.", money=data["highest_bid"]), indent=1
        )


def word_next(data: Data, words: Words) -> Blocks:
    if data["task"]:
        yield Line(words.say(_TASKS[data["task"]], **data), "heading")
        yield from _options(data, words)
        if any(option["verb"] == "pass" for option in data["options"]):
            yield Line(words.say("{player} may pass.", **data), indent=1)
    for trigger in data["triggers"]:
        yield Line(sentence(trigger, words), "heading")
        if data["phase"] != "power":
            yield Line(words.say("It takes effect once everyone has built."), indent=1)
    upkeep = data["upkeep"]
    # Step 2's change and a planned market's top-up come before anyone powers.
    split = next((at for at, e in enumerate(upkeep) if e["kind"] in ("trust-returns", "refill")), 0)
    parts = {
        N_("Before anyone powers:"): upkeep[:split],
        N_("Upkeep, once everyone has powered:"): upkeep[split:],
    }
    for heading, events in parts.items():
        if events:
            yield Line(words.say(heading), "heading")
            yield from (Line(cited(event, words), indent=1) for event in events)


def word_new(data: Data, words: Words) -> Blocks:
    comments = "".join(f"# {words.say(_TO_ADD[key])}\n" for key in data["to_add"])
    yield Verbatim((comments + data["record"]).rstrip("\n"))

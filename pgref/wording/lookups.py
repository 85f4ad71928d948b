"""Income, refill, set-up and plants."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pgref.answers.lookups import Cards, Income, Refill, Setup
from pgref.tables import FUELS
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.engine.refill import Refill as Placement

_INCOME_COLUMNS = 11
_LIMITS = {
    "regions": N_("Regions in play"),
    "zone_cities": N_("Cities in play"),
    "boxed": N_("Plants boxed"),
    "boxed_plug": N_("with a plug back"),
    "boxed_socket": N_("with a socket back"),
    "max_plants": N_("Plant limit"),
    "step2": N_("Cities for Step 2"),
    "end": N_("Cities to end the game"),
}
_BACKS = {"plug": N_("plug"), "socket": N_("socket")}


def word_income(body: Income, words: Words) -> Blocks:
    if isinstance(body.income, int):
        yield Line(words.say("Powering {cities} earns {income}.", **body._asdict()), "heading")
        return
    for start in range(0, len(body.income), _INCOME_COLUMNS):
        part = body.income[start : start + _INCOME_COLUMNS]
        headers = [words.say("Cities"), *(f"{start + n:>3}" for n in range(len(part)))]
        yield Table(headers, [[words.say("Income"), *part]], "l" + "r" * len(part))
        yield Line()


def _placements(placed: Sequence["Placement"], words: Words) -> Blocks:
    rows = []
    for one in placed:
        where = words.say("{spaces}", spaces=one.spaces) if one.spaces else ""
        if one.short:
            where = words.say("{where} ({short} short in the supply)", where=where, short=one.short)
        elif one.added < one.due:
            where = words.say("{where} (the market is full)", where=where)
        rows.append([words.fuel(one.fuel), one.due, one.added, where.strip()])
    headers = ["", words.say("Table"), words.say("Add"), words.say("Tokens@price")]
    yield Table(headers, rows, "lrrl")


def word_refill(body: Refill, words: Words) -> Blocks:
    rows = body.table
    for market in rows[0].refill:
        if body.refill:
            tokens = body.refill[market]
            yield Line(
                words.say("Add to {market}: {tokens}.", market=market, tokens=tokens), "heading"
            )
            if body.placed:
                yield from _placements([p for p in body.placed if p.market == market], words)
            continue
        yield Line(words.say("Refill for {market}", market=market), "heading")
        if len({row.players for row in rows}) == 1:
            headers = ["", *(words.say("Step {step}", step=row.step) for row in rows)]
            cells = [[words.fuel(f), *(row.refill[market][f] for row in rows)] for f in FUELS]
            yield Table(headers, cells, "l" + "r" * len(rows))
        else:
            headers = [words.say("Players"), words.say("Step"), *map(words.fuel, FUELS)]
            cells = [[row.players, row.step, *row.refill[market].values()] for row in rows]
            yield Table(headers, cells, "r" * len(headers))


def _deck_lines(body: Setup, words: Words) -> list[str]:
    first, layout = body.table[0], body.layout
    lines = []
    if body.without:
        lines.append(words.say("Leave out plant {plants}.", plants=body.without))
    if layout == "ordered":
        for row in body.table:
            lines.append(
                words.say(
                    "With {count} players, box {plants}; the market opens with {opening}.",
                    count=row.players, plants=row.boxed_plants, opening=words.say("{plants}", plants=row.market),
                )
            )  # fmt: skip
        low, high = body.bands
        lines.append(
            words.say(
                "Deck, from the top: plants up to {low} in order; those up to {high} shuffled with the Step 3 card; the rest shuffled.",
                low=low,
                high=high,
            )
        )
    elif layout == "paired":
        lines.append(
            words.say(
                "Plant market: turn up the cards of the lowest numbers. Of each pair, the first goes to the open pile and the second to the market."
            )
        )
        lines.append(
            words.say(
                "Deck: the rest of both decks shuffled, the Step 3 card at the bottom. Plants are boxed as their second cards turn up."
            )
        )
    elif layout == "plug-and-socket":
        if first.market:
            lines.append(
                words.say(
                    "Plant market: plant {plants} and {count} random plug cards, in order.",
                    plants=first.market,
                    count=first.dealt,
                )
            )
        else:
            lines.append(
                words.say("Plant market: {count} random plug cards, in order.", count=first.dealt)
            )
        lines.append(
            words.say(
                "Deck: set one plug card aside, box plants unseen, shuffle the rest. That plug card goes on top, the Step 3 card at the bottom."
            )
        )
    else:
        lines.append(words.say("Plant market: {plants}.", plants=first.market))
        if body.top:
            lines.append(
                words.say(
                    "Deck: set aside plant {plants} and the Step 3 card, shuffle, box plants unseen. Then {plants} goes on top, the Step 3 card at the bottom.",
                    plants=body.top,
                )
            )
        else:
            lines.append(
                words.say(
                    "Deck: shuffle and box plants unseen. The Step 3 card goes at the bottom."
                )
            )
    return lines


def word_setup(body: Setup, words: Words) -> Blocks:
    rows = body.table
    cells = [
        [words.say(label), *(getattr(row, key) for row in rows)]
        for key, label in _LIMITS.items()
        if getattr(rows[0], key) is not None
    ]
    yield Table(
        [words.say("Players"), *(str(row.players) for row in rows)],
        cells,
        "l" + "r" * len(rows),
        0,
    )
    yield Line()
    yield Line(words.say("Each player starts with {money} Elektro.", money=body.money))
    for market, tracks in body.fuel.items():
        laid = [
            words.say("{count} {fuel} from price {price}", fuel=fuel, **track)
            for fuel, track in tracks.items()
            if track["count"]
        ]
        yield Line(words.say("Fuel on {market}: {laid}.", market=market, laid=words.listed(laid)))
    yield from map(Line, _deck_lines(body, words))
    if any(row.trust for row in rows):
        yield Line(
            words.say(
                "Two players face the Trust: place its first {count} houses in adjoining cities.",
                count=body.trust_houses,
            )
        )
    if body.reserve:
        yield Line(words.say("In player order, each player reserves a starting city."))


def word_plant(body: Cards, words: Words) -> Blocks:
    headers = [words.say("Plant"), words.say("Burns"), words.say("Stores"), words.say("Cities"), ""]
    rows = [
        [
            card.plant.json_id,
            words.say("{count} {fuel}", count=card.amount, fuel=card.fuel)
            if card.amount
            else words.say("nothing ({fuel})", fuel=card.fuel),
            card.storage,
            card.cities,
            words.say(_BACKS[card.back]) if card.back else "",
        ]
        for card in body.plants
    ]
    yield Table(headers, rows, "rlrrl", 0)

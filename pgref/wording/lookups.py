"""Income, refill, set-up and plants."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from pgref.answers.lookups import Card, Cards, Income, Refill, Setup
from pgref.tables import FUELS
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.engine.refill import Refill as Placement

_INCOME_COLUMNS = 11
_MOST_CARDS_LISTED = 12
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
    headers = ["", words.say("Table"), words.say("Add"), words.say("Spaces")]
    yield Table(headers, rows, "lrrl")


def _refill_line(market: str, counts: Mapping[str, int], words: Words) -> str:
    added = {fuel: count for fuel, count in counts.items() if count > 0}
    taken = {fuel: -count for fuel, count in counts.items() if count < 0}
    text = words.say("Add to {market}: {tokens}.", market=market, tokens=added)
    return words.joined([text, words.say("Take off {tokens}.", tokens=taken) if taken else ""])


def word_refill(body: Refill, words: Words) -> Blocks:
    rows = body.table
    for market in rows[0].refill:
        if body.refill:
            yield Line(_refill_line(market, body.refill[market], words), "heading")
            if body.placed:
                yield from _placements([p for p in body.placed if p.market == market], words)
            continue
        yield Line(words.say("Refill for {market}.", market=market), "heading")
        if len({row.players for row in rows}) == 1:
            headers = ["", *(words.say("Step {step}", step=row.step) for row in rows)]
            cells = [[words.fuel(f), *(row.refill[market][f] for row in rows)] for f in FUELS]
            yield Table(headers, cells, "l" + "r" * len(rows))
        else:
            headers = [words.say("Players"), words.say("Step"), *map(words.fuel, FUELS)]
            cells = [[row.players, row.step, *row.refill[market].values()] for row in rows]
            yield Table(headers, cells, "r" * len(headers))


def limit_rows(body: Setup, words: Words) -> list[list[object]]:
    """Each limit's label, then its figure for each player count."""
    return [
        [words.say(label), *(getattr(row, key) for row in body.table)]
        for key, label in _LIMITS.items()
        if getattr(body.table[0], key) is not None
    ]


def _deck_lines(body: Setup, words: Words) -> Iterator[str]:
    if body.without:
        yield words.plural(
            "Leave out plant {plants}.",
            "Leave out plants {plants}.",
            len(body.without),
            plants=body.without,
        )
    if 0 < len(body.added) <= _MOST_CARDS_LISTED:
        yield words.plural(
            "Add plant {plants} to the base deck.",
            "Add plants {plants} to the base deck.",
            len(body.added),
            plants=body.added,
        )
    counts: dict[str, list[int | None]] = {}
    steps = [(step, row.players) for row in body.table for step in row.instructions]
    kinds = [step.kind for step, _ in steps]
    for step, players in sorted(steps, key=lambda pair: kinds.index(pair[0].kind)):
        counts.setdefault(sentence(step, words), []).append(players)
    for text, listed in counts.items():
        for_all = len(listed) == len(body.table)
        yield (
            text
            if for_all
            else words.say("With {counts} players: {text}", counts=listed, text=text)
        )


def set_up_lines(body: Setup, words: Words) -> Iterator[str]:
    yield words.say("Each player starts with {money} Elektro.", money=body.money)
    for market, tracks in body.fuel.items():
        laid = [
            words.say("{count} {fuel} from price {price}", fuel=fuel, **track)
            for fuel, track in tracks.items()
            if track["count"]
        ]
        yield words.say("Fuel on {market}: {laid}.", market=market, laid=words.listed(laid))
    yield from _deck_lines(body, words)


def word_setup(body: Setup, words: Words) -> Blocks:
    headers = [words.say("Players"), *(str(row.players) for row in body.table)]
    yield Table(headers, limit_rows(body, words), "l" + "r" * len(body.table), 0)
    yield Line()
    yield from map(Line, set_up_lines(body, words))


def _card_row(card: Card, words: Words) -> list[object]:
    burns = words.say("nothing ({fuel})", fuel=card.fuel)
    if card.burns:
        fuels = words.either(map(words.fuel, card.burns))
        burns = words.say("{count} {names}", count=card.amount, names=fuels)
    remarks = [words.say(_BACKS[card.back])] if card.back else []
    if card.output:
        remarks.append(words.say("a mine of {count}", count=card.output))
    if card.region:
        remarks.append(words.say("with {regions} in play", regions=[card.region]))
    number = words.plant(card.plant.json_id)
    return [number, burns, card.storage, card.cities, words.listed(remarks) if remarks else ""]


def word_plant(body: Cards, words: Words) -> Blocks:
    headers = [words.say("Plant"), words.say("Burns"), words.say("Stores"), words.say("Cities"), ""]
    yield Table(headers, [_card_row(card, words) for card in body.plants], "rlrrl", 0)

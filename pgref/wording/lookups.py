"""Income, refill, set-up and plants."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from pgref.answers.lookups import Card, Cards, Income, Limits, Refill, Setup
from pgref.tables import FUELS
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_, P_
from pgref.wording.findings import sentence
from pgref.wording.special import WITH_THE_DECK, WITHOUT
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.engine.refill import Refill as Placement

_INCOME_COLUMNS = 11
_MOST_CARDS_LISTED = 12
_LIMITS = {
    "regions": N_("Regions in play"),
    "zone_cities": N_("Cities in play"),
    "boxed_at_random": N_("Plants boxed at random"),
    "boxed_plug": N_("Plug cards boxed at random"),
    "boxed_socket": N_("Socket cards boxed at random"),
    "max_plants": N_("Plant limit"),
    "step2": N_("Cities for Step 2"),
    "end": N_("Cities to end the game"),
}
_LEAVE_OUT = P_("Leave out plant {plants}.", "Leave out plants {plants}.")
_ADD = P_("Add plant {plants} to the base deck.", "Add plants {plants} to the base deck.")
_BOX = {
    "boxed_at_random": P_("Box {count} plant, unseen.", "Box {count} plants, unseen."),
    "boxed_plug": P_("Box {count} plug card, unseen.", "Box {count} plug cards, unseen."),
    "boxed_socket": P_("Box {count} socket card, unseen.", "Box {count} socket cards, unseen."),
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


def _figure(row: Limits, key: str) -> int | None:
    """Plants that are boxed by their backs are not counted again as a total."""
    return None if key == "boxed_at_random" and row.boxed_plug is not None else getattr(row, key)


def limit_rows(body: Setup, words: Words) -> list[list[object]]:
    """Each limit's label, then its figure for each player count."""
    figures = {label: [_figure(row, key) for row in body.table] for key, label in _LIMITS.items()}
    return [[words.say(label), *each] for label, each in figures.items() if any(each)]


def opening_fuel(body: Setup, market: str, words: Words) -> str:
    laid = {fuel: track for fuel, track in body.fuel[market].items() if track["count"]}
    each = (
        words.say("{count} {fuel} from price {price}", fuel=fuel, **laid[fuel])
        if fuel in laid
        else words.say("no {fuel}", fuel=fuel)
        for fuel in FUELS
    )
    return words.say("Fuel on {market}: {laid}.", market=market, laid=words.listed(each))


def tokens_in_all(tokens: Mapping[str, int], words: Words) -> str:
    used = words.say("Tokens to use in all: {tokens}.", tokens=tokens)
    boxed = (words.say("Leave all the {fuel} in the box.", fuel=f) for f in tokens if not tokens[f])
    return words.joined([used if any(tokens.values()) else "", *boxed])


def _steps(row: Limits, words: Words, *, of_deck: bool) -> Iterator[tuple[str, str]]:
    """Each by its kind. The text is empty where this player count has nothing to do."""
    for step in row.instructions:
        if of_deck != (not step.rule or step.kind in WITH_THE_DECK):
            continue
        if step.kind != "box-and-shuffle":
            yield step.kind, sentence(step, words)
            continue
        yield "step3-aside", words.say("Hold back the Step 3 card.")
        counts = ((message, _figure(row, key)) for key, message in _BOX.items())
        yield "box", words.joined(words.tell(message, {"count": n}) for message, n in counts if n)
        yield "shuffle", words.say("Shuffle the rest for the deck.")


def _instructions(body: Setup, words: Words, *, of_deck: bool) -> Iterator[str]:
    """Each once, with the player counts unless it is for all."""
    kinds: dict[str, dict[str, list[int | None]]] = {}
    for row in body.table:
        for kind, text in _steps(row, words, of_deck=of_deck):
            kinds.setdefault(kind, {}).setdefault(text, []).append(row.players)
    for text, counts in (pair for texts in kinds.values() for pair in texts.items()):
        if text and len(counts) < len(body.table):
            yield words.say("With {counts} players: {text}", counts=counts, text=text)
        elif text:
            yield text


def _board_lines(body: Setup, words: Words) -> Iterator[str]:
    if not body.zone_connected:
        yield words.say("The regions in play need not touch.")
    yield words.say("Each player starts with {money} Elektro.", money=body.money)
    if body.tokens:
        yield tokens_in_all(body.tokens, words)
    yield from (opening_fuel(body, market, words) for market in body.fuel)
    yield from (words.say(WITHOUT[rule]) for rule in body.unused if rule in WITHOUT)
    yield from _instructions(body, words, of_deck=False)


def _deck_lines(body: Setup, words: Words) -> Iterator[str]:
    if body.without:
        yield words.tell(_LEAVE_OUT, {"plants": body.without})
    if 0 < len(body.added) <= _MOST_CARDS_LISTED:
        yield words.tell(_ADD, {"plants": body.added})
    if body.regional_plants:
        own = (
            words.say("{regions} ({plants})", regions=[region], plants=plants)
            for region, plants in body.regional_plants.items()
        )
        message = N_("Each region in play swaps in its own plants for those so numbered: {names}.")
        yield words.say(message, names=words.listed(own))
    yield from _instructions(body, words, of_deck=True)


def set_up_lines(body: Setup, words: Words) -> list[str]:
    return [*_board_lines(body, words), *_deck_lines(body, words)]


def word_setup(body: Setup, words: Words) -> Blocks:
    headers = [words.say("Players"), *(str(row.players) for row in body.table)]
    yield Table(headers, limit_rows(body, words), "l" + "r" * len(body.table), 0)
    yield Line()
    yield from map(Line, _board_lines(body, words))
    yield Line(words.say("The plants:"))
    yield Table((), [["-", text] for text in _deck_lines(body, words)], "ll", whole=True)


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

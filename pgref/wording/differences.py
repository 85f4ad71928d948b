"""What differs between two games, as "before -> after"."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pgref.answers.answer import plain as as_json
from pgref.answers.differences import CARD_KEYS, Change, Diff
from pgref.rulebook import passage, plain
from pgref.rulebook.forms import cards
from pgref.tables import FUELS
from pgref.tables.clauses import clauses
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

# Past this many changed rows, the reader is better served by the whole table.
_MOST_ROWS_LISTED = 4
LABELS = {
    "start_money": N_("Starting money"),
    "houses": N_("Houses in each colour"),
    "limits.regions": N_("Regions in play"),
    "limits.zone_cities": N_("Cities in play"),
    "deck.layout": N_("Deck"),
    "deck.cards": N_("Plants that only one of the games has"),
    "deck.market": N_("Plants fixed in the opening market"),
    "deck.top": N_("Plant on top of the deck"),
    "deck.twins": N_("Order of plants with the same number"),
    "limits.boxed": N_("Plants boxed"),
    "limits.boxed_plug": N_("Plug cards boxed"),
    "limits.boxed_socket": N_("Socket cards boxed"),
    "limits.boxed_plants": N_("Plants taken out by number"),
    "plants": N_("Plant {part}"),
    "plant_market.size": N_("Plants in the two rows"),
    "plant_market.on_sale": N_("Plants in the current market"),
    "plant_market.step3_size": N_("Plants on sale in Step 3"),
    "plant_market.remove_if_none_sold": N_("The lowest plant leaves if none is sold"),
    "plant_market.remove_outgrown": N_("Plants at or below a player's city count leave"),
    "limits.max_plants": N_("Plant limit"),
    "tokens": N_("Tokens of {fuel} in the box"),
    "markets": N_("Fuel markets"),
    "fuel.start": N_("Starting {fuel} on {market}"),
    "fuel.prices": N_("Price of each {fuel} token on {market}"),
    "storage_firings": N_("Firings that a plant stores"),
    "house_prices": N_("House costs"),
    "income": N_("Income for {powered}"),
    "refill": N_("Refill of {market} in Step {step}"),
    "last_step": N_("Last Step"),
    "limits.step2": N_("Cities for Step 2"),
    "step2_phase": N_("Step 2's plant is removed"),
    "step2_before_step3": N_("An early Step 3 card brings Step 2's removal first"),
    "limits.end": N_("Cities to end the game"),
    "tie_break": N_("Tie-breaks"),
    "cities": N_("Cities that only one of the boards has"),
    "links": N_("Link from {city} to {other_city}"),
}
_WHOLE_TABLES = {
    "refill": N_("The refill table differs: see “pgref refill”."),
    "income": N_("The income table differs: see “pgref income”."),
    "fuel.prices": N_("The spaces of the fuel market differ."),
}
_CHOICES = {
    "shuffled": N_("shuffled"),
    "plug-and-socket": N_("plug and socket cards"),
    "ordered": N_("stacked in order"),
    "paired": N_("two decks, second of each pair"),
    "two-rows": N_("two rows"),
    "planned": N_("one row, restocked in phase 5"),
    "old-lower": N_("old card lower"),
    "new-lower": N_("new card lower"),
    "build": N_("just before phase 5"),
    "power": N_("as phase 5 begins"),
    "money": N_("most money"),
    "cities": N_("most cities"),
}


class ChangeRow(NamedTuple):
    """A whole table that differs has only a label."""

    rule: str
    label: str
    before: str = ""
    after: str = ""


def _card(card: list[Any], words: Words) -> str:
    fuel, amount, cities = card
    burns = words.tokens({fuel: amount}) if amount else words.fuel(fuel)
    return words.say("{burns} for {cities}", burns=burns, cities=cities)


_SHOW: dict[str, Callable[[Any, Words], str]] = {
    **dict.fromkeys(CARD_KEYS, lambda ids, words: plain(cards(words.language, map(str, ids)))),
    "plants": _card,
    "markets": lambda markets, words: words.listed(map(words.market, markets)),
    "fuel.start": lambda v, words: words.say("{count}, cheapest {price}", count=v[0], price=v[1]),
    "refill": lambda row, words: words.tokens(dict(zip(FUELS, row, strict=True))),
    "cities": lambda cities, words: words.cities(cities),
}


def _value(key: str, value: Any, words: Words) -> str:
    if (key.startswith(("limits.", "plant_market.")) and value is None) or (
        key == "plant_market.discount_bid" and value is False
    ):
        return words.say("not used")
    if isinstance(value, bool):
        return words.say("yes") if value else words.say("no")
    if value is None:
        return words.say("none")
    if isinstance(value, str):
        return words.say(_CHOICES[value])
    if key in _SHOW:
        return _SHOW[key](value, words)
    if isinstance(value, list):
        return words.listed(_value(key, item, words) for item in value)
    return str(value)


def _label(change: Change, words: Words) -> str:
    first, last = (change.part or [""])[0], (change.part or [""])[-1]
    powered = int(first) if change.key == "income" else 0
    return words.say(
        LABELS[change.key],
        part=first, market=first, city=first, other_city=last, fuel=last, step=last,
        powered=powered,
    )  # fmt: skip


def _side(key: str, sides: list[Any], words: Words) -> str:
    values = [_value(key, as_json(side), words) for side in sides]
    return values[0] if len(set(values)) == 1 else " / ".join(values)


def _setting_changed(changes: list[Change], words: Words) -> ChangeRow:
    """The changes to one setting, for each group of player counts in turn."""
    first = changes[0]
    label = _label(first, words)
    if first.players:
        spans = (dict.fromkeys((c.players[0], c.players[-1])) for c in changes)
        counts = " / ".join("-".join(map(str, span)) for span in spans)
        label = words.say("{label} ({counts} players)", label=label, counts=counts)
    before = _side(first.key, [change.before for change in changes], words)
    after = _side(first.key, [change.after for change in changes], words)
    if first.disputed:
        after = words.say("{text} (transcriptions differ)", text=after)
    return ChangeRow(first.rule, label, before, after)


def change_rows(changes: list[Change], words: Words) -> Iterator[ChangeRow]:
    for key, group in groupby(changes, lambda change: change.key):
        members = list(group)
        if key in _WHOLE_TABLES and len(members) > _MOST_ROWS_LISTED:
            yield ChangeRow(members[0].rule, words.say(_WHOLE_TABLES[key]))
            continue
        for _, same_part in groupby(members, lambda change: change.part):
            yield _setting_changed(list(same_part), words)


def _by_rule(texts: list[tuple[str, str]]) -> Table:
    rows = [[clauses()[id_].number, text] for id_, text in texts]
    return Table((), rows, "ll", rules=tuple(id_ for id_, _ in texts))


def word_diff(diff: Diff, words: Words) -> Blocks:
    before, after = (words.listed(words.tables(side)) for side in (diff.before, diff.after))
    yield Line(f"{before} -> {after}", "heading")
    if diff.changes:
        message = N_("{label}: {before} -> {after}")
        yield _by_rule(
            [
                (row.rule, words.say(message, **row._asdict()) if row.after else row.label)
                for row in change_rows(diff.changes, words)
            ]
        )
    elif not diff.gained and not diff.lost:
        yield Line(words.say("Cities and links aside, the rules are the same."), indent=1)
    for ids, game in ((diff.gained, after), (diff.lost, before)):
        if ids:
            yield Line()
            yield Line(words.say("Rules only for {game}", game=game), "heading")
            yield _by_rule([(id_, passage(id_, words.language).title) for id_ in ids])

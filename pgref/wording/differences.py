"""What differs between two games: as rows for two columns, or as a briefing to read aloud."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from pgref.answers.answer import plain as as_json
from pgref.answers.differences import Change, Diff
from pgref.answers.lookups import setup
from pgref.rulebook import passage, plain
from pgref.rulebook.forms import cards
from pgref.tables import FUELS, PLAYER_COUNTS, load_rules
from pgref.tables.clauses import clauses
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence
from pgref.wording.lookups import opening_fuel, tokens_in_all
from pgref.wording.words import Words

# Past this many changed rows, the reader is better served by the whole table.
_MOST_ROWS_LISTED = 4
_MOST_CARDS_LISTED = 12
# A key that is not here is labelled with its own name.
LABELS = {
    "start_money": N_("Starting money"),
    "houses": N_("Houses in each colour"),
    "tokens": N_("Tokens of {fuel} in the box"),
    "cities": N_("Cities that only one of the boards has"),
    "limits.regions": N_("Regions in play"),
    "limits.zone_cities": N_("Cities in play"),
    "zone_connected": N_("The regions in play must touch"),
    "markets": N_("Fuel markets"),
    "fuel_names": N_("The board's word for {token}"),
    "fuel.start": N_("Starting {fuel} on {market}"),
    "fuel.prices": N_("Tokens of {fuel} to a space on {market}"),
    "refill": N_("Refill of {market} in Step {step}"),
    "deck": N_("Deck"),
    "deck.without": N_("Plants left out"),
    "deck.added": N_("Plants added"),
    "limits.boxed_plants": N_("Plants taken out by number"),
    "limits.boxed": N_("Plants boxed"),
    "deck.twins": N_("Order of plants with the same number"),
    "deck.steps": N_("Making the deck"),
    "set_up": N_("Before the game"),
    "plants": N_("Plant {plant}"),
    "regional_plants": N_("Plant {plant}, with {regions} in play"),
    "plant_types.burns_extra": N_("Extra tokens that each {fuel} plant burns"),
    "plant_types.idle": N_("The {fuel} plants power nothing"),
    "plant_market.size": N_("Plants in the current and future markets together"),
    "plant_market.on_sale": N_("Plants in the current market"),
    "plant_market.step3_size": N_("Plants on sale in Step 3"),
    "plant_market.remove_if_none_sold": N_("The lowest plant leaves if none is sold"),
    "plant_market.remove_outgrown": N_("Plants at or below a player's city count leave"),
    "limits.max_plants": N_("Plant limit"),
    "storage_firings": N_("Firings that a plant stores"),
    "house_prices": N_("House costs"),
    "income": N_("Income for {powered}"),
    "last_step": N_("Last Step"),
    "limits.step2": N_("Cities for Step 2"),
    "step2_phase": N_("Step 2's plant is removed"),
    "step2_before_step3": N_("An early Step 3 card brings Step 2's removal first"),
    "limits.end": N_("Cities to end the game"),
    "tie_break": N_("Tie-breaks"),
    "toll_on_arrival": N_("A route pays for the district where it ends"),
    "links": N_("Link from {city} to {other_city}"),
}
_WHOLE_TABLES = {
    "refill": N_("The refill table differs: see “pgref refill {options}”."),
    "income": N_("The income table differs: see “pgref income {options}”."),
    "regional_plants": N_("Some regions bring plants of their own: see “pgref plant {options}”."),
}
# In a briefing: for a new value, and for none.
_SENTENCES: dict[str, tuple[str, str]] = {
    "limits.regions": (N_("Regions to play on: {value}."), ""),
    "limits.zone_cities": (N_("Play on {value} connected cities."), ""),
    "zone_connected": ("", N_("The regions in play need not touch.")),
    "markets": (N_("Lay out {value}."), ""),
    "fuel_names": (N_("Here {token} stands for {value}."), ""),
    "deck": (N_("Play with this deck: {value}."), ""),
    "deck.without": (N_("Plants to leave out: {value}."), ""),
    "deck.added": (N_("Plants to add: {value}."), ""),
    "limits.boxed_plants": (N_("Plants to take out: {value}."), ""),
    "limits.boxed": (N_("Plants to box unseen: {value}."), N_("Box no plants unseen.")),
    "last_step": (N_("The last Step is Step {value}."), ""),
    "limits.step2": (N_("Step 2 starts at {value} cities."), N_("No number of cities starts Step 2.")),
    "limits.end": (N_("The game ends at {value} cities."), ""),
}  # fmt: skip
_WITHOUT_TRUST = N_(
    "No source covers the Trust here. Two players can leave it out (--variant no-trust), and start from classic's two-player limits."
)
_CHOICES = {
    "old-lower": N_("old card lower"),
    "new-lower": N_("new card lower"),
    "build": N_("just before phase 5"),
    "power": N_("as phase 5 begins"),
    "money": N_("most money"),
    "cities": N_("most cities"),
}
_FUEL_KEYS = ("tokens", "fuel.start", "fuel.prices")
_PROCEDURES = ("deck.steps", "set_up")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|(?<=[。！？])|\n")
_LABELLED = re.compile("(.+?)(?:: |：)(.+)")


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


def _boxed(boxed: int | list[int], words: Words) -> str:
    if isinstance(boxed, int):
        return str(boxed)
    return words.say(
        "{plugs} with a plug, {sockets} with a socket", plugs=boxed[0], sockets=boxed[1]
    )


def _cards(ids: list[Any], words: Words) -> str:
    if len(ids) <= _MOST_CARDS_LISTED:
        return words.listed(map(words.plant, ids))
    return plain(cards(words.language, map(str, ids)))


def _spaces(prices: list[int], words: Words) -> str:
    """Neighbouring prices with as many tokens go together: "4 on 1-2, 3 on 3-6"."""
    held = Counter(prices)
    return words.spaces({_span(list(run)): count for count, run in groupby(held, held.__getitem__)})


_SHOW: dict[str, Callable[[Any, Words], str]] = {
    **dict.fromkeys(("deck.without", "deck.added", "limits.boxed_plants"), _cards),
    **dict.fromkeys(("plants", "regional_plants"), _card),
    "limits.boxed": _boxed,
    "fuel_names": lambda name, words: words.token(name),
    "deck": lambda deck, words: words.table("decks", deck),
    "markets": lambda markets, words: words.both(map(words.market, markets)),
    "fuel.start": lambda v, words: words.say("{count} from price {price}", count=v[0], price=v[1]),
    "fuel.prices": _spaces,
    "refill": lambda row, words: words.tokens(dict(zip(FUELS, row, strict=True))),
    "cities": lambda cities, words: words.cities(cities),
}


def _value(key: str, value: Any, words: Words) -> str:
    if value is None:
        return words.say("none")
    if isinstance(value, bool):
        return words.say("yes") if value else words.say("no")
    if key in _SHOW:
        return _SHOW[key](as_json(value), words)
    if isinstance(value, list | tuple):
        return words.listed(_value(key, item, words) for item in value)
    if value in _CHOICES:
        return words.say(_CHOICES[value])
    if words.rules and value in words.rules.plants:
        return words.plant(value)
    return words.fuel(value) if value in FUELS else words.city(str(value))


def _say(message: str, change: Change, words: Words, **more: str) -> str:
    first, last = (change.part or [""])[0], (change.part or [""])[-1]
    return words.say(
        message, market=first, city=first, regions=[first], other_city=last, fuel=last, step=last,
        token=last, plant=last, powered=int(first) if first.isdecimal() else 0, **more,
    )  # fmt: skip


def _label(change: Change, words: Words) -> str:
    if change.key in LABELS:
        return _say(LABELS[change.key], change, words)
    name, part = change.key, change.part
    if change.key == "special":
        name, part = passage(change.rule, words.language).title, part[1:]
    return f"{name} ({'.'.join(part)})" if part else name


def _span(numbers: Sequence[int]) -> str:
    return "-".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))


def _see_table(key: str, words: Words) -> str:
    """With the options that show this game's table."""
    board, *_, house_rules, _ = (words.rules or load_rules()).selection
    options = f"--map {board if isinstance(board, str) else 'FILE'}"
    return words.say(_WHOLE_TABLES[key], options=options + " --rules FILE" * bool(house_rules))


def _each_once(said: Iterable[tuple[Change, Iterable[str]]], words: Words) -> str:
    """The sentences of each change, with the player counts unless they are said for all."""
    everyone = len(PLAYER_COUNTS) - len(words.rules.uncovered if words.rules else ())
    counts: dict[tuple[int, str], list[int]] = {}
    for change, sentences in said:
        for place in enumerate(filter(None, sentences)):
            counts.setdefault(place, []).extend(change.players)
    return words.joined(
        words.say("With {span} players: {text}", span=_span(players), text=text)
        if 0 < len(players) < everyone
        else text
        for (_, text), players in sorted(counts.items(), key=lambda item: item[0][0])
    )


def _procedure(changes: list[Change], side: str, words: Words) -> str:
    steps = ((change, getattr(change, side) or ()) for change in changes)
    return _each_once(((c, [sentence(step, words) for step in own]) for c, own in steps), words)


def _by_setting(changes: Iterable[Change], most_rows: int) -> Iterator[tuple[bool, list[Change]]]:
    """The changes to each setting, or (with True) to a whole table."""
    for key, group in groupby(changes, lambda change: change.key):
        members = list(group)
        if key in _WHOLE_TABLES and len(members) > most_rows:
            yield True, members
        else:
            yield from ((False, list(same)) for _, same in groupby(members, lambda c: c.part))


def _row(change: Change, words: Words) -> ChangeRow:
    label = _label(change, words)
    if change.players:
        label = words.say("{label} ({span} players)", label=label, span=_span(change.players))
    before, after = (_value(change.key, side, words) for side in (change.before, change.after))
    if change.disputed:
        after = words.say("{text} (transcriptions differ)", text=after)
    return ChangeRow(change.rule, label, before, after)


def change_rows(changes: Iterable[Change], words: Words) -> Iterator[ChangeRow]:
    for whole, same in _by_setting(changes, _MOST_ROWS_LISTED):
        if whole:
            yield ChangeRow(same[0].rule, _see_table(same[0].key, words))
        elif same[0].key in _PROCEDURES:
            sides = (
                _procedure(same, s, words) or words.say("nothing") for s in ("before", "after")
            )
            yield ChangeRow(same[0].rule, _label(same[0], words), *sides)
        else:
            yield from (_row(change, words) for change in same)


def _fuel_lines(changes: Iterable[Change], words: Words) -> Iterator[str]:
    """A line for the tokens in the box, then for each market."""
    for key, group in groupby(changes, lambda change: change.key):
        after = {change.part: change.after for change in group}
        if key == "tokens":
            yield tokens_in_all({fuel: count or 0 for (fuel,), count in after.items()}, words)
            continue
        for market in dict.fromkeys(market for market, _ in after):
            if key == "fuel.start" and words.rules:
                yield opening_fuel(setup(words.rules).body, market, words)
            elif spaces := [
                words.say("{fuel} ({text})", fuel=fuel, text=_spaces(prices, words))
                for (where, fuel), prices in after.items()
                if where == market and prices
            ]:
                message = N_("Tokens to a space on {market}: {laid}.")
                yield words.say(message, market=market, laid=words.listed(spaces))


def _instruction(change: Change, words: Words) -> str:
    if change.key == "plant_market.size" and words.rules:
        message = N_(
            "The plant market holds {count} plants, of which the lowest {number} are for sale."
        )
        return words.say(message, count=change.after, number=words.rules.plant_market.on_sale)
    if change.key not in _SENTENCES:
        row = _row(change._replace(players=()), words)
        return words.say("{label}: {after}, where it is usually {before}.", **row._asdict())
    message = _SENTENCES[change.key][not change.after]
    return message and _say(message, change, words, value=_value(change.key, change.after, words))


def _set_up_lines(changes: Iterable[Change], words: Words) -> Iterator[str]:
    for whole, same in _by_setting(changes, most_rows=0):
        if whole:
            yield _see_table(same[0].key, words)
        elif same[0].key in _PROCEDURES:
            yield _procedure(same, "after", words)
        else:
            yield _each_once(((change, [_instruction(change, words)]) for change in same), words)


def _by_rule(texts: Iterable[tuple[str, str]]) -> Table:
    listed = [(id_, text) for id_, text in texts if text]
    rows = [[clauses()[id_].number if id_ else "", text] for id_, text in listed]
    return Table((), rows, "ll", rules=tuple(id_ for id_, _ in listed if id_))


def _titles(ids: list[str], words: Words) -> Table:
    return _by_rule((id_, passage(id_, words.language).title) for id_ in ids)


def _gist(id_: str, words: Words) -> str:
    """A clause's first sentence, and whatever its list says of this board."""
    paragraphs = plain(passage(id_, words.language, words.rules).text).split("\n\n")
    said = _SENTENCE_END.split(paragraphs[0])[:1]
    in_play = words.rules.in_play["board"] if words.rules else set()
    boards = {words.table("boards", b): b in in_play for b in clauses()[id_].only.get("board", ())}
    for lead_in, paragraph in pairwise(paragraphs):
        if paragraph.startswith("- "):
            said += [lead_in] if lead_in[-1] in ":：" and lead_in not in said else []
            for item in (line.removeprefix("- ") for line in paragraph.splitlines()):
                labelled = _LABELLED.match(item)
                if not labelled or labelled[1] not in boards:
                    said.append(item)
                elif boards[labelled[1]]:
                    said.append(labelled[2])
    return words.joined(said)


def _told_by_a_clause(diff: Diff, words: Words) -> set[str]:
    """The clauses shown, unless a group's own tables may have changed what they leave unsaid."""
    own = words.rules and words.rules.selection.own_tables()
    return set() if own else {*diff.gained, *diff.lost}


def _briefing(diff: Diff, words: Words) -> Blocks:
    # A set-up clause gives the figures that are spelt out here.
    spoken = [id_ for id_ in diff.gained if not id_.endswith("-setup")]
    told = _told_by_a_clause(diff, words)
    dropped = [c for c in diff.changes if c.key == "special" and len(c.part) == 1 and not c.after]

    def needs_a_line(change: Change) -> bool:
        if change.key == "special":
            return change not in dropped and change.rule not in told
        is_set_up = change.key in (*_SENTENCES, *_FUEL_KEYS, *_PROCEDURES)
        return is_set_up or change.rule not in told.intersection(spoken)

    lines = [words.say(_WITHOUT_TRUST)] if diff.without_trust else []
    for of_fuel, same in groupby(filter(needs_a_line, diff.changes), lambda c: c.key in _FUEL_KEYS):
        lines += (_fuel_lines if of_fuel else _set_up_lines)(same, words)
    yield from (Line(text, indent=1) for text in lines if text)
    if spoken:
        yield Line()
        yield Line(words.say("Special rules"), "heading")
        yield _by_rule((id_, _gist(id_, words)) for id_ in spoken)
    if dropped:
        yield Line()
        yield Line(words.say("Rules that do not apply"), "heading")
        yield _titles([change.rule for change in dropped], words)


def _comparison(diff: Diff, games: list[str], words: Words) -> Blocks:
    told, message = _told_by_a_clause(diff, words), N_("{label}: {before} -> {after}")
    figures = (
        c for c in diff.changes if c.key not in ("special", *_PROCEDURES) or c.rule not in told
    )
    yield _by_rule(
        (row.rule, words.say(message, **row._asdict()) if row.after else row.label)
        for row in change_rows(figures, words)
    )
    for ids, game in ((diff.gained, games[1]), (diff.lost, games[0])):
        if ids:
            yield Line()
            yield Line(words.say("Rules only for {game}", game=game), "heading")
            yield _titles(ids, words)


def word_diff(diff: Diff, words: Words) -> Blocks:
    count = [words.say("{count} players", count=diff.after.players)] if diff.after.players else []
    games = [words.listed([*words.tables(side), *count]) for side in (diff.before, diff.after)]
    if diff.briefing:
        heading = N_("{game}: play as on {board}, with these changes.")
        yield Line(words.say(heading, game=games[1], board=diff.before.map), "heading")
    else:
        yield Line(" -> ".join(games), "heading")
    if diff.changes or diff.gained or diff.lost or diff.without_trust:
        yield from _briefing(diff, words) if diff.briefing else _comparison(diff, games, words)
    else:
        yield Line(words.say("Cities and links aside, the rules are the same."), indent=1)

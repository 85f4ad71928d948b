"""The income, refill and set-up of one game, as HTML."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from pgref.answers import lookups
from pgref.answers.answer import Answer
from pgref.answers.lookups import RefillRow
from pgref.site.club import Volume
from pgref.site.games import UNCOVERED, Choice
from pgref.site.markup import bullets, joined, link, table, tag
from pgref.site.pictures import fuel_key, fuel_label, market_name, token
from pgref.wording.blocks import Line
from pgref.wording.lookups import limit_rows, set_up_lines
from pgref.wording.render import caveats as caveat_lines


def caveats(volume: Volume, found: Answer) -> list[Markup]:
    lines = caveat_lines(found, volume.words_for(found.rules))
    return [tag("p", line.text, class_="small-print") for line in lines if isinstance(line, Line)]


def _pairs(pairs: Iterable[tuple[object, object]], kind: str) -> Markup:
    return tag("dl", (tag("div", tag("dt", key), tag("dd", v)) for key, v in pairs), class_=kind)


def income(choice: Choice) -> Markup:
    return _pairs(enumerate(lookups.income(choice.rules).data["income"]), "income")


def _refill_by_step(volume: Volume, choice: Choice, market: str, rows: list[RefillRow]) -> Markup:
    rules, fuels = choice.rules, list(choice.rules.tracks(market))
    corner = market_name(volume, rules, market)
    headers = [corner, *(fuel_label(volume, rules, fuel) for fuel in fuels)]
    body = (
        [volume.words.say("Step {step}", step=row.step), *map(row.refill[market].get, fuels)]
        for row in rows
    )
    return table(headers, body, "l" + "r" * len(fuels))


def _refill_by_players(
    volume: Volume, choice: Choice, market: str, rows: list[RefillRow]
) -> Markup:
    """A cell holds all the fuels, so that five player counts and three Steps fit a phone."""
    rules, fuels = choice.rules, list(choice.rules.tracks(market))
    cells: dict[int, list[Markup]] = {}
    for row in rows:
        amounts = (tag("span", row.refill[market][fuel]) for fuel in fuels)
        cells.setdefault(row.players, []).append(tag("span", amounts, class_="by-fuel"))
    icons = tag("span", (tag("span", token(fuel)) for fuel in fuels), class_="by-fuel")
    steps = dict.fromkeys(volume.words.say("Step {step}", step=row.step) for row in rows)
    headers = [volume.words.say("Players"), *(joined([step, icons]) for step in steps)]
    name = market_name(volume, rules, market)
    key = tag("p", name and tag("b", name), fuel_key(volume, rules, fuels), class_="key")
    body = ([players, *amounts] for players, amounts in cells.items())
    return key + table(headers, body, "r" * len(headers))


def refill_tables(volume: Volume, choice: Choice) -> Markup:
    rows = lookups.refill(choice.rules, choice.players).body.table
    draw = _refill_by_step if choice.players else _refill_by_players
    tables = (draw(volume, choice, market, rows) for market in choice.rules.markets)
    return tag("div", tables, class_="refill")


def refill(volume: Volume, choice: Choice) -> Markup:
    notes = caveats(volume, lookups.refill(choice.rules, choice.players))
    return joined([refill_tables(volume, choice), notes])


@cache
def set_up_of(choice: Choice) -> Answer[lookups.Setup]:
    return lookups.setup(choice.rules, choice.players)


def limits(volume: Volume, choice: Choice) -> Markup:
    body = set_up_of(choice).body
    rows = limit_rows(body, volume.words_for(choice.rules))
    if choice.players:
        return _pairs(((label, value) for label, value in rows), "limits")
    counts = [row.players for row in body.table]
    return table([volume.words.say("Players"), *counts], rows, "l" + "r" * len(counts))


def set_up(volume: Volume, choice: Choice) -> Markup:
    """What to lay out."""
    found = set_up_of(choice)
    steps = bullets(set_up_lines(found.body, volume.words_for(choice.rules)))
    return joined([steps, caveats(volume, found)])


def every_count(volume: Volume, game: Choice) -> Markup:
    """The set-up and refill of a game, for all player counts."""
    counts = volume.words.listed(game.rules.uncovered)
    text = volume.words.say("No source covers this game with {count} players.", count=counts)
    gap = tag("p", link(text, f"rules.html#{UNCOVERED}")) if game.rules.uncovered else None
    return joined([limits(volume, game), gap, set_up(volume, game), refill(volume, game)])

"""The income, refill and set-up tables as HTML. `players` of None gives every player count."""

from collections.abc import Iterable

from markupsafe import Markup

from pgref.answers import lookups
from pgref.answers.answer import Answer
from pgref.site.club import Volume
from pgref.site.markup import bullets, capitalised, folded, joined, link, table, tag
from pgref.tables import RuleSet, UserTable, shipped
from pgref.wording.blocks import Line, Table
from pgref.wording.findings import sentence
from pgref.wording.lookups import word_setup
from pgref.wording.words import Words


def token(fuel: str) -> Markup:
    return tag("span", class_=f"token {fuel}")


def caveats(found: Answer, language: str) -> list[Markup]:
    """Misreadings are left to the rules, which spell them out."""
    words = Words(language, found.rules)
    notes = (note for note in found.data["notes"] if note["kind"] != "misread")
    return [tag("p", sentence(note, words), class_="small-print") for note in notes]


def _pairs(pairs: Iterable[tuple[object, object]], kind: str) -> Markup:
    return tag("dl", (tag("div", tag("dt", key), tag("dd", v)) for key, v in pairs), class_=kind)


def income(rules: RuleSet) -> Markup:
    return _pairs(enumerate(lookups.income(rules).data["income"]), "income")


def refill(volume: Volume, rules: RuleSet, players: int | None) -> Markup:
    words, found = volume.words, lookups.refill(rules, players)
    tables = []
    for market in rules.markets:
        fuels = list(rules.tracks(market))
        corner = capitalised(words.market(market)) if len(rules.markets) > 1 else ""
        headers = [corner, *(joined([token(fuel), words.fuel(fuel)]) for fuel in fuels)]
        rows = [
            [
                words.say("Step {step}", **row)
                if players
                else words.say("{count} players, Step {step}", count=row["players"], **row),
                *(row["refill"][market][fuel] for fuel in fuels),
            ]
            for row in found.data["table"]
        ]
        tables.append(table(headers, rows, "l" + "r" * len(fuels)))
    kind = "refill" if players else "refill by-players"
    return tag("div", tables, caveats(found, volume.language), class_=kind)


def set_up(volume: Volume, rules: RuleSet, players: int | None) -> tuple[Markup, Markup]:
    """The limits, and what to lay out."""
    words, found = Words(volume.language, rules), lookups.setup(rules, players)
    blocks = list(word_setup(found.data, words))
    limits = next(block for block in blocks if isinstance(block, Table))
    steps = bullets(block.text for block in blocks if isinstance(block, Line) and block.text)
    to_lay_out = joined([steps, caveats(found, volume.language)])
    if players is None:
        return table(limits.headers, limits.rows, limits.align), to_lay_out
    houses = (volume.words.say("House costs"), "/".join(map(str, rules.house_prices)))
    return _pairs([*((label, value) for label, value in limits.rows), houses], "limits"), to_lay_out


def full_tables(volume: Volume, board: str | UserTable) -> list[Markup]:
    """Each edition's set-up and refill for every player count, folded away."""
    parts = []
    for edition in shipped("editions"):
        rules = volume.club.rules_on(board, edition)
        own_income = income(rules) if rules.income != volume.rules.income else None
        body = [*set_up(volume, rules, None), refill(volume, rules, None), own_income]
        parts.append(folded(volume.game_name(board, edition), body))
    return parts


def house_rules_notice(volume: Volume) -> list[Markup]:
    if not (table := volume.club.house_rules):
        return []
    name = volume.words.table("variants", table)
    text = volume.words.say("The figures here follow house rules: {name}", name=name)
    return [tag("p", link(text, "house-rules.html"), class_="notice")]

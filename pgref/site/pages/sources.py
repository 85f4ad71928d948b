"""Where the rules and figures come from, and how far each is confirmed."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from markupsafe import Markup

from pgref.rulebook import about, source_name
from pgref.site.club import Volume
from pgref.site.markup import capitalised, heading, table, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.tables import UserTable, shipped
from pgref.tables.clauses import Standing
from pgref.tables.files import read_table
from pgref.wording.catalogue import N_

_BASE_TABLES = {
    "fuel": N_("Fuel market"),
    "income": N_("Income"),
    "limits": N_("Limits"),
    "plants": N_("Plants"),
    "play": N_("Money and house costs"),
    "refill": N_("Refill"),
}


def provenance(
    volume: Volume,
    folder: str,
    name: str | UserTable,
    keys: Iterable[str] = ("source", "confirmed"),
) -> Markup:
    """What a table says of itself. A club's own words are shown as written."""
    raw = read_table(folder, name)
    notes = ((key, str(raw[key])) for key in keys if key in raw)
    return Markup().join(
        tag("p", volume.words.say(note) if isinstance(name, str) else note, class_=key)
        for key, note in notes
    )


def _entries(entries: Iterable[tuple[str, object]]) -> Markup:
    rows = (
        tag("div", tag("dt", tag("strong", capitalised(name))), tag("dd", text))
        for name, text in entries
    )
    return tag("dl", rows, class_="entries")


def sources(volume: Volume) -> Page:
    words, language = volume.words, volume.language
    standings = (about(standing, language) for standing in get_args(Standing))
    cited = Counter(
        capitalised(source_name(clause, language)) for clause in volume.club.clauses.values()
    )
    tables = [
        (words.say(_BASE_TABLES[id_]), provenance(volume, "base", id_)) for id_ in shipped("base")
    ]
    for folder in ("editions", "boards", "decks", "variants"):
        listed = volume.club.boards if folder == "boards" else shipped(folder)
        tables += [(words.table(folder, one), provenance(volume, folder, one)) for one in listed]
    body = [
        *opening(volume, "sources", figures=False),
        *(tag("p", about(key, language).text) for key in ("notice", "credits")),
        heading(words.say("How far a rule is confirmed"), "standings"),
        _entries((entry.title, entry.text) for entry in standings),
        heading(words.say("Where the rules come from"), "rules"),
        table([words.say("Source"), words.say("Rules")], cited.most_common(), "lr"),
        heading(words.say("Where the figures come from"), "figures"),
        _entries((name, notes) for name, notes in tables if notes),
    ]
    return page(volume, "sources", body)

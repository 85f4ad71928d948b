"""Other ways to play: the two editions, the variants and a club's house rules."""

from collections.abc import Iterator
from contextlib import suppress

from markupsafe import Markup

from pgref.answers.differences import between_editions, compare
from pgref.findings import InputError
from pgref.site import clauses, figures
from pgref.site.club import Volume
from pgref.site.comparison import changes
from pgref.site.markup import Page, capitalised, folded, heading, jump_list, link, tag
from pgref.tables import Selection, load_rules, shipped
from pgref.tables.clauses import Clause

_TWO_PLAYERS = "two-players"


def editions(volume: Volume) -> Page:
    say = volume.words.say
    title = say("Classic against Recharged")
    found = between_editions(volume.rules.selection)
    lead = say("Each line gives the classic rule first, then the Recharged one in bold.")
    body = [heading(title, "top", 1), tag("p", lead, class_="lead"), changes(volume, found) or ""]
    for edition in reversed(shipped("editions")):
        own = (c for c in volume.clauses if edition in c.only.get("edition", ()))
        body.append(heading(say("Only in {edition}", edition=edition), edition))
        body.append(clauses.references(volume, own))
    return Page("editions", title, body, contents=False)


def _in_full(volume: Volume, chosen: list[Clause]) -> list[Markup]:
    return [clauses.section(clause, clauses.in_full(volume, clause)) for clause in chosen]


def _set_ups(volume: Volume, selection: Selection) -> Iterator[Markup]:
    for edition in shipped("editions"):
        with suppress(InputError):  # House rules may not fit this deck or variant.
            rules = load_rules(selection._replace(edition=edition))
            label = volume.words.say("Set-up in {edition}", edition=edition)
            yield folded(label, *figures.set_up(volume, rules, None))


def _sections(volume: Volume) -> dict[tuple[str, str], list[Markup]]:
    """The parts of each section, by its title and id."""
    words, base = volume.words, volume.rules.selection
    two_players = [clause for clause in volume.clauses if clause.chapter == _TWO_PLAYERS]
    sections = {(words.say("Two players"), _TWO_PLAYERS): _in_full(volume, two_players)}
    for clause in (clause for clause in volume.clauses if clause.chapter == "variants"):
        parts = _in_full(volume, [clause])
        place = (words.say("Your own game"), "own")
        for variant in clause.only.get("variant", ()):
            place = (capitalised(words.table("variants", variant)), f"variant-{variant}")
            parts += _set_ups(volume, base._replace(variants=(variant,)))
        for deck in clause.only.get("deck", ()):
            place = (capitalised(words.table("decks", deck)), f"deck-{deck}")
            parts += _set_ups(volume, base._replace(deck=deck))
        sections.setdefault(place, []).extend(parts)
    return sections


def variants(volume: Volume) -> Page:
    title, sections = volume.words.say("Variants"), _sections(volume)
    body = [heading(title, "top", 1), *figures.house_rules_notice(volume), jump_list(sections)]
    for (name, id_), parts in sections.items():
        body += [heading(name, id_), *parts]
    return Page("variants", title, body)


def house_rules(volume: Volume) -> list[Page]:
    club, words = volume.club, volume.words
    if not club.house_rules:
        return []
    title = words.say("House rules")
    lead = words.say("Each line gives the standard rule first, then ours in bold.")
    body = [heading(title, "top", 1), tag("p", lead, class_="lead")]
    shown: dict[Markup, list[str]] = {}
    for board in club.boards:
        for edition in shipped("editions"):
            ours = club.rules_on(board, edition)
            standard = load_rules(ours.selection._replace(house_rules=None))
            if listed := changes(volume, compare(standard, ours)):
                shown.setdefault(listed, []).append(volume.game_name(board, edition))
    for listed, games in shown.items():
        if len(games) < len(club.boards) * len(shipped("editions")):
            body.append(tag("p", words.listed(games), class_="small-print"))
        body.append(listed)
    body.append(tag("p", link(words.say("Quick reference"), "quick.html")))
    return [Page("house-rules", title, body, contents=False)]

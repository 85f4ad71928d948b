"""A clause as HTML."""

from collections.abc import Iterable
from itertools import groupby

from markupsafe import Markup

from pgref.rulebook import chapter_title, overriding, source_name
from pgref.site.club import Volume, address
from pgref.site.markup import bullets, capitalised, joined, link, prose, tag
from pgref.tables import RuleSet, shipped
from pgref.tables.clauses import Clause, chapter_numbers
from pgref.wording.rulebook import only_for, scope_names, standing_of


def by_chapter(volume: Volume, chosen: Iterable[Clause]) -> list[tuple[str, str, list[Clause]]]:
    """Each chapter's id, its numbered title, and those of the clauses that are in it."""
    return [
        (id_, f"{chapter_numbers()[id_]} {chapter_title(id_, volume.language)}", list(members))
        for id_, members in groupby(chosen, lambda clause: clause.chapter)
    ]


def reference(volume: Volume, clause: Clause) -> Markup:
    number = tag("span", clause.number, class_="clause-number")
    title = tag("span", volume.passage(clause.id).title)
    return tag("a", number, " ", title, href=address(clause))


def references(volume: Volume, chosen: Iterable[Clause]) -> Markup:
    return bullets((reference(volume, clause) for clause in chosen), class_="references")


def scope(volume: Volume, clause: Clause) -> Markup | None:
    """The games that it is for, where that is not all of them."""
    words = volume.words
    only = only_for(clause, volume.core_words)
    badges = [words.say("Only: {names}", names=words.listed(only))] if only else []
    badges += [words.say("Except: {names}", names=n) for n in scope_names(clause.unless, words)]
    return tag("p", (tag("span", badge) for badge in badges), class_="scope") if badges else None


def _aside(label: str, texts: Iterable[str], kind: str) -> list[Markup]:
    lines = [tag("p", capitalised(text)) for text in texts]
    return [tag("div", tag("strong", label), lines, class_=f"aside {kind}")] if lines else []


def misreadings(volume: Volume, clause: Clause) -> list[Markup]:
    label = volume.words.say("Often misread as")
    return _aside(label, volume.passage(clause.id).misreadings, "misread")


def exceptions(volume: Volume, clause: Clause) -> Markup | None:
    others = [other for other in overriding(clause.id) if other in volume.clauses]
    if not others:
        return None
    links = (joined([" ", link(volume.passage(c.id).title, address(c))]) for c in others)
    return tag("p", volume.words.say("Exceptions:"), links, class_="small-print exceptions")


def _provenance(volume: Volume, clause: Clause) -> Markup:
    standing = standing_of(clause, shipped("editions"), volume.core_words)
    source = volume.words.say("Source: {source}", source=source_name(clause, volume.language))
    standing_link = link(capitalised(standing), "sources.html#standings")
    return tag("p", standing_link, " · ", source, class_="small-print")


def title(volume: Volume, clause: Clause) -> Markup:
    """It is also the permanent link."""
    return tag("h3", reference(volume, clause))


def wording(volume: Volume, clause: Clause, rules: RuleSet | None = None) -> list[Markup | None]:
    written = volume.passage(clause.id, rules)
    examples = _aside(volume.words.say("Example"), written.examples, "example")
    return [title(volume, clause), scope(volume, clause), prose(written.text), *examples]


def small_print(volume: Volume, clause: Clause) -> list[Markup | None]:
    return [exceptions(volume, clause), _provenance(volume, clause)]


def in_full(volume: Volume, clause: Clause, rules: RuleSet | None = None) -> list[object]:
    return [
        wording(volume, clause, rules),
        misreadings(volume, clause),
        small_print(volume, clause),
    ]


def section(clause: Clause, *children: object) -> Markup:
    return tag("section", *children, id=clause.id, class_="clause")

"""The game's terms in all three languages."""

from markupsafe import Markup

from pgref import rulebook
from pgref.languages import LANGUAGES
from pgref.site.club import Volume, address
from pgref.site.markup import Page, bullets, capitalised, heading, joined, jump_list, link, tag
from pgref.tables.clauses import clauses


def _entry(volume: Volume, concept: rulebook.Concept) -> Markup:
    words, language, clause = volume.words, volume.language, clauses()[concept.clause]
    others = (
        joined([" ", tag("span", concept.term[other], lang=other)])
        for other in LANGUAGES
        if other != language
    )
    rule = link(clause.number, address(clause)) if clause in volume.clauses else None
    also = concept.also[language]
    return tag(
        "div",
        tag("dt", tag("strong", capitalised(concept.term[language])), others),
        tag("dd", concept.means[language], " ", rule),
        tag("dd", words.say("Also called: {choices}", choices=also), class_="small-print")
        if also
        else None,
        id=concept.id,
    )


def glossary(volume: Volume) -> Page:
    say = volume.words.say
    title, terms, warnings = say("Glossary"), say("Terms"), say("Words that mislead")
    entries = (_entry(volume, concept) for concept in rulebook.glossary().values())
    body = [
        heading(title, "top", 1),
        jump_list([(terms, "terms"), (warnings, "ambiguous")]),
        heading(terms, "terms"),
        tag("dl", entries, class_="entries"),
        heading(warnings, "ambiguous"),
        bullets(one.warning[volume.language] for one in rulebook.ambiguities()),
    ]
    return Page("glossary", title, body)

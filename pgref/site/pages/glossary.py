"""The game's terms in all three languages."""

from markupsafe import Markup

from pgref import rulebook
from pgref.languages import LANGUAGES
from pgref.site.club import Volume, address
from pgref.site.markup import bullets, capitalised, headed, joined, jump_list, link, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.tables.clauses import clauses


def _entry(volume: Volume, concept: rulebook.Concept) -> Markup:
    words, language, clause = volume.words, volume.language, clauses()[concept.clause]
    others = (
        joined([" ", tag("span", concept.term[other], lang=other)])
        for other in LANGUAGES
        if other != language
    )
    rule = link(clause.number, address(clause)) if clause.id in volume.club.clauses else None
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


def _sort_key(concept: rulebook.Concept, language: str) -> bytes:
    """These encodings list the common characters in dictionary order: by pinyin, and by strokes."""
    encoding = {"zh-Hans": "gb18030", "zh-Hant": "big5"}.get(language, "utf-8")
    return concept.term[language].lower().encode(encoding, "replace")


def glossary(volume: Volume) -> Page:
    say = volume.words.say
    concepts = sorted(rulebook.glossary().values(), key=lambda c: _sort_key(c, volume.language))
    entries = (_entry(volume, concept) for concept in concepts)
    warnings = (one.warning[volume.language] for one in rulebook.ambiguities())
    sections = {
        (say("Terms"), "terms"): [tag("dl", entries, class_="entries")],
        (say("Words that mislead"), "ambiguous"): [bullets(warnings)],
    }
    body = [*opening(volume, "glossary", figures=False), jump_list(sections), *headed(sections)]
    return page(volume, "glossary", body)

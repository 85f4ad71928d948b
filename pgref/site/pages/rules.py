"""The rulebook: for a first reading, in full, for disputes and in two languages."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from pgref.languages import LANGUAGES
from pgref.site import clauses
from pgref.site.club import Volume
from pgref.site.figures import house_rules_notice
from pgref.site.markup import Page, heading, jump_list, link, prose, tag
from pgref.tables import shipped
from pgref.tables.clauses import Clause


def _chapters(
    volume: Volume, chosen: Iterable[Clause], show: Callable[[Clause], object]
) -> list[str]:
    chapters = clauses.by_chapter(volume, chosen)
    body: list[str] = [jump_list((title, id_) for id_, title, _ in chapters)]
    for id_, title, members in chapters:
        body += [heading(title, id_), *(clauses.section(c, show(c)) for c in members)]
    return body


def _opening(volume: Volume, title: str, *lead: object) -> list[str]:
    return [heading(title, "top", 1), tag("p", *lead, class_="lead"), *house_rules_notice(volume)]


def _elsewhere(text: str, href: str) -> Markup:
    return link(text, href, data_keeps_place=True)


def learn(volume: Volume) -> Page:
    say = volume.words.say
    title = say("Learn to play")
    lead = say("The rules that a first game needs, from opening the box to finding the winner.")
    basic = (clause for clause in volume.clauses if clause.basic)
    chapters = _chapters(volume, basic, lambda clause: clauses.wording(volume, clause))
    return Page("learn", title, [*_opening(volume, title, lead), *chapters])


def rules(volume: Volume) -> Page:
    say = volume.words.say
    title = say("All the rules")
    lead = say(
        "Each heading is a permanent link. Figures are for {board}, unless a rule names another board.",
        board=shipped("boards")[0],
    )
    chapters = _chapters(volume, volume.clauses, lambda clause: clauses.in_full(volume, clause))
    return Page("rules", title, [*_opening(volume, title, lead), *chapters])


def disputes(volume: Volume) -> Page:
    say = volume.words.say

    def corrected(clause: Clause) -> list[object]:
        rule = [tag("strong", say("The rule")), prose(volume.passage(clause.id).text)]
        return [
            clauses.title(volume, clause),
            clauses.scope(volume, clause),
            clauses.misreadings(volume, clause),
            tag("div", rule, class_="aside right"),
            clauses.exceptions(volume, clause),
        ]

    title = say("Disputes and misreadings")
    lead = say("What circulating texts and explanations get wrong, and what the rule really is.")
    unsettled = (c for c in volume.clauses if c.standing in ("practice", "inferred"))
    body = [
        *_opening(volume, title, lead),
        *_chapters(volume, (clause for clause in volume.clauses if clause.misread), corrected),
        heading(say("Where the printed rules are silent"), "unsettled"),
        tag(
            "p",
            say("These rest on common practice or on inference. Agree on them before you start."),
        ),
        clauses.references(volume, unsettled),
    ]
    return Page("disputes", title, body)


def bilingual(volume: Volume) -> Page:
    """The English site pairs with Simplified Chinese, and links to the other script."""
    say = volume.words.say
    scripts = [language for language in LANGUAGES if language != "en"]
    chinese = volume.language if volume.language in scripts else scripts[0]
    pair = [Volume(volume.club, chinese), Volume(volume.club, "en")]

    def side_by_side(clause: Clause) -> Markup:
        sides = (
            tag(
                "div",
                clauses.wording(one, clause),
                clauses.misreadings(one, clause),
                lang=one.language,
            )
            for one in pair
        )
        return tag("div", sides, class_="pair")

    title = say("Chinese beside English")
    others = (
        _elsewhere(f"{LANGUAGES[script]} + English", f"../{script}/bilingual.html")
        for script in scripts
        if script != chinese
    )
    body = [
        *_opening(volume, title, say("Every rule in both languages, for a mixed table.")),
        tag("p", others, lang=next(script for script in scripts if script != chinese)),
        *_chapters(volume, volume.clauses, side_by_side),
    ]
    return Page("bilingual", title, body, contents=False)

"""The rulebook: in full, for disputes and in two languages."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from pgref.languages import LANGUAGES
from pgref.site import clauses
from pgref.site.clauses import ruling_parts, where_held
from pgref.site.club import Volume
from pgref.site.markup import bullets, heading, link, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.tables.clauses import Clause


def _chapters(
    volume: Volume,
    chosen: Iterable[Clause],
    show: Callable[[Clause], object],
    introduce: Callable[[str], object] = lambda _: None,
) -> list[str]:
    """A clause, or a whole chapter, is hidden in a game where it does not hold."""
    say, chapters = volume.words.say, clauses.by_chapter(volume, chosen)
    switch = tag("input", type="checkbox", id="other-games", autocomplete="off")
    foreign = tag("p", say("This rule does not apply to your game."), class_="notice foreign")
    jumps = (link(title, f"#{id_}", **where_held(volume, *held)) for id_, title, held in chapters)
    body: list[str] = [
        tag(
            "p",
            tag("label", switch, " ", say("Also show the rules of other games")),
            class_="switch",
        ),
        bullets(jumps, class_="chips jump"),
    ]
    for id_, title, members in chapters:
        sections = []
        for clause in members:
            limits = where_held(volume, clause)
            notice = foreign if limits else None
            sections.append(
                tag("section", notice, show(clause), id=clause.id, class_="clause", **limits)
            )
        chapter = tag(
            "div", introduce(id_), sections, class_="chapter", **where_held(volume, *members)
        )
        body += [heading(title, id_), chapter]
    return body


def _wording(volume: Volume, clause: Clause) -> list[Markup | None]:
    return [*ruling_parts(volume).titled(clause), clauses.examples(volume, clause)]


def rules(volume: Volume) -> Page:
    parts = ruling_parts(volume)

    def in_full(clause: Clause) -> list[object]:
        misread = clauses.misreadings(volume, clause, folded=True)
        return [_wording(volume, clause), misread, parts.own_source(clause)]

    lead = volume.words.say("The rules and figures of your game. Each heading is a permanent link.")
    chapters = _chapters(volume, volume.club.clauses.values(), in_full, parts.chapter_source)
    return page(volume, "rules", [*opening(volume, "rules", lead), *chapters], parts)


def disputes(volume: Volume) -> Page:
    say, parts, every = volume.words.say, ruling_parts(volume), volume.club.clauses.values()

    def corrected(clause: Clause) -> list[object]:
        rule = tag(
            "div", tag("strong", say("The rule")), parts.ruling(clause), class_="aside right"
        )
        return [
            clauses.title(volume, clause),
            clauses.scope(volume, clause),
            clauses.misreadings(volume, clause),
            rule,
        ]

    lead = say("What circulating texts and explanations get wrong, and what the rule really is.")
    advice = say("These rest on common practice or on inference. Agree on them before you start.")
    unsettled = (clause for clause in every if clause.standing in ("practice", "inferred"))
    body = [
        *opening(volume, "disputes", lead),
        *_chapters(volume, (clause for clause in every if clause.misread), corrected),
        heading(say("Where the printed rules are silent"), "unsettled"),
        tag("p", advice),
        clauses.references_in_game(volume, unsettled),
    ]
    return page(volume, "disputes", body, parts)


def bilingual(volume: Volume) -> Page:
    """The English site pairs with Simplified Chinese, and links to the other script."""
    scripts = [language for language in LANGUAGES if language != "en"]
    chinese, other = sorted(scripts, key=lambda script: script != volume.language)
    pair = [Volume(volume.club, chinese), Volume(volume.club, "en")]

    def side_by_side(clause: Clause) -> Markup:
        sides = (
            tag("div", _wording(one, clause), clauses.misreadings(one, clause), lang=one.language)
            for one in pair
        )
        return tag("div", sides, class_="pair")

    lead = volume.words.say("Every rule in both languages, for a mixed table.")
    elsewhere = link(
        f"{LANGUAGES[other]} + English", f"../{other}/bilingual.html", data_keeps_place=True
    )
    body = [
        *opening(volume, "bilingual", lead),
        tag("p", elsewhere, lang=other),
        *_chapters(volume, volume.club.clauses.values(), side_by_side),
    ]
    return page(volume, "bilingual", body, *map(ruling_parts, pair), contents=False)

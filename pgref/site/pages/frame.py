"""What every page has: a name, a title and an opening."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from markupsafe import Markup

from pgref.site.club import Volume
from pgref.site.markup import heading, link, tag
from pgref.site.parts import Parts
from pgref.wording.catalogue import N_

# Each page's title, then what else a reader may search for to find it.
# Translators: in each second message, semicolons part the names. Give as many as you like.
NAMES = {
    "index": (N_("Home"), N_("home page")),
    "quick": (N_("Player aid"), N_("quick reference; cheat sheet; summary; print; aid")),
    "referee": (N_("Referee"), N_("calculator; judge")),
    "learn": (
        N_("Learn to play"),
        N_("how to play; how do you play; lesson; tutorial; teach me; beginner; tips"),
    ),
    "rules": (N_("All the rules"), N_("rules; rulebook; full rules")),
    "disputes": (N_("Disputes and misreadings"), N_("disputes; common mistakes; FAQ")),
    "editions": (
        N_("Classic against Recharged"),
        N_("editions; differences; edition differences; classic vs recharged; what changed"),
    ),
    "variants": (N_("Variants"), N_("expansions; other ways to play")),
    "house-rules": (N_("House rules"), N_("club rules; our rules")),
    "bilingual": (N_("Chinese beside English"), N_("bilingual; Chinese; translation")),
    "boards": (N_("Boards"), N_("maps; all maps; all boards")),
    "plants": (N_("Plants"), N_("power plants; plant list; cards; all plants")),
    "glossary": (N_("Glossary"), N_("terms; vocabulary; dictionary")),
    "sources": (N_("Sources"), N_("credits; references; about")),
    "commands": (N_("Command line"), N_("commands; install; notation; download; terminal")),
}


class Page(NamedTuple):
    """`name` and the ids of headings are the same in every language."""

    name: str
    title: str
    # Markdown blocks: each a `heading` or block-level HTML.
    body: Sequence[str]
    # The files that go beside it, by name. Pages may share one, so each is written last of all.
    files: Mapping[str, Callable[[], str]] = MappingProxyType({})
    # The addresses of the scripts that it needs.
    scripts: Sequence[str] = ()
    contents: bool = True
    # It shows the reader's game, and so has the chooser.
    follows_game: bool = False


def title_of(volume: Volume, name: str) -> str:
    return volume.words.say(NAMES[name][0])


def house_rules_notice(volume: Volume) -> list[Markup]:
    if not (table := volume.club.house_rules):
        return []
    name = volume.words.table("variants", table)
    text = volume.words.say("The figures here follow house rules: {name}", name=name)
    return [tag("p", link(text, "house-rules.html"), class_="notice")]


def opening(
    volume: Volume, name: str, lead: str | None = None, *, figures: bool = True
) -> list[str]:
    """`figures` says that house rules may have changed what the page shows."""
    return [
        heading(title_of(volume, name), "top", 1),
        *([tag("p", lead, class_="lead")] if lead else []),
        *(house_rules_notice(volume) if figures else []),
    ]


def page(
    volume: Volume, name: str, body: Sequence[str], *parts: Parts, contents: bool = True
) -> Page:
    """With `parts`, it follows the reader's game."""
    return Page(
        name,
        title_of(volume, name),
        body,
        scripts=[f"../{one.volume.language}/{one.file}" for one in parts],
        files={one.file: one.script for one in parts if one.volume == volume},
        contents=contents,
        follows_game=bool(parts),
    )

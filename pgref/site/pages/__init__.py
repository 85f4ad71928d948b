"""Every page of one language, in the order of the menu."""

from typing import NamedTuple

from pgref.site.club import Volume
from pgref.site.pages import (
    boards,
    commands,
    glossary,
    home,
    learn,
    plants,
    quick,
    rules,
    sources,
    variants,
)
from pgref.site.pages.frame import Page, page


class Menu(NamedTuple):
    first: list[Page]
    # Pages by the title of their section.
    sections: dict[str, list[Page]]
    # There are too many to list, so one page leads to them.
    boards: list[Page]

    def pages(self) -> list[Page]:
        return [
            page for pages in (self.first, *self.sections.values(), self.boards) for page in pages
        ]


def _referee(volume: Volume) -> list[Page]:
    if not (referee := volume.club.referee):
        return []
    return [page(volume, "referee", [referee.body(volume.language)], contents=False)]


def menu(volume: Volume) -> Menu:
    say = volume.words.say
    tools = [quick.player_aid(volume), *_referee(volume)]
    sections = {
        say("Rules"): [
            learn.learn(volume),
            rules.rules(volume),
            rules.disputes(volume),
            variants.editions(volume),
            variants.variants(volume),
            *variants.house_rules(volume),
            rules.bilingual(volume),
        ],
        say("Reference"): [
            boards.overview(volume),
            plants.plants(volume),
            glossary.glossary(volume),
            sources.sources(volume),
            commands.commands(volume),
        ],
    }
    each_board = boards.boards(volume)
    front = home.home(volume, sections | {say("Boards"): each_board})
    return Menu([front, *tools], sections, each_board)

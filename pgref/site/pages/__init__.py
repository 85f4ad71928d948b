"""Every page of one language, in the order of the menu."""

from pgref.referee import markup
from pgref.site.club import Volume
from pgref.site.markup import Page
from pgref.site.pages import (
    boards,
    commands,
    glossary,
    home,
    plants,
    quick,
    rules,
    sources,
    variants,
)

# Pages by the title of their section; the first section has none.
Menu = dict[str, list[Page]]


def _referee(volume: Volume) -> list[Page]:
    club = volume.club
    if not club.referee:
        return []
    body = markup.page(volume.language, club.selection, club.boards)
    return [Page("referee", volume.words.say("Referee"), [body], contents=False)]


def menu(volume: Volume) -> Menu:
    say = volume.words.say
    tools = [quick.quick_reference(volume), *_referee(volume)]
    sections = {
        say("Rules"): [
            rules.learn(volume),
            rules.rules(volume),
            rules.disputes(volume),
            variants.editions(volume),
            variants.variants(volume),
            *variants.house_rules(volume),
            rules.bilingual(volume),
        ],
        say("Boards"): boards.boards(volume),
        say("Reference"): [
            plants.plants(volume),
            glossary.glossary(volume),
            sources.sources(volume),
            commands.commands(volume),
        ],
    }
    return {"": [home.home(volume, sections), *tools], **sections}

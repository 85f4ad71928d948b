"""Every page of one language, in the order of the menu."""

from pgref.site.club import Volume
from pgref.site.markup import Page
from pgref.site.pages import home, rules

# Pages by the title of their section; the first section has none.
Menu = dict[str, list[Page]]


def _referee(volume: Volume) -> list[Page]:
    club = volume.club
    if not club.referee:
        return []
    from pgref import referee

    body = referee.page(volume.language, club.selection, list(club.boards))
    return [Page("referee", volume.words.say("Referee"), [body], contents=False)]


def menu(volume: Volume) -> Menu:
    say = volume.words.say
    return {
        "": [home.home(volume), *_referee(volume)],
        say("Rules"): [rules.rules(volume)],
    }

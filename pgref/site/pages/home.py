"""The home page: a search box, then one tap to whatever a table argues about most."""

from collections.abc import Mapping

from markupsafe import Markup

from pgref.site.clauses import references_in_game
from pgref.site.club import Volume
from pgref.site.markup import bullets, heading, link, tag
from pgref.site.pages.frame import Page, house_rules_notice, title_of
from pgref.site.search.box import search_box
from pgref.tables.clauses import clauses

MOST_DISPUTED = (
    "pass-through-cities",
    "step2-trigger",
    "phase-directions",
    "storage-limit",
    "refill-direction",
    "empty-city-costs-10",
    "scrapped-plant-fuel",
    "winner",
)


def _tiles(volume: Volume) -> Markup:
    say = volume.words.say
    tiles = [
        link(say("Income"), "quick.html#income"),
        link(say("Refill"), "quick.html#refill"),
        link(say("Set-up"), "quick.html#setup"),
    ]
    if volume.club.referee:
        hint = tag("small", say("Price a city, judge a move, find the winner"))
        tiles.append(link([title_of(volume, "referee"), hint], "referee.html", class_="wide loud"))
    tiles.append(link(title_of(volume, "learn"), "learn.html", class_="wide"))
    return tag("div", tiles, class_="tiles")


def home(volume: Volume, sections: Mapping[str, list[Page]]) -> Page:
    body = [
        heading(volume.club.title_in(volume.language), "top", 1),
        search_box(volume, "home"),
        _tiles(volume),
        *house_rules_notice(volume),
        heading(volume.words.say("Most disputed"), "disputed"),
        references_in_game(volume, (clauses()[id_] for id_ in MOST_DISPUTED)),
    ]
    for number, (title, pages) in enumerate(sections.items(), 1):
        links = (link(page.title, f"{page.name}.html") for page in pages)
        body += [heading(title, f"section-{number}"), bullets(links, class_="chips")]
    return Page("index", title_of(volume, "index"), body, contents=False, follows_game=True)

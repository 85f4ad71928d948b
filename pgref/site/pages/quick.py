"""The player aid for the reader's game: the tables on a phone, and one sheet in print."""

from functools import cache

from pgref.site import aid
from pgref.site.club import Volume
from pgref.site.markup import link, tag
from pgref.site.pages.frame import Page, opening, page
from pgref.site.parts import Parts


@cache
def aid_parts(volume: Volume) -> Parts:
    """The search shows the same tables."""
    return Parts(volume, "quick")


def player_aid(volume: Volume) -> Page:
    say, parts = volume.words.say, aid_parts(volume)
    elsewhere = link(say("Each board's page has the tables for its other games."), "boards.html")
    body = [
        *opening(volume, "quick"),
        tag("noscript", tag("p", elsewhere)),
        aid.sheet(volume, parts.show),
        tag("p", tag("button", say("Print this page"), id="print", class_="md-button")),
    ]
    shown = page(volume, "quick", body, parts, contents=False)
    return shown._replace(scripts=[*shown.scripts, "assets/aid.js"])

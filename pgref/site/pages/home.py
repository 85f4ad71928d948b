"""The home page."""

from pgref.site.club import Volume
from pgref.site.markup import Page, heading, link, tag


def home(volume: Volume) -> Page:
    body = [heading(volume.club.title_in(volume.language), "top", 1)]
    if volume.club.referee:
        body.append(tag("p", link(volume.words.say("Referee"), "referee.html")))
    return Page("index", volume.words.say("Home"), body, contents=False)

"""The rulebook's pages."""

from pgref.site.club import Volume
from pgref.site.markup import Page, prose, tag


def rules(volume: Volume) -> Page:
    body = [tag("section", prose(volume.passage(c.id).text), id=c.id) for c in volume.clauses]
    return Page("rules", volume.words.say("All the rules"), body)

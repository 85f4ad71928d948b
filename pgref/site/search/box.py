"""The search box. search-box.js runs it."""

from markupsafe import Markup

from pgref.site.club import Volume
from pgref.site.markup import tag


def search_box(volume: Volume, name: str) -> Markup:
    say = volume.words.say
    field = tag(
        "input",
        type="search",
        id=f"{name}-question",
        aria_label=say("Search the rules"),
        placeholder=say("Ask, e.g. can I pass through a full city?"),
        autocomplete="off",
        autocapitalize="off",
        enterkeyhint="search",
    )
    status = tag(
        "p",
        role="status",
        data_found=say("Results: {count}", count="#"),
        data_none=say("No rule matches that well. Try other words."),
        data_failed=say("The search could not be loaded. Check your connection."),
    )
    return tag("div", tag("form", field), status, tag("div", class_="results"), class_="ask")

"""The search box, and the script that it loads on first use."""

from markupsafe import Markup

from pgref.search import SCORER, site_index
from pgref.site.clauses import exceptions, misreadings, scope, title
from pgref.site.club import Volume
from pgref.site.markup import data_script, joined, link, prose, tag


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
        data_found=say("Rules found: {count}", count="#"),
        data_none=say("No rule matches that well. Try other words."),
        data_failed=say("The search could not be loaded. Check your connection."),
    )
    return tag("div", tag("form", field), status, tag("div", class_="results"), class_="ask")


def _tables(volume: Volume) -> dict[str, Markup]:
    say = volume.words.say
    places = {
        "income": (say("Income by cities powered"), "quick.html#income"),
        "refill": (say("The refill for your game"), "quick.html#refill"),
        "setup": (say("The set-up and limits for your game"), "quick.html#limits"),
        "plant": (say("Every plant card"), "plants.html"),
    }
    return {key: tag("h3", link(text, href)) for key, (text, href) in places.items()}


def search_script(volume: Volume) -> str:
    answers = {
        clause.id: joined(
            [
                title(volume, clause),
                scope(volume, clause),
                prose(volume.passage(clause.id).text),
                misreadings(volume, clause),
                exceptions(volume, clause),
            ]
        )
        for clause in volume.clauses
    }
    index = site_index(volume.rules, answers)
    data = {"index": index, "answers": answers, "tables": _tables(volume)}
    return SCORER.read_text(encoding="utf-8") + data_script("pgrefRules", data)

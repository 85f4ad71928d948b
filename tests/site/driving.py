"""Using the site in a browser."""

import re
from urllib.parse import parse_qs, urlsplit

from pgref.tables import FUELS


def choose(page, board=None, edition=None, players=None):
    for name, value in (("map", board), ("edition", edition), ("players", players)):
        if value:
            page.select_option(f"#chooser [name={name}]", str(value))


def chosen(page):
    return tuple(page.input_value(f"[name={name}]") for name in ("map", "edition", "players"))


def query(page_or_link):
    address = getattr(page_or_link, "url", page_or_link)
    return {key: value for key, (value,) in parse_qs(urlsplit(address).query).items()}


def numbers(page, selector):
    texts = page.locator(selector).all_text_contents()
    return [int(text) for text in texts if re.fullmatch(r"-?\d+", text)]


def refill_of(rules, players):
    """In the order of the site's tables."""
    return [
        amount
        for market in rules.markets
        for row in rules.refill[market][players][: rules.last_step]
        for fuel, amount in zip(FUELS, row, strict=True)
        if fuel in rules.tracks(market)
    ]


def search(page, question):
    """The results on the home page, each as its kind and id. Waits for the index to load."""
    page.fill("#home-question", question)
    page.wait_for_selector("article [role=status]:not(:empty)")
    found = page.locator("article .result").evaluate_all(
        "all => all.map(r => Object.entries(r.dataset)[0])"
    )
    return [tuple(result) for result in found]


def rules_found(page, question):
    return [id_ for kind, id_ in search(page, question) if kind == "rule"]

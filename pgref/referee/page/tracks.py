"""A fuel's track on the market, with a place for each token."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pgref.engine.fuel import spaces
from pgref.referee.page.actions import count_stock
from pgref.referee.page.html import Action, Content, Html, button, tag
from pgref.referee.page.pieces import token
from pgref.referee.page.registry import action, does
from pgref.referee.page.visit import Visit
from pgref.wording.words import Words


class Place(NamedTuple):
    price: int
    # "unknown", "empty", "full", "taken" or "added".
    state: str
    action: Action | None = None


def _place(place: Place, fuel: str, words: Words) -> Html:
    if place.action is None:
        return tag("span.place", token(fuel), data_state=place.state)
    label = words.say("{fuel} at {price}", fuel=fuel, price=place.price)
    return button(
        place.action,
        token(fuel),
        style="place",
        data_state=place.state,
        aria_label=label,
        aria_pressed=place.state == "taken" or None,
    )


def track(fuel: str, places: Sequence[Place], words: Words, *aside: Content) -> Html:
    """`aside` goes in its heading."""
    spaces = (
        tag("div.space", (_place(place, fuel, words) for place in here), tag("small", price))
        for price, here in groupby(places, key=lambda place: place.price)
    )
    name = words.fuel(fuel).capitalize()
    heading = tag("div.row", tag("b", name), aside)
    return tag("div.track", heading, tag("div.spaces", spaces), role="group", aria_label=name)


def _stock(visit: Visit, market: str, fuel: str) -> int | None:
    return visit.position.stock.get(market, {}).get(fuel)


def counting_track(visit: Visit, market: str, fuel: str) -> Html:
    """A tap says which token is the cheapest left."""
    words, stock = visit.words, _stock(visit, market, fuel)
    prices = spaces(visit.position, market, fuel)
    places = [
        Place(
            price,
            "unknown" if stock is None else "full" if count <= stock else "empty",
            does(count_stock, market, fuel, count),
        )
        for price, count in zip(prices, range(len(prices), 0, -1), strict=True)
    ]
    hint = tag("small.end", words.say("Tap the cheapest token"))
    sold_out = button(does(count_stock, market, fuel, 0), words.say("Mark sold out"), style="quiet")
    return track(fuel, places, words, hint, sold_out)


@action
def recount(visit: Visit, market: str, fuel: str) -> None:
    visit.view.recounting = market, fuel


def is_to_be_counted(visit: Visit, market: str, fuel: str) -> bool:
    return _stock(visit, market, fuel) is None or visit.view.recounting == (market, fuel)


def recount_button(visit: Visit, market: str, fuel: str) -> Html:
    return button(does(recount, market, fuel), visit.words.say("Change"), style="quiet")

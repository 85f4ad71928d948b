"""The fuel market: saying how far down each track is, then taking tokens from it."""

from collections.abc import Iterator

from pgref.answers import fuel as answers
from pgref.answers.answer import Answer
from pgref.engine import moves as m
from pgref.engine.fuel import on_market, quote, spaces
from pgref.engine.tokens import NO_TOKENS, Tokens
from pgref.findings import Missing, Refusal
from pgref.referee.page import controls, turns
from pgref.referee.page.actions import drop_picks
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen, holdings, seats
from pgref.referee.page.tracks import Place, counting_track, is_to_be_counted, recount_button, track
from pgref.referee.page.verdicts import attempt, verdict
from pgref.referee.page.visit import Visit

_SHOWN_BEYOND = 3


def _market(visit: Visit) -> str:
    markets = visit.rules.markets
    return visit.view.market if visit.view.market in markets else markets[0]


@action
def choose_market(visit: Visit, market: str) -> None:
    visit.view.market, visit.view.recounting = market, None
    drop_picks(visit)


@action
def take(visit: Visit, fuel: str, count: int) -> None:
    """The cheapest `count`. A tap on the last one taken puts it back."""
    picks = visit.view.picks
    picks.basket = picks.basket._replace(**{fuel: count - (count == picks.basket.of(fuel))})


@action
def suggest(visit: Visit) -> None:
    best = attempt(lambda: answers.fuel(visit.game, visit.player.name))
    if isinstance(best, Missing):
        visit.lack(best.finding)
    elif isinstance(best, Answer) and any(best.body.tokens):
        visit.view.market, visit.view.picks.basket = best.body.market, best.body.tokens
    else:
        visit.view.said = visit.worded(best)


def _prices(visit: Visit, market: str, fuel: str, count: int) -> list[int]:
    """Of the cheapest `count`, or nothing if they cannot be bought."""
    try:
        return quote(visit.position, market, Tokens(**{fuel: count}), visit.player).prices[fuel]
    except (Missing, Refusal):
        return []


def _to_take(visit: Visit, market: str, fuel: str) -> Html:
    stock = on_market(visit.position, market, fuel)
    words, taken = visit.words, visit.view.picks.basket.of(fuel)
    prices = spaces(visit.position, market, fuel)
    gone = max(0, len(prices) - stock)
    # Some boards sell from beyond the track as well.
    counts = (max(stock, taken) + more for more in range(_SHOWN_BEYOND, -1, -1))
    beyond = next(filter(None, (_prices(visit, market, fuel, n) for n in counts if n > stock)), [])
    there = [*prices[gone:], *beyond[stock:]]
    places = [Place(price, "empty") for price in prices[:gone]] + [
        Place(price, "taken" if count <= taken else "full", does(take, fuel, count))
        for count, price in enumerate(there, start=1)
    ]
    if taken and (paid := _prices(visit, market, fuel, taken)):
        running = tag("b.end", words.say("{count} for {total}", count=taken, total=sum(paid)))
    else:
        running = tag("small.end", words.say("Tap the last one you take") if there else None)
    return track(fuel, places, words, running, recount_button(visit, market, fuel))


def _tracks(visit: Visit, market: str) -> Iterator[Content]:
    for fuel in visit.rules.tracks(market):
        if is_to_be_counted(visit, market, fuel):
            yield counting_track(visit, market, fuel)
        else:
            yield _to_take(visit, market, fuel)


def _purchase(visit: Visit, market: str) -> tuple[Content, list[Html]]:
    basket, name, say = visit.view.picks.basket, visit.player.name, visit.words.say
    if basket == NO_TOKENS:
        passing = turns.pass_button(visit, say("Buy nothing")) if turns.is_to(visit, "fuel") else ()
        best = [button(does(suggest), say("Best buy"))] if visit.player.plants else []
        return None, [*passing, *best]
    outcome = attempt(lambda: answers.fuel(visit.game, name, basket, market))
    buttons = [button(does(drop_picks), say("Clear"))]
    if not isinstance(outcome, Answer):
        return verdict(visit, outcome), buttons
    total = outcome.body.total
    if outcome.verdict.legal and (visit.turn is None or turns.is_to(visit, "fuel")):
        move = m.Buy(name, basket, market if visit.rules.markets[1:] else None)
        buttons.append(
            button(turns.playing(visit, move), say("Buy for {total}", total=total), style="primary")
        )
    elif visit.player.plants is None:
        buttons.append(button(does(controls.edit, "plants", name), say("Does it fit?")))
    return verdict(visit, outcome, total), buttons


def draw(visit: Visit) -> Screen:
    market, markets, words = _market(visit), visit.rules.markets, visit.words
    options = ((does(choose_market, m), words.market(m).capitalize(), m == market) for m in markets)
    switch = controls.switch(words.say("Fuel market"), options) if markets[1:] else None
    answer, buttons = _purchase(visit, market)
    held = (
        tag("div.facts", holdings(visit, visit.player)) if visit.player.plants is not None else None
    )
    return Screen(
        [held, switch, _tracks(visit, market)],
        answer,
        tag("div.row.wide", buttons) if buttons else None,
        seats(visit),
    )

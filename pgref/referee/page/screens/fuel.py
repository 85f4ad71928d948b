"""The fuel market: saying how far down each track is, then taking tokens from it."""

from pgref.answers import fuel as answers
from pgref.answers.answer import Answer
from pgref.answers.verdicts import judge_move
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
from pgref.referee.page.verdicts import attempt, drawn_or_asked, verdict
from pgref.referee.page.visit import Visit
from pgref.wording.blocks import Line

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
    picks, visit.view.lacking = visit.view.picks, None
    picks.basket = picks.basket._replace(**{fuel: count - (count == picks.basket.of(fuel))})


def _in_one_turn(visit: Visit, wanted: Tokens) -> Tokens:
    """As much of it as the turn in hand allows."""
    buys = turns.moves(visit, m.Buy) if turns.is_to(visit, "fuel") else ()
    return max((buy.tokens for buy in buys if wanted.covers(buy.tokens)), key=sum, default=wanted)


@action
def suggest(visit: Visit) -> None:
    """The cheapest fuel for as much of the plants' capacity as the cash allows."""
    found = attempt(lambda: answers.fuel(visit.game, visit.player.name))
    if isinstance(found, Missing):
        visit.lack(found.finding)
    elif isinstance(found, Answer) and isinstance(found.body, answers.BestPurchase):
        within = [one for one in found.body.options if visit.player.may_afford(one.total)]
        best = max(within, key=lambda option: option.capacity, default=None)
        if best and any(best.tokens):
            visit.view.market = best.market
            visit.view.picks.basket = _in_one_turn(visit, best.tokens)
        else:
            visit.view.said = [Line(visit.words.say("No fuel within reach would power more."))]
    else:
        visit.refuse(visit.worded(found))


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


def _track(visit: Visit, market: str, fuel: str) -> Html:
    draw = counting_track if is_to_be_counted(visit, market, fuel) else _to_take
    return drawn_or_asked(visit, lambda: draw(visit, market, fuel))


def _purchase(visit: Visit, market: str) -> tuple[Content, list[Html]]:
    basket, name, say = visit.view.picks.basket, visit.player.name, visit.words.say
    if basket == NO_TOKENS:
        passing = turns.pass_button(visit, say("Buy nothing")) if turns.is_to(visit, "fuel") else ()
        best = [button(does(suggest), say("Pick what I need"))] if visit.player.plants else []
        return turns.heading_of_turn(visit, "fuel"), [*passing, *best]
    outcome = attempt(lambda: answers.fuel(visit.game, name, basket, market))
    buttons = [button(does(drop_picks), say("Clear"))]
    if not isinstance(outcome, Answer):
        return verdict(visit, outcome), buttons
    total, move = (
        outcome.body.total,
        m.Buy(name, basket, market if visit.rules.markets[1:] else None),
    )
    if outcome.verdict.legal and (visit.turn is None or turns.is_to(visit, "fuel")):
        # The price may be right, and the purchase still more than one turn allows.
        judged = attempt(lambda: judge_move(visit.game, move)[0])
        if not (isinstance(judged, Answer) and judged.ok):
            return verdict(visit, judged), buttons
        label = say("Buy for {total}", total=total)
        buttons.append(button(turns.playing(visit, move), label, style="primary"))
    elif visit.player.plants is None:
        buttons.append(button(does(controls.edit, "plants", name), say("Does it fit?")))
    return verdict(visit, outcome, total), buttons


def draw(visit: Visit) -> Screen:
    market, markets, words = _market(visit), visit.rules.markets, visit.words
    options = ((does(choose_market, m), words.market(m).capitalize(), m == market) for m in markets)
    switch = controls.switch(words.say("Fuel market"), options) if markets[1:] else None
    # Tracks that lack the same fact ask for it once.
    tracks = dict.fromkeys(_track(visit, market, fuel) for fuel in visit.rules.tracks(market))
    answer, buttons = _purchase(visit, market)
    held = (
        tag("div.facts", holdings(visit, visit.player)) if visit.player.plants is not None else None
    )
    return Screen(
        [held, switch, tracks],
        answer,
        tag("div.row.wide", buttons) if buttons else None,
        seats(visit),
    )

"""The moves that are made at the table, as buttons: opening, bidding, drawing, scrapping, powering."""

from collections.abc import Iterable
from dataclasses import replace

from pgref.engine import moves as m
from pgref.engine.legal import highest_bid
from pgref.notation.writing import Writer
from pgref.referee.page import pieces, turns
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen
from pgref.referee.page.verdicts import question
from pgref.referee.page.visit import Picks, Visit

_BIG_RAISE = 5


@action
def pick_plant(visit: Visit, id_: str) -> None:
    visit.view.picks, visit.view.lacking = Picks(plant=visit.rules.cards[id_]), None


@action
def adjust_bid(visit: Visit, by: int, least: int, most: int | None) -> None:
    picks = visit.view.picks
    bid = max(least, (picks.bid or least) + by)
    picks.bid = bid if most is None else min(bid, most)


def _bidding(visit: Visit, move: m.Open | m.Bid) -> Content:
    say, position = visit.words.say, visit.position
    least, most = move.bid or 0, highest_bid(position, position.player(move.player))
    bid = visit.view.picks.bid or least

    def step(by: int, face: Content, label: str) -> Html:
        at_limit = bid == (least if by < 0 else most)
        return button(
            does(adjust_bid, by, least, most),
            face,
            aria_label=label,
            disabled=at_limit,
            data_repeats=True,
        )

    label = say("Open at {bid}", bid=bid) if isinstance(move, m.Open) else say("Bid {bid}", bid=bid)
    return [
        step(-1, icon("minus"), say("Lower")),
        step(1, icon("plus"), say("Higher")),
        step(_BIG_RAISE, f"+{_BIG_RAISE}", f"+{_BIG_RAISE}"),
        button(turns.playing(visit, replace(move, bid=bid)), label, style="primary"),
    ]


def _open(visit: Visit) -> Screen:
    words, chosen = visit.words, visit.view.picks.plant
    openings = {move.plant: move for move in turns.moves(visit, m.Open)}
    cards = (
        tag(
            "div.lot",
            pieces.card(plant, words, does(pick_plant, plant.id), chosen=plant == chosen),
            tag("small", words.say("from {bid}", bid=openings[plant].bid)),
        )
        if plant in openings
        else tag("div.lot.later", pieces.card(plant, words))
        for plant in visit.position.market or ()
    )
    bidding = _bidding(visit, openings[chosen]) if chosen in openings else None
    passing = turns.pass_button(visit, words.say("Pass"))
    return Screen(tag("div.lots", cards), buttons=[*passing, bidding] if bidding else list(passing))


def _bid(visit: Visit) -> Screen:
    auction, words = visit.position.auction, visit.words
    assert auction
    standing = words.say("{player} has bid {bid}.", player=auction.bidder, bid=auction.bid)
    body = tag("div.row", pieces.card(auction.plant, words), tag("p", standing))
    raises = [_bidding(visit, move) for move in turns.moves(visit, m.Bid)]
    return Screen(body, buttons=[*turns.pass_button(visit, words.say("Pass")), *raises])


def _draw(visit: Visit) -> Screen:
    words, position = visit.words, visit.position
    draws = turns.moves(visit, m.Draw) or [
        m.Draw(plant)
        for plant in pieces.deck(visit).values()
        if plant not in position.visible_cards()
    ]
    cards = (pieces.card(move.plant, words, turns.playing(visit, move)) for move in draws)
    return Screen([tag("p", words.say("Tap the card that you turned up.")), tag("div.grid", cards)])


def _options(visit: Visit, options: Iterable[tuple[m.Action, Content]]) -> Content:
    return [button(turns.playing(visit, move), face, style="wide") for move, face in options]


def _scrap(visit: Visit) -> Screen:
    words, scraps = visit.words, turns.moves(visit, m.Scrap)

    def face(move: m.Scrap) -> Content:
        lost = (
            move.returned
            and any(move.returned)
            and words.say("Return {tokens}", tokens=move.returned.present())
        )
        return pieces.card(move.plant, words), lost or words.say("Return no fuel")

    # Letting more go than must go is legal, but is left to the box.
    def is_least(move: m.Scrap) -> bool:
        return all(
            sum(move.returned or ()) <= sum(o.returned or ())
            for o in scraps
            if o.plant == move.plant
        )

    return Screen(_options(visit, ((move, face(move)) for move in scraps if is_least(move))))


def _power(visit: Visit) -> Screen:
    words = visit.words

    def face(move: m.Power) -> Content:
        burnt = pieces.heap(move.burn, words) if move.burn and any(move.burn) else None
        return (
            pieces.cards(move.plants, words),
            burnt,
            turns.options_of(visit, move),
            tag("b.end.figure", f"+{move.claim}"),
        )

    firings = sorted(
        turns.moves(visit, m.Power), key=lambda move: (-(move.claim or 0), sum(move.burn or ()))
    )
    buttons = list(turns.pass_button(visit, words.say("Power nothing")))
    for best in firings[:1]:
        label = words.say("Power for {total}", total=best.claim)
        buttons.append(button(turns.playing(visit, best), label, style="primary"))
    return Screen(_options(visit, ((move, face(move)) for move in firings)), buttons=buttons)


def _any(visit: Visit) -> Screen:
    writer = Writer(visit.rules, visit.language)
    return Screen(
        _options(
            visit, ((move, writer.move(move)) for move in (visit.turn.moves if visit.turn else ()))
        )
    )


_PANELS = {"open": _open, "bid": _bid, "draw": _draw, "scrap": _scrap, "power": _power}


def draw(visit: Visit) -> Screen:
    """With no body where the move that is due is made on another screen."""
    if turns.screen_of_turn(visit) != "table":
        return Screen(None)
    if visit.turn is None:
        assert visit.turn_lacks
        return Screen(tag("section.turn", question(visit, visit.turn_lacks)))
    panel, mover = _PANELS.get(visit.turn.task, _any)(visit), visit.turn.player
    money = visit.position.player(mover).money if mover else None
    heading = tag(
        "div.row",
        pieces.house(visit.pieces()[mover]) if mover else None,
        tag("b", turns.name_of_turn(visit)),
        None if money is None else tag("small.end", visit.words.say("Cash {money}", money=money)),
    )
    buttons = tag("div.row.wide", panel.buttons) if panel.buttons else None
    return Screen(
        tag("section.turn", heading, panel.body, data_turn=f"{visit.turn.task} {mover}"),
        buttons=buttons,
    )

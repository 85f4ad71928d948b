"""The upkeep as a checklist, ending with the fuel market as it should look."""

from collections.abc import Iterable, Iterator
from functools import partial

from pgref.answers import fuel as fuel_answers
from pgref.answers import turns as turn_answers
from pgref.answers.answer import Answer, ByMarket
from pgref.engine import refill as refilling
from pgref.engine.agenda import before_refill
from pgref.engine.fuel import on_market, spaces
from pgref.engine.position import Position
from pgref.engine.steps import step_of_coming_refill
from pgref.findings import Missing
from pgref.referee.page import controls, pieces
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen
from pgref.referee.page.tracks import Place, counting_track, is_to_be_counted, recount_button, track
from pgref.referee.page.verdicts import attempt, drawn_or_asked, laid_out, rule_link, verdict
from pgref.referee.page.visit import Upkeep, Visit
from pgref.tags import joined
from pgref.wording.blocks import Block, Line
from pgref.wording.findings import cited_line
from pgref.wording.turns import word_next

_BASIS = ("player_count", "step")


@action
def tick(visit: Visit, item: int) -> None:
    visit.view.ticked ^= {item}


def _after_refill(position: Position) -> Position:
    """With nothing else of the upkeep done."""
    outcome = before_refill(position._replace(step=step_of_coming_refill(position)))
    refilling.refill(outcome)
    return outcome.position._replace(due=position.due, step=position.step)


@action
def restock(visit: Visit) -> None:
    if visit.tell(visit.session.edit(_after_refill), quietly=True):
        visit.view.ticked = set()
        visit.view.said = [Line(visit.words.say("The market is refilled."), "yes")]
        visit.view.tab = "fuel"


def _checklist(visit: Visit, items: Iterable[Content]) -> Html:
    def row(number: int, item: Content) -> Html:
        done, id_ = number in visit.view.ticked, f"rf-task-{number}"
        box = button(
            does(tick, number), style="box", role="checkbox", aria_checked=done, aria_labelledby=id_
        )
        return tag("li", box, tag("div", item, id=id_))

    return tag("ol.checklist", (row(number, item) for number, item in enumerate(items)))


def _refilled(visit: Visit, before: Position, after: Position, market: str, fuel: str) -> Html:
    had, stock = before.stock.get(market, {}).get(fuel, 0), on_market(after, market, fuel)
    prices = spaces(after, market, fuel)
    states = (
        "empty" if count > stock else "added" if count > had else "full"
        for count in range(len(prices), 0, -1)
    )
    change = tag("b.end", f"{stock - had:+}" if stock != had else None)
    places = list(map(Place, prices, states))
    return track(fuel, places, visit.words, change, recount_button(visit, market, fuel))


def _picture(visit: Visit, before: Position, after: Position) -> Iterator[Content]:
    words, markets = visit.words, visit.rules.markets
    yield tag("h2", words.say("The market as it should look"))
    for market in markets:
        yield tag("h3", words.market(market).capitalize()) if markets[1:] else None
        for fuel in visit.rules.tracks(market):
            draw = partial(_refilled, visit, before, after, market, fuel)
            if is_to_be_counted(visit, market, fuel):
                draw = partial(counting_track, visit, market, fuel)
            yield drawn_or_asked(visit, draw)


def _figures(visit: Visit, refill: ByMarket) -> Iterator[Content]:
    for market, tokens in refill.items():
        sold = visit.rules.tracks(market)
        counts = (tag("span.count", pieces.token(f), n) for f, n in tokens.items() if f in sold)
        yield tag("div.figures", counts, aria_hidden=True)


def _items(visit: Visit, blocks: Iterable[Block]) -> list[Content]:
    """A heading is nothing to do, so it goes with the task that follows it."""
    items: list[Content] = []
    above: list[Block] = []
    for block in blocks:
        above.append(block)
        if getattr(block, "style", None) != "heading":
            items.append(joined(laid_out(visit, above)))
            above = []
    return [*items, *laid_out(visit, above)]


def _tasks(visit: Visit) -> list[Content]:
    """All of the upkeep if the plant market is known, and otherwise its fuel and a question."""
    position = visit.position
    is_powering = position.phase == "power" and not position.due
    at_upkeep = position if is_powering else position._replace(phase="power", turn=None, due=())
    preview = attempt(lambda: turn_answers.next_move(visit.game._replace(position=at_upkeep)))
    if isinstance(preview, Answer):
        return _items(
            visit,
            word_next(
                preview.body._replace(turn_=turn_answers.Turn(), hints=()), visit.common_words
            ),
        )
    say = visit.words.say
    return [
        tag("p", say("Add the fuel, from the dearest open space down.")),
        [
            tag("p", say("Update the plant market."), " ", rule_link(visit, "market-update")),
            verdict(visit, preview),
        ],
    ]


def _just_run(visit: Visit, upkeep: Upkeep) -> Screen:
    lines = (cited_line(event, visit.common_words) for event in upkeep.events)
    picture = _picture(visit, upkeep.before, visit.position)
    return Screen([_checklist(visit, _items(visit, lines)), picture])


def draw(visit: Visit) -> Screen:
    if visit.view.upkeep:
        return _just_run(visit, visit.view.upkeep)
    basis = [controls.labelled_choice(visit, Fact(key)) for key in _BASIS]
    if any(Fact(key).value(visit) is None for key in _BASIS):
        hint = visit.words.say("The refill depends on the players and the Step.")
        return Screen([basis, tag("p.note", hint)])
    refill = attempt(lambda: fuel_answers.refill(visit.game))
    if not isinstance(refill, Answer) or refill.body.refill is None:
        return Screen(basis, verdict(visit, refill))
    try:
        after = _after_refill(visit.position)
    except Missing as missing:
        return Screen(basis, verdict(visit, missing))
    lines = [b for b in visit.worded(refill) if isinstance(b, Line)]
    done = button(does(restock), visit.words.say("The market now looks like this"), style="primary")
    return Screen(
        [
            None if visit.turn else basis,
            tag("div.verdict.panel", _figures(visit, refill.body.refill), laid_out(visit, lines)),
            _checklist(visit, _tasks(visit)),
            _picture(visit, visit.position, after),
            done if after.stock != visit.position.stock and not visit.turn else None,
        ]
    )

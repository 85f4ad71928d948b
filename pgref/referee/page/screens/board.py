"""The map: placing houses, pricing cities, building, and correcting a link."""

from dataclasses import replace
from functools import partial

from pgref.answers import building
from pgref.answers.answer import Answer
from pgref.answers.building import Plan
from pgref.findings import Missing, Problem
from pgref.referee.page import controls, pieces, turns
from pgref.referee.page.actions import drop_picks, say_change
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen, has_free_seat, seats
from pgref.referee.page.verdicts import attempt, verdict
from pgref.referee.page.visit import Dialog, Picks, Visit
from pgref.wording.blocks import Line
from pgref.wording.catalogue import N_

_MODES = {
    "houses": (N_("Houses"), N_("Tap a city to place or lift {player}'s house.")),
    "prices": (N_("Prices"), N_("Tap a city for {player}'s price, or several for the best order.")),
    "links": (N_("Links"), N_("Tap a link, or its two cities, to correct it from your board.")),
}


@action
def mode(visit: Visit, name: str) -> None:
    visit.view.mode = name
    drop_picks(visit)


@action
def mark(visit: Visit, player: str, city: str) -> None:
    lifting = city in visit.position.player(player).cities
    reply = (visit.session.lift if lifting else visit.session.place)(player, city)
    if visit.tell(reply):
        visit.view.said = [] if visit.view.picks.cities else visit.view.said[:1]


@action
def mark_for_newcomer(visit: Visit, city: str) -> None:
    visit.view.player = visit.player.name
    if visit.tell(visit.session.add_player(), quietly=True):
        mark(visit, visit.position.players[-1].name, city)


def _plan(visit: Visit) -> Answer[Plan] | Problem:
    """A long plan is slow to find, so it is not found again for each tap that leaves it alone."""
    picks, name, found = visit.view.picks, visit.player.name, visit.sight.plans
    cities = None if picks.spending else picks.cities
    if (name, cities) not in found:
        found[name, cities] = attempt(lambda: building.plan(visit.game, name, cities=cities))
    return found[name, cities]


def _price(visit: Visit, city: str) -> None:
    picks = visit.view.picks
    if city in picks.cities:
        visit.view.picks = Picks(tuple(other for other in picks.cities if other != city))
        return
    standing = picks.cities[:-1] if picks.refused else picks.cities
    visit.view.picks = Picks((*standing, city))


@action
def city(visit: Visit, name: str) -> None:
    view = visit.view
    if fact := controls.fact_in_hand(visit):
        controls.pick_city(visit, fact, name)
        return
    view.tab, view.lacking = "map", None
    if view.mode == "houses":
        mark(visit, visit.player.name, name)
    elif view.mode == "links":
        ends, view.picks = view.picks.cities, Picks()
        if not ends:
            view.picks = Picks((name,))
        elif ends[0] != name:
            link(visit, ends[0], name)
    elif move := turns.moves_by_city(visit).get(name):
        turns.after_move(visit, visit.session.play(move))
    else:
        _price(visit, name)


@action
def miss(visit: Visit) -> None:
    if not visit.view.dialog:
        visit.view.said = [
            Line(visit.words.say("No city there. Tap its name, or zoom in."), "note")
        ]


@action
def spend(visit: Visit) -> None:
    visit.view.picks = Picks(spending=True)
    if visit.player.money is None:
        controls.edit(visit, "money", visit.player.name)


def _cost_of(visit: Visit, a: str, b: str) -> str:
    links = visit.position.board.links[a]
    return str(links[b]) if b in links else visit.words.say("No link")


@action
def correct_link(visit: Visit, a: str, b: str, cost: int | None) -> None:
    old = _cost_of(visit, a, b)
    if visit.tell(visit.session.set(links=((a, b, cost),)), quietly=True):
        visit.view.dialog = None
        say_change(visit, _link_name(visit, a, b), old, _cost_of(visit, a, b))


def _link_name(visit: Visit, a: str, b: str) -> str:
    return f"{visit.words.city(a)} – {visit.words.city(b)}"


def _link_dialog(a: str, b: str, visit: Visit) -> Dialog:
    name = _link_name(visit, a, b)
    keypad = controls.keypad(visit, name, _cost_of(visit, a, b), ("correct_link", a, b))
    return Dialog(name, keypad, button(does(correct_link, a, b, None), visit.words.say("No link")))


@action
def link(visit: Visit, a: str, b: str) -> None:
    view = visit.view
    if view.mode != "links" or view.dialog:
        miss(visit)
    else:
        view.picks, view.draft, view.dialog = Picks(), [], partial(_link_dialog, a, b)


def _already_there(visit: Visit, city: str) -> Content:
    """The rivals' houses that decide this price, without leaving it."""
    words, houses, owners = visit.words, visit.pieces(), visit.position.owners(city)
    chips = [
        button(does(mark, name, city), pieces.house(house), style="chip", aria_label=house.player, aria_pressed=name in owners)
        for name, house in houses.items()
        if name != visit.player.name
    ]  # fmt: skip
    if has_free_seat(visit):
        label = words.say("Another player")
        chips.append(
            button(does(mark_for_newcomer, city), icon("plus"), style="chip.add", aria_label=label)
        )
    label = words.say("Already there")
    return tag("div.row.rivals", tag("small", label), chips, role="group", aria_label=label)


def _along_the_links(visit: Visit, plan: Plan) -> list[Html]:
    """The cheapest plan uses up a way round the links, which the player may prefer to keep."""
    move = replace(plan.move, bypassing=())
    judged = visit.session.judge(move).outcome
    if not (isinstance(judged, Answer) and judged.ok and judged.verdict.number != plan.total):
        return []
    label = visit.words.say("By the links for {total}", total=judged.verdict.number)
    return [button(turns.playing(visit, move), label)]


def _priced(visit: Visit) -> Screen:
    picks, say, outcome = visit.view.picks, visit.words.say, _plan(visit)
    plan = outcome.body if isinstance(outcome, Answer) else None
    picks.refused = not isinstance(outcome, Missing) and (plan is None or plan.fault is not None)
    buttons = [button(does(drop_picks), say("Clear"))]
    may_build = visit.turn is None or turns.is_to(visit, "build")
    if plan and plan.order and plan.affordable is not False and may_build:
        label = say("Build for {total}", total=plan.total)
        buttons.append(button(turns.playing(visit, plan.move), label, style="primary"))
    if plan and plan.jumps and may_build:
        buttons[1:1] = _along_the_links(visit, plan)
    rivals = (
        len(picks.cities) == 1 and visit.turn is None and _already_there(visit, picks.cities[0])
    )
    order = plan.order if plan else ()
    in_order = tag("p.order", " → ".join(map(visit.words.city, order))) if order[1:] else None
    routes = outcome.routes if isinstance(outcome, Answer) else ()
    return Screen(
        pieces.board(visit, selected=picks.cities or order, routes=routes),
        verdict(visit, outcome, plan.total if plan and order else None, in_order),
        [rivals or None, tag("div.row.wide", buttons)],
    )


def _unpriced(visit: Visit) -> Screen:
    view, words = visit.view, visit.words
    sites, buttons = list(turns.moves_by_city(visit)), list[Html]()
    hint = words.say(_MODES[view.mode][1], player=visit.player.name)
    if view.mode == "prices" and sites:
        hint = words.say("{task} Tap one of the marked cities.", task=turns.name_of_turn(visit))
    elif view.mode == "prices":
        if turns.is_to(visit, "build"):
            buttons += turns.pass_button(visit, words.say("Build nothing"))
        buttons.append(button(does(spend), words.say("Most cities for the cash")))
    return Screen(
        pieces.board(visit, selected=view.picks.cities or sites),
        [turns.heading_of_turn(visit, "build"), (sites or not view.said) and tag("p.note", hint)],
        tag("div.row.wide", buttons) if buttons else None,
    )


def draw(visit: Visit) -> Screen:
    view, say = visit.view, visit.words.say
    picked = view.mode == "prices" and (view.picks.cities or view.picks.spending)
    screen = _priced(visit) if picked else _unpriced(visit)
    modes = (
        (does(mode, name), say(label), name == view.mode) for name, (label, _) in _MODES.items()
    )
    switch = None if picked else controls.switch(say("What a tap does"), modes)
    return screen._replace(strip=seats(visit), buttons=[screen.buttons, switch])

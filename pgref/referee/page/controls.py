"""One control for each kind of fact. A choice is made in place, and the rest in a dialog."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pgref.engine.tokens import Tokens
from pgref.engine.zone import zone_faults
from pgref.notation.numbers import counted
from pgref.referee.page import pieces
from pgref.referee.page.actions import state
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Action, Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does, perform
from pgref.referee.page.visit import Dialog, Visit
from pgref.tables import FUELS
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence

_MOST_DIGITS = 4
_MOST_CITIES = 24
_MOST_HELD = 13
_PICKED = N_("Tap the map. Picked: {picked}.")
_PICKED_OF = N_("Tap the map. Picked: {picked} of {needed}.")


def switch(label: str, options: Iterable[tuple[Action, Content, bool]], style: str = "") -> Html:
    """One of a few. Each option has its action, its face and whether it is the chosen one."""
    buttons = (button(taken, face, aria_pressed=chosen) for taken, face, chosen in options)
    return tag(f"div.switch.{style}", buttons, role="group", aria_label=label)


def choice(visit: Visit, fact: Fact) -> Html:
    now = fact.value(visit)
    options = fact.choices(visit).items()
    return switch(
        fact.label(visit), ((does(state, *fact, v), face, v == now) for v, face in options)
    )


def labelled_choice(visit: Visit, fact: Fact) -> Html:
    return tag("div.row.labelled", tag("span", fact.label(visit)), choice(visit, fact))


def opener(opens: Action, label: str, face: Content, style: str = "") -> Html:
    return button(opens, tag("small", label), tag("span", face), style=f"fact.{style}")


def fact_button(visit: Visit, fact: Fact, face: Content = None, style: str = "") -> Html:
    """Shows the fact, and opens its control."""
    style += ".unknown" if face is None and fact.value(visit) is None else ""
    return opener(does(edit, *fact), fact.label(visit), face or fact.shown(visit), style)


@action
def edit(visit: Visit, key: str, player: str | None) -> None:
    fact = Fact(key, player)
    # Figures and an order are entered afresh, and a set is amended.
    afresh = fact.kind(visit) in ("number", "players")
    visit.view.draft = [] if afresh else fact.value(visit) or []
    visit.view.dialog = partial(_editor, fact)


@action
def toggle(visit: Visit, *items: str) -> None:
    draft = visit.view.draft
    rest = [item for item in draft if item not in items]
    visit.view.draft = rest if len(rest) < len(draft) else [*draft, *items]


@action
def hold(visit: Visit, fuel: str, count: int) -> None:
    visit.view.draft = list(Tokens(*visit.view.draft)._replace(**{fuel: count}))


def _figure(visit: Visit) -> str:
    return visit.fields.get("figure", "".join(visit.view.draft)).strip()


@action
def press(visit: Visit, digit: str) -> None:
    """No digit takes the last one back."""
    figure = _figure(visit)
    visit.view.draft = list((figure + digit if digit else figure[:-1])[:_MOST_DIGITS])


@action
def enter_figure(visit: Visit, label: str, *then: object) -> None:
    if figure := _figure(visit):
        perform(visit, (*then, counted(figure, label, 0, 10**_MOST_DIGITS - 1)))
    else:
        visit.view.dialog = None


@action
def settle(visit: Visit, key: str, player: str | None) -> None:
    state(visit, key, player, visit.view.draft)


def keypad(visit: Visit, label: str, now: object, then: Action) -> Html:
    """`then` is given the figure as its last argument."""
    say, figure = visit.words.say, "".join(visit.view.draft)
    field = tag(
        "input", name="figure", value=figure, placeholder=str(now), aria_label=label,
        inputmode="none", autocomplete="off",
    )  # fmt: skip
    return tag(
        "form.keypad",
        field,
        # Enter presses a form's first button.
        button(does(enter_figure, label, *then), say("OK"), style="primary.enter"),
        (button(does(press, digit), digit, data_repeats=True) for digit in "123456789"),
        button(does(press, ""), icon("erase"), aria_label=say("Delete"), data_repeats=True),
        button(does(press, "0"), "0", data_repeats=True),
    )


def _number(visit: Visit, fact: Fact) -> Content:
    return keypad(visit, fact.label(visit), fact.shown(visit), ("state", *fact))


def _count(visit: Visit, fact: Fact) -> Content:
    now = fact.value(visit)
    counts = range(_MOST_CITIES + 1)
    return tag(
        "div.grid", (button(does(state, *fact, n), n, aria_pressed=n == now) for n in counts)
    )


def _plants(visit: Visit, fact: Fact) -> Content:
    words, draft = visit.words, visit.view.draft
    picks = (
        pieces.card(plant, words, does(toggle, id_), chosen=id_ in draft)
        for id_, plant in (
            pieces.deck(visit) if fact.key == "market" else visit.rules.cards
        ).items()
    )
    return tag("div.grid", picks)


def _plant(visit: Visit, fact: Fact) -> Content:
    words, now = visit.words, fact.value(visit)
    picks = (
        pieces.card(plant, words, does(state, *fact, id_), chosen=id_ == now)
        for id_, plant in visit.rules.cards.items()
    )
    none = button(does(state, *fact, False), words.say("None"), aria_pressed=now is False)
    return tag("div.grid", none, picks)


def _tokens(visit: Visit, fact: Fact) -> Iterator[Content]:
    held, words = Tokens(*visit.view.draft), visit.words
    plants = visit.position.player(fact.player or "").plants
    for fuel in FUELS:
        room = sum(plant.storage for plant in plants or () if fuel in plant.burns)
        counts = range(max(_MOST_HELD if plants is None else room, held.of(fuel)) + 1)
        if not counts[1:]:
            continue
        options = ((does(hold, fuel, n), n, n == held.of(fuel)) for n in counts)
        name = words.fuel(fuel).capitalize()
        yield tag("div.row", pieces.token(fuel), tag("b", name)), switch(name, options, "counts")


def ranking(visit: Visit, names: Iterable[str]) -> Iterator[Content]:
    """Players, numbered in the order that they are tapped."""
    draft, houses = visit.view.draft, visit.pieces()
    for name in names:
        place = tag("b.end", draft.index(name) + 1) if name in draft else None
        face = name in houses and pieces.house(houses[name]), tag("span.name", name), place
        yield button(does(toggle, name), face, style="wide", aria_pressed=name in draft)


def _players(visit: Visit, fact: Fact) -> Content:
    return ranking(visit, (player.name for player in visit.position.players))


def _cities(visit: Visit, fact: Fact) -> Content:
    draft = visit.view.draft
    return pieces.board(visit, selected=[draft] if isinstance(draft, str) else draft)


def _zone(visit: Visit, fact: Fact) -> Content:
    zone, rules, words = frozenset(visit.view.draft), visit.rules, visit.words
    position = visit.position._replace(zone=zone or None)
    count, by_city = position.player_count, rules.limits.zone_cities
    picked = len(zone if by_city else rules.board.regions_of(zone))
    needed = (by_city or rules.limits.regions)[count] if count else None
    told = _PICKED if needed is None else _PICKED_OF
    tally = words.say(told, picked=picked, needed=needed)
    # Until there are enough, any gap may yet be filled.
    faults = zone_faults(position) if zone and picked >= (needed or 0) else ()
    wrong = [tag("p.no", sentence(fault, visit.common_words)) for fault in faults][:1]
    return tag("div.tally", wrong, tag("p", tally), role="status"), pieces.board(
        visit, selected=visit.view.draft, whole=True
    )


def pick_city(visit: Visit, fact: Fact, city: str) -> None:
    """A tap on the map in this fact's dialog."""
    board = visit.rules.board
    if fact.kind(visit) == "city":
        state(visit, *fact, city)
    elif fact.kind(visit) == "zone" and not visit.rules.limits.zone_cities:
        toggle(visit, *board.regions[board.cities[city].region])
    else:
        toggle(visit, city)


def fact_in_hand(visit: Visit) -> Fact | None:
    dialog = visit.view.dialog
    return dialog.args[0] if isinstance(dialog, partial) and dialog.func is _editor else None


_CONTROLS: dict[str, Callable[[Visit, Fact], Content]] = {
    "choice": choice,
    "flag": choice,
    "number": _number,
    "count": _count,
    "plant": _plant,
    "plants": _plants,
    "tokens": _tokens,
    "players": _players,
    "city": _cities,
    "cities": _cities,
    "zone": _zone,
}
_DRAFTED = ("plants", "tokens", "players", "cities", "zone")


def _editor(fact: Fact, visit: Visit) -> Dialog:
    say = visit.words.say
    buttons = []
    if fact.value(visit) is not None and fact.key != "edition":
        buttons.append(button(does(state, *fact, None), say("Not known")))
    if fact.kind(visit) in _DRAFTED:
        count = fact.kind(visit) in ("plants", "cities") and f" ({len(visit.view.draft)})"
        buttons.append(button(does(settle, *fact), say("Done"), count, style="primary"))
    return Dialog(fact.question(visit), _CONTROLS[fact.kind(visit)](visit, fact), buttons)

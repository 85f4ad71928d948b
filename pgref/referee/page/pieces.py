"""The things on the table, drawn: houses, fuel tokens, plant cards and the board."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from pgref.answers.board import blocked_cities
from pgref.drawing import NAME_SIZE, draw_board, draw_key, has_coordinates
from pgref.drawing.pieces import House
from pgref.engine.tokens import Tokens
from pgref.referee.page.html import Action, Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.visit import Dialog, Visit
from pgref.tables import STEP3, Board, Plant
from pgref.wording.words import Words

_NAME_PIXELS = 10.6
_DARK = "[data-md-color-scheme=slate]"


def house(piece: House) -> Html:
    colours = f"background:{piece.fill};color:{piece.ink}"
    return tag("i.house", tag("b", piece.letter, style=colours), aria_hidden=True)


def named_house(piece: House) -> Content:
    """A player who goes by a letter needs no name beside it."""
    style = "unseen" if piece.player == piece.letter else "name"
    return house(piece), tag(f"span.{style}", piece.player)


def token(fuel: str) -> Html:
    return tag("i.token", data_fuel=fuel, aria_hidden=True)


def heap(tokens: Tokens, words: Words) -> Content:
    if not any(tokens):
        return words.tokens({})
    counts = (tag("span.count", token(fuel), n) for fuel, n in tokens.present().items())
    return tag("span.heap", counts, role="img", aria_label=words.tokens(tokens.present()))


def card(
    plant: Plant, words: Words, taps: Action | None = None, *, chosen: bool | None = None
) -> Html:
    if plant == STEP3:
        face: Content = tag("small", label := words.plant(plant.id))
    else:
        fuel = words.either(map(words.fuel, plant.burns or [plant.fuel]))
        burnt = f"{plant.amount} {fuel}" if plant.amount else fuel
        label = words.say(
            "Plant {plant}: {burns}, {cities}",
            plant=plant.id,
            burns=burnt,
            cities=plant.cities,
        )
        burns = tag("span.count", plant.amount or None, map(token, plant.burns or [plant.fuel]))
        figures = "?" if plant.unsettled else (burns, tag("span.powers", plant.cities))
        face = tag("b", words.plant(plant.id)), tag("span", figures)
    if taps is None:
        return tag("span.card", face, data_fuel=plant.fuel, role="img", aria_label=label)
    return button(
        taps, face, style="card", data_fuel=plant.fuel, aria_label=label, aria_pressed=chosen
    )


def deck(visit: Visit) -> dict[str, Plant]:
    """Every card that can turn up."""
    return {**visit.rules.cards, STEP3.id: STEP3}


def cards(plants: Iterable[Plant], words: Words) -> Html:
    return tag("span.cards", (card(plant, words) for plant in plants))


def _city_list(visit: Visit, cities: Iterable[str], selected: Collection[str]) -> Html:
    """For a board of one's own that has no coordinates."""
    pieces, name = visit.pieces(), visit.words.city
    buttons = (
        tag(
            "button",
            name(city),
            (house(pieces[owner]) for owner in visit.position.owners(city)),
            data_city=city,
            aria_pressed=city in selected,
        )
        for city in cities
    )
    return tag("div.city-list", buttons)


@lru_cache(maxsize=4)
def _key(drawn: Board, language: str) -> Html:
    return Html(draw_key(drawn, language, dark_when=_DARK))


def _marks(visit: Visit) -> Dialog:
    key = _key(visit.position.board, visit.language)
    return Dialog(visit.words.say("The map's marks"), tag("div.key", key))


@action
def explain_marks(visit: Visit) -> None:
    visit.view.dialog = _marks


def board(
    visit: Visit,
    *,
    selected: Sequence[str] = (),
    routes: Sequence[Sequence[str]] = (),
    whole: bool = False,
) -> Html:
    """The zone alone, unless `whole`. Then all of it is in sight at once, to pick regions from."""
    position, words, pieces = visit.position, visit.words, visit.pieces()
    drawn = position.board
    zone = drawn.whole if whole else position.cities_in_play
    houses = {pieces[player.name].player: player.cities for player in position.everyone}
    # A house outside the zone must stay in sight, so that it can be lifted.
    zone_only = not whole and all(map(zone.issuperset, houses.values()))
    if not has_coordinates(drawn):
        cities = (city for city in drawn.cities if city in zone or not zone_only)
        return _city_list(visit, cities, selected)
    picture = draw_board(
        drawn,
        visit.language,
        title=words.table("boards", position.rules.selection.board),
        zone=zone,
        houses=houses,
        colours={piece.player: piece.colour for piece in pieces.values()},
        routes=routes,
        selected=selected,
        blocked=blocked_cities(position),
        zone_only=zone_only,
        tappable=True,
        framed=False,
        dark_when=_DARK,
    )
    zoom = [
        not visit.view.dialog
        and _key(drawn, visit.language)
        and button(does(explain_marks), "?", aria_label=words.say("The map's marks")),
        tag("button", icon("plus"), data_zoom="in", aria_label=words.say("Zoom in")),
        tag("button", icon("minus"), data_zoom="out", aria_label=words.say("Zoom out")),
    ]
    return tag(
        "pan-zoom",
        Html(picture),
        tag("div.zoom", zoom, slot="controls"),
        alone=True,
        opening_scale=None if whole else _NAME_PIXELS / NAME_SIZE,
        data_about=selected[-1] if selected and not whole else None,
    )

"""The example round in words and pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap

from markupsafe import Markup

from pgref.findings import Finding
from pgref.site import pictures
from pgref.site.club import Volume
from pgref.site.lesson.first_round import FirstRound, State
from pgref.site.markup import bullets, joined, table, tag
from pgref.wording.findings import sentence
from pgref.wording.words import Words


def _everyone(volume: Volume, played: FirstRound, state: State) -> list[State]:
    """The players by seat, then the Trust, under the name that the reader knows."""
    trust, words = state.get("trust"), volume.words_for(played.game.rules)
    return [*state["players"], *([trust | {"name": words.player(trust["name"])}] if trust else [])]


def _sums(volume: Volume, words: Words, event: Finding) -> Iterator[str]:
    """How the price of a purchase or a build adds up."""
    say = volume.words.say
    for fuel, prices in event.facts.get("prices", {}).items():
        yield say("{name}: {what}", name=words.fuel(fuel), what=" + ".join(map(str, prices)))
    for quote in event.facts.get("builds", ()):
        city, links = words.city(quote.city), " + ".join(map(str, quote.links))
        if links:
            yield say(
                "{name}: house {house}, links {links}", name=city, house=quote.house, links=links
            )
        else:
            yield say(
                "{name}: house {house}, as a first city has no route", name=city, house=quote.house
            )


def _moves(volume: Volume, phase: str, played: FirstRound) -> Markup:
    words = volume.words_for(played.game.rules)
    told = (
        [sentence(event, words), (tag("small", line) for line in _sums(volume, words, event))]
        for move in played.phases[phase].moves
        for event in move.events
    )
    return bullets(told, class_="moves")


def _placing(volume: Volume, played: FirstRound) -> Markup:
    words = volume.words_for(played.game.rules)
    told = (
        volume.words.say(
            "{name}: {what}",
            name=move.player,
            what=words.cities(
                event.facts["city"] for event in move.events if "city" in event.facts
            ),
        )
        for move in played.phases["place"].moves
    )
    return bullets(told, class_="moves")


def _plant_market(volume: Volume, played: FirstRound, state: State, what: str) -> Markup:
    rules = played.game.rules
    marks = {state.get("discount"): volume.words.say("discount")}
    drawn = [
        pictures.plant_card(
            volume, rules, pictures.card_of(rules, id_), marks.get(id_), captioned=False
        )
        for id_ in state["market"]
    ]
    market = pictures.plant_market(volume, drawn, rules.plant_market.on_sale)
    return pictures.of_game(volume, played.game, what, market)


def _fuel_after(volume: Volume, phase: str, what: str, played: FirstRound) -> Markup:
    market = pictures.fuel_market(volume, played.game.rules, played.phases[phase].after["fuel"])
    return pictures.of_game(volume, played.game, what, market)


def _holdings(volume: Volume, phase: str, played: FirstRound) -> Markup:
    say, words = volume.words.say, volume.words_for(played.game.rules)

    def row(seat: int, player: State) -> list[object]:
        tokens = [pictures.token(fuel) for fuel, n in player["fuel"].items() for _ in range(n)]
        return [
            joined([pictures.house(seat), player["name"]]),
            "—" if player.get("money") is None else player["money"],
            words.listed(player["plants"]),
            tag("span", tokens or "—", role="img", aria_label=words.tokens(player["fuel"])),
            len(player["cities"]),
        ]

    headers = ["", say("Money"), say("Plant number"), say("Fuel"), say("Cities")]
    seats = enumerate(_everyone(volume, played, played.phases[phase].after))
    return table(headers, starmap(row, seats), "lrrrr")


def _route(volume: Volume, played: FirstRound) -> Markup:
    """The round's last build, which passes through another player's city."""
    rules, phase = played.game.rules, played.phases["build"]
    words = volume.words_for(rules)
    built = next(event.facts for event in phase.moves[-1].events if "builds" in event.facts)
    quote = built["builds"][-1]
    seats = list(enumerate(_everyone(volume, played, phase.after)))
    stops = [
        (
            words.city(city),
            [pictures.house(seat, p["name"]) for seat, p in seats if city in p["cities"]],
        )
        for city in quote.route
    ]
    what = volume.words.say(
        "{name} reaches {end} from {start}: links {links}, house {house}, {total} in all",
        name=built["player"],
        start=stops[0][0],
        end=stops[-1][0],
        links=" + ".join(map(str, quote.links)),
        house=quote.house,
        total=quote.total,
    )
    key = (
        tag("span", pictures.house(seat), player["name"])
        for seat, player in seats
        if {*player["cities"]} & {*quote.route}
    )
    drawn = pictures.route(rules, stops, quote.links)
    return pictures.of_game(volume, played.game, what, drawn, tag("p", key, class_="key"))


def by_name(volume: Volume) -> dict[str, Callable[[FirstRound], Markup]]:
    """Each picture of the round, under the name that the lesson shows it by."""
    say = volume.words.say

    def opening_plants(played: FirstRound) -> Markup:
        state = played.phases["auction"].before
        return _plant_market(volume, played, state, say("A plant market in round 1"))

    def closing_plants(played: FirstRound) -> Markup:
        state = played.phases["power"].after
        return _plant_market(volume, played, state, say("The plant market for round 2"))

    phases, fuel_after = ("auction", "fuel", "build", "power"), partial(_fuel_after, volume)
    return {
        **{f"{phase}-moves": partial(_moves, volume, phase) for phase in phases},
        **{f"{phase}-holdings": partial(_holdings, volume, phase) for phase in phases},
        "example-game": lambda played: tag("p", volume.game_name(played.game), class_="game-name"),
        "place-moves": partial(_placing, volume),
        "opening-plants": opening_plants,
        "closing-plants": closing_plants,
        "fuel-bought": partial(fuel_after, "fuel", say("The fuel market after the buying")),
        "fuel-refilled": partial(fuel_after, "power", say("The fuel market after the refill")),
        "route": partial(_route, volume),
    }

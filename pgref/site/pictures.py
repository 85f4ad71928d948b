"""The game's pieces, drawn from the tables as HTML, so that they wrap and follow dark mode."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from string import ascii_lowercase

from markupsafe import Markup

from pgref.answers import lookups
from pgref.answers.lookups import Card
from pgref.site.club import Volume
from pgref.site.games import Choice
from pgref.site.markup import bullets, capitalised, joined, tag
from pgref.tables import FUELS, RuleSet


def figure(caption: object, *children: object) -> Markup:
    return tag("figure", *children, tag("figcaption", caption), class_="picture")


def of_game(volume: Volume, game: Choice, what: str, *children: object) -> Markup:
    """A figure whose caption names its game."""
    return figure(
        volume.words.say("{what} ({game})", what=what, game=volume.game_name(game)), *children
    )


def token(fuel: str) -> Markup:
    return tag("span", class_=f"token {fuel}")


def fuel_label(volume: Volume, rules: RuleSet, fuel: str) -> Markup:
    return joined([token(fuel), volume.words_for(rules).fuel(fuel)])


def fuel_key(volume: Volume, rules: RuleSet, fuels: Iterable[str]) -> list[Markup]:
    return [tag("span", fuel_label(volume, rules, fuel)) for fuel in fuels]


def market_name(volume: Volume, rules: RuleSet, market: str) -> str:
    """Empty where the game has only the one."""
    return capitalised(volume.words_for(rules).market(market)) if len(rules.markets) > 1 else ""


def house(seat: int, label: str | None = None) -> Markup:
    return tag("span", class_=f"piece seat-{seat}", role=label and "img", aria_label=label)


def _colours(card: Card) -> str | None:
    """A hybrid has the colours of both its fuels, the darker under its number."""
    if len(card.burns) < 2:
        return None
    first, second = sorted(card.burns, key=FUELS.index)
    return f"--fuel: linear-gradient(135deg, var(--{first}) 50%, var(--{second}) 50%)"


def plant_card(
    volume: Volume, rules: RuleSet, card: Card, mark: str | None = None, *, captioned: bool = True
) -> Markup:
    """`captioned` also says in words what it burns and stores."""
    say, words, plant = volume.words.say, volume.words_for(rules), card.plant
    fuels = words.either(map(words.fuel, card.burns))
    burns = (
        say("{count} {names}", count=card.amount, names=fuels)
        if card.burns
        else words.fuel(card.fuel)
    )
    stores = say("stores {count}", count=card.storage) if card.storage else say("no fuel")
    # A letter tells a card from its twin in the notation, and is not printed on it.
    number = tag("strong", plant.id.lstrip(ascii_lowercase), "?" * plant.disputed)
    tokens = tag("span", [tag("span", class_="token")] * card.amount, role="img", aria_label=burns)
    cities = tag(
        "span", card.cities, class_="house", role="img", aria_label=words.cities(card.cities)
    )
    return tag(
        "div",
        tag("span", number, " ", mark and tag("span", mark, class_="mark"), class_="top"),
        tag("span", tokens, cities, class_="firing"),
        [tag("span", burns), tag("span", stores, class_="stores")] if captioned else None,
        class_=f"card {card.fuel}",
        style=_colours(card),
    )


@cache
def cards_of(rules: RuleSet) -> list[Card]:
    """The game's plants. One that a region may replace comes in each of its forms."""
    return lookups.plant(rules).body.plants


def card_of(rules: RuleSet, id_: int | str) -> Card:
    return next(card for card in cards_of(rules) if card.plant.id == str(id_))


def cards(drawn: Iterable[Markup]) -> Markup:
    return bullets(drawn, class_="cards")


def plant_market(volume: Volume, drawn: Sequence[Markup], on_sale: int) -> Markup:
    say = volume.words.say
    rows = {
        say("For sale"): drawn[:on_sale],
        say("Future market: not for sale yet"): drawn[on_sale:],
    }
    return tag(
        "div",
        ([tag("p", label), cards(row)] for label, row in rows.items() if row),
        class_="plant-market",
    )


def fuel_market(volume: Volume, rules: RuleSet, stock: Mapping[str, Mapping[str, int]]) -> Markup:
    """`stock` has the number of tokens, by market and fuel. They lie at the dear end."""
    words, drawn = volume.words_for(rules), []
    for market in rules.markets:
        tracks = {fuel: track.prices for fuel, track in rules.tracks(market).items()}
        lying = {
            fuel: Counter(prices[max(len(prices) - stock[market][fuel], 0) :])
            for fuel, prices in tracks.items()
        }
        spaces = []
        for price in sorted({price for prices in tracks.values() for price in prices}):
            here = {fuel: lying[fuel][price] for fuel, prices in tracks.items() if price in prices}
            rows = (tag("span", [token(fuel)] * count) for fuel, count in here.items())
            tokens = tag("span", rows, role="img", aria_label=words.tokens(here))
            spaces.append([tag("b", price), tokens])
        if name := market_name(volume, rules, market):
            drawn.append(tag("p", name))
        drawn.append(bullets(spaces, class_="fuel-spaces"))
    fuels = dict.fromkeys(fuel for market in rules.markets for fuel in rules.tracks(market))
    key = tag("p", fuel_key(volume, rules, fuels), class_="key")
    return tag("div", drawn, key, class_="fuel-market")


def route(
    rules: RuleSet, stops: Sequence[tuple[str, Sequence[Markup]]], links: Sequence[int]
) -> Markup:
    """`stops` has each city's name and the houses on its spaces."""

    def city(name: str, houses: Sequence[Markup]) -> Markup:
        spaces = [*houses, *rules.house_prices[len(houses) :]]
        circle = tag("span", (tag("span", space) for space in spaces), class_="spaces")
        return tag("span", circle, name, class_="city")

    first, *rest = (city(*stop) for stop in stops)
    onward = ([tag("b", cost, class_="link"), to] for cost, to in zip(links, rest, strict=True))
    return tag("div", first, onward, class_="route")

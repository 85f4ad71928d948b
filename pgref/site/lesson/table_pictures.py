"""The pieces and the set-up of the reader's game, in pictures."""

from collections.abc import Collection, Iterable

from markupsafe import Markup

from pgref.answers.lookups import OpeningFuel
from pgref.site import pictures
from pgref.site.club import Volume
from pgref.site.figures import set_up_of
from pgref.site.games import Choice
from pgref.site.markup import bullets, capitalised, joined, tag
from pgref.tables import load_rules
from pgref.wording.words import Words

_EXAMPLE_PLANT = "8"


def plant_card(volume: Volume) -> Markup:
    rules, say = load_rules(), volume.words.say
    plant, words = pictures.card_of(rules, _EXAMPLE_PLANT), volume.words_for(rules)
    notes = (
        say("Top: its number. This one costs at least {count}.", count=plant.number),
        say(
            "Bottom left: the fuel that it burns each time it runs, here {burnt}.",
            burnt=words.tokens({plant.fuel: plant.amount}),
        ),
        say("In the house: it then powers {cities}.", cities=plant.cities),
    )
    return tag(
        "div",
        pictures.plant_card(volume, rules, plant, captioned=False),
        bullets(notes),
        class_="explained",
    )


def plant_kinds(volume: Volume) -> Markup:
    rules = load_rules()
    lowest = {card.fuel: card for card in reversed(pictures.cards_of(rules))}
    drawn = (pictures.plant_card(volume, rules, card) for card in sorted(lowest.values()))
    return pictures.figure(volume.words.say("One plant of each kind"), pictures.cards(drawn))


def _in_words(volume: Volume, words: Words, market: str, fuels: dict[str, OpeningFuel]) -> Markup:
    say = volume.words.say
    laid = (
        say(
            "{what} from the {price} space up",
            what=words.tokens({fuel: on["count"]}),
            price=on["price"],
        )
        for fuel, on in fuels.items()
        if on["count"]
    )
    name = capitalised(words.market(market))
    return tag("p", say("{name} starts with {what}.", name=name, what=words.listed(laid)))


def opening_fuel(volume: Volume, choice: Choice) -> Markup:
    markets, words = set_up_of(choice).body.fuel, volume.words_for(choice.rules)
    stock = {
        name: {fuel: on["count"] for fuel, on in fuels.items()} for name, fuels in markets.items()
    }
    what = volume.words.say("The fuel market at the start")
    picture = pictures.of_game(
        volume, Choice(choice.rules), what, pictures.fuel_market(volume, choice.rules, stock)
    )
    return joined([*(_in_words(volume, words, *market) for market in markets.items()), picture])


def _place(label: str, *drawn: object) -> Markup:
    return tag("div", tag("b", label), *drawn, class_="place")


def _track(cells: Iterable[object], marked: Collection[int | None] = ()) -> Markup:
    drawn = (tag("span", cell, class_=at in marked and "barrier") for at, cell in enumerate(cells))
    return tag("div", drawn, class_="track")


def table_laid_out(volume: Volume, choice: Choice) -> Markup:
    say, rules, set_up = volume.words.say, choice.rules, set_up_of(choice).body
    limits = set_up.limits_
    houses = [pictures.house(seat) for seat in range(limits.players or 0)]
    numbers = [tag("span", houses, class_="crowd"), *range(1, (limits.end or 0) + 1)]
    in_order = [*houses[:1], *[pictures.house(len(houses))] * bool(limits.trust), *houses[1:]]
    fuels = [pictures.token(fuel) for fuel in set_up.fuel[rules.markets[-1]]]
    board = tag(
        "div",
        _place(say("Player order track"), _track(in_order)),
        _place(say("City track"), _track(numbers, (limits.step2, limits.end))),
        tag("div", say("The map"), class_="land"),
        _place(say("Fuel market"), tag("div", fuels)),
        class_="board",
    )
    shown = [*(plant.number for plant in limits.market or ()), *"?" * (limits.dealt or 0)]
    on_sale = rules.plant_market.on_sale if "future-market-locked" in choice.clauses else len(shown)
    rows = (_track(row) for row in (shown[:on_sale], shown[on_sale:]) if row)
    beside = (
        _place(say("Plant market"), rows),
        _place(say("Deck"), tag("div", say("face down"), class_="deck")),
        _place(say("Supply and bank"), tag("div", fuels)),
        _place(
            say("Each player"),
            tag("div", houses[:1] * 3, say("{count} Elektro", count=set_up.money)),
        ),
    )
    caption = (
        say("The bars on the city track show where Step 2 starts and where the game ends.")
        if limits.step2
        else say("The bar on the city track shows where the game ends.")
    )
    return pictures.figure(caption, tag("div", board, beside, class_="laid-out"))

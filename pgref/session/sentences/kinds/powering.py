"""Firing plants, and what a player earns by it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pgref.answers.standings import power
from pgref.answers.verdicts import judge
from pgref.engine import firing
from pgref.findings import Missing
from pgref.session.sentences import facts
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word
from pgref.tables import Plant


def _move(name: str, plants: Sequence[object], claim: int | None = None, burn: str = "") -> str:
    if not plants:
        return f"{name} pass"
    return facts.claiming(
        f"{name} power {facts.listed(plants)}" + (burn and f" burn {burn}"), claim
    )


def _figure(said: Sentence) -> str:
    return "income" if said.fits("Money") else "powered"


def settle_doubtful(said: Sentence, name: str, word: Word) -> None:
    """ "Bob powers 4" may mean plant 4 or four cities. Where both are possible and differ, ask."""
    player, number = said.player(name), word.number or 0
    plant = next((plant for plant in player.plants or () if plant.number == number), None)
    if plant and number <= player.city_count and min(plant.cities, player.city_count) != number:
        within = said.with_gap(word.end)
        awaits = ("plant", "city", "dwelling", "numbered")
        raise said.doubt("plant-or-cities", *awaits, within=within, player=name, number=number)
    too_many = number > max(player.city_count, len(said.position.rules.income))
    del word.tags["N.doubtful"]
    word.tags["N.plant" if plant or too_many else "N.powered"] = ()


def _plants_fired(said: Sentence, owned: list[int]) -> list[int]:
    """Those named, or all but those ruled out."""
    named = [
        w
        for w in said.all("N.plant", "N")
        if w.has("N.plant") or (w.number in owned and said.has("N.plant", "fire"))
    ]
    left_out = [w for w in said.words if w.has("excluded") and w.number in owned]
    said.used.update(named, left_out)
    numbers = [word.number for word in named if word.number]
    if not numbers and (left_out or said.fits("EveryPlant")):
        numbers = [n for n in owned if all(word.number != n for word in left_out)]
    said.used.update(
        word
        for word in said.all("N.plants", "N.tokens")
        if word.number == len(numbers) and not said.has("fuel")
    )
    return numbers


def _with_own_plants(said: Sentence, name: str, plants: list[Word]) -> Reading:
    """With the 20 and the 25 and 5 coal, what do I earn? Can the 16 run on one oil?"""
    cards = said.position.rules.cards.values()
    capacity = sum(card.cities for card in cards if any(card.number == p.number for p in plants))
    cities = next(iter(said.take_numbers("N.cities")), capacity)
    facts.note_belongings(
        said, name, plants=plants, fuel=said.all("N.tokens"), more=f"{cities} cities"
    )
    if said.has("how-many", "what"):
        return Query("power", {"player": name}, Wanted(_figure(said)))
    return SpokenMove((_move(name, [plant.number for plant in plants], said.claim()),), asked=True)


def named_plants(said: Sentence) -> Reading | None:
    """Can Josh fire the 16; Anna ran all three and took 82."""
    if not said.fits("Firing"):
        return None
    name = said.subject()
    for word in said.all("N.doubtful"):
        settle_doubtful(said, name, word)
    player, named = said.player(name), said.all("N.plant")
    if named and not player.plants and not player.city_count:
        return _with_own_plants(said, name, named)
    if not (plants := _plants_fired(said, [plant.number for plant in player.plants or ()])):
        return None
    burnt = [w for w in said.all("N.tokens") if not w.has("N.held") and said.beside(w, "burn")]
    burn = facts.fuel_text(facts.tokens(said, burnt))
    supposed = not player.plants or said.has("buy", "won")
    facts.note_belongings(said, name, plants=named if supposed else (), fuel=said.all("N.tokens"))
    if supposed and said.has("how-many"):
        return Query("power", {"player": name}, Wanted(_figure(said)))
    cities, claim = next(iter(said.take_numbers("N.powered", "N.cities")), None), said.claim()
    counts_cities = claim is None and (cities or said.fits("HowManyCities"))
    wanted = Wanted("powered", at_least=cities) if counts_cities else Wanted()
    return SpokenMove((_move(name, plants, claim, burn),), said.fits("Question"), wanted)


def _has_fuel_for(said: Sentence, name: str, plants: Sequence[Plant]) -> bool:
    anytime = said.game._replace(
        position=said.position._replace(phase=None, turn=None, acted=(), due=())
    )
    try:
        return judge(anytime, _move(name, [plant.id for plant in plants])).ok
    except Missing:
        return True  # A hybrid leaves a choice, which the move itself will ask about.


def _firings_for(said: Sentence, name: str, cities: int) -> Iterator[list[str]]:
    """The sets of plants that power just so many cities, with none of them firing in vain."""
    player = said.player(name)
    for size in range(1, len(player.need_plants()) + 1):
        for plants in combinations(player.need_plants(), size):
            capacity = sum(plant.cities for plant in plants)
            needed = all(capacity - plant.cities < cities for plant in plants)
            if (
                min(capacity, player.city_count) == cities
                and needed
                and _has_fuel_for(said, name, plants)
            ):
                yield [plant.id for plant in plants]


def city_count(said: Sentence) -> Reading | None:
    """Anna powers 4 cities; can she power 6; she took 64 for five."""
    counts = said.all("N.powered") or (said.all("N.cities") if said.has("power", "light") else [])
    if len(counts) != 1 or not said.fits("Owner") or said.fits("HowMuchFuel"):
        return None
    name, cities = said.subject(), counts[0].number or 0
    if said.player(name).plants is None or said.fits("Figure"):
        return None
    said.used.update(counts)
    claim, asked = said.claim(), said.fits("Question")
    within_reach = Query("power", {"player": name}, Wanted("powered", at_least=cities))
    if asked and claim is None:
        return within_reach
    if not (firings := list(_firings_for(said, name, cities))):
        possible = power(said.game, name).body.players[0].powered >= cities
        return (
            Query("income", {"cities": cities}, Wanted("income", claim))
            if possible and asked
            else within_reach
        )
    if len(firings) > 1 and not asked:
        within = facts.claiming(f"{name} fires {{}}", claim)
        choices = [" + ".join(plants) for plants in firings]
        raise said.doubt(
            "which-plants", "N", "N.plant", within=within, player=name, plant_options=choices
        )
    return SpokenMove((_move(name, firings[0], claim),), asked)


def best_firing(said: Sentence) -> Reading | None:
    """What does Anna earn; how many can she power; Anna powers all; what does everyone get?"""
    if (
        not said.fits("Earnings")
        or said.all("N.powered", "N.plant")
        or (said.has("N.cities") and not said.has("if", "build"))
    ):
        return None
    if said.fits("EveryonesEarnings"):
        return Query("power", wanted=Wanted("most-powered" if said.has("who") else ""))
    if not said.fits("Owner") or (said.fits("Whether") and not said.has("player")):
        return None
    name = said.subject()
    if said.has("all") and said.fits("Powering") and not said.fits("Question"):
        best = firing.best_firing(said.player(name)).plants
        said.take("N.plants")
        return SpokenMove((_move(name, [plant.id for plant in best], said.claim()),), asked=False)
    claim = None if said.has("N.cities") else said.claim()
    facts.note_standings(said, facts.standings(said, ()))
    if said.has("all") and said.fits("Whether") and claim is None:
        return Query(
            "power", {"player": name}, Wanted("powered", at_least=said.player(name).city_count)
        )
    return Query(
        "power", {"player": name}, Wanted("income" if claim is not None else _figure(said), claim)
    )

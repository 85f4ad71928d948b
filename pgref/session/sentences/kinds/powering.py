"""Firing plants, and what a player earns by it."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pgref.engine import firing
from pgref.findings import Missing
from pgref.session.commands import run
from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.sentence import Doubt, Sentence
from pgref.session.sentences.words import Word
from pgref.tables.plants import Plant


def _move(name: str, plants: Sequence[object], claim: int | None = None, burn: str = "") -> str:
    if not plants:
        return f"{name} pass"
    burning = f" burn {burn}" if burn else ""
    return facts.claiming(f"{name} power {facts.listed(plants)}{burning}", claim)


def _best(
    said: Sentence, name: str, claim: int | None = None, at_least: int | None = None
) -> Query:
    of_money = at_least is None and said.kind != "power-cities"
    return Query(
        "power", {"player": name}, Wanted("income" if of_money else "powered", claim, at_least)
    )


def settle_doubtful(said: Sentence, name: str) -> None:
    """Does Bob, who "powers 4", fire plant 4 or power four cities? Where it matters, ask."""
    player = said.player(name)
    for word in said.all("fired"):
        said.retag(word, "N.plant")
    for word in said.all("doubtful"):
        number = word.number or 0
        plant = next((plant for plant in player.plants or () if plant.number == number), None)
        if plant and number <= player.city_count and min(plant.cities, player.city_count) != number:
            awaits, within = ("plant", "city", "dwelling", "numbered"), said.with_gap(word.end)
            raise said.doubt("plant-or-cities", *awaits, within=within, player=name, number=number)
        too_many = number > max(player.city_count, len(said.position.rules.income))
        if plant or too_many or not word.has("N.sum"):
            said.retag(word, "N.plant" if plant or too_many else "N.powered")


def _plants_described(
    said: Sentence, owned: Sequence[Plant], named: Sequence[int]
) -> Iterator[int]:
    """ "The nuke" or "his windmill", unless that only describes a plant named by its number."""
    for word in said.all("by-fuel", "green-plant"):
        burns = (word.value("fuel"),) if word.has("fuel") else ()
        alike = [plant.number for plant in owned if plant.burns == burns]
        if {*alike}.isdisjoint(named) and not said.beside(word, "denial"):
            yield from alike


def _plants_fired(said: Sentence, plants: Sequence[Plant]) -> list[int]:
    """Those named, or all but those ruled out."""
    owned = [plant.number for plant in plants]
    bare = [
        word for word in said.all("unsure") if word.number in owned and said.has("N.plant", "fire")
    ]
    left_out = [word for word in said.words if word.has("excluded") and word.number in owned]
    said.used.update(bare, left_out)
    numbers = [*said.take_numbers("N.plant"), *(word.number or 0 for word in bare)]
    numbers += dict.fromkeys(_plants_described(said, plants, [*numbers]))
    if not numbers and (left_out or said.fits("EveryPlant")):
        numbers = [n for n in owned if all(word.number != n for word in left_out)]
    said.take_equal("unsure", len(numbers))
    return numbers


def _with_own_plants(said: Sentence, name: str, plants: list[Word]) -> Reading:
    """With the 20 and the 25 and 5 coal, what do I earn? Can the 16 run on one oil?"""
    numbers = [plant.number for plant in plants]
    cards = said.position.rules.cards.values()
    capacity = sum(card.cities for card in cards if card.number in numbers)
    cities = next(iter(said.take_numbers("N.cities")), capacity)
    facts.note_belongings(
        said, name, f"{cities} cities", plants=plants, fuel=said.all("N.tokens", "N.held")
    )
    if said.has("how-many", "what") or said.kind != "fire":
        return _best(said, name)
    return SpokenMove((_move(name, numbers, said.claim()),), asked=True)


def _named_plants(said: Sentence, name: str) -> Reading | None:
    """Can Josh fire the 16; Anna ran all three and took 82."""
    player, named = said.player(name), said.all("N.plant")
    if named and not player.plants and not player.city_count:
        return _with_own_plants(said, name, named)
    if said.kind != "fire" and not (named and said.fits("PlantsChosen")):
        return None
    if not (plants := _plants_fired(said, player.plants or ())):
        return None
    burnt = [w for w in facts.counts_of_fuel(said) if not said.beside(w, "buy", "only", "past")]
    burn = facts.fuel_text(facts.tokens(said, burnt))
    supposed = not player.plants or said.has("buy", "won")
    facts.note_belongings(
        said, name, plants=named if supposed else (), fuel=said.all("N.tokens", "N.held")
    )
    if supposed and said.has("how-many"):
        return _best(said, name)
    cities, claim = next(iter(said.take_numbers("N.powered", "N.cities")), None), said.claim()
    counts_cities = claim is None and (cities or said.fits("HowManyCities"))
    wanted = Wanted("powered", at_least=cities) if counts_cities else Wanted()
    return SpokenMove((_move(name, plants, claim, burn),), not said.fits("Fires"), wanted)


def _has_fuel_for(said: Sentence, name: str, plants: Sequence[str]) -> bool:
    at_any_time = said.position._replace(phase=None, turn=None, acted=(), due=())
    try:
        return bool(
            run("judge", said.game._replace(position=at_any_time), move=_move(name, plants)).ok
        )
    except Missing:
        return True  # A hybrid leaves a choice, which the move itself will ask about.


def _firings_for(said: Sentence, name: str, cities: int) -> Iterator[list[str]]:
    """The sets of plants that power just so many cities, with none of them firing in vain."""
    player = said.player(name)
    for size in range(1, len(player.need_plants()) + 1):
        for plants in combinations(player.need_plants(), size):
            capacity, ids = sum(plant.cities for plant in plants), [plant.id for plant in plants]
            in_vain = any(capacity - plant.cities >= cities for plant in plants)
            just_so = min(capacity, player.city_count) == cities and not in_vain
            if just_so and _has_fuel_for(said, name, ids):
                yield ids


def _which_plants(said: Sentence, name: str, options: list[str], claim: int | None = None) -> Doubt:
    within = facts.claiming(f"{name} fires {{}}", claim) + "?" * said.fits("Question")
    return said.doubt("which-plants", "N", within=within, player=name, plant_options=options)


def _city_count(said: Sentence, name: str) -> Reading | None:
    """Anna powers 4 cities; can she power 6; she took 64 for five."""
    counts = said.figures("N.powered") or (
        said.figures("N.cities") if said.kind == "powers" else []
    )
    if len(counts) != 1 or said.player(name).plants is None or said.has("how-many"):
        return None
    said.used.update(counts)
    cities = counts[0].number or 0
    claim, asked = said.claim(), not said.fits("Fires")
    if asked and claim is None:
        return _best(said, name, at_least=cities)
    if not (firings := list(_firings_for(said, name, cities))):
        if asked and firing.best_firing(said.player(name)).powered(said.player(name)) >= cities:
            return Query("income", {"cities": cities}, Wanted("income", claim))
        return _best(said, name, at_least=cities)
    if len(firings) > 1 and not asked:
        raise _which_plants(said, name, [*map(" + ".join, firings)], claim)
    return SpokenMove((_move(name, firings[0], claim),), asked)


def _best_firing(said: Sentence, name: str) -> Reading | None:
    """What does Anna earn; how many can she power; Anna powers all."""
    if said.all("N.powered") or not said.fits("Seated"):
        return None
    if said.has("sparing"):  # Some plants are to stay idle, and they are not given by number.
        raise _which_plants(said, name, [plant.id for plant in said.player(name).need_plants()])
    if said.fits("PowersAll"):
        plants = [plant.id for plant in firing.best_firing(said.player(name)).plants]
        return SpokenMove((_move(name, plants, said.claim()),), asked=False)
    claim = said.claim()
    said.take_equal("N.cities", said.player(name).city_count)
    cities = [f"{count} cities" for count in said.take_numbers("N.cities")]
    facts.note_belongings(
        said, name, *cities[:1], plants=said.all("N.plant"), fuel=said.all("N.tokens", "N.held")
    )
    if claim is None and said.has("all") and said.fits("Whether") and not said.has("earn"):
        return _best(said, name, at_least=said.player(name).city_count)
    return _best(said, name, claim)


def powering(said: Sentence) -> Reading | None:
    if said.fits("EveryonesEarnings"):
        return Query("power", wanted=Wanted("most-powered" if said.has("who") else ""))
    if not said.fits("Seated") and not said.fits("OwnPlants"):
        return None
    name = subject(said)
    settle_doubtful(said, name)
    return _named_plants(said, name) or _city_count(said, name) or _best_firing(said, name)

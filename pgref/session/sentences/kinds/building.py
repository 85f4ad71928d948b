"""Connections, and the price or legality of building."""

from pgref.session.sentences import facts
from pgref.session.sentences.kinds.general import jumps_are_moves, rules_question
from pgref.session.sentences.people import name_of, people_in, rival, subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word


def connection(said: Sentence) -> Reading | None:
    """Essen to Kassel."""
    ends = said.all("target", "housed")
    # "Sydney is full, so Canberra to Orange?"
    if len(ends) > 2 and len(last := said.all("destination")) == 1:
        said.used.update(ends)
        ends = [word for word in ends if word.start <= last[0].start][-2:]
    if len(ends) != 2:
        ends = said.all("place")
    if len(ends) != 2:
        return None
    links = said.position.rules.board.links
    for end in ends:  # The parts of Paris are joined for nothing, so any of them will do.
        first, *others = end.tags["place"]
        if all(links.get(first, {}).get(other) == 0 for other in others):
            end.tags["place"] = (first,)
    cities = said.cities(ends)
    if len(cities) != 2:
        return None
    return Query("path", {"cities": facts.listed(cities)}, Wanted("cost", said.claim()))


def _builder(said: Sentence, cities: list[str]) -> str:
    """Of two players, a price is not asked for the one who is in the city already."""
    named = said.values("player")
    outside = [name for name in named if {*cities}.isdisjoint(said.player(name).cities)]
    if len(named) == 2 and len(outside) == 1 and not said.fits("Again"):
        return outside[0]
    return subject(said)


def _note_network(said: Sentence, builder: str, targets: list[Word]) -> None:
    """The houses that the sentence tells of: the builder's, and a rival's in the city asked about."""
    asked = {city for word in targets for city in word.tags["place"]}
    # "Kiel is empty, what does Kiel cost" tells of no house there.
    housed = [word for word in said.take("housed") if asked.isdisjoint(word.tags["place"])]
    if not housed and said.fits("NetworkUnknown"):
        raise said.doubt("which-houses", line=f"{builder}: {{}}")
    facts.note_houses(said, builder, housed)
    rivals = {
        name_of(said, person)
        for person in said.all("occupant")
        if person in people_in(said) and not said.before(person)[0].has("than")
    } - {builder}
    counts = said.take_numbers("N.houses")
    if not said.fits("Seated"):
        rivals.update(rival(said, at) for at in range(len(rivals), max(counts, default=0)))
    for name in sorted(rivals) if len(said.cities(targets)) == 1 else ():
        facts.note_houses(said, name, targets)
    facts.note_belongings(said, builder)
    said.used.update(word for word in said.all("via", "N.space") if not word.has("avoided"))
    counts = [len(targets), said.player(builder).city_count]
    for tag in ("N.cities", "N.new"):
        said.take_equal(tag, *counts)
    said.take_equal("N.sum", len(targets))  # "All three" is no price.
    said.take_equal("N.goal", sum(counts))


def _jumped_to(said: Sentence, cities: list[str]) -> str | None:
    if not (said.has("jump") and jumps_are_moves(said)):
        return None
    named = (city for word in said.words if word.has("jumped-to") for city in word.tags["place"])
    return next((city for city in named if city in cities), cities[-1])


def _build(said: Sentence, builder: str, cities: list[str], claim: int | None) -> SpokenMove:
    jump = _jumped_to(said, cities)
    built = facts.listed(f"jump {city}" if city == jump else city for city in cities)
    move = facts.claiming(f"{builder} build {built}", claim)
    return SpokenMove((move,), not said.fits("Builds"))


def _is_for_the_rules(said: Sentence) -> bool:
    """By way of a city that is out of play, or with no houses in sight."""
    zone = said.position.cities_in_play
    leaves_zone = any(zone.isdisjoint(place.tags["place"]) for place in said.all("via"))
    return leaves_zone or said.fits("CityRule")


def named_cities(said: Sentence) -> Reading | None:
    """How much is Kassel for Anna; can she build there; is it 21; she builds it."""
    # In "she is in Essen already, can she build there again", the one city is both.
    if not (targets := said.all("target") or said.all("housed")[-1:]):
        return None
    if _is_for_the_rules(said):
        return rules_question(said)
    cities = said.cities(targets)
    builder = _builder(said, cities)
    _note_network(said, builder, targets)
    if said.has("destination", "origin"):  # "Essen to Kassel" starts from a city of one's own.
        cities = [city for city in cities if city not in said.player(builder).cities] or cities
    if len(cities) > 1 and said.fits("OneByOne"):
        said.take("margin")
        return Query("builds", {"player": builder}, Wanted("each", among=tuple(cities)))
    claim, plan = said.claim("N.budget"), {"player": builder, "cities": facts.listed(cities)}
    if said.fits("ConnectionOnly") or said.has("house-only"):
        return Query(
            "plan", plan, Wanted("house" if said.has("house-only") else "connection", claim)
        )
    if claim is not None and said.has("afford", "enough", "N.budget"):
        facts.note_player(said, builder, f"money {claim}")
        return _build(said, builder, cities, None)
    if claim is not None or (
        said.kind == "build-legal" and said.fits("Ruling") and not said.has("N.sum")
    ):
        return _build(said, builder, cities, claim)
    return Query("plan", plan)

"""Connections, and the price or legality of building."""

from pgref.session.sentences import facts
from pgref.session.sentences.kinds.general import rules_question
from pgref.session.sentences.people import name_of, people_in, person_of, which_player
from pgref.session.sentences.reading import Query, Reading, RulesQuestion, SpokenMove, Wanted
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word
from pgref.tables.clauses import clauses

_JUMP = "japan-second-network"


def connection(said: Sentence) -> Reading | None:
    """Essen to Kassel."""
    ends = [place for place in said.all("place") if not place.has("via")]
    if len(ends) != 2 or not said.fits("Link") or said.fits("LinkRule"):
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


def _asking_word(said: Sentence) -> Word | None:
    asking = said.all("how-many", "cost") or said.all("can", "there") or said.all("build")
    return asking[-1] if asking else None


def _person_asked_about(said: Sentence) -> Word | None:
    """In "Bob is in Köln, what does it cost Anna", the one in the clause that asks."""
    places = [place for place in said.all("place") if not place.has("via", "origin")]
    asking = _asking_word(said)
    clause = said.clause(asking) if asking else []
    people = [word for word in people_in(said) if word in clause and not word.has("teller")]
    # "I" in "can I check" is no builder, where someone is named.
    people = [word for word in people if not word.has("me") or not said.has("player")]
    if len(people) == 1:
        return people[0]
    targets = [place for place in places if not place.has("housed")]
    return person_of(said, targets[-1] if targets else asking or places[-1])


def _builder(said: Sentence) -> str:
    person = _person_asked_about(said)
    for second in said.all("joined"):
        first = said.before(second)[1]
        if person in (first, second):
            raise which_player(said, [first, second])
    return name_of(said, person)


def _owner(said: Sentence, place: Word, builder: str) -> str:
    person = person_of(said, place)
    return builder if person is None or person.has("teller") else name_of(said, person)


def _targets(said: Sentence, builder: str) -> list[Word]:
    """The cities to build in. The others hold houses already, or lie on the way."""
    places = [place for place in said.all("place") if not place.has("via", "origin")]
    own = [p for p in places if not p.has("housed") and _owner(said, p, builder) == builder]
    asking = _asking_word(said)
    if not own or not asking or not said.fits("Supposed"):
        return own or places[-1:]
    # In "if she builds Essen first, how much is Köln", Essen is a house by then.
    later = [place for place in own if place.start > asking.start]
    return later or [place for place in own if place in said.clause(asking)] or own


def _note_network(said: Sentence, builder: str, targets: list[Word]) -> None:
    known = said.player(builder)
    houses: dict[str, list[Word]] = {builder: []}
    for place in said.all("place"):
        owner = _owner(said, place, builder)
        on_the_way = place.has("via") or (place.has("origin") and known.cities)
        if not on_the_way and (place not in targets or owner != builder):
            houses.setdefault(owner, []).append(place)
    if not houses[builder] and said.fits("NetworkUnknown"):
        raise said.doubt("which-houses", line=f"{builder}: {{}}")
    for owner, places in houses.items():
        facts.note_houses(said, owner, places)
    facts.note_belongings(said, builder)
    said.take("via", "origin", "N.space")
    counts = (len(targets), known.city_count)
    said.used.update(word for word in said.all("N.cities") if word.number in counts)
    said.used.update(word for word in said.all("N") if word.number == len(targets))


def _is_a_jump(said: Sentence) -> bool:
    """Where no rule makes a jump a move of its own, to jump is only to build far away."""
    return said.has("jump") and clauses()[_JUMP].applies_to(said.position.rules)


def _jumped_to(said: Sentence, cities: list[str]) -> str | None:
    if not _is_a_jump(said):
        return None
    named = (city for word in said.words if word.has("jumped-to") for city in word.tags["place"])
    return next((city for city in named if city in cities), cities[-1])


def _build(said: Sentence, builder: str, cities: list[str], claim: int | None) -> SpokenMove:
    jump = _jumped_to(said, cities)
    built = facts.listed(f"jump {city}" if city == jump else city for city in cities)
    move = facts.claiming(f"{builder} build {built}", claim)
    return SpokenMove((move,), not said.fits("Builds"))


def _is_for_the_rules(said: Sentence) -> bool:
    """With no city to build in, or by way of one that is out of play."""
    zone = said.position.cities_in_play
    only_on_the_way = all(place.has("via", "origin") for place in said.all("place"))
    leaves_zone = any(zone.isdisjoint(place.tags["place"]) for place in said.all("via"))
    return only_on_the_way or leaves_zone or said.fits("CityRule")


def named_cities(said: Sentence) -> Reading | None:
    """How much is Kassel for Anna; can she build there; is it 21; she builds it."""
    if not said.all("place") or said.fits("NoPrice"):
        return None
    if _is_for_the_rules(said):
        return RulesQuestion(said.text, _JUMP) if _is_a_jump(said) else rules_question(said)
    builder = _builder(said)
    targets = _targets(said, builder)
    _note_network(said, builder, targets)
    cities = said.cities(targets)
    if said.has("destination"):  # "Connect Essen to Kassel" starts from a city of one's own.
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
    if claim is not None or said.fits("BuildJudged"):
        return _build(said, builder, cities, claim)
    return Query("plan", plan)

"""Small facts that a glance at the table would give."""

from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.scores import note_scores, scores_in
from pgref.session.sentences.sentence import Sentence

HOLDINGS = {
    "has-money": "money",
    "has-cities": "cities",
    "has-fuel": "fuel",
    "has-plants": "plants",
}


def owner(said: Sentence) -> Reading | None:
    """Who is in Essen; who has the 20?"""
    if not said.fits("Seated"):
        return None
    if places := said.all("place"):
        return Query("glance", {"fact": "houses", "city": said.cities(places[:1])[0]})
    plants = said.take_numbers("N.plant")
    return Query("glance", {"fact": "owner", "plant": str(plants[0])}) if plants else None


def statement(said: Sentence) -> Reading | None:
    """Bob has 9 left; 阿明15棟. It corrects the game, as a line of the position would."""
    if not said.fits("Statement"):
        return None
    note_scores(said, scores_in(said))
    corrections, said.lines = [f"set {line}" for line in said.lines], []
    return SpokenMove(tuple(corrections), asked=False) if corrections else None


def holding(said: Sentence) -> Reading | None:
    """How much money does Bob have; who has the most cities?"""
    if not said.fits("Seated"):
        return None
    is_highest = said.kind == "has-plants" and said.fits("HighestPlant")
    arguments = {"fact": "highest-plant" if is_highest else HOLDINGS[said.kind]}
    if fuels := said.values("fuel"):
        arguments["fuel"] = fuels[0]
    if said.has("who") and said.has("most", "least", "more"):
        return Query("glance", arguments | {"extreme": "least" if said.has("least") else "most"})
    if said.fits("EveryonesHolding") or len(said.values("player")) > 1:
        return Query("glance", arguments)
    claim = said.claim("N.cities", "N.held", "N.cash")
    return Query("glance", arguments | {"player": subject(said)}, Wanted("glance", claim))


def fuel_on_sale(said: Sentence) -> Reading | None:
    """How much coal is left?"""
    if not said.fits("Stock") or not said.has("fuel"):
        return None
    side = {"market": said.values("side")[0]} if said.has("side") else {}
    return Query("glance", {"fact": "stock", "fuel": said.values("fuel")[0]} | side)


def plants_on_sale(said: Sentence) -> Reading | None:
    return Query("glance", {"fact": "market"}) if said.fits("Market") else None


def stage(said: Sentence) -> Reading | None:
    """Which Step is it?"""
    asked = (fact for fact in ("step", "round", "phase") if said.has(fact))
    fact = next((fact for fact in asked if getattr(said.position, fact)), None)
    return Query("glance", {"fact": fact}) if fact and not said.lines else None

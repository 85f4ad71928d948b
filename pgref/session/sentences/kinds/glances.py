"""Small facts that a glance at the table would give."""

from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.scores import note_scores, scores_in
from pgref.session.sentences.sentence import Sentence

_HOLDINGS = {
    "money": ("money", "cost", "elektro"),
    "cities": ("city", "dwelling", "build", "where"),
    "fuel": ("fuel", "resource"),
    "plants": ("plant", "sheet"),
}
_ONLY_ASKING = ("break", "what", "how-many", "is", "we", "on", "at", "the", "to", "asking")


def _holding_asked(said: Sentence) -> str | None:
    if said.fits("HighestPlant"):
        return "highest-plant"
    for word in said.all("counted") + said.words:
        if fact := next((fact for fact, tags in _HOLDINGS.items() if word.has(*tags)), None):
            return fact
    return "money" if said.has("how-many") and said.has("have", "left") else None


def owner(said: Sentence) -> Reading | None:
    """Who is in Essen; who has the 20?"""
    if not said.fits("Seated") or not said.has("who") or said.has("can", "cheapest", "if"):
        return None
    if places := said.all("place"):
        return Query("glance", {"fact": "houses", "city": said.cities(places[:1])[0]})
    plants = said.take_numbers("N.plant")
    return Query("glance", {"fact": "owner", "plant": str(plants[0])}) if plants else None


def statement(said: Sentence) -> Reading | None:
    """Bob has 9 left; 阿明15棟. It corrects the game, as a line of the position would."""
    if not said.fits("Statement"):
        return None
    note_scores(said, scores_in(said, "money"))
    corrections, said.lines = [f"set {line}" for line in said.lines], []
    return SpokenMove(tuple(corrections), asked=False) if corrections else None


def holding(said: Sentence) -> Reading | None:
    """How much money does Bob have; who has the most cities?"""
    fact = _holding_asked(said)
    if fact is None or not said.fits("Holding"):
        return None
    arguments: dict[str, str | int] = {"fact": fact}
    if fuels := said.values("fuel"):
        arguments["fuel"] = fuels[0]
    if said.has("who") and said.has("most", "least", "more"):
        return Query("glance", arguments | {"extreme": "least" if said.has("least") else "most"})
    if said.has("who"):
        return None
    if said.fits("EveryonesHolding") or len(said.values("player")) > 1:
        return Query("glance", arguments)
    claim = (
        None if said.has("how-many") else said.claim("N.cities", "N.tokens", "N.plants", "N.cash")
    )
    if not said.fits("OwnHolding") or (said.fits("Whether") and claim is None):
        return None
    return Query("glance", arguments | {"player": subject(said)}, Wanted("glance", claim))


def table(said: Sentence) -> Reading | None:
    """Which Step is it; what is for sale; how much coal is left?"""
    if said.fits("FuelOnSale"):
        side = {"market": said.values("side")[0]} if said.has("side") else {}
        return Query("glance", {"fact": "stock", "fuel": said.values("fuel")[0]} | side)
    if said.fits("PlantsOnSale"):
        return Query("glance", {"fact": "market"})
    for fact in ("step", "round", "phase"):
        bare = all(word.has(fact, *_ONLY_ASKING) for word in said.words)
        if bare and said.has(fact) and said.fits("Look") and getattr(said.position, fact):
            return Query("glance", {"fact": fact})
    return None

"""Look-ups: the refill, the limits of a game, a plant's figures, and income."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.sentence import Sentence

LIMITS = {
    "setup": "",
    "setup-regions": "regions",
    "setup-boxed": "boxed",
    "setup-end": "end",
    "setup-step2": "step2",
    "setup-plants": "max_plants",
    "setup-money": "money",
}
PLANT_FIGURES = {
    "plant": "",
    "plant-fuel": "fuel",
    "plant-stores": "storage",
    "plant-cities": "cities",
    "plant-burns": "amount",
}


def refill(said: Sentence) -> Reading | None:
    """How much oil comes back with five of us in Step 3?"""
    if supply := facts.tokens(said, said.all("N.supply")):
        said.lines.append(f"supply: {facts.fuel_text(supply)}")
    facts.note_fuel_market(said)
    if said.has("first-round") and not said.has("N.step") and said.position.step is None:
        said.lines.append("step: 1")
    said.lines += [f"plant {number}: yes" for number in said.take_numbers("N.plant")]
    asked = [word for word in said.all("fuel") if said.beside(word, "how-many", "refill", "add")]
    fuels = tuple(dict.fromkeys(word.value("fuel") for word in asked or said.all("fuel")))
    stated = facts.tokens(said, said.all("N.tokens", "N.sum"))
    claimed = {} if said.has("how-many") else stated
    market = next(iter(said.values("side")), None)
    return Query("refill", wanted=Wanted("refill", tokens=claimed, among=fuels, market=market))


def limit(said: Sentence) -> Reading | None:
    """How many cities end the game, or start Step 2, and so on; or the whole set-up."""
    figure = "" if said.has("asks-again") else LIMITS[said.kind]
    if figure == "step2":  # Here the Step is what is asked about, and no fact.
        said.lines = [line for line in said.lines if not line.startswith("step:")]
    if figure in ("step2", "end") and said.fits("StillToBuild"):
        said.take("margin")
        leader = max(said.position.players, key=lambda player: player.city_count).name
        builder = subject(said) if said.has("player", "me") else leader
        return Query("setup", wanted=Wanted(figure, player=builder))
    claim = said.claim("N.cities", "N.goal", "N.cash")
    said.take("N.cities", "N.goal", "N.plant")
    return Query("setup", wanted=Wanted(figure, claim))


def plant(said: Sentence) -> Reading | None:
    """Plant 20 eats how much coal?"""
    if not (plants := said.take_numbers("N.plant")):
        return None
    claim = said.claim("N.cities", "N.powered", "N.tokens")
    wanted = Wanted(PLANT_FIGURES[said.kind], claim, among=tuple(said.values("fuel")))
    return Query("plant", {"plants": facts.listed(plants)}, wanted)


def _gain(said: Sentence) -> Reading | None:
    """How much more do 6 cities pay than 5?"""
    compared = [word for word in said.words if word.has("figure") and word.number is not None]
    if len(compared) != 2:
        return None
    said.used.update(compared, said.all("margin"))
    fewer, more = sorted(word.number or 0 for word in compared)
    return Query("income", {"cities": more}, Wanted("gain", at_least=fewer))


def income(said: Sentence) -> Reading | None:
    """Lit up 15, payday?"""
    if said.has("margin"):
        return _gain(said)
    # "8 cities but only 6 powered" and "6 cities, and I can power 8" both pay for the fewer.
    counts = [*said.figures("N.powered")[-1:], *said.figures("N.cities")[-1:]]
    if not said.has("N.powered") and said.fits("NothingPowered"):
        said.take("negated", "N.cities", "N.powered")
        return Query("income", {"cities": 0}, Wanted("income", said.claim()))
    if not counts:
        return Query("income") if said.has("table") else None
    for tag in ("N.powered", "N.cities"):
        said.take_equal(tag, *(word.number for word in counts))
    cities = min(word.number or 0 for word in counts)
    return Query("income", {"cities": cities}, Wanted("income", said.claim()))

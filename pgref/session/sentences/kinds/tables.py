"""Look-ups: the refill, the limits of a game, a plant's figures, and income."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.sentence import Sentence
from pgref.tables import PLAYER_COUNTS, STEPS

_LIMITS = {
    "Regions": "regions",
    "Boxed": "boxed",
    "End": "end",
    "SecondStep": "step2",
    "PlantLimit": "max_plants",
    "StartingMoney": "money",
    "SetUp": "",
}
_PLANT_FIGURES = {
    "PlantWhole": "",
    "PlantTakes": "fuel",
    "PlantStores": "storage",
    "PlantPowers": "cities",
    "PlantBurns": "amount",
}


def _note_bare_count(said: Sentence) -> None:
    """In a look-up, "for 4" and "with five" count the players."""
    bare = [
        w for w in said.all("N", "N.price") if w.number in PLAYER_COUNTS and not w.has("N.money")
    ]
    if bare and not said.has("N.players"):
        said.used.add(bare[0])
        said.lines.append(f"players: {bare[0].number}")


def _note_refill_facts(said: Sentence) -> None:
    # Many say "phase 2" for Step 2, and no refill happens in phases 1 to 3.
    phases = said.take_numbers("N.phase")
    if phases and phases[0] in STEPS and not said.has("N.step"):
        said.lines.append(f"step: {phases[0]}")
    of_market = said.has("market", "N.space")
    spare = said.all("N.supply") if of_market else said.all("N.supply", "N.stock", "N.held")
    if supply := facts.tokens(said, spare):
        said.lines.append(f"supply: {facts.fuel_text(supply)}")
    facts.note_fuel_market(said, said.all("N.stock"))
    said.lines += [f"plant {number}: yes" for number in said.take_numbers("N.plant")]


def refill(said: Sentence) -> Reading | None:
    """How much oil comes back with five of us in Step 3?"""
    if not said.fits("Refill"):
        return None
    _note_refill_facts(said)
    asked = [word for word in said.all("fuel") if said.beside(word, "how-many", "refill", "add")]
    fuels = tuple(dict.fromkeys(word.value("fuel") for word in asked or said.all("fuel")))
    claimed = {} if said.has("how-many") else facts.tokens(said, said.all("N.tokens"))
    claim = said.claim() if said.has("right") and len(fuels) == 1 and not claimed else None
    _note_bare_count(said)
    market = next(iter(said.values("side")), None)
    return Query(
        "refill", wanted=Wanted("refill", claim, tokens=claimed, among=fuels, market=market)
    )


def limit(said: Sentence) -> Reading | None:
    """How many cities end the game, or start Step 2, and so on; or the whole set-up."""
    if not (figures := [figure for cue, figure in _LIMITS.items() if said.fits(cue)]):
        return None
    figure = figures[0] if len([*filter(None, figures)]) == 1 else ""
    if said.fits("SecondStep"):  # Here the Step is what is asked about, and no fact.
        said.take("N.phase")
        said.lines = [line for line in said.lines if not line.startswith("step:")]
    if not said.fits("Whether"):
        _note_bare_count(said)
    if figure in ("step2", "end") and said.fits("StillToBuild"):
        said.take("margin")
        leader = max(said.position.players, key=lambda player: player.city_count).name
        builder = subject(said) if said.has("player", "me") else leader
        return Query("setup", wanted=Wanted(figure, player=builder))
    claim = None if said.has("how-many") else said.claim("N.cities", "N.regions", "N.plants")
    return Query("setup", wanted=Wanted(figure, claim))


def plant(said: Sentence) -> Reading | None:
    """Plant 20 eats how much coal?"""
    if not said.fits("Plant"):
        return None
    figure = next((figure for cue, figure in _PLANT_FIGURES.items() if said.fits(cue)), "")
    plants = said.take_numbers("N.plant")
    claim = (
        None
        if said.has("how-many")
        else said.claim("N.cities", "N.powered", "N.tokens", "N.doubtful")
    )
    if said.fits("Whether") and claim is None and not said.has("or", "most") and figure != "fuel":
        return None
    return Query(
        "plant",
        {"plants": facts.listed(plants)},
        Wanted(figure, claim, among=tuple(said.values("fuel"))),
    )


def income(said: Sentence) -> Reading | None:
    """Lit up 15, payday?"""
    if not said.fits("Income"):
        return None
    # Of bare numbers, the least counts the cities, as any income is more.
    bare = [word for word in said.figures("N", "N.price") if not word.has("N.money")]
    bare.sort(key=lambda word: word.number or 0)
    counts = said.all("N.powered", "N.doubtful", "N.cities") or bare[:1]
    if not counts:
        if said.fits("NothingPowered"):
            said.take("negated")
            return Query("income", {"cities": 0})
        return Query("income") if said.has("earn") and said.has("table") else None
    # "8 cities but only 6 powered" and "6 cities, and I can power 8" both pay for the fewer.
    said.used.update(counts if said.fits("Shortfall") else counts[:1])
    claim = said.claim() if said.has("left") else said.claim("N.cash", "holding")
    if claim is None and said.fits("IncomeRule"):
        return None
    return Query(
        "income", {"cities": min(word.number or 0 for word in counts)}, Wanted("income", claim)
    )

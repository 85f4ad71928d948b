"""Buying fuel, and whether it fits."""

from pgref.engine.storage import storage
from pgref.session.sentences import facts
from pgref.session.sentences.people import nobody, subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove, Wanted
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word


def _owner_of(said: Sentence, plants: list[Word]) -> str | None:
    """The player named, if these are among their plants."""
    if not said.has("player"):
        return None
    name = subject(said)
    owned = {plant.number for plant in said.player(name).plants or ()}
    return name if owned >= {plant.number for plant in plants} else None


def _note_plants_alone(said: Sentence, plants: list[Word], counts: list[Word]) -> str:
    """Plants and fuel that are asked about apart from the game, where others may own them."""
    said.used.update(plants)
    tokens = facts.fuel_text(facts.tokens(said, counts)) or "no fuel"
    facts.note_player(
        said, nobody(said), f"plants {facts.listed(p.number for p in plants)}", tokens
    )
    return nobody(said)


def fit(said: Sentence) -> Reading | None:
    """Can the 5 and the 13 hold 5 coal?"""
    plants, counts = said.all("N.plant"), said.all("N.tokens", "N.held")
    if not plants or not counts:
        return None
    if said.fits("AddsFuel") and (owner := _owner_of(said, plants)):
        said.used.update(plants)
        buy = facts.fuel_text(facts.tokens(said, counts))
        return Query("fuel", {"player": owner, "buy": buy}, Wanted("fits"))
    _note_plants_alone(said, plants, counts)
    return Query("check", wanted=Wanted("fits"), apart=True)


def room(said: Sentence) -> Reading | None:
    """How much more coal can Anna hold? How much oil fits on the 5 and the 7?"""
    plants, held = said.all("N.plant"), said.all("N.tokens", "N.held")
    asked = [word for word in said.all("fuel") if word.has("counted")] or said.all("fuel")
    one_empty_plant = len(plants) == 1 and not held and not said.has("more", "left")
    if not asked or one_empty_plant or not (said.fits("Stower") or plants):
        return None
    said.take("margin")
    if apart := not said.fits("Stower"):
        name = _note_plants_alone(said, plants, held)
    else:
        name = subject(said)
        facts.note_belongings(said, name, plants=plants, fuel=held)
    return Query(
        "glance", {"fact": "room", "player": name, "fuel": asked[-1].value("fuel")}, apart=apart
    )


def _wanted_tokens(said: Sentence) -> dict[str, int]:
    fuels = said.values("fuel")
    if wanted := [word for word in facts.counts_of_fuel(said) if not word.has("nth-token")]:
        # Of two counts of one fuel, the first means something else, and is left to be asked about.
        last_of_each = {facts.fuel_of(said, word): word for word in wanted}
        return facts.tokens(said, last_of_each.values())
    stock = [word for word in said.words if word.has("N.stock")]
    if stock and said.fits("EveryToken"):
        return facts.tokens(said, stock)
    if len(fuels) == 1 and said.has("fill"):
        player = said.player(subject(said))
        spare = storage(player.need_plants()).spare(player.need_fuel()).present()
        return {fuel: spare[fuel] for fuel in fuels if fuel in spare}
    if len(fuels) == 1 and said.has("all") and said.has("buy", "take"):
        market = next(iter(said.values("side")), said.position.rules.markets[0])
        left = said.position.stock.get(market, {}).get(fuels[0])
        return {fuels[0]: left} if left else {}
    return {fuels[0]: 1} if len(fuels) == 1 and said.fits("OneToken") else {}


def _purchase_text(said: Sentence, tokens: dict[str, int]) -> str:
    """A fuel that is named with no amount is asked about."""
    counted = {*tokens, *(facts.fuel_of(said, word) for word in said.used if word.number)}
    for word in said.all("fuel"):
        fuel = word.value("fuel")
        if not tokens or (word.has("listed") and fuel not in counted):
            within = said.with_gap(word.start)
            raise said.doubt("which-amount", "N", "piece", within=within, fuel=fuel)
    return facts.fuel_text(tokens) + "".join(f" from {side}" for side in said.values("side"))


def purchase(said: Sentence) -> Reading | None:
    """4 coal if the cheapest is 3; can Olly take 2 coal; Jen buys three oil for 12."""
    facts.note_fuel_market(said)
    tokens, held = _wanted_tokens(said), said.all("N.held")
    if not (tokens or said.lines or said.fits("Stock")) or not said.has("fuel"):
        return None
    arguments = {"buy": _purchase_text(said, tokens)}
    is_ruling = said.kind == "fuel-legal" and said.fits("Ruling")
    is_move = is_ruling and said.fits("Buys") and not said.lines
    if not (is_move or held or said.has("player", "N.plant") or (is_ruling and said.has("can"))):
        said.take("N.cash")
        return Query("fuel", arguments, Wanted("total", said.claim()))
    buyer, market_lines = subject(said), len(said.lines)
    facts.note_belongings(said, buyer, plants=said.all("N.plant"), fuel=held)
    if places := said.all("housed", "target"):  # Wien has a price of its own.
        facts.note_houses(said, buyer, places)
    claim, seated = said.claim(), said.fits("Seated")
    if seated or len(said.lines) > market_lines:
        arguments = {"player": buyer} | arguments
    if claim is None and said.fits("Fits"):
        return Query("fuel", arguments, Wanted("fits"))
    if is_move or (seated and (claim is not None or is_ruling)):
        return SpokenMove((facts.claiming(f"{buyer} buy {arguments['buy']}", claim),), not is_move)
    return Query("fuel", arguments, Wanted("total", claim))


def best_purchase(said: Sentence) -> Reading | None:
    """What is the cheapest fuel that lets Anna power everything?"""
    if not said.fits("Seated"):
        return None
    buyer = subject(said)
    said.take("margin")
    for tag in ("N.powered", "N.cities", "N.goal"):
        said.take_equal(tag, said.player(buyer).city_count)
    facts.note_belongings(said, buyer)
    return Query("fuel", {"player": buyer}, Wanted("count" if said.fits("HowMuchFuel") else ""))

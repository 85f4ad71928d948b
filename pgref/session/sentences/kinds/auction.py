"""Opening, bidding, buying and scrapping a plant; passing; the card drawn."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word

_DEEDS = ("build", "buy", "power", "fire", "light", "open", "bid", "scrap")


def passing(said: Sentence) -> Reading | None:
    """Bob is out; Carl builds nothing."""
    if not said.fits("Pass") or not (said.fits("Seated") or said.has("someone")):
        return None
    passed = said.all("pass", "negated", "nothing")[0]
    if running := said.position.auction:
        said.take_equal("N.plant", running.plant.number)
    does_more = any(word not in said.clause(passed) for word in said.all(*_DEEDS))
    if does_more or said.all("N.plant", "N"):
        return None
    said.take("negated", "excluded")
    return SpokenMove((f"{subject(said, passed)} pass",), said.fits("Question"))


def bid_in_view(said: Sentence) -> Reading | None:
    """How high can Kat go; what must she bid at least; what does the 20 start at?"""
    if said.fits("HighestBid"):
        said.take("N.plant")
        return Query("glance", {"fact": "money", "player": subject(said)})
    if said.fits("LeastBid"):
        plants = said.take_numbers("N.plant")
        return Query(
            "glance", {"fact": "least-bid"} | ({"plant": str(plants[0])} if plants else {})
        )
    if said.fits("StandingBid"):
        said.take("N.plant")
        return Query("glance", {"fact": "auction"})
    return None


def _scrapped(said: Sentence) -> Word | None:
    """The number after the verb, or else before it, as in 把4号拆了."""
    if not (verbs := said.all("scrap")):
        return None
    nearby, clause = [*said.after(verbs[0]), *said.before(verbs[0])], said.clause(verbs[0])
    numbers = [word for word in nearby if word in said.all("N.plant", "N")]
    return min(numbers, key=lambda word: word not in clause, default=None)


def _bid(said: Sentence, name: str, sums: list[Word]) -> str:
    standing = said.position.auction.bid if said.position.auction else None
    if not sums:
        if standing is None or not said.fits("Question"):
            raise said.doubt("which-bid", "N", "N.money", player=name)
        return f"{name} bid {standing + 1}"
    # "It is at 18, can she say 20" repeats the standing bid.
    offer = next((word for word in reversed(sums) if word.number != standing), sums[-1])
    said.used.update([offer], (word for word in sums if word.number == standing))
    amount = offer.number or 0
    if standing and offer.has("raise") and amount < standing:
        amount += standing
    if standing:  # "Up by one, 27."
        said.take_equal("raise", amount - standing)
    return f"{name} bid {amount}"


def _offer(said: Sentence, name: str, plant: Word, sums: list[Word]) -> str:
    running = said.position.auction
    said.used.add(plant)
    if running and plant.number == running.plant.number and not said.fits("Sold"):
        return _bid(said, name, sums)
    said.used.update(sums[:1])
    verb = "wins" if said.fits("Sold") else "auction"
    return facts.claiming(f"{name} {verb} {plant.number}", sums[0].number if sums else None)


def _plant_and_sums(said: Sentence, figures: list[Word]) -> tuple[Word | None, list[Word]]:
    """Of bare numbers, the first is the plant, unless an auction is already running."""
    standing = said.position.auction.bid if said.position.auction else None
    plants = [w for w in figures if w.has("N.plant") and (w.has("on-sale") or w.number != standing)]
    if not plants and not said.fits("Bidding") and (said.fits("Opening") or len(figures) > 1):
        plants = [word for word in figures if word.has("N")][:1]
    return next(iter(plants), None), [word for word in figures if word not in plants]


def plant_move(said: Sentence) -> Reading | None:
    """Anna opens the 10 at 9; 豆豆加到二十八可以吗; Anna buys 20 for 24 and scraps 4."""
    if not said.fits("PlantMove"):
        return None
    old = _scrapped(said)
    figures = said.figures("N.plant", "N", "N.money", "N.price") or said.all("raise")
    figures = [word for word in figures if word is not old and not word.has("N.cash")]
    if not (figures or old or said.fits("Bidding")):
        return None
    name = subject(said, (said.all("open", "bid", "won", "scrap") or figures or said.words)[-1])
    facts.note_belongings(said, name)
    facts.note_passes(said)
    plant, sums = _plant_and_sums(said, figures)
    moves = []
    if plant:
        moves.append(_offer(said, name, plant, sums))
    elif not old:
        moves.append(_bid(said, name, sums))
    if old:
        said.used.add(old)
        returned = facts.fuel_text(facts.tokens(said, said.all("N.tokens")))
        moves.append(f"{name} scrap {old.number}" + (returned and f" return {returned}"))
    return SpokenMove(tuple(moves), said.fits("Question"))


def draw(said: Sentence) -> Reading | None:
    """We turned up the 23."""
    if not said.has("draw") or not said.fits("Terse") or said.fits("Question"):
        return None
    cards = said.take_numbers("N.plant", "N")
    return SpokenMove(tuple(f"draw {card}" for card in cards), asked=False) if cards else None

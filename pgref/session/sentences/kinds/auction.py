"""Opening, bidding, buying and scrapping a plant; passing; the card drawn."""

from pgref.session.sentences import facts
from pgref.session.sentences.kinds.standings import turn
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, SpokenMove
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word


def passing(said: Sentence) -> Reading | None:
    """Bob is out; Carl builds nothing."""
    if said.has("who"):  # "Kat is out, so who opens?"
        said.take("negated")
        return turn(said)
    if running := said.position.auction:
        said.take_equal("N.plant", running.plant.number)
    # To refuse one plant, fuel or city is not to pass, and nor is "hasn't built yet".
    has_object = said.all("N.plant", "fuel", "place") or any(
        word.has("excluded") for word in said.words
    )
    if said.has("so-far") or (
        not said.fits("Question") and (has_object or said.fits("NotPassing"))
    ):
        raise said.doubt("no-move")
    if not said.fits("Pass"):
        return None
    said.take("negated", "denial", "nothing")
    return SpokenMove((f"{subject(said)} pass",), said.fits("Question"))


def highest_bid(said: Sentence) -> Reading | None:
    """How high can Kat go?"""
    said.take("N.plant")
    return (
        Query("glance", {"fact": "money", "player": subject(said)}) if said.fits("Seated") else None
    )


def least_bid(said: Sentence) -> Reading | None:
    """What must she bid at least; what does the 20 start at?"""
    plants = said.take_numbers("N.plant")
    plant = {"plant": str(plants[0])} if plants else {}
    return Query("glance", {"fact": "least-bid"} | plant) if plant or said.fits("Bidding") else None


def standing_bid(said: Sentence) -> Reading | None:
    said.take("N.plant")
    return Query("glance", {"fact": "auction"}) if said.fits("Bidding") else None


def _scrapped(said: Sentence) -> Word | None:
    """The number after the verb, or else before it, as in 把4号拆了."""
    if not (verbs := said.all("scrap")):
        return None
    nearby, clause = [*said.after(verbs[0]), *said.before(verbs[0])], said.clause(verbs[0])
    numbers = [word for word in nearby if word in said.all("N.plant")]
    return min(numbers, key=lambda word: word not in clause, default=None)


def _bid(said: Sentence, name: str, sums: list[Word]) -> str:
    standing = said.position.auction.bid if said.position.auction else None
    if not sums:
        if standing is None or not said.fits("Question"):
            raise said.doubt("which-bid", "N", "elektro", player=name)
        return f"{name} bid {standing + 1}"
    # "It is at 18, can she say 20" repeats the standing bid.
    offer = next((word for word in reversed(sums) if word.number != standing), sums[-1])
    said.used.update([offer], (word for word in sums if word.number == standing))
    amount = offer.number or 0
    is_step = said.before(offer)[0].has("by", "add") or (
        offer.has("N.raise") and amount < (standing or 0)
    )
    if standing and is_step:
        amount += standing
    if standing:  # "Up by one, 27."
        said.take_equal("N.raise", amount - standing)
    return f"{name} bid {amount}"


def _offer(said: Sentence, name: str, plant: Word, sums: list[Word]) -> str:
    running = said.position.auction
    said.used.add(plant)
    if running and plant.number == running.plant.number and not said.fits("Sold"):
        return _bid(said, name, sums)
    said.used.update(sums[:1])
    verb = "wins" if said.fits("Sold") else "auction"
    return facts.claiming(f"{name} {verb} {plant.number}", sums[0].number if sums else None)


def plant_move(said: Sentence) -> Reading | None:
    """Anna opens the 10 at 9; 豆豆加到二十八可以吗; Anna buys 20 for 24 and scraps 4."""
    old = _scrapped(said)
    plants = [word for word in said.all("N.plant") if word is not old]
    plant = min(plants, key=lambda word: not word.has("on-sale"), default=None)
    sums = said.figures("N.sum") or said.figures("N.raise")
    if not said.fits("AtTheTable") or not (plant or sums or old or said.fits("Bidding")):
        return None
    name = subject(said)
    facts.note_belongings(said, name)
    # In "she passes on the 13 and opens the 15", she has not passed.
    facts.note_passes(said, but="" if said.fits("Question") else name)
    moves = []
    if plant:
        moves.append(_offer(said, name, plant, sums))
    elif not old:
        moves.append(_bid(said, name, sums))
    if old:
        said.used.add(old)
        returned = facts.fuel_text(facts.tokens(said, said.all("N.tokens")))
        moves.append(f"{name} scrap {old.number}" + (returned and f" return {returned}"))
    return SpokenMove(tuple(moves), not said.fits("Deals"))


def draw(said: Sentence) -> Reading | None:
    """We turned up the 23."""
    if not said.has("draw") or said.fits("Question"):
        return None
    cards = said.take_numbers("N.plant")
    return SpokenMove(tuple(f"draw {card}" for card in cards), asked=False) if cards else None

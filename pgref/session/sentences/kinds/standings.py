"""Who wins, whose turn it is, and who goes first."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import name_of, subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.scores import Score, note_scores, scores_in
from pgref.session.sentences.sentence import Sentence

PHASES = {
    "order": None,
    "order-auction": "auction",
    "order-fuel": "fuel",
    "order-build": "build",
    "order-power": "power",
}


def _rank(said: Sentence) -> int | None:
    """1 for first, -1 for last. The last one named is meant, as in 最后谁第一."""
    places = said.take("N.rank") or said.take("idiom")
    if not places:
        return None
    numbers = [word.number for word in places if word.number]
    second_last = places[-1].has("last") and said.before(places[-1])[0].has("N.rank")
    if numbers and (said.has("from-last") or second_last):
        return -numbers[-1]
    return places[-1].number or -1


def _has_rivals(said: Sentence, scores: dict[str, Score]) -> bool:
    """Whether there are players to rank, in the game or in the sentence."""
    note_scores(said, scores)
    return said.fits("Seated") or len(scores) > 1


def _final_scores(said: Sentence) -> dict[str, Score]:
    scores = scores_in(said)
    for score in scores.values() if said.fits("CitiesMeanPowered") else ():
        if "cities" in score and not score.keys() & {"powers", "plants"}:
            score["powers"] = score.pop("cities")
    return scores


def _named(said: Sentence) -> tuple[str, ...]:
    """The players of the question itself, and not of the facts before it."""
    return tuple(dict.fromkeys(name_of(said, person) for person in said.all("doer")))


def winner(said: Sentence) -> Reading | None:
    """Who won; both power 15, Anna has 40 and Bob 52; did Zoe win?"""
    if said.fits("OwnFigure") or not _has_rivals(said, _final_scores(said)):
        return None
    rank = _rank(said) or 1
    if rank == -1 and said.fits("WinsAtLast"):
        rank = 1  # 最后谁赢 is "who wins in the end".
    elif said.has("lose") and not said.has("win", "winner"):
        rank = -1
    named = _named(said)
    supposed = named[0] if named and said.fits("Whether") and not said.has("or") else None
    among = named if len(named) > 1 and not said.lines else ()
    return Query("winner", wanted=Wanted("rank", rank=rank, player=supposed, among=among))


def turn(said: Sentence) -> Reading | None:
    """Who is up; is it Anna's turn; is the game over?"""
    if not said.fits("Seated"):
        return None
    if said.fits("TheirTurn"):
        return Query("next", wanted=Wanted("turn", player=subject(said)))
    facts.note_passes(said)
    said.take("N.plant", "N.rank")
    return Query("next")


def order(said: Sentence) -> Reading | None:
    """Who buys fuel first; who is third next round; does Anna go before Bob; where is she?"""
    position = said.position
    if said.kind == "order-auction" and position.phase == "auction" and said.fits("OpensNow"):
        return turn(said)
    scores = scores_in(said)
    if not _has_rivals(said, scores):
        return None
    if said.fits("NothingBuilt"):
        said.take("negated")
        said.lines += [f"{name}: no cities" for name in scores if "cities" not in scores[name]]
    rank, named = _rank(said), _named(said)
    afresh = said.fits("NextRound") or bool(said.lines)
    wanted = Wanted("next-order" if afresh else "order", rank=rank or 1, phase=PHASES[said.kind])
    if len(named) > 1 and (rank or 1) in (1, -1):
        rank = rank or (-1 if said.has("behind") else 1)
        wanted = wanted._replace(
            among=named, rank=rank, player=None if said.has("who", "or", "what") else named[0]
        )
    elif len(named) == 1 and not said.has("who"):
        wanted = wanted._replace(player=named[0], rank=rank if said.fits("Whether") else None)
    elif named and said.has("behind", "than") and rank is None:
        wanted = wanted._replace(player=named[0], rank=None, offset=1 if said.has("behind") else -1)
    elif not (rank or wanted.phase or said.has("who")):
        wanted = Wanted()
    return Query("order", wanted=wanted)

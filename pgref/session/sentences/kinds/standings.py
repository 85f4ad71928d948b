"""Who wins, whose turn it is, and who goes first."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import name_of, people_in, subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.scores import Score, note_scores, scores_in
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word

# "Buy" alone is fuel, but plants and houses are bought too, so it comes last.
_PHASE_OF_TAG = {
    **dict.fromkeys(("resource", "fuel"), "fuel"),
    **dict.fromkeys(("open", "bid"), "auction"),
    "build": "build",
    **dict.fromkeys(("power", "light", "fire", "earn"), "power"),
    "plant": "auction",
    "buy": "fuel",
}


def _rank(said: Sentence) -> int | None:
    """1 for first, -1 for last. The last one named is meant, as in 最后谁第一."""
    places = [word for word in said.all("ordinal", "last") if not word.has("of-a-thing")]
    if not places:
        return None
    numbers = [word.number for word in places if word.number]
    second_last = places[-1].has("last") and said.before(places[-1])[0].has("ordinal")
    if numbers and (said.has("from-last") or second_last):
        return -numbers[-1]
    return places[-1].number or -1


def _has_rivals(said: Sentence, scores: dict[str, Score]) -> bool:
    """Whether there are players to rank, in the game or in the sentence."""
    note_scores(said, scores)
    return said.fits("Seated") or len(scores) > 1


def _final_scores(said: Sentence) -> dict[str, Score]:
    scores = scores_in(said, *(("powers", "money") if said.fits("Powering") else ("money",)))
    for score in scores.values() if said.fits("CitiesMeanPowered") else ():
        if "cities" in score and not score.keys() & {"powers", "plants"}:
            score["powers"] = score.pop("cities")
    return scores


def _named(said: Sentence) -> tuple[str, ...]:
    """The players of the question itself, and not of the facts before it."""
    asking = said.all("who", "can", "right", "than", "opening", "how-many", "what", "or", "order")
    words = [word for one in asking for word in said.clause(one)]
    people = [word for word in people_in(said) if not word.has("teller")]
    asked = [word for word in people if word in words]
    by_pronoun = len(people) == 1 and any(word.has("he") for word in words)
    if not asked and (by_pronoun or not said.lines):
        asked = people
    return tuple(dict.fromkeys(name_of(said, person) for person in asked))


def winner(said: Sentence) -> Reading | None:
    """Who won; both power 15, Anna has 40 and Bob 52; did Zoe win?"""
    if not said.fits("Winner") or not _has_rivals(said, _final_scores(said)):
        return None
    rank = _rank(said) or 1
    if rank == -1 and said.has("win", "winner") and not said.has("order"):
        rank = 1  # 最后谁赢 is "who wins in the end".
    elif said.has("lose") and not said.has("win"):
        rank = -1
    named = _named(said) if said.fits("Whether") and not said.has("or") else ()
    return Query("winner", wanted=Wanted("rank", rank=rank, player=next(iter(named), None)))


def turn(said: Sentence) -> Reading | None:
    """Who is up; is it Anna's turn; is the game over?"""
    if said.fits("WhoseTurn") or said.fits("Triggered"):
        facts.note_passes(said)
        return Query("next")
    if said.fits("TheirTurn"):
        return Query("next", wanted=Wanted("turn", player=subject(said)))
    return None


def _phase(said: Sentence) -> str | None:
    """The phase that is asked about. The facts may speak of building and plants too."""
    asking = said.all("who") or said.all("ordinal", "last", "start", "than", "order")
    words = [word for one in asking for word in said.clause(one) if not word.has("past")]
    tags = {tag for word in words if not _is_of_a_fact(said, word) for tag in word.tags}
    later = (word for word in words if word.start > asking[0].start)
    if any(
        word.has("city") and not word.has("space") and not _is_of_a_fact(said, word)
        for word in later
    ):
        return "build"
    return next((phase for tag, phase in _PHASE_OF_TAG.items() if tag in tags), None)


def _is_of_a_fact(said: Sentence, word: Word) -> bool:
    neighbours = said.before(word)[:1] + said.after(word)[:1]
    return any(other.has("N.plant", "N.cities", "numbered", "most") for other in neighbours)


def order(said: Sentence) -> Reading | None:
    """Who buys fuel first; who is third next round; does Anna go before Bob; where is she?"""
    if not said.fits("Order") or not _has_rivals(said, scores_in(said, "cities", "plants")):
        return None
    rank, named = _rank(said), _named(said)
    afresh = said.fits("NextRound") or bool(said.lines)
    wanted = Wanted("next-order" if afresh else "order", rank=rank or 1, phase=_phase(said))
    if len(named) > 1:
        rank = rank or (-1 if said.has("behind") else 1)
        wanted = wanted._replace(
            among=named, rank=rank, player=None if said.has("who", "or") else named[0]
        )
    elif named and not said.has("who"):
        wanted = wanted._replace(player=named[0], rank=rank if said.fits("Whether") else None)
    elif named and said.has("behind", "than") and rank is None:
        wanted = wanted._replace(player=named[0], rank=None, offset=1 if said.has("behind") else -1)
    elif not (rank or wanted.phase or said.has("who")):
        wanted = Wanted()
    return Query("order", wanted=wanted)

"""Building in whichever cities are best: the most, the cheapest, or all that are open."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.sentence import Sentence


def _builder(said: Sentence) -> str:
    """A count of the cities that they already have is passed over."""
    builder = subject(said)
    said.take_equal("N.cities", said.player(builder).city_count)
    return builder


def most_cities(said: Sentence) -> Reading | None:
    """How many cities can Mike add with 40, or if he keeps 10?"""
    if not said.fits("Seated"):
        return None
    said.take("margin")
    builder = _builder(said)
    arguments: dict[str, str | int] = {"player": builder}
    kept = [word.number or 0 for word in said.figures("N.keep")[:1]]
    said.take_equal("N.keep", *kept)
    budget, cash = map(said.take_numbers, ("N.budget", "N.cash"))
    if budget := budget or said.take_numbers("N.sum"):
        arguments["budget"] = budget[-1]
    elif kept or cash:
        money, known = next(iter(cash), None), said.player(builder).money
        # "He keeps 24, so he has 60" has taken it off already.
        if money is None or (known is not None and money == known - sum(kept)):
            money = said.player(builder).need_money()
        arguments["budget"] = max(0, money - sum(kept))
    return Query("plan", arguments, Wanted("count"))


def _count_to_build(said: Sentence, owned: int) -> int:
    """From "two more", "get to seven", or both if they agree; otherwise one."""
    new, goals = said.figures("N.new", "N.cities"), said.figures("N.goal")
    count = (new[0].number or 0) if new else max(0, (goals[0].number or 0) - owned) if goals else 1
    said.take_equal("N.new", count)
    said.take_equal("N.cities", count)
    said.take_equal("N.goal", owned + count)
    return count


def cheapest_cities(said: Sentence) -> Reading | None:
    """What do Anna's cheapest two cost; can she afford three more?"""
    if not said.fits("Seated"):
        return None
    builder = _builder(said)
    count = _count_to_build(said, said.player(builder).city_count)
    facts.note_belongings(said, builder)
    arguments = {"player": builder, "count": count}
    if not said.fits("Affordable"):
        return Query("plan", arguments, Wanted("total", said.claim()))
    if (budget := said.claim("N.budget")) is not None:
        facts.note_player(said, builder, f"money {budget}")
    return Query("plan", arguments, Wanted("affordable"))


def open_cities(said: Sentence) -> Reading | None:
    """Where can Anna build?"""
    if not said.fits("Seated"):
        return None
    builder = _builder(said)
    facts.note_belongings(said, builder)
    return Query("builds", {"player": builder})

"""Building in whichever cities are best: the most, the cheapest, or all that are open."""

from pgref.session.sentences import facts
from pgref.session.sentences.people import subject
from pgref.session.sentences.reading import Query, Reading, Wanted
from pgref.session.sentences.sentence import Sentence


def _builder(said: Sentence) -> str:
    """A count of the cities that they already have is passed over."""
    builder = subject(said)
    owned = said.player(builder).city_count
    said.used.update(
        word
        for word in said.all("N.cities")
        if word.number == owned and said.beside(word, "have", "already")
    )
    return builder


def most_cities(said: Sentence) -> Reading | None:
    """How many cities can Mike add with 40, or if he keeps 10?"""
    if not said.fits("Expanding") or not said.fits("MostCities"):
        return None
    said.take("margin")
    builder = _builder(said)
    arguments: dict[str, str | int] = {"player": builder}
    for word in (said.all("N.budget", "kept") or said.figures("N.cash", "N.money", "N.price", "N"))[
        :1
    ]:
        said.used.add(word)
        amount = word.number or 0
        spare = said.player(builder).need_money() - amount if word.has("kept") else amount
        arguments["budget"] = max(0, spare)
    return Query("plan", arguments, Wanted("count"))


def _count_to_build(said: Sentence, owned: int) -> int:
    """From "two more", "get to seven", or both if they agree; otherwise one."""
    counts = said.all("N.cities") or said.all("N")
    if not counts:
        return 1
    word = next((word for word in counts if said.beside(word, "more")), counts[0])
    said.used.add(word)
    count = word.number or 0
    if said.before(word)[0].has("to", "trigger") and not said.beside(word, "more"):
        return max(0, count - owned)
    said.take_equal("N.cities", owned + count)
    said.take_equal("N", owned + count)
    return count


def cheapest_cities(said: Sentence) -> Reading | None:
    """What do Anna's cheapest two cost; can she afford three more?"""
    if not said.fits("Expanding") or not said.fits("CheapestCities"):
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
    if not said.fits("Expanding") or not said.fits("OpenCities"):
        return None
    builder = _builder(said)
    facts.note_belongings(said, builder)
    return Query("builds", {"player": builder})

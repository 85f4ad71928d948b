"""What a reading passed over. It may change the answer, so it is asked about and never guessed at."""

from collections.abc import Collection

from pgref.session.sentences.people import person_of
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.words import Word


def is_known_already(said: Sentence, figure: Word) -> bool:
    """It repeats the running auction, or what the position says of the player spoken of."""
    running, person = said.position.auction, person_of(said, figure)
    if running and figure.number in (running.bid, running.plant.number):
        return True
    if person is None or not person.has("player"):
        return False
    player = said.player(person.value("player"))
    known: dict[str, Collection[int | None]] = {
        "N.cities": [player.city_count],
        "N.cash": [player.money],
        "N.plant": [plant.number for plant in player.plants or ()],
        "N.held": player.fuel.present().values() if player.fuel else (),
    }
    # A bare number counts as any of these only where it is told of the player: "she has 7".
    told = figure.has("unsure") and said.before(figure)[0].has(
        "have", "player", "on", "with", "the"
    )
    return any(figure.number in values for tag, values in known.items() if told or figure.has(tag))


def _matters(said: Sentence, word: Word) -> bool:
    if word.has("relative", "avoided"):
        return True
    if word.has("aside"):
        return False
    if word.has("excluded"):
        # "Dortmund, not Essen" and "21, not 19" lose nothing; "not with the 20" does.
        return word.has("N.plant")
    if word.has("place", "margin", "nth-token", "unreal"):
        return True
    if word.has("unsure") and word.has("article", "ordinal"):
        return False
    return word.has("figure") and word.number is not None and not is_known_already(said, word)


def unexplained(said: Sentence) -> Word | None:
    """The first number, city or "how much more" that the reading has no place for."""
    return next(
        (w for w in said.words if (w not in said.used or w.has("relative")) and _matters(said, w)),
        None,
    )

"""Whom a sentence, or a word of it, is about."""

from collections.abc import Sequence

from pgref.session.sentences.sentence import Doubt, Sentence
from pgref.session.sentences.words import Word


def people_in(said: Sentence) -> list[Word]:
    """Where the game lists its players, nobody else is one: a stranger is asked about."""
    return said.all("player", "me") if said.fits("Seated") else said.all("player", "me", "someone")


def nobody(said: Sentence) -> str:
    """What to call the player where the game lists none."""
    return "我" if said.has("han") else "Me" if said.has("me") else "Player"


def which_player(said: Sentence, doubtful: Sequence[Word]) -> Doubt:
    """The answer takes the place of the doubtful names, or else says who is speaking."""
    options = [name for word in doubtful for name in word.tags.get("player", ())]
    players = options or [player.name for player in said.position.players]
    within = said.without(doubtful[0], doubtful[-1]) if doubtful else f"{{}} here, {said.text}"
    return said.doubt("which-player", "player", within=within, players=players)


def _speaker(said: Sentence) -> str:
    """Who "I" am, or whose a move with no name is."""
    if not said.fits("Seated"):
        return nobody(said)
    if introduced := said.all("speaker"):
        return introduced[0].value("player")
    first, *others = said.position.players
    name = said.speaker or said.position.turn or (None if others else first.name)
    if name is None or said.has("someone"):
        raise which_player(said, said.all("someone")[:1])
    return name


def name_of(said: Sentence, person: Word | None) -> str:
    if person is None or person.has("me"):
        return _speaker(said)
    if person.has("someone"):
        typed = person.text.capitalize() if person.text.islower() else person.text
        return next(iter(person.tags["someone"]), typed)
    first, *others = person.tags["player"]
    if others:
        raise which_player(said, [person])
    return first


def person_of(said: Sentence, word: Word) -> Word | None:
    """ "For Anna", else whoever does the deed, else the nearest name."""
    people, clause, before = people_in(said), said.clause(word), said.before(word)
    for_whom = [one for one in clause if one.start > word.start and one.has("beneficiary")]
    deed = next((other for other in before if other in clause and other.has("deed")), word)
    ranked = [*for_whom, word, *said.before(deed), *before, *said.after(word)]
    ranked = [person for person in ranked if person in people]
    # "Bob says Köln costs Anna 21" is about Anna, and so is "I forget, what does Anna pay".
    doers = [p for p in ranked if not p.has("teller") and (p in clause or not p.has("me"))]
    return next(
        iter(doers or [person for person in ranked if not person.has("me")] or ranked), None
    )


def subject(said: Sentence, about: Word | None = None) -> str:
    """The name of the one whom a word is about; by default, the first deed."""
    return name_of(said, person_of(said, about or next(iter(said.all("deed")), said.words[1])))

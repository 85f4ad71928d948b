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


def rival(said: Sentence, at: int) -> str:
    """What to call the owner of a house, where the sentence names none."""
    return ("对手" if said.has("han") else "Rival") + ("", "B", "C")[min(at, 2)]


def which_player(said: Sentence, doubtful: Sequence[Word]) -> Doubt:
    """The answer takes the place of the doubtful names, or else says who is speaking."""
    options = [*dict.fromkeys(name for word in doubtful for name in word.tags.get("player", ()))]
    players = options or [player.name for player in said.position.players]
    together = doubtful and all(word.has("joined") for word in doubtful[1:])
    within = said.without(doubtful[0], doubtful[-1]) if together else f"{{}} here, {said.text}"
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
    if len(person.tags.get("player", ())) > 1:
        raise which_player(said, [person])
    return person.who


def person_of(said: Sentence, word: Word) -> Word | None:
    """ "For Anna", else whoever does the deed, else the nearest name."""
    people, clause, before = people_in(said), said.clause(word), said.before(word)
    for_whom = [one for one in clause if one.start > word.start and one.has("beneficiary")]
    deed = next((other for other in (word, *before) if other in clause and other.has("deed")), word)
    ranked = [*for_whom, word, *said.before(deed), *before, *said.after(word)]
    ranked = [person for person in ranked if person in people]
    # "Bob says Köln costs Anna 21" is about Anna, and so is "I forget, what does Anna pay".
    doers = [p for p in ranked if not p.has("teller") and (p in clause or not p.has("me"))]
    return next(
        iter(doers or [person for person in ranked if not person.has("me")] or ranked), None
    )


def _is_done_to(said: Sentence, person: Word) -> bool:
    """Dave, in "can he take 2 coal to spite Dave"."""
    deeds = [
        word for word in said.clause(person) if word.has("buy", "take", "build", "bid", "open")
    ]
    return bool(deeds) and deeds[-1].start < person.start and not person.has("beneficiary")


def subject(said: Sentence) -> str:
    """The name of the one whom the sentence is about."""
    people = people_in(said)
    doers = [word for word in said.all("doer") if word in people]
    chosen = [word for word in people if word.has("subject")]
    for speaker in said.all("speaker")[:1]:  # The answer to "for which player?"
        if any(word.who == speaker.who for word in people if word is not speaker):
            return speaker.who
    if said.fits("OwnMove"):
        return _speaker(said)
    if said.has("joined"):
        second = said.all("joined")[0]
        raise which_player(said, [said.before(second)[1], second])
    if len({word.who for word in doers}) > 1:
        asked = [word for word in doers if said.beside(word, "can", "how-many", "cost")]
        acting = [word for word in asked or doers if not _is_done_to(said, word)]
        chosen = acting if len({word.who for word in acting}) == 1 else chosen
    in_doubt = not chosen or (len(said.values("player")) > 1 and _is_done_to(said, chosen[0]))
    if in_doubt and said.has("player") and (chosen or doers or not said.has("me")):
        raise which_player(said, said.all("player"))
    return name_of(said, next(iter(chosen), None))

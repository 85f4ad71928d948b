"""Where no game lists the players: whom "she" means, and how many "me and my husband" are."""

from collections.abc import Sequence
from itertools import takewhile

from pgref.folding import fold
from pgref.session.sentences.lexicon import FILLER, first_names
from pgref.session.sentences.words import Word

_SEXES = frozenset(("male", "female"))


def _by_sex(people: Sequence[Word]) -> dict[str, str]:
    """Of two people who are "he" and "she", it is enough to know one name."""
    sexes = {word.who: first_names().get(fold(word.text).rpartition(" ")[2], "") for word in people}
    known = {sex: name for name, sex in sexes.items() if sex in _SEXES}
    unknown = [name for name, sex in sexes.items() if sex not in _SEXES]
    if not known or not len(sexes) == len(known) + len(unknown) == len(_SEXES):
        return {}
    return dict(zip(_SEXES - known.keys(), unknown, strict=True)) | known


def settle_pronouns(words: Sequence[Word]) -> None:
    pronouns = [word for word in words if word.has("he")]
    people = [word for word in words if word.has("someone")]
    if not people and any(word.has("me") for word in words):
        # "She" is the rival in "I power 15 and she powers 16".
        for word in pronouns:
            word.tags = {"someone": (pronouns[0].text.capitalize(),)}
    elif {word.value("he") for word in pronouns} == _SEXES and (names := _by_sex(people)):
        for word in pronouns:
            word.tags = {"someone": (names[word.value("he")],)}


def _is_in_a_list(word: Word) -> bool:
    return word.has("me", "someone", "and", "the") or word.text == ","


def count_company(words: Sequence[Word]) -> None:
    """With "just" before it or "playing" after it, a list that has me in it counts the players."""
    start = next((at for at, word in enumerate(words) if word.has("me", "someone")), None)
    if start is None or any(word.has("both", "tie", "who") for word in words):
        return
    listing = [*takewhile(_is_in_a_list, words[start:])]
    people = [word for word in listing if word.has("me", "someone") and not word.has("possessive")]
    is_everyone = words[start - 1].has("company") or words[start + len(listing)].has("company")
    if is_everyone and len(people) > 1 and any(word.has("me") for word in people):
        for word in (word for word in listing if not word.has("break")):
            word.tags = {FILLER: ()}
        people[0].tags, people[0].number = {"N.players": ()}, len(people)

"""What each figure, person and city does in a sentence of a given kind."""

from collections.abc import Iterator, Mapping

from pgref.session.sentences import features
from pgref.session.sentences.features import weights
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.words import Word

# For each word, the likelihood of each role. The one that it is given comes first.
Roles = dict[Word, dict[str, float]]
# The words that take roles, by the name of their weights.
SORTS = {"figures": ("figure",), "people": ("player", "someone"), "cities": ("place",)}
ASIDE = "aside"
_TAG_OF_ROLE = {"who": "doer", "in": "occupant", "to": "target", "has": "housed"}
_UNSURE = "unsure"
# With less, a figure gets no role, and is not passed over; so it is asked about.
_SURE, _SURELY_ASIDE = 0.45, 0.6
# Where the likeliest roles leave a figure unexplained, a few that are this likely are tried.
_POSSIBLE, _MOST_SECOND_THOUGHTS = 0.1, 3
# The subject must be so many times likelier than anyone else.
_CLEAR_LEAD = 2


def likely_roles(looks: Looks, kind: str, sort: str, given: Mapping[Word, str] = {}) -> Roles:
    """From left to right, as each role tells of the next."""
    found: Roles = {}
    for word in (word for word in looks.significant if word.has(*SORTS[sort])):
        earlier = {other: next(iter(roles)) for other, roles in found.items()}
        found[word] = (
            {given[word]: 1.0}
            if word in given
            else weights(sort).likelihoods(features.of_word(looks, word, kind, earlier))
        )
    return found


def _tag(word: Word, likelihoods: Mapping[str, float]) -> str:
    role, likelihood = next(iter(likelihoods.items()))
    if role == ASIDE:
        is_article = word.number is None and word.has("figure")
        return ASIDE if is_article or likelihood >= _SURELY_ASIDE else _UNSURE
    if word.has("figure"):
        return f"N.{role}" if likelihood >= _SURE else _UNSURE
    return _TAG_OF_ROLE.get(role, role)


def _subject(people: Roles, *, may_be_speaker: bool) -> Word | None:
    """Whoever is clearly the likeliest to be asked about. A seated player goes before a stranger."""
    likelihood = {word: roles["who"] for word, roles in people.items()}
    seated = [word for word in people if word.has("player")]
    ranked = sorted(seated or people, key=lambda word: -likelihood[word])
    if not ranked or (may_be_speaker and likelihood[ranked[0]] < _SURE):
        return None
    best = ranked[0]
    others = (likelihood[word] for word in ranked if word.who != best.who)
    return best if likelihood[best] > _CLEAR_LEAD * next(others, 0) else None


def with_roles(looks: Looks, roles: Roles, subject: Word | None = None) -> list[Word]:
    """Copies of the significant words, so that other roles can be tried afterwards."""
    cast = {
        word: Word(word.text, word.start, dict(word.tags), word.number)
        for word in looks.significant
    }
    for word, likelihoods in roles.items():
        cast[word].tags.pop("N", None)
        cast[word].mark({_tag(word, likelihoods): True, "subject": word is subject})
    return [*cast.values()]


def _is_second_thought(role: str, likelihood: float) -> bool:
    """To pass a figure over would explain anything, so that must be the likelier."""
    if role == ASIDE:
        return 2 * _POSSIBLE < likelihood < _SURELY_ASIDE
    return _POSSIBLE < likelihood < _SURE


def castings(looks: Looks, kind: str) -> Iterator[list[Word]]:
    """The words in their likeliest roles, and then with one figure in another."""
    figures, people, cities = (likely_roles(looks, kind, sort) for sort in SORTS)
    subject = _subject(people, may_be_speaker=any(word.has("me") for word in looks.significant))
    yield with_roles(looks, figures | people | cities, subject)
    others = [
        (likelihood, word, role)
        for word, roles in figures.items()
        for role, likelihood in roles.items()
        if _is_second_thought(role, likelihood)
    ]
    for _, word, role in sorted(others, key=lambda other: -other[0])[:_MOST_SECOND_THOUGHTS]:
        recast = likely_roles(looks, kind, "figures", {word: role})
        yield with_roles(looks, recast | people | cities, subject)

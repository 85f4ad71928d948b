"""The likeliest kind of sentence that accounts for all of it."""

from functools import partial

from pgref.answers.game import Game
from pgref.session.sentences import features
from pgref.session.sentences.kinds import ALIKE, GENERAL, KINDS, PLAIN
from pgref.session.sentences.kinds.general import rules_question
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.one_kind import is_unexplained, read_as, unplayed
from pgref.session.sentences.reading import Query, Reading, Unclear, Wanted
from pgref.session.sentences.sentence import Sentence

_LIKELY = 0.45
_LEAD_OF_GENERAL = 2.5
# Shares of the likeliest kind's likelihood: for another to be tried, and to leave it in doubt.
_NEARLY, _AS_LIKELY = 0.25, 0.45
# Six players with three plants, their cities and their cash come to fewer.
_MOST_FIGURES = 40


def _likely_kinds(said: Sentence, looks: Looks) -> dict[str, float]:
    """The likeliest first. There are none where no calculation seems to be wanted."""
    likelihoods = features.weights("kinds").likelihoods(features.of_sentence(looks))
    general, by_reader = likelihoods.pop(GENERAL), dict.fromkeys(KINDS.values(), 0.0)
    for kind, likelihood in likelihoods.items():
        by_reader[KINDS[kind]] += likelihood
    # At a table, a question is sooner about what is on it than about the rules.
    at_a_table = looks.phase is not None and said.fits("Question")
    needed = general / _LEAD_OF_GENERAL if at_a_table else max(general, _LIKELY)
    if max(by_reader.values()) < needed and not said.fits("PlainMove"):
        return {}
    least = max(likelihoods.values()) * _NEARLY
    return {kind: likelihood for kind, likelihood in likelihoods.items() if likelihood >= least}


def _between(said: Sentence, reading: Reading, rival: Reading | None) -> Reading:
    """Two figures of one table get the table. Of two different questions, neither is answered."""
    if rival is None or isinstance(rival, Unclear) or unplayed(rival) == unplayed(reading):
        return reading
    if isinstance(reading, Query) and isinstance(rival, Query) and reading[:2] == rival[:2]:
        return reading._replace(wanted=Wanted())
    return said.doubt("not-understood").unclear


def _where_none_fits(said: Sentence) -> Reading:
    if said.fits("OfNoGame"):
        return said.doubt("need-player-lines", line="{}").unclear
    return (
        said.doubt("not-understood").unclear if said.fits("ForNoClause") else rules_question(said)
    )


def reading_of(text: str, looks: Looks, game: Game, speaker: str | None) -> Reading:
    plain = Sentence(text, looks, game, speaker)
    if reading := next(filter(None, (reader(plain) for reader in PLAIN)), None):
        return reading
    if len(looks.figures) > _MOST_FIGURES:
        return plain.doubt("not-understood").unclear
    if not (kinds := _likely_kinds(plain, looks)):
        return rules_question(plain)
    read = partial(read_as, text=text, looks=looks, game=game, speaker=speaker)
    question = None
    for kind in [*kinds]:
        likelihood, reading = kinds.pop(kind), read(kind)
        if reading is None or is_unexplained(reading):
            question = question or reading
        elif isinstance(reading, Unclear):
            return question or reading
        else:
            close = (one for one in kinds if kinds[one] >= likelihood * _AS_LIKELY)
            rival = next(
                (one for one in close if not any({one, kind} <= set_ for set_ in ALIKE)), None
            )
            return _between(
                plain, unplayed(reading) if question else reading, read(rival) if rival else None
            )
    return question or _where_none_fits(plain)

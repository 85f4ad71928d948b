"""The likeliest kind of sentence that accounts for all of it."""

from pgref.answers.game import Game
from pgref.session.sentences import features
from pgref.session.sentences.features import weights
from pgref.session.sentences.kinds import GENERAL, KINDS, PLAIN
from pgref.session.sentences.kinds.general import rules_question
from pgref.session.sentences.leftovers import unexplained
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.reading import (
    NotCovered,
    Query,
    Reading,
    RulesQuestion,
    SpokenMove,
    Wanted,
)
from pgref.session.sentences.roles import castings
from pgref.session.sentences.sentence import Doubt, Sentence

_LIKELY = 0.45
_LEAD_OF_GENERAL = 2.5
# A kind is tried while it has this share of the likeliest one's likelihood.
_NEARLY = 0.25
# Six players with three plants, their cities and their cash come to fewer.
_MOST_FIGURES = 40
_BALANCES = {
    "MoneyLeft": ("left", ("plan", "fuel", "power")),
    "MoneyLacking": ("lacking", ("plan", "fuel")),
}


def _note_setting(said: Sentence) -> None:
    """In "we were in Step 1 and are now in Step 2", the last holds."""
    position = said.position
    known = {"players": position.player_count, "step": position.step}
    for key, value in known.items():
        said.lines += [f"{key}: {n}" for n in said.take_numbers(f"N.{key}")[-1:] if n != value]
    rounds = said.take_numbers("N.round")
    if rounds and position.round is None and said.fits("Seated"):
        said.lines.append(f"round: {rounds[-1]}")


def _as_balance(said: Sentence, reading: Reading) -> Reading:
    """What a player has left after a price or an income, or still lacks for a price."""
    if not (isinstance(reading, Query) and "player" in reading.arguments and said.fits("OfMoney")):
        return reading
    for cue, (figure, commands) in _BALANCES.items():
        if reading.command in commands and said.fits(cue):
            said.take("margin")
            return reading._replace(wanted=Wanted(figure, player=reading.arguments["player"]))
    return reading


def _checked(said: Sentence, reading: Reading) -> Reading:
    if isinstance(reading, RulesQuestion | NotCovered):
        return reading
    reading = _as_balance(said, reading)
    if word := unexplained(said):
        raise said.doubt("unexplained", word=word.text)
    if isinstance(reading, SpokenMove) and (said.lines or not said.fits("Playable")):
        reading = reading._replace(asked=True)
    return reading._replace(lines=tuple(said.lines))


def _as_kind(said: Sentence) -> Reading | None:
    _note_setting(said)
    reading = KINDS[said.kind](said)
    return reading and _checked(said, reading)


def _likely_kinds(said: Sentence, looks: Looks) -> dict[str, float]:
    """Each with the likelihood of all the kinds that are read in the same way."""
    likelihoods = weights("kinds").likelihoods(features.of_sentence(looks))
    general, by_reader = likelihoods.pop(GENERAL), dict.fromkeys(KINDS.values(), 0.0)
    least = max(likelihoods.values()) * _NEARLY
    if said.fits("PlainMove"):
        return {kind: 1 for kind, likelihood in likelihoods.items() if likelihood >= least}
    for kind, likelihood in likelihoods.items():
        by_reader[KINDS[kind]] += likelihood
    best = max(by_reader.values())
    # At a table, a question is sooner about what is on it than about the rules.
    at_a_table = looks.phase is not None and said.fits("Question")
    if best < (general / _LEAD_OF_GENERAL if at_a_table else max(general, _LIKELY)):
        return {}
    return {kind: by_reader[KINDS[kind]] for kind, one in likelihoods.items() if one >= least}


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
    question = None
    for kind, likelihood in kinds.items():
        for at, cast in enumerate(castings(looks, kind)):
            try:
                reading = _as_kind(Sentence(text, looks, game, speaker, kind, cast))
            except Doubt as doubt:
                question = question or doubt.unclear
                if doubt.unclear.question.kind != "unexplained":
                    return question
                continue
            # A second thought may be judged, but not played.
            if isinstance(reading, SpokenMove) and (at or likelihood < _LIKELY):
                return reading._replace(asked=True)
            if reading:
                return reading
    return question or _where_none_fits(plain)

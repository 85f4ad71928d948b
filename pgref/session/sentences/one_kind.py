"""A sentence read as one given kind, with nothing left unexplained."""

from pgref.answers.game import Game
from pgref.session.sentences.kinds import KINDS
from pgref.session.sentences.leftovers import unexplained
from pgref.session.sentences.looks import Looks
from pgref.session.sentences.playing import is_playable
from pgref.session.sentences.reading import (
    NotCovered,
    Query,
    Reading,
    RulesQuestion,
    SpokenMove,
    Unclear,
    Wanted,
)
from pgref.session.sentences.roles import castings
from pgref.session.sentences.sentence import Doubt, Sentence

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


def _rule_out(said: Sentence) -> None:
    """In "she builds Fulda and passes on Erfurt", only Fulda is meant."""
    for word in said.all("refused") if said.has("does") else ():
        word.mark({"excluded": True})
        said.used.add(word)


def _refuse_two_moves(said: Sentence) -> None:
    actors = {"me" if word.has("me") else word.who for word in said.all("acts")}
    if (
        len(actors) > 1
        and said.fits("Seated")
        and not said.fits("Question")
        and not said.has("speaker")
    ):
        raise said.doubt("one-move")


def _as_balance(said: Sentence, reading: Reading) -> Reading:
    """What a player has left after a price or an income, or still lacks for a price."""
    if not (isinstance(reading, Query) and "player" in reading.arguments and said.fits("OfMoney")):
        return reading
    for cue, (figure, commands) in _BALANCES.items():
        if reading.command in commands and said.fits(cue):
            said.take("margin")
            return reading._replace(wanted=Wanted(figure, player=reading.arguments["player"]))
    return reading


def _checked(said: Sentence, looks: Looks, reading: Reading) -> Reading:
    if isinstance(reading, RulesQuestion | NotCovered):
        return reading
    reading = _as_balance(said, reading)
    if said.all("negated") and said.fits("OnlyDenies") and not said.kind.startswith("power-"):
        raise said.doubt("no-move")
    if word := unexplained(said):
        raise said.doubt("unexplained", word=word.text)
    if isinstance(reading, SpokenMove) and not is_playable(said, looks):
        reading = reading._replace(asked=True)
    return reading._replace(lines=tuple(said.lines))


def unplayed(reading: Reading) -> Reading:
    return reading._replace(asked=True) if isinstance(reading, SpokenMove) else reading


def is_unexplained(reading: Reading | None) -> bool:
    return isinstance(reading, Unclear) and reading.question.kind == "unexplained"


def read_as(kind: str, text: str, looks: Looks, game: Game, speaker: str | None) -> Reading | None:
    """With the likeliest roles that account for it all. A second thought is judged, but not played."""
    question = None
    for at, cast in enumerate(castings(looks, kind)):
        said = Sentence(text, looks, game, speaker, kind, cast)
        try:
            _note_setting(said)
            _refuse_two_moves(said)
            _rule_out(said)
            if reading := KINDS[kind](said):
                reading = _checked(said, looks, reading)
                return unplayed(reading) if at else reading
        except Doubt as doubt:
            question = question or doubt.unclear
            if not is_unexplained(doubt.unclear):
                break
    return question

"""One sentence, read against a game."""

from collections.abc import Iterator
from contextlib import suppress

from pgref.answers.game import Game
from pgref.findings import InputError, Problem, finding
from pgref.folding import normalise
from pgref.session.sentences.kinds import KINDS
from pgref.session.sentences.kinds.general import rules_question
from pgref.session.sentences.kinds.powering import settle_doubtful
from pgref.session.sentences.leftovers import unexplained
from pgref.session.sentences.people import subject
from pgref.session.sentences.questions import question_about
from pgref.session.sentences.reading import (
    NotCovered,
    Query,
    Reading,
    RulesQuestion,
    SpokenMove,
    Unclear,
    Wanted,
)
from pgref.session.sentences.sentence import Doubt, Sentence
from pgref.session.sentences.supposing import supposing
from pgref.session.sentences.tagging import Tagged, tag

_LONGEST_SENTENCE = 500
_BALANCES = {
    "MoneyLeft": ("left", ("plan", "fuel", "power")),
    "MoneyLacking": ("lacking", ("plan", "fuel")),
}


def _tables_named(tagged: Tagged, game: Game) -> Iterator[str]:
    """The lines for the board and other tables that the game does not already have."""
    selection = game.position.rules.selection
    for board in tagged.boards[:1]:
        if board != selection.board or "board" in game.defaults:
            yield f"map: {board}"
    for choice in ("edition", "deck"):
        named = {word.value(choice) for word in tagged.words if word.has(choice)}
        if len(named) == 1 and (choice in game.defaults or named != {getattr(selection, choice)}):
            yield f"{choice}: {named.pop()}"
    variants = {word.value("variant") for word in tagged.words if word.has("variant")}
    yield from (f"variant: {variant}" for variant in variants.difference(selection.variants))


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


def _first_that_fits(said: Sentence) -> Reading | None:
    said.used, said.lines = set(), []
    _note_setting(said)
    used, lines = said.used, said.lines
    for kind in KINDS:
        said.used, said.lines = set(used), list(lines)
        if reading := kind(said):
            return _checked(said, reading)
    return None


def _of_its_kind(said: Sentence) -> Reading:
    if reading := _first_that_fits(said):
        return reading
    question = rules_question(said)
    if said.fits("WantsNoClause"):
        # The search knows far more words. The clause that it finds may tell which figure is wanted.
        from pgref.search import search

        said.learn(*(f"finds-{id_}" for id_ in search(question.text).ids[:1]))
        if reading := _first_that_fits(said):
            return reading
    if said.fits("ForNoClause"):
        raise said.doubt("not-understood")
    if said.fits("OfNoGame"):
        raise said.doubt("need-player-lines", line="{}")
    return question


def _read(said: Sentence) -> Reading:
    """A general question that will not read as a calculation is about the rules."""
    try:
        return _of_its_kind(said)
    except Doubt as doubt:
        return rules_question(said) if said.fits("General") else doubt.unclear


def _afresh(text: str, game: Game, speaker: str | None) -> Reading:
    tagged = tag(text, game)
    tables = tuple(_tables_named(tagged, game))
    try:
        game = supposing(game, tables)
        reading = _read(Sentence(text, tagged, game, speaker))
    except InputError as error:
        reading = question_about(error, text)
    is_ambiguous = len(tagged.boards) > 1 and not any(word.has("board") for word in tagged.words)
    if is_ambiguous and not isinstance(reading, RulesQuestion | NotCovered):
        question = finding("which-board", boards=tagged.boards)
        return Unclear(question, within=f"{{}} map, {text}", awaits=("board", "map"), sentence=text)
    return reading._replace(lines=(*tables, *reading.lines), sentence=text)


def _with_line(line: str, question: Unclear, game: Game, speaker: str | None) -> Reading | None:
    lines = (*question.lines, line)
    with suppress(Problem):
        reading = _afresh(question.sentence, supposing(game, lines), speaker)
        return reading._replace(lines=tuple(dict.fromkeys((*lines, *reading.lines))))
    return None


def _as_reply(text: str, game: Game, speaker: str | None, question: Unclear) -> Reading | None:
    reply = Sentence(text, tag(text, game), game, speaker)
    if reply.fits("NoReply"):
        return None
    if question.line is not None:
        template = question.line.replace("@", "") if "@" in text else question.line
        line = text if ":" in text else template.replace("{}", text)
        return _with_line(line, question, game, speaker)
    words = [word for word in reply.words if not word.has("break", "the", "and", "is", "for")]
    if not words or not all(word.has(*question.awaits) for word in words):
        return None
    answer = text[words[0].start : words[-1].end]
    return _afresh(question.within.replace("{}", answer), game, speaker)


def _tidied(text: str) -> str:
    if len(text) > _LONGEST_SENTENCE:
        raise InputError("sentence-too-long", limit=_LONGEST_SENTENCE)
    return " ".join(normalise(text).split())


def read_sentence(
    text: str, game: Game, speaker: str | None = None, after: Unclear | None = None
) -> Reading:
    """`speaker` is who "I" am. The text is taken as the answer to `after`, if it is one."""
    text = _tidied(text)
    return (after and _as_reply(text, game, speaker, after)) or _afresh(text, game, speaker)


def doubtful_power(text: str, game: Game) -> Unclear | None:
    """The question to put to "Bob powers 4", where he has plant 4 and could power 4 cities."""
    text = _tidied(text)
    said = Sentence(text, tag(text, game), game, None)
    try:
        if not said.has("N.plant"):
            settle_doubtful(said, subject(said))
    except Doubt as doubt:
        if doubt.unclear.question.kind == "plant-or-cities":
            return doubt.unclear._replace(sentence=text)
    return None

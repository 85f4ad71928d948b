"""One sentence, read against a game."""

from collections.abc import Iterator
from contextlib import suppress

from pgref.answers.game import Game
from pgref.findings import InputError, Problem, finding
from pgref.folding import normalise
from pgref.session.sentences.choosing import reading_of
from pgref.session.sentences.kinds.powering import settle_doubtful
from pgref.session.sentences.people import subject
from pgref.session.sentences.questions import question_about
from pgref.session.sentences.reading import (
    NotCovered,
    Reading,
    RulesQuestion,
    Unclear,
)
from pgref.session.sentences.roles import castings
from pgref.session.sentences.sentence import Doubt, Sentence
from pgref.session.sentences.supposing import supposing
from pgref.session.sentences.tagging import Tagged, tag

_LONGEST_SENTENCE = 500


def _tables_named(tagged: Tagged, game: Game) -> Iterator[str]:
    """The lines for the board and other tables that the game does not already have."""
    selection = game.position.rules.selection
    for board in tagged.boards[:1]:
        if board != selection.board or "board" in game.defaults:
            yield f"map: {board}"
    for choice in ("edition", "deck"):
        named = {word.value(choice) for word in tagged.looks.significant if word.has(choice)}
        if len(named) == 1 and (choice in game.defaults or named != {getattr(selection, choice)}):
            yield f"{choice}: {named.pop()}"
    variants = {word.value("variant") for word in tagged.looks.significant if word.has("variant")}
    yield from (f"variant: {variant}" for variant in variants.difference(selection.variants))


def _afresh(text: str, game: Game, speaker: str | None) -> Reading:
    tagged = tag(text, game)
    tables = tuple(_tables_named(tagged, game))
    try:
        game = supposing(game, tables)
        reading = reading_of(text, tagged.looks, game, speaker)
    except InputError as error:
        reading = question_about(error, text)
    is_ambiguous = len(tagged.boards) > 1 and not any(
        word.has("board") for word in tagged.looks.significant
    )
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
    reply = Sentence(text, tag(text, game).looks, game, speaker)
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
    looks = tag(text, game).looks
    said = Sentence(text, looks, game, None, "powers", next(castings(looks, "powers")))
    try:
        if len(said.all("figure")) == 1:
            settle_doubtful(said, subject(said))
    except Doubt as doubt:
        if doubt.unclear.question.kind == "plant-or-cities":
            return doubt.unclear._replace(sentence=text)
    return None

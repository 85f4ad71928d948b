"""A reading, answered by the same functions as the strict commands."""

from collections.abc import Sequence
from dataclasses import replace

from pgref.answers import ask as asking
from pgref.answers.answer import Answer, plain
from pgref.answers.ask import Asked, Remark, Supposed
from pgref.answers.game import Game
from pgref.engine.play import play
from pgref.findings import InputError, Missing, Refusal, finding
from pgref.folding import fold
from pgref.search.script import language_of
from pgref.session.commands import COMMANDS, run
from pgref.session.sentences.facts import fuel_text
from pgref.session.sentences.points import point_of
from pgref.session.sentences.questions import question_about
from pgref.session.sentences.reader import read_sentence
from pgref.session.sentences.reading import (
    NotCovered,
    Query,
    Reading,
    RulesQuestion,
    SpokenMove,
    Unclear,
)
from pgref.session.sentences.supposing import supposing
from pgref.session.subject import Subject, Voice
from pgref.tables import RuleSet
from pgref.wording.ask import question_text
from pgref.wording.words import Words

# Some texts use this word for a Step, and others for a phase.
_STAGE = "阶段"


def _as_typed(query: Query) -> str:
    """The strict command that gives the same answer."""
    if query.command not in COMMANDS:
        return " ".join(["status", *map(str, query.arguments.values())])
    flags = {
        parameter.name: parameter.flags[-1:] for parameter in COMMANDS[query.command].parameters
    }
    parts = (part for name, value in query.arguments.items() for part in (*flags[name], str(value)))
    return " ".join([query.command, *(f'"{part}"' if " " in part else part for part in parts)])


def _understood(reading: Reading) -> str:
    match reading:
        case Query():
            last: Sequence[str] = [_as_typed(reading)]
        case SpokenMove():
            last = reading.moves
        case _:
            last = ()
    return "\n".join((*reading.lines, *last))


def _judged(moves: Sequence[str], game: Game) -> Answer:
    """The first move that is refused, or else the first."""
    move, *later = moves
    verdict: Answer = run("judge", game, move=move)
    if not later or not verdict.ok:
        return verdict
    after = play(game.position, game.reader().read(move)).position
    following = _judged(later, game._replace(position=after))
    return verdict if following.ok else following


def _judged_as_spoken(spoken: SpokenMove, game: Game) -> Answer:
    try:
        return _judged(spoken.moves, game)
    except Missing as missing:
        if missing.finding.kind != "need-burn" or not spoken.asked:
            raise
        # Whichever fuel a hybrid burns, the ruling and the income are the same.
        burnt = plain(missing.finding.facts["token_options"][0])
        tokens = fuel_text({fuel: count for fuel, count in burnt.items() if count})
        return _judged([f"{spoken.moves[0]} burn {tokens}"], game)


def _whole_answer(reading: Query | SpokenMove, game: Game, language: str) -> Answer:
    if isinstance(reading, SpokenMove):
        return _judged_as_spoken(reading, game)
    if reading.command == "glance":
        from pgref.answers.glance import glance

        return glance(game, **reading.arguments)
    found: Answer = run(
        reading.command, Subject(held=game, voice=Voice((language,))), **reading.arguments
    )
    return found


def _calculated(reading: Query | SpokenMove, game: Game, language: str) -> Asked:
    whole, position = _whole_answer(reading, game, language), game.position
    if _STAGE in fold(reading.sentence) and f"step: {position.step}" in reading.lines:
        whole = replace(whole, notes=(*whole.notes, finding("stage-is-step", step=position.step)))
    labels = [line.partition(":")[0] for line in reading.lines]
    supposed = Supposed(position, labels) if labels else None
    return asking.calculated(
        whole, lambda found: point_of(found, reading.wanted, position), supposed
    )


def _question(unclear: Unclear, rules: RuleSet, language: str) -> Asked:
    text = question_text(unclear.question, Words(language, rules))
    return Asked(
        "ask", Remark(unclear.question), rules, read_as="unclear", pending=unclear, question=text
    )


def _answered(reading: Reading, game: Game, language: str) -> Asked:
    if isinstance(reading, NotCovered):
        return asking.not_covered(reading.reason, game.position.rules)
    game = supposing(game, reading.lines, apart=isinstance(reading, Query) and reading.apart)
    position = game.position
    if isinstance(reading, Unclear):
        return _question(reading, position.rules, language)
    if isinstance(reading, RulesQuestion):
        return asking.rulings(reading.text, game, reading.clause)
    return _calculated(reading, game, language)


def answer_reading(reading: Reading, game: Game, language: str | None = None) -> Asked:
    """In `language`, or else the asker's. A missing fact is a question, and never an error."""
    language = language or language_of(reading.sentence)
    try:
        found = _answered(reading, game, language)
    except Refusal as refusal:
        found = asking.refused(refusal, game.position.rules)
    except InputError as error:
        unclear = question_about(error, reading.sentence, reading.lines)
        found = _question(unclear, error.rules or game.position.rules, language)
    return replace(found, understood=_understood(reading), language=language)


def ask(
    text: str,
    game: Game,
    *,
    speaker: str | None = None,
    after: Unclear | None = None,
    language: str | None = None,
) -> Asked:
    return answer_reading(read_sentence(text, game, speaker, after), game, language)

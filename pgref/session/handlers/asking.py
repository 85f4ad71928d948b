"""The `ask` command."""

from pgref.answers import ask as asking
from pgref.answers.answer import Answer
from pgref.findings import InputError
from pgref.search.question import longest_question
from pgref.session.subject import Subject
from pgref.wording.catalogue import N_

_TOO_LONG = N_("That question is too long: keep it within {limit} characters.")


def ask(subject: Subject, sentence: str) -> Answer:
    if len(sentence) > longest_question():
        raise InputError("question-too-long", message=_TOO_LONG, limit=longest_question())
    voice = subject.voice
    return asking.ask(
        sentence,
        *subject.rules(),
        players=subject.players,
        step=subject.game().position.step if subject.has_position else subject.options.step,
        language=voice.languages[0] if voice.chosen else None,
        usual_language=voice.languages[0],
    )

"""The `ask` command."""

from pgref.answers.answer import Answer
from pgref.search.script import language_of
from pgref.session import sentences
from pgref.session.subject import Subject


def ask(subject: Subject, sentence: str) -> Answer:
    usual = subject.voice.languages[0]
    language = usual if subject.voice.chosen else language_of(sentence, usual)
    return sentences.ask(sentence, subject.game(), language=language)

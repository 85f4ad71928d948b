"""The `ask` command."""

from typing import Annotated

import typer

from pgref.answers import ask as asking
from pgref.answers.answer import Answer
from pgref.cli.request import LOOKUP, Request, command
from pgref.findings import InputError
from pgref.search.question import longest_question
from pgref.wording.catalogue import N_

_TOO_LONG = N_("That question is too long: keep it within {limit} characters.")


@command(N_("The rulings that answer a question in plain words."), *LOOKUP)
def ask(
    request: Request,
    words: Annotated[
        list[str],
        typer.Argument(help=N_("In English or Chinese. It needs no quotes."), metavar="QUESTION"),
    ],
) -> Answer:
    question, languages = " ".join(words), request.languages
    if len(question) > longest_question():
        raise InputError("question-too-long", message=_TOO_LONG, limit=longest_question())
    answer = asking.ask(
        question,
        *request.rules(),
        players=request.players,
        step=request.options.step,
        language=languages[0] if request.invocation.language_given else None,
        usual_language=next((tag for tag in languages if tag != "en"), "en"),
    )
    # A table that reads two languages keeps both.
    return answer._replace(language=None) if answer.language in languages else answer

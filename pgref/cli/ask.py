"""The `ask` command."""

from typing import Annotated

import typer

from pgref.answers import ask as asking
from pgref.answers.answer import Answer
from pgref.cli.request import LOOKUP, Request, command
from pgref.wording.catalogue import N_


@command(N_("The rulings that answer a question in plain words."), *LOOKUP)
def ask(
    request: Request,
    words: Annotated[
        list[str],
        typer.Argument(help=N_("In English or Chinese. It needs no quotes."), metavar="QUESTION"),
    ],
) -> Answer:
    languages = request.languages
    answer = asking.ask(
        " ".join(words),
        *request.rules(),
        players=request.players,
        step=request.options.step,
        language=languages[0] if request.invocation.language_given else None,
        usual_language=next((tag for tag in languages if tag != "en"), "en"),
    )
    # A table that reads two languages keeps both.
    return answer._replace(language=None) if answer.language in languages else answer

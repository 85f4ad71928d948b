"""What the shell says, and printing it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pgref.answers.answer import Answer, Data
from pgref.answers.game import Game, game_answer
from pgref.cli.app import report
from pgref.cli.request import Invocation
from pgref.cli.terminal import show, show_json
from pgref.findings import Finding, InputError, Problem
from pgref.notation.document import to_document
from pgref.wording.blocks import Block, Blocks, Line
from pgref.wording.catalogue import N_
from pgref.wording.render import footer
from pgref.wording.words import Words

_NOTED = N_("Noted.")


class ShellError(InputError):
    """Its `message` is in the shell's own catalogue."""


class Notice(NamedTuple):
    """An answer of the shell's own."""

    # Exactly what --json prints.
    data: Data
    # The answer in the language given.
    blocks: Callable[[str], Iterable[Block]] = lambda _: ()


Outcome = Answer | Notice | Problem | str


class Reply(NamedTuple):
    outcome: Outcome
    # The session's languages and format, unless the line gave its own.
    invocation: Invocation


def shell_words(language: str) -> Words:
    return Words(language, domain="shell")


def noted(
    game: Game,
    kind: str = "noted",
    message: str = _NOTED,
    remarks: Iterable[Finding] = (),
    **facts: object,
) -> Notice:
    """The table has changed. The footer echoes what was understood."""
    position, remarks = game.position, list(remarks)
    data = {"kind": kind, **facts, "remarks": [remark.kind for remark in remarks]}
    echo = game_answer("shell", game, data, zone=position.zone is not None).data

    def blocks(language: str) -> Blocks:
        words = shell_words(language)
        yield Line(words.say(message, **facts), "yes")
        yield from (Line(words.say(r.facts["message"]), indent=1) for r in remarks)
        yield from footer(echo, Words(language, position.rules))

    return Notice(echo | {"position": to_document(position)}, blocks)


def _report_own_error(error: ShellError, invocation: Invocation) -> int:
    kind, _, facts = error.finding
    for index, language in enumerate(invocation.languages):
        text = shell_words(language).say(facts["message"], **facts)
        worded = InputError(kind, message="{text}", text=text)
        worded.line = error.line
        alone = invocation._replace(languages=(language,), json=invocation.json and not index)
        status = report(worded, alone)
    return status


def print_reply(reply: Reply) -> int:
    """Print it, and give the exit status that it would have as a command."""
    outcome, invocation = reply
    if isinstance(outcome, ShellError):
        return _report_own_error(outcome, invocation)
    if isinstance(outcome, str) and invocation.json:
        outcome = Notice({"kind": "text", "text": outcome})
    if not isinstance(outcome, Notice):
        return report(outcome, invocation)
    if invocation.json:
        show_json(outcome.data)
    elif blocks := [b for language in invocation.languages for b in outcome.blocks(language)]:
        show(blocks)
    return 0

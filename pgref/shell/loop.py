"""Reading lines from a terminal or a pipe, and answering each."""

import sys
from collections.abc import Iterator

from pgref.cli.files import MAX_BYTES, decode
from pgref.cli.request import Invocation
from pgref.cli.terminal import show
from pgref.findings import Problem
from pgref.notation.choosing import Options
from pgref.shell.replies import Reply, ShellError, print_reply, shell_words
from pgref.shell.session import Session
from pgref.wording.blocks import Blocks, Line
from pgref.wording.catalogue import N_

_FAULT = N_("pgref failed on that line, through a fault of its own ({detail}).")


def _piped_lines() -> Iterator[bytes]:
    """Each as soon as it arrives. Of one that is over the limit, only enough to refuse it."""
    while sys.stdin and (line := sys.stdin.buffer.readline(MAX_BYTES + 1)):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_BYTES + 1)
        yield line


def _as_one_line(data: bytes) -> str:
    """Only a line feed ends a line of a pipe, so that each has exactly one reply."""
    return " ".join(decode(data, "stdin").splitlines())


def _greeting(session: Session, language: str) -> Blocks:
    words = shell_words(language)
    yield Line(words.say("Type a move, a command or a question; “help” shows examples."))
    if session.file is None:
        yield Line(words.say("Nothing is saved. To keep a game, use “pgref shell FILE”."), "note")
    elif session.read_only:
        yield Line(words.say("{file} is JSON, and is only read.", file=session.file.name), "note")
    else:
        yield Line(words.say("Each change is saved to {file}.", file=session.file.name), "note")
    if count := session.table.move_count:
        resumed = words.plural("Resumed after {count} move.", "Resumed after {count} moves.", count)
        yield Line(resumed, "note")


def _answer(session: Session, line: str | bytes) -> None:
    try:
        for reply in session.enter(line if isinstance(line, str) else _as_one_line(line)):
            print_reply(reply)
    except Problem as problem:
        print_reply(Reply(problem, session.invocation))
    except BrokenPipeError:
        raise
    except Exception as error:  # An unsaved game must outlive a fault of ours.
        fault = ShellError("internal-error", message=_FAULT, detail=repr(error)[:200])
        print_reply(Reply(fault, session.invocation))


def converse(file: str | None, options: Options, invocation: Invocation) -> int:
    """The exit status: 0 once the game has been opened, whatever its lines were."""
    try:
        session = Session(file, options, invocation)
    except Problem as problem:
        return print_reply(Reply(problem, invocation))
    lines: Iterator[str | bytes] = _piped_lines()
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from pgref.shell.prompt import typed_lines

        if not invocation.json:
            show(line for language in invocation.languages for line in _greeting(session, language))
        lines = typed_lines(session)
    for line in lines:
        _answer(session, line)
        if session.finished:
            break
    return 0

"""Reading lines from a terminal or a pipe, and answering each."""

import codecs
import sys
from collections.abc import Iterator
from typing import Any

from pgref.findings import InputError, Problem
from pgref.notation.options import Options
from pgref.session.replies import Reply
from pgref.session.sentences import ask
from pgref.session.subject import Voice
from pgref.shell.session import Session
from pgref.terminal.files import MAX_BYTES, encoding_of
from pgref.terminal.output import OutputError, print_reply, show
from pgref.wording.blocks import Blocks, Line
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_FAULT = N_("pgref failed on that line, through a fault of its own ({detail}).")
_SAMPLES = ("can I skip a city", "does Al pay 12 for Essen")
_UNDECODED = "\ufffd"


def _piped_lines() -> Iterator[str]:
    """Each as soon as it arrives. The first bytes that are not ASCII settle the encoding."""
    stream: Any = sys.stdin and sys.stdin.buffer
    decoder, rest = None, ""
    while stream and (chunk := stream.read1(MAX_BYTES)):
        if decoder is None and not chunk.isascii():
            decoder = codecs.getincrementaldecoder(encoding_of(chunk) or "utf-8")("replace")
        *lines, rest = (rest + (decoder.decode(chunk) if decoder else chunk.decode())).split("\n")
        # Of a line that is over the limit, only enough to refuse it.
        rest = rest[: MAX_BYTES + 1]
        yield from lines
    yield rest + (decoder.decode(b"", final=True) if decoder else "")


def _greeting(session: Session, words: Words) -> Blocks:
    yield Line(words.say("Type a move, a command or a question; “help” shows examples."))
    if session.file is None:
        yield Line(words.say("Nothing is saved. To keep a game, use “pgref shell FILE”."), "note")
    elif session.file.is_json:
        yield Line(words.say("{file} is JSON, and is only read.", file=session.file.name), "note")
    else:
        yield Line(words.say("Each change is saved to {file}.", file=session.file.name), "note")
    if count := session.kept.move_count:
        resumed = words.plural("Resumed after {count} move.", "Resumed after {count} moves.", count)
        yield Line(resumed, "note")


def _warnings(session: Session) -> Blocks:
    if (file := session.file) and file.backup:
        message = N_(
            "The encoding of {file} was guessed, so check the names. A change keeps the original as {copy}."
        )
        for language in session.voice.languages:
            yield Line(Words(language).say(message, file=file.name, copy=file.backup))
    yield from session.opening.blocks() if session.opening else ()


def _answer(session: Session, line: str) -> list[Reply]:
    if _UNDECODED in line:
        return [Reply(InputError("not-text", file="stdin"), session.voice)]
    return session.enter(line)


def converse(file: str | None, options: Options, voice: Voice) -> int:
    """The exit status: 0 once the game has been opened, whatever its lines were."""
    try:
        session = Session(file, options, voice)
    except Problem as problem:
        return print_reply(Reply(problem, voice))
    # Only a line feed ends a line of a pipe, so that each has exactly one reply.
    lines: Iterator[str] = (" ".join(line.splitlines()) for line in _piped_lines())
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from pgref.shell.prompt import typed_lines

        if not voice.json:
            show(line for tag in session.voice.languages for line in _greeting(session, Words(tag)))
        lines = typed_lines(session)
        # The reader loads its words while the greeting is being read, not on the first question.
        for sample in _SAMPLES:
            ask(sample, session.kept.game)
    show(_warnings(session), sys.stderr if voice.json else sys.stdout)
    for line in lines:
        try:
            for reply in _answer(session, line):
                print_reply(reply)
        except OutputError:
            raise
        except Exception as error:  # An unsaved game must outlive a fault of ours.
            fault = InputError("internal-error", message=_FAULT, detail=repr(error)[:200])
            print_reply(Reply(fault, session.voice))
        if session.finished:
            break
    return 0

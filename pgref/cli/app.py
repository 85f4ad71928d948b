"""The `pgref` command: typer parses the arguments, and the session answers."""

import gc
import locale
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from io import StringIO

from pgref.cli.parser import parse_arguments
from pgref.findings import InputError, Problem
from pgref.languages import match_language, parse_languages
from pgref.session.arguments import Call, as_sentence, bind, looks_like_path, table_option, voice_of
from pgref.session.commands import Command, run
from pgref.session.replies import Reply
from pgref.session.subject import Subject, Voice
from pgref.terminal.files import LocalFiles, file_error
from pgref.terminal.output import OutputError, print_reply, write
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_PASTE_HINT = N_("Paste the position, then press Ctrl-D on a new line (Windows: Ctrl-Z, Enter).")
_FILES = LocalFiles()


def _voice(arguments: Sequence[str]) -> Voice:
    """--lang, then PGREF_LANG, then the script of any Chinese typed, then the system's language."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    tag = next(filter(None, map(os.environ.get, names)), None) or locale.setlocale(locale.LC_CTYPE)
    voice = voice_of(arguments, Voice((match_language(tag) or "en",)))
    if not voice.chosen and (usual := os.environ.get("PGREF_LANG")):
        return voice._replace(languages=parse_languages(usual), chosen=True)
    return voice.answering(" ".join(word for word in arguments if not looks_like_path(word)))


def _with_position(command: Command, subject: Subject) -> Subject:
    """With no FILE and no --with: the file named by PGREF_GAME, or else standard input."""
    if command.needs == "tables" or subject.has_position:
        return subject
    if name := os.environ.get("PGREF_GAME"):
        return subject._replace(text=_FILES.read(name))
    if command.needs != "game":
        return subject
    if sys.stdin and sys.stdin.isatty():
        write(Words(subject.voice.languages[0]).say(_PASTE_HINT), sys.stderr)
    if not (text := _FILES.read("-")).strip():
        raise InputError("no-position")
    return subject._replace(text=text)


def _answer(call: Call, voice: Voice) -> int:
    command, subject = call.command, Subject(voice=voice, files=_FILES)
    subject = subject.with_options(
        default_board=table_option(os.environ.get("PGREF_MAP"), subject),
        default_edition=os.environ.get("PGREF_EDITION") or None,
    )
    try:
        subject, arguments = bind(call, subject)
        if not command.function:
            gc.enable()  # These keep running.
            module, function = command.name.split()[0], command.name.split()[-1]
            return (
                getattr(import_module(f"pgref.cli.{module}"), function)(subject, **arguments) or 0
            )
        subject = _with_position(command, subject)
        if subject.text and voice.languages == ("en",):
            voice = voice.answering(re.sub("[#＃].*", "", subject.text))
        result = run(command.name, subject._replace(voice=voice), **arguments)
    except Problem as problem:
        sentence = as_sentence(call, problem)
        return _answer(sentence, voice) if sentence else print_reply(Reply(problem, voice))
    if isinstance(result, str):
        write(result.rstrip("\n"), is_file=True)
        return 0
    return print_reply(Reply(result, voice))


def _run(arguments: Sequence[str]) -> int:
    voice = Voice(json="--json" in arguments)
    try:
        voice = _voice(arguments)
        call = parse_arguments(arguments, voice)
    except Problem as problem:
        return print_reply(Reply(problem, voice))
    return _answer(call, voice) if call else 0


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    sys.stdout = sys.stdout or StringIO()  # It is None if it was closed.
    try:
        return _run(arguments)
    except OutputError as error:
        # Python would fail again when it flushes standard output on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error.cause, BrokenPipeError):
            return 0
        with suppress(OutputError, Problem):
            failure = file_error("cannot-write", "stdout", error.cause)
            print_reply(Reply(failure, _voice(arguments)._replace(json=False)))
        return 2

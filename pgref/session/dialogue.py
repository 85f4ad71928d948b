"""What a typed line comes to. The strict notation is tried first, then the reader of sentences."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pgref.answers.answer import Answer
from pgref.engine import moves as m
from pgref.findings import InputError, Missing
from pgref.folding import normalise
from pgref.notation.lines import clean_line, without_fences
from pgref.notation.options import Options
from pgref.notation.scanner import Scanner
from pgref.notation.titles import without_chat_prefix
from pgref.notation.vocabulary import lexicon
from pgref.session import strict
from pgref.session.arguments import Call, as_sentence, bind, has_options, parse
from pgref.session.commands import run
from pgref.session.edits import Clerk
from pgref.session.help import command_help
from pgref.session.kept import KeptGame
from pgref.session.loading import pasted, settings_of
from pgref.session.record_text import comment_of, statements_of
from pgref.session.replies import Message, Outcome, as_message, confirmation, page
from pgref.session.subject import Files, Subject, Voice
from pgref.wording.catalogue import N_

NOTED = confirmation("noted", N_("Noted."))
_MOST_TERSE_WORDS = 3
_BOX = ("default_board", "default_edition", "own_boards")
IGNORED = Message("ignored", {})
_NOT_HERE = N_("Run “pgref {word}” outside the shell.")


class Effect(NamedTuple):
    outcome: Outcome
    # The game that it leaves, if that is another.
    kept: KeptGame | None = None
    # The line in full.
    line: str = ""
    is_play: bool = False
    # A legal move that was only judged.
    move: str | None = None


class Dialogue(NamedTuple):
    kept: KeptGame
    clerk: Clerk
    voice: Voice
    files: Files | None = None
    # Who a move with no name belongs to, in place of the player to act.
    player: str | None = None
    # False where a move is only to be judged.
    plays: bool = True
    takes_sentences: bool = True

    def subject(self, options: Options | None = None) -> Subject:
        kept = self.kept
        box = {name: getattr(kept.options, name) for name in _BOX}
        record = kept.record and kept.record.text
        return Subject(
            record, (options or Options())._replace(**box), kept.game, self.voice, self.files
        )

    def answer(self, line: str) -> Effect:
        """Raises `Problem`."""
        if (text := without_chat_prefix(cleaned := clean_line(without_fences(line)))) != cleaned:
            line = text
        if not text:
            return Effect(IGNORED)
        command, asked = strict.read_command(line, self.kept), strict.is_asked(text)
        if command and (not command.words or has_options(command.words) or not command.typed_name):
            return self._command(command)
        readings: list[Callable[[], Effect | None]]
        if asked:
            readings = [lambda: self._move(text, asked=True)]
        else:
            draws_first = command is None and strict.acting(self.kept)[0] == "draw"
            readings = [
                lambda: self._short_move(line, text) if draws_first else None,
                lambda: self._position_line(line, text),
                lambda: self._move(text + comment_of(line)),
                lambda: None if command or draws_first else self._short_move(line, text),
            ]
        slips: list[InputError] = []
        for reading in readings:
            try:
                if effect := reading():
                    return effect
            except Missing:
                raise
            except InputError as error:
                slips.append(error)
        if command and ":" not in text:
            return self._command(command)
        strict.refuse_misspelt_command(text, self.kept)
        if slips and (not self.takes_sentences or (not asked and self._is_meant_strictly(text))):
            raise slips[0]
        return Effect(run("ask", self.subject(), sentence=text))

    def _is_meant_strictly(self, text: str) -> bool:
        """It starts as a move does, has a key, or is just a few words around a figure or a city."""
        scanner, reader = Scanner(text), self.kept.game.reader()
        starts = (reader.roster.lexicon, lexicon("command", "draw", "force"))
        has_data = re.search("[0-9]", text) or scanner.holds(reader.values.cities)
        is_terse = text.isascii() and len(text.split()) <= _MOST_TERSE_WORDS and bool(has_data)
        return any(map(scanner.sees, starts)) or ":" in text or is_terse

    def _position_line(self, line: str, text: str) -> Effect | None:
        if (stated := strict.position_line(line, self.kept, self.clerk)) is None:
            return None
        first = statements_of(stated)[0]
        kept = self.clerk.state(self.kept, stated)
        if first.key == "moves" and first.value:
            return self._replace(kept=kept)._move(first.value)
        return Effect(NOTED, kept, text)

    def _short_move(self, line: str, text: str) -> Effect | None:
        # Cleaning takes a sign for a bullet, and “+5” is no bid of 5.
        is_signed = normalise(line).lstrip().startswith(("+", "-"))
        if is_signed or self.player not in (None, strict.acting(self.kept)[1]):
            return None
        if (full := strict.with_verb(text, self.kept, self.clerk)) is None:
            return None
        try:
            typed = strict.read_move(full + comment_of(line), self.kept, self.clerk)
        except InputError:
            return None
        return self.move(typed)

    def _move(self, text: str, *, asked: bool = False) -> Effect:
        full = strict.with_name(text, self.kept, self.player)
        typed = strict.read_move(full, self.kept, self.clerk, asked=asked)
        return self._replace(plays=self.plays and not asked).move(typed)

    def move(self, typed: strict.TypedMove) -> Effect:
        kept, move, line = typed
        is_play = not isinstance(move, m.Correct)
        # What is only judged is not saved, so needs nothing that an audit would.
        clerk = self.clerk if self.plays else self.clerk._replace(auditable=False)
        played, verdict = clerk.play(kept, move, line)
        written = self.clerk.written(kept, move)
        if verdict.ok and self.plays:
            return Effect(verdict, played, clean_line(line) or written, is_play)
        return Effect(verdict, is_play=self.plays, move=written if verdict.ok else None)

    def _command(self, typed: strict.CommandLine) -> Effect:
        command = typed.command
        if command.where == "command-line":
            raise InputError("not-in-shell", message=_NOT_HERE, word=command.name)
        if "--help" in typed.words:
            return Effect(page("text", partial(command_help, command)))
        call = parse(command, typed.words)
        try:
            return self._call(call)
        except InputError as error:
            if sentence := as_sentence(call, error, at_prompt=True):
                return self._call(sentence)
            raise

    def _call(self, call: Call) -> Effect:
        subject, arguments = bind(call, self.subject())
        settings = settings_of(self.kept) if call.command.name == "new" else None
        if settings is not None:
            own = {
                name: getattr(self.kept.options, name) for name in ("board", "deck", "house_rules")
            }
            own = {name: table for name, table in own.items() if not getattr(subject.options, name)}
            lines = (*settings, *subject.options.lines)
            subject = subject._replace(held=None).with_options(**own, lines=lines)
        result = run(call.command.name, subject, **arguments)
        if isinstance(result, str):
            return Effect(as_message("text", result))
        if settings is not None and isinstance(result, Answer):
            return Effect(result, pasted(self.kept, result.data["record"]), "new", is_play=True)
        return Effect(result)

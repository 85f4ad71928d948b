"""What a typed line comes to. The strict notation is tried first, then the reader of sentences."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

from pgref.answers.answer import Answer
from pgref.engine import moves as m
from pgref.findings import InputError, Missing
from pgref.folding import normalise
from pgref.notation.lines import clean_line, without_fences
from pgref.notation.options import Options
from pgref.notation.statements import names_fuel
from pgref.notation.titles import Title, title_alone, without_chat_prefix
from pgref.session import sentences, strict
from pgref.session.arguments import Call, as_sentence, bind, has_options, parse
from pgref.session.commands import run
from pgref.session.edits import Clerk
from pgref.session.help import command_help
from pgref.session.kept import KeptGame
from pgref.session.loading import pasted, settings_of
from pgref.session.record_text import as_line, comment_of, statements_of
from pgref.session.replies import Message, Outcome, as_message, confirmation, page
from pgref.session.sentences import Query, Reading, SpokenMove, Unclear
from pgref.session.subject import Files, Subject, Voice
from pgref.wording.blocks import Blocks, Line
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

NOTED = confirmation("noted", N_("Noted."))
IGNORED = Message("ignored", {})
_DEALT = N_("A new game is set up: {board}, {edition}.")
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
    # The rules were applied to the change, as they are not to a house placed by hand.
    is_judged: bool = False


def dealing(kept: KeptGame, line: str = "") -> Effect:
    """The tables are named now, so that no move need name them."""
    rules = kept.position.rules
    tables = {"board": rules.board.id, "edition": rules.edition}

    def worded(words: Words) -> Blocks:
        yield Line(Words(words.language, rules).say(_DEALT, **tables), "yes")

    return Effect(Message("noted", {}, worded), kept, line, is_play=True)


def _says_something(reading: Reading) -> bool:
    if isinstance(reading, Unclear):
        return reading.question.kind not in ("not-understood", "unexplained")
    return isinstance(reading, Query | SpokenMove)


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
    # The question that the line may be the answer to.
    pending: Unclear | None = None

    def subject(self, options: Options | None = None) -> Subject:
        kept, record = self.kept, self.kept.record
        options = (options or Options())._replace(
            default_board=kept.options.default_board,
            default_edition=kept.options.default_edition,
            own_boards=kept.options.own_boards,
        )
        return Subject(record and record.text, options, kept.game, self.voice, self.files)

    def answer(self, line: str) -> Effect:
        """Raises `Problem`."""
        if (text := without_chat_prefix(cleaned := clean_line(without_fences(line)))) != cleaned:
            line = text
        if not text:
            return Effect(IGNORED)
        command, asked = strict.read_command(line, self.kept), strict.is_asked(text)
        # A word that is asked for may be a command's name too: "plant".
        pending = (
            None if asked or (command and self.pending and self.pending.line) else self.pending
        )
        if pending and (reply := self._reply(text, pending)):
            return reply
        if command and (not command.words or has_options(command.words) or not command.typed_name):
            return self._command(command)
        slips: list[InputError] = []
        for reading in self._strict_readings(line, text, may_be_short=command is None):
            try:
                if effect := reading():
                    return effect
            except InputError as error:
                # The reader of sentences asks for what a question lacks.
                if isinstance(error, Missing) and not asked:
                    raise
                slips.append(error)
        if command and ":" not in text:
            return self._command(command)
        strict.refuse_misspelt_command(text, self.kept)
        if not asked and (title := title_alone(text, with_data=True)) and self._is_heading(title):
            return self.titled(title)
        return self._sentence(text, None if asked else next(iter(slips), None))

    def titled(self, title: Title) -> Effect:
        """The data in it, such as "round 3", is kept."""
        if not title.statements:
            return Effect(IGNORED)
        kept = reduce(self.clerk.state, map(as_line, title.statements), self.kept)
        return Effect(NOTED, kept, title.line.text)

    def _is_heading(self, title: Title) -> bool:
        """On a line of its own, "what happens tonight, step 3" is a question."""
        if not title.prose:
            return True
        answer = sentences.answer_reading(self._read(title.line.text), self.kept.game)
        return answer.read_as == "not-covered"

    # The strict notation

    def _strict_readings(
        self, line: str, text: str, *, may_be_short: bool
    ) -> list[Callable[[], Effect | None]]:
        if strict.is_asked(text):
            return [partial(self._move, text, asked=True)]
        full: list[Callable[[], Effect | None]]
        full = [partial(self._position_line, line), partial(self._move, text + comment_of(line))]
        # Cleaning takes a sign for a bullet, and "+5" is no bid of 5.
        if not may_be_short or normalise(line).lstrip().startswith(("+", "-")):
            return full
        short = partial(self._short_move, text, comment_of(line))
        # Where a card is due, "step 3" is that card.
        return [short, *full] if strict.acting(self.kept)[0] == "draw" else [*full, short]

    def _position_line(self, line: str) -> Effect | None:
        if cash := strict.cash_line(clean_line(line), self.kept, self.clerk):
            # In the header of a new game, a player's line would take the set-up away.
            kept = self.clerk.opened(self.kept) if self.kept.dealt else self.kept
            return Effect(NOTED, self.clerk.state(kept, cash + comment_of(line)), clean_line(line))
        if self.takes_sentences and names_fuel(statements_of(line)[0].head):
            # Typed alone, "coal: 6" can go on from no player's line.
            line = f"{self.clerk.word('key', 'stock')}: {line}"
        if (stated := strict.position_line(line, self.kept)) is None:
            return None
        first, kept = statements_of(stated)[0], self.clerk.state(self.kept, stated)
        if first.key == "moves" and first.value:
            return self._replace(kept=kept)._move(first.value)
        if kept.dealt and not self.kept.dealt:
            return dealing(kept, clean_line(line))
        return Effect(NOTED, kept, clean_line(line))

    def _short_move(self, text: str, comment: str) -> Effect | None:
        task, to_act = strict.acting(self.kept)
        name, text = strict.after_name(text, self.kept)
        full = strict.with_verb(text, name, self.kept, self.clerk)
        if full is None or (name is None and self.player not in (None, to_act)):
            return None
        try:
            strict.read_move(full, self.kept, self.clerk)
        except InputError:
            # "all", or a number of cities.
            reading = self._read(full) if task == "power" and " " not in text else None
            return self._spoken(reading) if reading and isinstance(reading, SpokenMove) else None
        return self._move(full + comment)

    def _move(self, text: str, *, asked: bool = False) -> Effect:
        full = strict.with_name(text, self.kept, self.player)
        typed = strict.read_move(full, self.kept, self.clerk, asked=asked)
        if self.takes_sentences and (other := self._as_cities_powered(typed)):
            return self._spoken(other)
        return self._replace(plays=self.plays and not asked).move(typed)

    def _as_cities_powered(self, typed: strict.TypedMove) -> Reading | None:
        """In a record, "Bob powers 4" fires plant 4. Typed live, it may count his cities."""
        move, text = typed.move, clean_line(typed.line)
        if not isinstance(move, m.Power) or len(move.plants) != 1 or move.burn or move.claim:
            return None
        if move.plants[0] in (typed.kept.position.player(move.player).plants or move.plants):
            return sentences.doubtful_power(text, typed.kept.game)
        return reading if isinstance(reading := self._read(text), SpokenMove) else None

    def move(self, typed: strict.TypedMove) -> Effect:
        kept, move, line = typed
        # What is only judged is not saved, so needs nothing that an audit would.
        clerk = self.clerk if self.plays else self.clerk._replace(auditable=False)
        played, verdict = clerk.play(kept, move, line)
        written = clerk.written(kept, move) or None if verdict.ok else None
        if not (verdict.ok and self.plays):
            return Effect(verdict, is_play=self.plays, move=written)
        line = clean_line(line) or written or ""
        is_judged = not isinstance(move, m.Correct | m.Mark | m.Force)
        return Effect(verdict, played, line, not isinstance(move, m.Correct), is_judged=is_judged)

    def moves(self, lines: Sequence[str]) -> Effect:
        """In the strict notation. All are played, or none."""
        first, *rest = lines
        typed = strict.read_move(first, self.kept, self.clerk)
        effect = self._replace(plays=self.plays or bool(rest)).move(typed)
        if not (rest and effect.kept):
            return effect
        last = self._replace(kept=effect.kept).moves(rest)
        move = last.move and "\n".join(lines)
        # One verdict cannot tell of them all, so the changes are listed.
        return last._replace(line="; ".join(lines), is_play=False, move=move)

    # Sentences

    def _read(self, text: str, after: Unclear | None = None) -> Reading:
        return sentences.read_sentence(text, self.kept.game, self.player, after)

    def _sentence(self, text: str, slip: InputError | None = None) -> Effect:
        """`slip` is what the strict notation found wrong with it."""
        if slip and (not self.takes_sentences or strict.is_past_mending(slip, text)):
            raise slip
        reading = self._read(text)
        is_vague = not _says_something(reading) or (":" in text and isinstance(reading, Unclear))
        if slip and is_vague and strict.is_meant_strictly(text, self.kept):
            raise slip
        return self._spoken(reading)

    def _spoken(self, reading: Reading) -> Effect:
        if isinstance(reading, SpokenMove) and not reading.asked:
            with suppress(Missing):  # The answer below asks for it.
                played, seated = self.moves(reading.moves), len(self.kept.position.players)
                if played.kept is None or len(played.kept.position.players) == seated:
                    return played
        answer = sentences.answer_reading(reading, self.kept.game, self.voice.languages[0])
        if isinstance(reading, SpokenMove) and answer.verdict.legal and not reading.lines:
            return Effect(answer, move="\n".join(reading.moves))
        return Effect(answer)

    def _reply(self, text: str, question: Unclear) -> Effect | None:
        """A fact about the table is kept, so that it is not asked for again."""
        if question.line is None or question.lines:
            reading = self._read(text, question)
            return None if reading == self._read(text) else self._spoken(reading)
        line = text if ":" in text else question.line.replace("{}", text)
        try:
            if strict.position_line(line, self.kept) != line:
                return None
            kept = self.clerk.state(self.kept, line)
        except InputError:
            return None
        newcomers = len(kept.position.players) > len(self.kept.position.players)
        if newcomers and not re.search("[,:]", text):
            return None  # Any few words would pass for the players' names.
        effect = self._replace(kept=kept, pending=None).answer(question.sentence)
        if ":" in text and getattr(effect.outcome, "pending", None) == question:
            return None
        return effect._replace(kept=effect.kept or kept, line=effect.line or line, is_play=False)

    # Commands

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
            if not (sentence := as_sentence(call, error, at_prompt=True)):
                raise
        may_be_move = command.name == "power" and not call.values  # "power all"
        return self._sentence(" ".join(sentence.words)) if may_be_move else self._call(sentence)

    def _call(self, call: Call) -> Effect:
        subject, arguments = bind(call, self.subject())
        settings = settings_of(self.kept) if call.command.name == "new" else None
        if settings is not None:
            lines = (*settings, *subject.options.lines)
            subject = subject.with_own_tables().with_options(lines=lines)._replace(held=None)
        result = run(call.command.name, subject, **arguments)
        if isinstance(result, str):
            return Effect(as_message("text", result))
        if settings is not None and isinstance(result, Answer):
            return Effect(result, pasted(self.kept, result.data["record"]), "new", is_play=True)
        return Effect(result)

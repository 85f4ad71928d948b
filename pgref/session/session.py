"""A conversation about one game. It needs no terminal and no files, and prints nothing."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from pgref.answers.game import Game
from pgref.engine import moves as m
from pgref.engine.play import play
from pgref.engine.position import Position
from pgref.findings import Finding, InputError, Problem, finding
from pgref.notation.document import to_document
from pgref.notation.lines import MAX_JSON_BYTES, clean_line, require_size
from pgref.notation.options import Options
from pgref.session import loading, seating, setting_up, strict
from pgref.session.arguments import voice_of
from pgref.session.changes import Edit
from pgref.session.commands import at_prompt, run
from pgref.session.dialogue import IGNORED, NOTED, Dialogue, Effect, dealing
from pgref.session.edits import Clerk
from pgref.session.help import prompt_help
from pgref.session.history import History
from pgref.session.kept import KeptGame
from pgref.session.pasting import paste
from pgref.session.record_text import RecordText, is_json, statements_of
from pgref.session.reminders import Reminders
from pgref.session.replies import Message, Reply, as_message, confirmation, page
from pgref.session.sentences import Unclear
from pgref.session.subject import Files, Voice
from pgref.wording.catalogue import N_

_PASTED = confirmation("pasted", N_("The pasted game is on the table."))
_OPTIONS_APPLIED = confirmation(
    "noted", N_("The options change this game. “undo” takes that back; the next change saves it.")
)
_HIDDEN_LOST = N_(
    "A record holds what the players can see, so the cards in the deck are not tracked."
)
_HAS_MOVES = N_(
    "That is a whole game, and would replace the moves saved here. Open a new file for it."
)


class Session:
    """Every action gives a `Reply`, and one that fails changes nothing.

    Only opening raises `Problem`. `save` is given the record before each change is kept, and may
    refuse it by raising one.
    """

    def __init__(
        self,
        text: str = "",
        options: Options | None = None,
        voice: Voice | None = None,
        *,
        save: Callable[[str], None] | None = None,
        files: Files | None = None,
    ) -> None:
        self.voice = self._usual_voice = voice or Voice()
        self.finished = False
        # The question that the next line may answer.
        self.pending: Unclear | None = None
        self._save, self._files = save, files
        self._history, self._reminders = History(), Reminders()
        as_found, self.kept = loading.opened(text, options or Options(), self._clerk)
        # What the options changed in the game that was opened, for the front to tell.
        self.opening: Reply | None = None
        edit = Edit(as_found.position, self.position)
        if text.strip() and self.kept.record != as_found.record:
            self._history.add(as_found, "")
        if text.strip() and any(change.old for change in edit.changes("en")):
            self.opening = Reply(_OPTIONS_APPLIED, self.voice, edit)
        elif (record := self.kept.record) and record != RecordText.of(text):
            self._keep(self.kept)

    @property
    def game(self) -> Game:
        return self.kept.game

    @property
    def position(self) -> Position:
        return self.kept.position

    @property
    def text(self) -> str:
        """The whole game: its record, or else its position, as JSON if text would lose anything."""
        return self.kept.text(self.voice.languages[0])

    @property
    def can_undo(self) -> bool:
        return bool(self._history.earlier or (self.kept.record and self.kept.move_count))

    @property
    def can_redo(self) -> bool:
        return bool(self._history.later)

    # Typed lines

    def enter(self, text: str, player: str | None = None, *, play: bool = True) -> list[Reply]:
        """Answer one line, or a paste of several. A blank line has no reply; any other has one.

        `player` makes a move that names nobody. Unless `play`, a move is only judged.
        """
        lines = [line for line in text.splitlines() if line.strip()]
        try:
            require_size(text, MAX_JSON_BYTES)
            if len(lines) <= 1 and not is_json(text):
                return [self._line(line, player, plays=play) for line in lines]
            if loading.is_whole_game(text):
                return [self.load(text)]
            replies, effect = paste(self._dialogue, text)
            self._commit(effect)
        except Problem as problem:
            return [self._failure(problem, self.voice)]
        return replies

    def _line(self, line: str, player: str | None, *, plays: bool) -> Reply:
        self._follow_language(text := clean_line(line))
        voice, pending, self.pending = voice_of(text.split(), self.voice), self.pending, None
        match strict.session_command(line, self.kept):
            case "undo":
                return self.undo()._replace(voice=voice)
            case "redo":
                return self.redo()._replace(voice=voice)
            case "history":
                return self._reply(lambda: Effect(self._history.listed(self.kept)), voice)
            case "help":
                names = [command.name for command in at_prompt()]
                return Reply(page("help", prompt_help, commands=names), voice)
            case "quit":
                self.finished = True
                return Reply(Message("quit", {}), voice)
        dialogue = self._dialogue._replace(voice=voice, player=player, plays=plays, pending=pending)
        reply = self._reply(lambda: dialogue.answer(line), voice)
        self.pending = getattr(reply.outcome, "pending", None)
        return self._reminders.added_to(reply, text, self.kept) if plays else reply

    def _follow_language(self, text: str) -> None:
        """Names and figures leave the language as it was."""
        for player in self.position.players:
            text = text.replace(player.name, "")
        if any(map(str.isalpha, text)):
            in_chinese = any(character >= "\u3400" for character in text)
            self.voice = self.voice.answering(text) if in_chinese else self._usual_voice

    # Questions

    def query(self, name: str, options: Options | None = None, /, **arguments: Any) -> Reply:
        """Run a command. It changes nothing."""

        def answered() -> Effect:
            result = run(name, self._dialogue.subject(options), **arguments)
            return Effect(as_message("text", result) if isinstance(result, str) else result)

        return self._reply(answered)

    def judge(self, move: m.Move | str) -> Reply:
        return self._reply(lambda: self._moved(move, plays=False))

    # Moves and edits

    def play(self, move: m.Move | str) -> Reply:
        if isinstance(move, m.Correct):
            return self.set(move.player, **move.fields)
        return self._reply(lambda: self._moved(move, plays=True))

    def place(self, player: str, city: str) -> Reply:
        return self.play(m.Mark(player, placed=(city,)))

    def lift(self, player: str, city: str) -> Reply:
        return self.play(m.Mark(player, lifted=(city,)))

    def state(self, line: str) -> Reply:
        """One line of a position, in the strict notation."""
        if not statements_of(line):
            return Reply(IGNORED, self.voice)
        return self._reply(lambda: Effect(NOTED, self._clerk.state(self.kept, line), line))

    def edit(self, change: Callable[[Position], Position]) -> Reply:
        """Any change to the position, as one step to undo."""
        return self._reply(lambda: Effect(NOTED, self.kept.edited(change(self.position))))

    def set(self, player: str | None = None, /, **fields: Any) -> Reply:
        """Fields of the position, or of a player, as a `Correct` move has them."""
        return self.edit(lambda position: play(position, m.Correct(player, fields)).position)

    def unset(self, *fields: str, player: str | None = None) -> Reply:
        """Make them unknown again."""
        return self.set(player, **dict.fromkeys(fields))

    def add_player(self, name: str | None = None) -> Reply:
        return self.edit(lambda position: seating.with_newcomer(position, name))

    def remove_player(self, name: str) -> Reply:
        return self.edit(lambda position: seating.without_player(position, name))

    def rename_player(self, old: str, new: str) -> Reply:
        return self.edit(lambda position: seating.renamed(position, old, new))

    def set_player_count(self, count: int | None) -> Reply:
        return self.edit(lambda position: seating.with_count(position, count))

    # Whole games

    def choose(self, *, regions: Iterable[str] | None = None, **tables: Any) -> Reply:
        """The `board`, `edition`, `deck` or `variants`, and the regions in play.

        Another board clears the houses and keeps the players.
        """
        return self._reply(lambda: Effect(NOTED, setting_up.chosen(self.kept, tables, regions)))

    def new_game(
        self,
        players: Sequence[str],
        order: Sequence[str] | None = None,
        market: str | None = None,
        regions: Iterable[str] | None = None,
    ) -> Reply:
        """Deal a game under the same tables and, unless `regions` are given, in the same zone."""
        deal = partial(setting_up.dealt, self.kept, players, order, market, regions)
        return self._reply(lambda: dealing(deal()))

    def load(self, text: str, *, format1: bool = False) -> Reply:
        """A position, a record, JSON or an export, in place of the game."""

        def loaded() -> Effect:
            if self._save and self.kept.move_count:
                raise InputError("would-replace-moves", message=_HAS_MOVES)
            first = clean_line("".join(text.strip().splitlines()[:1])[:40])
            return Effect(_PASTED, loading.pasted(self.kept, text, format1=format1), f"{first} …")

        return self._reply(loaded, counts_lines=True)

    # History

    def undo(self) -> Reply:
        return self._travel(self._history.undo)

    def redo(self) -> Reply:
        return self._travel(self._history.redo)

    def saved_history(self) -> dict[str, Any]:
        """The game and its latest changes, as plain JSON for `restore`."""
        return self._history.saved(self.kept)

    def restore(self, saved: dict[str, Any]) -> Reply:
        def restored() -> Effect:
            self.kept = self._history.restore(saved, self.kept.options)
            return Effect(Message("restored", {}))

        return self._reply(restored)

    def _travel(self, way: Callable[[KeptGame, Callable[[KeptGame], None]], Message]) -> Reply:
        before = self.position
        reply = self._reply(lambda: Effect(way(self.kept, self._keep)))
        edit = Edit(before, self.position, is_travel=self.kept.tracks_turns)
        return reply._replace(edit=edit) if reply.ok else reply

    # What every action goes through

    @property
    def _clerk(self) -> Clerk:
        return Clerk(self.voice.languages[0], auditable=self._save is not None)

    @property
    def _dialogue(self) -> Dialogue:
        return Dialogue(self.kept, self._clerk, self.voice, self._files)

    def _moved(self, move: m.Move | str, *, plays: bool) -> Effect:
        dialogue = self._dialogue._replace(plays=plays)
        if isinstance(move, str):
            return dialogue.moves(move.splitlines() or [""])
        return dialogue.move(strict.TypedMove(self.kept, move, ""))

    def _reply(
        self,
        action: Callable[[], Effect],
        voice: Voice | None = None,
        *,
        counts_lines: bool = False,
    ) -> Reply:
        voice = voice or self.voice
        try:
            effect = action()
            return Reply(effect.outcome, voice, self._commit(effect), effect.move, effect.is_play)
        except Problem as problem:
            if not counts_lines:
                problem.line = None  # It would be a line of a record that is not kept.
            return self._failure(problem, voice)

    def _failure(self, problem: Problem, voice: Voice) -> Reply:
        problem.rules = problem.rules or self.position.rules
        return Reply(problem, voice)

    def _commit(self, effect: Effect) -> Edit | None:
        before, kept = self.kept, effect.kept
        remarks: tuple[Finding, ...] = ()
        if kept is None:
            return None
        if self._save and kept.record is None:
            if before.move_count:
                raise InputError("would-replace-moves", message=_HAS_MOVES)
            kept, remarks = self._as_record(kept)
        settles = kept.game.defaults != before.game.defaults
        if settles or (kept.record, kept.position) != (before.record, before.position):
            self._keep(kept)
            self._history.add(before, effect.line)
        return Edit(before.position, kept.position, effect.is_play, remarks, effect.is_judged)

    def _as_record(self, kept: KeptGame) -> tuple[KeptGame, tuple[Finding, ...]]:
        written = KeptGame.read(kept.written(self.voice.languages[0]), kept.options)
        whole = to_document(written.position) == to_document(kept.position)
        return written, () if whole else (finding("hidden-state-dropped", message=_HIDDEN_LOST),)

    def _keep(self, kept: KeptGame) -> None:
        # A record must not depend on PGREF_MAP or PGREF_EDITION to be read back.
        box = {"map": kept.options.default_board, "edition": kept.options.default_edition}
        kept = kept.naming(*filter(box.get, box))
        if self._save:
            self._save(kept.text())
        self.kept, self.pending = kept, None

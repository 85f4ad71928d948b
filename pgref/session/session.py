"""A conversation about one game. It needs no terminal and no files, and prints nothing."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from pgref.answers.game import Game
from pgref.engine import moves as m
from pgref.engine.game import play
from pgref.engine.position import Position
from pgref.findings import InputError, Problem, finding
from pgref.notation.document import to_document
from pgref.notation.lines import MAX_JSON_BYTES, clean_line, require_size, without_fences
from pgref.notation.options import Options
from pgref.notation.reading import read_record
from pgref.notation.statements import blaming
from pgref.notation.titles import is_title
from pgref.notation.vocabulary import lexicon
from pgref.session import loading, seating, strict
from pgref.session.arguments import voice_of
from pgref.session.changes import Edit
from pgref.session.commands import at_prompt, run
from pgref.session.dialogue import IGNORED, NOTED, Dialogue, Effect
from pgref.session.edits import Clerk
from pgref.session.help import prompt_help
from pgref.session.history import UNDO_DEPTH, Milestone, from_snapshot, saved_milestones, snapshot
from pgref.session.kept import KeptGame
from pgref.session.record_text import RecordText, is_json, statements_of
from pgref.session.replies import Message, Reply, as_message, confirmation, page
from pgref.session.subject import Files, Voice
from pgref.wording.blocks import Table
from pgref.wording.catalogue import N_

_LINES_OF_HISTORY = 20
_PASTED = confirmation("pasted", N_("The pasted game is on the table."))
_OPTIONS_APPLIED = confirmation(
    "noted", N_("The options change this game. “undo” takes that back; the next change saves it.")
)
_NOTHING_TO = {"undo": N_("There is nothing to undo."), "redo": N_("There is nothing to redo.")}
_NO_HISTORY = N_("Nothing has been played or changed yet.")
_UNDONE = (N_("The last change is taken back."), N_("Taken back: {text}"))
_REDONE = (N_("The change is made again."), N_("Made again: {text}"))
_ALONE = N_("Type “{word}” on its own, not in a paste.")
_PASTE_REFUSED = N_("Nothing from the paste was kept.")
_HIDDEN_LOST = N_(
    "A record holds what the players can see, so the cards in the deck are not tracked."
)
_MID_MOVE = N_("This JSON stops in the middle of a draw or a scrap, which a position cannot say.")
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
        self._save, self._files = save, files
        self._earlier: list[Milestone] = []
        self._later: list[Milestone] = []
        as_found, self.kept = loading.opened(text, options or Options(), self._clerk)
        # What the options changed in the game that was opened, for the front to tell.
        self.opening: Reply | None = None
        edit = Edit(as_found.position, self.position)
        if text.strip() and self.kept.record != as_found.record:
            self._earlier.append(Milestone(as_found, ""))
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
        return bool(self._earlier or (self.kept.record and self.kept.move_count))

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    # Typed lines

    def enter(self, text: str, player: str | None = None, *, play: bool = True) -> list[Reply]:
        """Answer one line, or a paste of several. A blank line has no reply; any other has one.

        `player` makes a move that names nobody. Unless `play`, a move is only judged.
        """
        lines = [line for line in text.splitlines() if line.strip()]
        try:
            require_size(text, MAX_JSON_BYTES)
            if len(lines) > 1 or is_json(text):
                return self._paste(text)
            return [self._line(line, player, plays=play) for line in lines]
        except Problem as problem:
            return [self._failure(problem, self.voice)]

    def _line(self, line: str, player: str | None, *, plays: bool) -> Reply:
        self._follow_language(text := clean_line(line))
        voice = voice_of(text.split(), self.voice._replace(chosen=True))
        voice = voice._replace(chosen=self.voice.chosen or "--lang" in text)
        if (name := self._own_command(line)) is None:
            dialogue = self._dialogue._replace(voice=voice, player=player, plays=plays)
            return self._reply(lambda: dialogue.answer(line), voice)
        if name in _NOTHING_TO:
            return (self.undo() if name == "undo" else self.redo())._replace(voice=voice)
        if name == "history":
            return self._reply(lambda: Effect(self._history()), voice)
        if name == "help":
            names = [command.name for command in at_prompt()]
            return Reply(page("help", prompt_help, commands=names), voice)
        self.finished = True
        return Reply(Message("quit", {}), voice)

    def _follow_language(self, text: str) -> None:
        """Names and figures leave the language as it was."""
        for player in self.position.players:
            text = text.replace(player.name, "")
        if any(map(str.isalpha, text)):
            in_chinese = any(character >= "\u3400" for character in text)
            self.voice = self.voice.answering(text) if in_chinese else self._usual_voice

    def _own_command(self, line: str) -> str | None:
        """The name of a command that is about the session, rather than the game."""
        typed = strict.read_command(line, self.kept)
        if typed is None or typed.command.where != "prompt" or typed.command.function:
            return None
        # 退出 is also how a player drops out of the bidding.
        if self.position.auction and lexicon("verb", "pass").get(typed.typed_name):
            return None
        return "help" if "--help" in typed.words else typed.command.name

    def _paste(self, text: str) -> list[Reply]:
        """All of it or none."""
        if loading.is_whole_game(text):
            return [self.load(text)]
        kept, entered, replies = self.kept, [], list[Reply]()
        for number, line in enumerate(text.splitlines(), start=1):
            try:
                with blaming(number):
                    if not (data := clean_line(without_fences(line))):
                        continue
                    entered.append(data)
                    effect = self._pasted_line(kept, line, first=len(entered) == 1)
            except Problem as problem:
                effect = Effect(self._failure(problem, self.voice).outcome)
            edit = effect.kept and Edit(kept.position, effect.kept.position, effect.is_play)
            kept, reply = effect.kept or kept, Reply(effect.outcome, self.voice, edit)
            if not reply.ok:
                return [
                    reply,
                    Reply(InputError("paste-refused", message=_PASTE_REFUSED), self.voice),
                ]
            # A run of position lines gets one reply.
            if replies and replies[-1].outcome is NOTED is reply.outcome and edit:
                before = (replies.pop().edit or edit).before
                reply = reply._replace(edit=edit._replace(before=before))
            replies += [] if reply.outcome is IGNORED else [reply]
        self._commit(Effect(NOTED, kept, " … ".join(entered[:1] + entered[1:][-1:])))
        return replies or [Reply(IGNORED, self.voice)]

    def _pasted_line(self, kept: KeptGame, line: str, *, first: bool) -> Effect:
        text = clean_line(line)
        if self._own_command(line):
            raise InputError("alone", message=_ALONE, word=text[:60])
        try:
            # Among lines of data, other words are more likely a slip than a question.
            return self._dialogue._replace(kept=kept).answer(line, sentences=strict.is_asked(text))
        except InputError as error:
            error.line = None
            if first and is_title(text):
                return Effect(IGNORED)
            raise

    # Questions

    def query(self, name: str, options: Options | None = None, /, **arguments: Any) -> Reply:
        """Run a command. It changes nothing."""

        def answered() -> Effect:
            result = run(name, self._dialogue.subject(options), **arguments)
            return Effect(as_message("text", result) if isinstance(result, str) else result)

        return self._reply(answered)

    def judge(self, move: m.Move | str) -> Reply:
        return self._reply(lambda: self._dialogue._replace(plays=False).move(self._typed(move)))

    # Moves and edits

    def play(self, move: m.Move | str) -> Reply:
        if isinstance(move, m.Correct):
            return self.set(move.player, **move.fields)
        return self._reply(lambda: self._dialogue.move(self._typed(move)))

    def place(self, player: str, city: str) -> Reply:
        return self.play(m.Mark(player, placed=(city,)))

    def lift(self, player: str, city: str) -> Reply:
        return self.play(m.Mark(player, lifted=(city,)))

    def state(self, line: str) -> Reply:
        """One line of a position, in the strict notation."""
        if not statements_of(line):
            return Reply(IGNORED, self.voice)
        return self._reply(lambda: Effect(NOTED, self._clerk.state(self.kept, line), line))

    def set(self, player: str | None = None, /, **fields: Any) -> Reply:
        """Fields of the position, or of a player, as a `Correct` move has them."""
        return self._edit(lambda position: play(position, m.Correct(player, fields)).position)

    def unset(self, *fields: str, player: str | None = None) -> Reply:
        """Make them unknown again."""

        def without(position: Position) -> Position:
            owner = position if player is None else position.player(player)
            blank: Any = owner._replace(**{name: owner._field_defaults[name] for name in fields})
            return blank if player is None else position.with_player(blank)

        return self._edit(without)

    def add_player(self, name: str | None = None) -> Reply:
        return self._edit(lambda position: seating.with_newcomer(position, name))

    def remove_player(self, name: str) -> Reply:
        return self._edit(lambda position: seating.without_player(position, name))

    def rename_player(self, old: str, new: str) -> Reply:
        return self._edit(lambda position: seating.renamed(position, old, new))

    def set_player_count(self, count: int | None) -> Reply:
        return self._edit(lambda position: seating.with_count(position, count))

    # Whole games

    def choose(self, *, regions: Iterable[str] | None = None, **tables: Any) -> Reply:
        """The `board`, `edition`, `deck` or `variants`, and the regions in play.

        Another board clears the houses and keeps the players.
        """
        return self._reply(lambda: Effect(NOTED, loading.chosen(self.kept, tables, regions)))

    def new_game(
        self,
        players: Sequence[str],
        order: Sequence[str] | None = None,
        market: str | None = None,
        regions: Iterable[str] | None = None,
    ) -> Reply:
        """Deal a game under the same tables and, unless `regions` are given, in the same zone."""
        dealt = confirmation("dealt", N_("A new game is set up."))
        deal = partial(loading.dealt, self.kept, players, order, market, regions)
        return self._reply(lambda: Effect(dealt, deal(), is_play=True))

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
        """This session's changes in turn, then the moves that the record came with."""
        return self._travel("undo", self._earlier, self._later)

    def redo(self) -> Reply:
        return self._travel("redo", self._later, self._earlier)

    def saved_history(self) -> dict[str, Any]:
        """The game and its latest changes, as plain JSON for `restore`."""
        earlier, later = saved_milestones(self._earlier), saved_milestones(self._later)
        return {"game": snapshot(self.kept), "earlier": earlier, "later": later}

    def restore(self, saved: dict[str, Any]) -> Reply:
        def restored() -> Effect:
            self.kept = from_snapshot(saved["game"], self.kept.options)
            self._earlier = [Milestone(*pair) for pair in saved["earlier"]]
            self._later = [Milestone(*pair) for pair in saved["later"]]
            return Effect(Message("restored", {}))

        return self._reply(restored)

    def _travel(self, way: str, ahead: list[Milestone], behind: list[Milestone]) -> Reply:
        before, record = self.kept, self.kept.record
        try:
            if ahead:
                kept, line = ahead[-1].game(before.options), ahead[-1].line
            elif way == "undo" and record and before.move_count:
                number, line, _ = read_record(record.text, before.options).entries[-1]
                kept = before.reread(record.without_move(number or 0))
            else:
                raise InputError(f"nothing-to-{way}", message=_NOTHING_TO[way])
            self._keep(kept)
        except Problem as problem:
            return self._failure(problem, self.voice)
        del ahead[-1:]
        behind.append(Milestone(before, line))
        message = (_UNDONE if way == "undo" else _REDONE)[bool(line)]
        said = confirmation(f"{way}ne", message, text=line)
        return Reply(said, self.voice, Edit(before.position, kept.position))

    def _history(self) -> Message:
        """The record's moves, or where there are none, this session's edits."""
        record = self.kept.record
        moves = list(filter(None, map(clean_line, record.moves[1:]))) if record else []
        lines = moves or [milestone.line for milestone in self._earlier if milestone.line]
        if not lines:
            raise InputError("no-history", message=_NO_HISTORY)
        rows = list(enumerate(lines, start=1))[-_LINES_OF_HISTORY:]
        return Message("history", {"lines": lines}, lambda _: [Table((), rows, "rl")], once=True)

    # What every action goes through

    @property
    def _clerk(self) -> Clerk:
        return Clerk(self.voice.languages[0], auditable=self._save is not None)

    @property
    def _dialogue(self) -> Dialogue:
        return Dialogue(self.kept, self._clerk, self.voice, self._files)

    def _typed(self, move: m.Move | str) -> strict.TypedMove:
        if isinstance(move, str):
            return strict.read_move(move, self.kept, self._clerk)
        return strict.TypedMove(self.kept, move, "")

    def _edit(self, change: Callable[[Position], Position]) -> Reply:
        return self._reply(lambda: Effect(NOTED, self.kept.edited(change(self.position))))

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
            return Reply(effect.outcome, voice, self._commit(effect), effect.move)
        except Problem as problem:
            if not counts_lines:
                problem.line = None  # It would be a line of a record that is not kept.
            return self._failure(problem, voice)

    def _failure(self, problem: Problem, voice: Voice) -> Reply:
        problem.rules = problem.rules or self.position.rules
        return Reply(problem, voice)

    def _commit(self, effect: Effect) -> Edit | None:
        before, kept, remarks = self.kept, effect.kept, ()
        if kept is None:
            return None
        if self._save and kept.record is None:
            if before.move_count:
                raise InputError("would-replace-moves", message=_HAS_MOVES)
            kept, remarks = self._as_record(kept)
        if (kept.record, kept.game) != (before.record, before.game):
            self._keep(kept)
            self._earlier = [*self._earlier, Milestone(before, effect.line)][-UNDO_DEPTH:]
            self._later = []
        return Edit(before.position, kept.position, effect.is_play, remarks)

    def _as_record(self, kept: KeptGame) -> tuple[KeptGame, tuple[Any, ...]]:
        if kept.position.due:
            raise InputError("json-mid-move", message=_MID_MOVE)
        written = KeptGame.read(kept.written(self.voice.languages[0]), kept.options)
        whole = to_document(written.position) == to_document(kept.position)
        return written, () if whole else (finding("hidden-state-dropped", message=_HIDDEN_LOST),)

    def _keep(self, kept: KeptGame) -> None:
        # A record must not depend on PGREF_MAP or PGREF_EDITION to be read back.
        box = {"map": kept.options.default_board, "edition": kept.options.default_edition}
        kept = kept.naming(*filter(box.get, box))
        if self._save:
            self._save(kept.text())
        self.kept = kept

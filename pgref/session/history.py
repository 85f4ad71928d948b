"""The games before and after the kept one, for undo and redo."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any

from pgref.findings import InputError
from pgref.notation.lines import clean_line
from pgref.notation.options import Options
from pgref.notation.reading import read_record
from pgref.session.handlers.views import task_due
from pgref.session.kept import KeptGame
from pgref.session.replies import Message
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.words import Words

_UNDO_DEPTH = 200
_CHARACTERS_SAVED = 400_000
_LINES_LISTED = 20
_NOTHING_TO_UNDO = N_("There is nothing to undo.")
_NOTHING_TO_REDO = N_("There is nothing to redo.")
_NOTHING_YET = N_("Nothing has been played or changed yet.")
_UNDONE = (N_("The last change is taken back."), N_("Taken back: {text}"))
_REDONE = (N_("The change is made again."), N_("Made again: {text}"))
Snapshot = dict[str, Any]


def _from_snapshot(saved: Snapshot, options: Options) -> KeptGame:
    kept = KeptGame.read(saved["text"], options)
    game = kept.game._replace(defaults=tuple(saved["defaults"]))
    return kept._replace(game=game, dealt=saved["dealt"], move_count=saved["moves"])


def _arrival(kind: str, message: str, line: str, kept: KeptGame) -> Message:
    def worded(speaker: Words) -> Blocks:
        words = Words(speaker.language, kept.position.rules)
        yield Line(words.say(message, text=line), "yes")
        for task in task_due(kept.game, words) if kept.tracks_turns else ():
            yield Line(words.say("Next: {text}", text=task), indent=1)

    return Message(kind, {"text": line}, worded)


@dataclass
class Milestone:
    # A snapshot is read only if it is returned to.
    state: KeptGame | Snapshot
    # The line that leads from it, or to it. Empty for an edit that was not typed.
    line: str = ""

    def game(self, options: Options) -> KeptGame:
        state = self.state
        return state if isinstance(state, KeptGame) else _from_snapshot(state, options)

    @cached_property
    def snapshot(self) -> Snapshot:
        if not isinstance(kept := self.state, KeptGame):
            return kept
        unwritten = {"defaults": list(kept.game.defaults), "dealt": kept.dealt}
        return {"text": kept.text(), "moves": kept.move_count, **unwritten}


def _nearest(milestones: list[Milestone]) -> list[list[Any]]:
    """As many of the last as a browser's storage has room for."""
    sizes = accumulate(len(milestone.snapshot["text"]) for milestone in reversed(milestones))
    count = sum(size <= _CHARACTERS_SAVED for size in sizes)
    return [[one.snapshot, one.line] for one in milestones[len(milestones) - count :]]


@dataclass
class History:
    """`keep` puts a game on the table. If it raises, the history stays as it was."""

    earlier: list[Milestone] = field(default_factory=list)
    later: list[Milestone] = field(default_factory=list)

    def add(self, before: KeptGame, line: str) -> None:
        self.earlier, self.later = [*self.earlier, Milestone(before, line)][-_UNDO_DEPTH:], []

    def undo(self, now: KeptGame, keep: Callable[[KeptGame], None]) -> Message:
        """This session's changes in turn, then the moves that the record came with."""
        if self.earlier:
            game, line = self.earlier[-1].game(now.options), self.earlier[-1].line
        elif now.record and now.move_count:
            number, line, _ = read_record(now.record.text, now.options).entries[-1]
            game = now.reread(now.record.without_move(number or 0))
        else:
            raise InputError("nothing-to-undo", message=_NOTHING_TO_UNDO)
        keep(game)
        del self.earlier[-1:]
        self.later.append(Milestone(now, line))
        return _arrival("undone", _UNDONE[bool(line)], line, game)

    def redo(self, now: KeptGame, keep: Callable[[KeptGame], None]) -> Message:
        if not self.later:
            raise InputError("nothing-to-redo", message=_NOTHING_TO_REDO)
        keep(game := self.later[-1].game(now.options))
        line = self.later.pop().line
        self.earlier.append(Milestone(now, line))
        return _arrival("redone", _REDONE[bool(line)], line, game)

    def listed(self, now: KeptGame) -> Message:
        """The record's moves, or where there are none, this session's edits."""
        moves = list(filter(None, map(clean_line, now.record.moves[1:]))) if now.record else []
        if not (lines := moves or [milestone.line for milestone in self.earlier if milestone.line]):
            raise InputError("no-history", message=_NOTHING_YET)
        rows = list(enumerate(lines, start=1))[-_LINES_LISTED:]
        return Message("history", {"lines": lines}, lambda _: [Table((), rows, "rl")], once=True)

    def saved(self, now: KeptGame) -> dict[str, Any]:
        game = Milestone(now).snapshot
        return {"game": game, "earlier": _nearest(self.earlier), "later": _nearest(self.later)}

    def restore(self, saved: dict[str, Any], options: Options) -> KeptGame:
        game = _from_snapshot(saved["game"], options)
        self.earlier = [Milestone(*pair) for pair in saved["earlier"]]
        self.later = [Milestone(*pair) for pair in saved["later"]]
        return game

"""The games before and after the kept one, for undo and redo."""

from typing import Any, NamedTuple

from pgref.notation.options import Options
from pgref.session.kept import KeptGame

UNDO_DEPTH = 200
_STEPS_SAVED = 20


def snapshot(kept: KeptGame) -> dict[str, Any]:
    return {
        "text": kept.text(),
        "defaults": list(kept.game.defaults),
        "dealt": kept.dealt,
        "moves": kept.move_count,
    }


def from_snapshot(saved: dict[str, Any], options: Options) -> KeptGame:
    kept = KeptGame.read(saved["text"], options)
    game = kept.game._replace(defaults=tuple(saved["defaults"]))
    return kept._replace(game=game, dealt=saved["dealt"], move_count=saved["moves"])


class Milestone(NamedTuple):
    # A snapshot is read only if it is returned to.
    state: KeptGame | dict[str, Any]
    # The line that leads from it, or to it. Empty for an edit that was not typed.
    line: str

    def game(self, options: Options) -> KeptGame:
        return (
            self.state if isinstance(self.state, KeptGame) else from_snapshot(self.state, options)
        )


def saved_milestones(milestones: list[Milestone]) -> list[list[Any]]:
    return [
        [snapshot(state) if isinstance(state, KeptGame) else state, line]
        for state, line in milestones[-_STEPS_SAVED:]
    ]

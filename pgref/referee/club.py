"""The tables that a site was built with, and reading a position under them."""

from typing import Any, NamedTuple

from pgref.answers.game import Game, read_game
from pgref.findings import InputError
from pgref.notation.options import Options
from pgref.tables import Selection, UserTable
from pgref.tables.files import name_of


def _table(written: Any) -> Any:
    return UserTable(*written) if isinstance(written, list) else written


class Club(NamedTuple):
    selection: Selection
    boards: tuple[str | UserTable, ...]

    def to_json(self) -> dict[str, Any]:
        return {"selection": self.selection._asdict(), "boards": self.boards}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Club":
        chosen = dict(data["selection"])
        variants = tuple(chosen.pop("variants"))
        tables = {key: _table(table) for key, table in chosen.items()}
        return cls(Selection(variants=variants, **tables), tuple(map(_table, data["boards"])))

    def board(self, name: str) -> str | UserTable:
        return next((board for board in self.boards if name_of(board) == name), name)

    def read(self, text: str, edition: str | None = None) -> Game:
        """As the command line would, given the club's own files and its box as the default."""
        ours, usual = self.selection, Selection()
        options = Options(
            edition=edition,
            deck=ours.deck if isinstance(ours.deck, UserTable) else None,
            house_rules=ours.house_rules,
            default_board=None if ours.board == usual.board else ours.board,
            default_edition=None if ours.edition == usual.edition else ours.edition,
        )
        # The notation knows a board of one's own only as the default, so each takes a turn.
        for board in (board for board in self.boards if isinstance(board, UserTable)):
            try:
                return read_game(text, options)
            except InputError as error:
                if error.finding.kind != "unknown-choice":
                    raise
            options = options._replace(default_board=board)
        return read_game(text, options)

"""The tables that a site was built with."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pgref.findings import InputError
from pgref.notation.options import Options
from pgref.session.session import Session
from pgref.session.subject import Voice
from pgref.tables import Selection, UserTable, load_rules, shipped
from pgref.tables.files import name_of


def _table(written: Any) -> Any:
    return UserTable(*written) if isinstance(written, list) else written


class Shelf(NamedTuple):
    selection: Selection
    boards: tuple[str | UserTable, ...]

    def to_json(self) -> dict[str, Any]:
        return {"selection": self.selection._asdict(), "boards": self.boards}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Shelf":
        chosen = dict(data["selection"])
        variants = tuple(chosen.pop("variants"))
        tables = {key: _table(table) for key, table in chosen.items()}
        return cls(Selection(variants=variants, **tables), tuple(map(_table, data["boards"])))

    def board(self, name: str) -> str | UserTable | None:
        return next((board for board in self.boards if name_of(board) == name), None)

    def editions_of(self, board: str | UserTable) -> list[str]:
        editions = []
        for edition in shipped("editions"):
            with suppress(InputError):
                load_rules(self.selection._replace(board=board, edition=edition))
                editions.append(edition)
        return editions

    def session(self, language: str, players: Sequence[str] = ()) -> Session:
        """With the site's own files, and its box as the default. Players sit at its first board."""
        ours, usual = self.selection, Selection()
        options = Options(
            deck=ours.deck if isinstance(ours.deck, UserTable) else None,
            house_rules=ours.house_rules,
            default_board=None if ours.board == usual.board else ours.board,
            default_edition=None if ours.edition == usual.edition else ours.edition,
            own_boards=tuple(board for board in self.boards if isinstance(board, UserTable)),
        )
        lines = [f"map: {name_of(ours.board)}", *(f"{name}:" for name in players)]
        return Session(
            "\n".join(lines) if players else "",
            options,
            Voice((language,), chosen=True, titles=True),
        )

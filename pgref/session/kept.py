"""A game that a session keeps: its position, and the record that reads as that position."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pgref.answers.game import Game, game_of
from pgref.engine.moves import Move
from pgref.engine.position import Position
from pgref.findings import InputError
from pgref.notation.document import to_document
from pgref.notation.moves import MoveReader
from pgref.notation.options import Options
from pgref.notation.reading import Mentions, read_record
from pgref.notation.writing import Writer
from pgref.session.record_text import RecordText, is_json, statements_of
from pgref.tables.files import name_of

T = TypeVar("T")


class KeptGame(NamedTuple):
    game: Game
    # None for a game that came as JSON, or was edited in a way that no line of a record says.
    record: RecordText | None
    # The group's own tables, which a record names but cannot hold, and the default box.
    options: Options
    # It began with the set-up, rather than from a position.
    dealt: bool = False
    move_count: int = 0
    # The game before the last move, and that move, so that the turn can be extended.
    last_turn: tuple["KeptGame", Move] | None = None

    @classmethod
    def read(cls, text: str, options: Options, mentions: Mentions | None = None) -> "KeptGame":
        """`mentions` reads the next line as well, since its cities may tell the board."""
        read = read_record(text, options, mentions)
        record = None if is_json(text) else RecordText.of(text)
        return cls(game_of(read), record, options, read.new_game, len(read.entries))

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def tracks_turns(self) -> bool:
        return self.dealt or self.position.turn is not None

    def written(self, language: str = "en") -> str:
        """What the players can see. An edition that nobody gave is left open."""
        lines = Writer(self.position.rules, language).position(self.position).splitlines(True)
        if "edition" in self.game.defaults:
            lines = [line for line in lines if statements_of(line)[0].key != "edition"]
        return "".join(lines)

    def text(self, language: str = "en") -> str:
        """All of it. Only JSON holds the hidden deck."""
        if self.record is not None:
            return self.record.text
        if self.dealt or self.position.deck:
            return json.dumps(to_document(self.position), ensure_ascii=False)
        return self.written(language)

    def at(self, position: Position) -> "KeptGame":
        return self._replace(game=self.game._replace(position=position, ends=()), last_turn=None)

    def edited(self, position: Position) -> "KeptGame":
        return self.at(position)._replace(record=None)

    def reread(self, record: RecordText, mentions: Mentions | None = None) -> "KeptGame":
        return self.read(record.text, self.options, mentions)

    def naming(self, *keys: str) -> "KeptGame":
        """Write the board or the edition in play into the header, unless it is there."""
        if (record := self.record) is None or not keys:
            return self
        selection = self.position.rules.selection
        in_play = {"map": name_of(selection.board), "edition": selection.edition}
        lines = [f"{key}: {in_play[key]}" for key in keys if key not in record.stated()]
        return self._replace(record=record.stating(lines))

    def reading(self, read: Callable[[MoveReader], T]) -> tuple["KeptGame", T]:
        """Read a line, under another board or edition if one is open and the line needs it."""
        try:
            return self, read(self.game.reader())
        except InputError as error:
            if self.record is None or error.finding.facts.keys().isdisjoint(self.game.defaults):
                raise
        kept = self.reread(self.record, read)
        old, new = self.position.rules.selection, kept.position.rules.selection
        changed = {"map": old.board != new.board, "edition": old.edition != new.edition}
        return kept.naming(*filter(changed.get, changed)), read(kept.game.reader())

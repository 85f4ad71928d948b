"""The game that a shell holds: a record, and the position that reading it gives."""

from copy import copy
from typing import NamedTuple

from pgref.answers.game import Game, game_of
from pgref.engine.position import Position
from pgref.notation.choosing import Options
from pgref.notation.moves import MoveReader
from pgref.notation.reading import Mentions, read_record
from pgref.notation.roster import Roster
from pgref.shell.sheet import Sheet, is_json


class Table(NamedTuple):
    sheet: Sheet
    # The group's own tables, which a record names but cannot hold, and the default box.
    options: Options
    game: Game
    # As it stands after the last move, so that the next is read just as a replay will read it.
    reader: MoveReader
    new_game: bool
    move_count: int

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def tracks_turns(self) -> bool:
        return self.new_game or self.position.turn is not None

    def fresh_reader(self) -> MoveReader:
        """Reading can seat a player or settle the board, which a refused line must not do."""
        reader = copy(self.reader)
        reader.values = copy(reader.values)
        reader.roster = Roster(reader.roster.names, reader.roster.seats)
        return reader

    def reread(self, sheet: Sheet, mentions: Mentions | None = None) -> "Table":
        return read_table(sheet, self.options, mentions)


def sheet_of(text: str) -> Sheet:
    return Sheet((text,)) if is_json(text) else Sheet.of(text)


def read_table(sheet: Sheet, options: Options, mentions: Mentions | None = None) -> Table:
    """`mentions` reads the next line as well, since its cities may tell the board."""
    readers = []

    def keep(reader: MoveReader) -> None:
        readers.append(reader)
        if mentions:
            mentions(reader)

    record = read_record(sheet.text, options, keep)
    return Table(sheet, options, game_of(record), readers[-1], record.new_game, len(record.entries))

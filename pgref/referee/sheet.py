"""The position that the page holds: its text, and the game that the text reads as."""

import json
from contextlib import suppress
from typing import NamedTuple

from pgref.answers.game import Game
from pgref.engine.position import Position
from pgref.findings import Problem
from pgref.notation.document import to_document
from pgref.notation.writing import Writer
from pgref.referee.club import Club
from pgref.referee.notice import Notice
from pgref.wording.catalogue import N_


class Sheet(NamedTuple):
    """`game` always comes from reading `text`, so a copy gives the same answers elsewhere."""

    text: str
    game: Game


class Scribe:
    def __init__(self, club: Club, language: str) -> None:
        self.club = club
        self.language = language

    def read(self, text: str) -> Sheet:
        return Sheet(text, self.club.read(text))

    def _text(self, position: Position) -> str:
        return Writer(position.rules, self.language).position(position)

    def write(self, position: Position) -> Sheet:
        """All that the players can see. Hidden state, such as the deck, is left out."""
        return self.read(self._text(position))

    def write_names(self, position: Position) -> Sheet:
        """As `write`, but refuses a name that would not read back as a player."""
        with suppress(Problem):
            sheet = self.write(position)
            if _names(sheet.game.position) == _names(position):
                return sheet
        raise Notice(N_("That name means something else in a position. Choose another."))

    def after(self, before: Sheet, move: str, position: Position) -> Sheet:
        """The shortest form that loses nothing: a position, else a record, else JSON."""
        record = before.text.rstrip()
        for text in (self._text(position), f"{record}\n{move}\n", f"{record}\nmoves:\n{move}\n"):
            with suppress(Problem):
                sheet = self.read(text)
                if sheet.game.position == position:
                    return sheet
        return self.read(json.dumps(to_document(position), ensure_ascii=False))


def _names(position: Position) -> list[str]:
    return [player.name for player in position.players]

"""The players' names. A slip of the finger must not seat a new player."""

import re
from collections.abc import Iterable

from pgref.engine.position import TRUST
from pgref.findings import InputError
from pgref.notation.scanner import Lexicon, Scanner, key_of
from pgref.notation.vocabulary import word
from pgref.spelling import is_one_slip_from, nearest
from pgref.tables import PLAYER_COUNTS

MAX_NAME_LENGTH = 40


def split_names(text: str) -> list[str]:
    """Names with spaces in them need commas between."""
    text = re.sub(r"\s+(?:and|&|和)\s+|-?>|→", ",", text)
    parts = re.split(r"[,;/|]" if re.search(r"[,;/|]", text) else r"\s", text)
    return [name for part in parts if (name := part.strip())]


def split_seating(text: str) -> list[str]:
    # Only an order is written with arrows; a name such as <b> keeps its brackets.
    return [name.replace("\0", ">") for name in split_names(text.replace(">", "\0"))]


class Roster:
    def __init__(self, names: Iterable[str] = (), seats: int | None = None) -> None:
        self.names: list[str] = []
        self.lexicon = Lexicon()
        self.seats = seats or PLAYER_COUNTS[-1]
        for name in names:
            self.add(name)

    def find(self, text: str) -> str | None:
        return self.lexicon.get(text) or (TRUST if word("trust").get(text) else None)

    def unknown(self, text: str, near: str | None = None) -> InputError:
        near = near or nearest(text, self.names)
        return InputError(
            "unknown-player", word=text[:MAX_NAME_LENGTH], near=near, players=self.names
        )

    def add(self, text: str) -> str:
        """The name as first written."""
        name = " ".join(text.strip("\"'*_ ").split())
        if known := self.find(name):
            return known
        if not Scanner(name).atoms or len(name) > MAX_NAME_LENGTH or re.search("[,;:|#]", name):
            raise InputError("bad-name", word=name[:MAX_NAME_LENGTH], limit=MAX_NAME_LENGTH)
        if len(self.names) >= self.seats:
            near = nearest(name, self.names)
            raise InputError("table-full", word=name, near=near, players=self.names)
        self.names.append(name)
        self.lexicon.add(name, name)
        return name

    def mention(self, text: str) -> str:
        """A name used in passing. It may be new, unless it is nearly someone else's."""
        if known := self.find(text):
            return known
        if any(
            is_one_slip_from(key_of(text), key_of(name)) for name in self.names if len(name) > 2
        ):
            raise self.unknown(text)
        scanner = Scanner(text)
        while not scanner.done:  # "now Anna" is Anna with a stray word.
            if name := scanner.take(self.lexicon):
                raise self.unknown(text, name)
            scanner.at += 1
        return self.add(text)

    def mentions(self, text: str) -> tuple[str, ...]:
        if word("none").get(text) and not self.find(text):
            return ()
        scanner, names = Scanner(text), []
        while name := scanner.take(self.lexicon):
            names.append(name)
            scanner.skip_separators()
        if not scanner.done:
            names = [self.mention(name) for name in split_names(text)]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise InputError("named-twice", word=repeated[0])
        return tuple(names)

    def require(self, text: str) -> str:
        if name := self.find(text):
            return name
        raise self.unknown(text)

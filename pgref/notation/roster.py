"""The players' names. A slip of the finger must not seat a new player."""

import re
from collections.abc import Iterable

from pgref.findings import InputError
from pgref.folding import fold
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.spelling import is_one_slip_from, nearest, sounds_alike
from pgref.tables import PLAYER_COUNTS

MAX_NAME_LENGTH = 40
# The name of the line that a position's dummy has.
DUMMY = "Trust"
# Past the alphabets. As a range of its own, it would take milliseconds to compile.
_HAN = r"[^\0-\u07ff]"
# 和 is also part of names, so it joins only two that are whole without it.
_AND = (
    r"(?i)\s(?:and|plus|vs\.?|versus|then|[-和与與跟及])\s|[&+→]|->"
    r"|(?:(?<=\w\w)|(?<=[a-z]))(?:还有|還有|以及|[和与與跟及])(?=\w\w|[a-z])"
)
# What friends' names share without being alike: 小明 and 小红, 王哥 and 李哥.
_FAMILIAR = re.compile("^[小老阿大]|[哥姐总叔]$")
_NUMBERING = re.compile(r"(?:[0-9]+|[一二三四五六甲乙丙丁]|(?<![a-z])[a-z])$")


def split_names(text: str) -> list[str]:
    """Names with spaces in them need commas between."""
    # An order may be written with >, but a name such as <b> keeps its brackets.
    text = re.sub(_AND, ",", text if "<" in text else re.sub("-?>", ",", text))
    text = re.sub(rf"(?<={_HAN})\s+(?={_HAN})", ",", text)
    parts = re.split(r"[,;/|]" if re.search(r"[,;/|]", text) else r"\s", text)
    return [name for part in parts if (name := part.strip())]


def is_label(text: str) -> bool:
    """Whether this reads as a heading or a phrase, such as "Regions in play", and not a name."""
    scanner = Scanner(_NUMBERING.sub("", fold(text)).removeprefix("玩家"))
    telling = (*map(lexicon, ("key", "field", "fuel")), word("label", "not", "title", "occasion"))
    for start, atom in enumerate(scanner.atoms):
        for words in telling:
            length = scanner.match(words, start)[1] - start
            # One character of the vocabulary may well be in a name: 老钱, 阿城.
            if length > 1 or (length and (atom.key.isascii() or atom.key in "的不没局")):
                return True
    return len(text.split()) > 3 or "'s " in text


def is_slip(typed: str, name: str) -> bool:
    """Whether what was typed is more likely this name gone wrong than someone else's."""
    typed, name = fold(typed), fold(name)
    if all(_NUMBERING.search(text) for text in (typed, name)) and typed[-1] != name[-1]:
        return False  # Player 1 and Player 2.
    if name.isascii():
        shortened = len(typed) > 2 and name.startswith(typed)
        return len(name) > 2 and (shortened or is_one_slip_from(typed, name))
    own = [_FAMILIAR.sub("", text) for text in (typed, name)]
    if len(own[0]) == len(own[1]) == 1:
        return sounds_alike(*own)
    return is_one_slip_from(typed, name)


class Roster:
    def __init__(self, names: Iterable[str] = (), seats: int | None = None) -> None:
        self.names: list[str] = []
        self.lexicon = Lexicon()
        self.seats = seats or PLAYER_COUNTS[-1]
        for name in names:
            self.add(name)

    def find(self, text: str) -> str | None:
        return self.lexicon.get(text) or (DUMMY if word("trust").get(text) else None)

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

    def mention(self, text: str, beside: Iterable[str] = ()) -> str:
        """A name used in passing. It may be new, unless it is nearly someone else's."""
        if known := self.find(text):
            return known
        for other in self.names:
            if is_slip(text, other) and other not in map(self.find, beside):
                raise self.unknown(text, other)
        scanner = Scanner(text)
        while not scanner.done:  # "now Anna" is Anna with a stray word.
            if name := scanner.take(self.lexicon):
                raise self.unknown(text, name)
            scanner.at += 1
        if is_label(text):
            raise self.unknown(text)
        return self.add(text)

    def mentions(self, text: str) -> tuple[str, ...]:
        if word("none").get(text) and not self.find(text):
            return ()
        scanner, names = Scanner(text), []
        while name := scanner.take(self.lexicon):
            names.append(name)
            scanner.skip_separators()
        if not scanner.done:
            listed = split_names(text)
            names = [self.mention(name, beside=listed) for name in listed]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise InputError("named-twice", word=repeated[0])
        return tuple(names)

    def require(self, text: str) -> str:
        if name := self.find(text):
            return name
        raise self.unknown(text)

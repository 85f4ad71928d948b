"""The words that could finish what is being typed, in the user's language."""

import re
from collections.abc import Iterable, Iterator

from pgref.folding import fold
from pgref.notation.vocabulary import meanings, spellings
from pgref.shell.commands import NAMES, command_named, name_in, options_of
from pgref.shell.table import Table
from pgref.tables import load_rules, shipped

# A spelling that may be typed, and the word that it completes to.
Choices = Iterable[tuple[str, str]]
_LONGEST_WORD = 40
_WORD_START = re.compile(r"(?<![a-z0-9])(?=\S)|(?=[^\x00-\x7f])|(?<![a-z0-9])$")


def _as_they_are(words: Iterable[str]) -> Choices:
    return [(word, word) for word in words]


def _vocabulary(kind: str, language: str, ending: str = "") -> Iterator[tuple[str, str]]:
    for meaning in meanings(kind):
        for word in spellings(kind, meaning, language)[:1]:
            yield word, word + ending


def _cities(table: Table, language: str) -> Iterator[tuple[str, str]]:
    """Any spelling finds a city, so that "kol" gives 科隆."""
    position = table.position
    boards = [(position.rules.board, position.cities_in_play)]
    if "board" in table.game.defaults:
        selections = (position.rules.selection._replace(board=id_) for id_ in shipped("boards"))
        boards = [(board, board.whole) for board in (load_rules(s).board for s in selections)]
    for board, zone in boards:
        for id_, city in board.cities.items():
            if id_ in zone:
                name = city.name_in(language) or id_
                yield from ((spelling, name) for spelling in (id_, *city.spellings()))


def _choices(before: str, table: Table, language: str) -> Choices:
    """What may follow the text before the word."""
    words = re.sub(r"^\s*pgref\s", "", before).split()
    players = _as_they_are(table.reader.roster.names)
    if not words:
        commands = [
            (s, name_in(name, language)) for name in NAMES for s in {name, name_in(name, language)}
        ]
        keys = _vocabulary("key", language, ": " if language == "en" else "：")
        return [*players, *commands, *_vocabulary("command", language), *keys]
    # The name may follow "force" or "judge".
    named = any(table.reader.roster.find(" ".join(words[start:])) for start in (0, 1))
    if named and not re.search(r"[:：+-]\s*$", before):
        return list(_vocabulary("verb", language))
    nouns = (*_vocabulary("fuel", language), *_vocabulary("field", language))
    return [*_cities(table, language), *players, *nouns]


def completions(text: str, table: Table, language: str) -> tuple[int, list[str]]:
    """How many characters at the end of the text are to be replaced, and with what."""
    line, folded = text.rpartition("\n")[2], fold(text.rpartition("\n")[2])
    if option := re.search(r"(?<=\s)-(?:-[a-z-]*|[a-z]?)$", line):
        first = next(word for word in line.split() if word != "pgref")
        if command := command_named(first):
            return len(option[0]), [o for o in options_of(command) if o.startswith(option[0])]
    # Chinese has no spaces and a city may have several, so the longest ending that fits is the word.
    for found in _WORD_START.finditer(folded, max(0, len(line) - _LONGEST_WORD)):
        start = found.start()
        if start == len(line) and line[-1:].isalnum() and not table.reader.roster.find(line):
            break
        choices = _choices(line[:start], table, language)
        fitting = [word for spelling, word in choices if fold(spelling).startswith(folded[start:])]
        if fitting and fitting != [line[start:]]:
            return len(line) - start, list(dict.fromkeys(fitting))
    return 0, []

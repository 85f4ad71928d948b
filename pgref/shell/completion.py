"""The words that could finish what is being typed, in the user's language."""

import re
from collections.abc import Iterable, Iterator

from pgref.folding import fold
from pgref.notation.vocabulary import meanings, spellings
from pgref.session.commands import at_prompt, command_named
from pgref.session.kept import KeptGame
from pgref.session.strict import acting
from pgref.tables import shipped
from pgref.tables.board import board_table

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


def _cities(kept: KeptGame, language: str) -> Iterator[tuple[str, str]]:
    """Any spelling finds a city, so that "kol" gives 科隆."""
    position = kept.position
    own = position.rules.selection.board
    for board in shipped("boards") if "board" in kept.game.defaults else [own]:
        for id_, city in board_table(board).cities.items():
            if board != own or id_ in position.cities_in_play:
                name = city.name_in(language) or id_
                yield from ((spelling, name) for spelling in (id_, *city.spellings()))


def _choices(before: str, kept: KeptGame, language: str) -> Choices:
    """What may follow the text before the word."""
    words = re.sub(r"^\s*pgref\s", "", before).split()
    command = command_named(words[0]) if words else None
    for parameter in command.all_parameters if command else ():
        if words[-1] in parameter.flags and parameter.choices():
            return _as_they_are(parameter.choices())
    players = _as_they_are(kept.game.reader().roster.names)
    if not words:
        names = ((command.name, command.name_in(language)) for command in at_prompt())
        commands = [(spelling, own) for name, own in names for spelling in (name, own)]
        keys = _vocabulary("key", language, ": " if language == "en" else "：")
        starts = [*players, *commands, *_vocabulary("command", language), *keys]
        return [*starts, *_cities(kept, language)] if acting(kept)[0] == "build" else starts
    # The name may follow "force" or "judge".
    named = any(kept.game.reader().roster.find(" ".join(words[start:])) for start in (0, 1))
    if named and not re.search(r"[:：+-]\s*$", before):
        return list(_vocabulary("verb", language))
    nouns = (*_vocabulary("fuel", language), *_vocabulary("field", language))
    return [*_cities(kept, language), *players, *nouns]


def completions(text: str, kept: KeptGame, language: str) -> tuple[int, list[str]]:
    """How many characters at the end of the text are to be replaced, and with what."""
    line, folded = text.rpartition("\n")[2], fold(text.rpartition("\n")[2])
    if option := re.search(r"(?<=\s)-(?:-[a-z-]*|[a-z]?)$", line):
        first = next(word for word in line.split() if word != "pgref")
        if command := command_named(first):
            flags = (flag for parameter in command.all_parameters for flag in parameter.flags)
            return len(option[0]), [flag for flag in flags if flag.startswith(option[0])]
    # Chinese has no spaces and a city may have several, so the longest ending that fits is the word.
    for found in _WORD_START.finditer(folded, max(0, len(line) - _LONGEST_WORD)):
        start = found.start()
        if start == len(line) and line[-1:].isalnum() and not kept.game.reader().roster.find(line):
            break
        choices = _choices(line[:start], kept, language)
        fitting = [word for spelling, word in choices if fold(spelling).startswith(folded[start:])]
        if fitting and fitting != [line[start:]]:
            return len(line) - start, list(dict.fromkeys(fitting))
    return 0, []

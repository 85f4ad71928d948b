"""The names in a sentence, from the game and the tables: players, boards, editions and cities."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from pgref.folding import fold
from pgref.notation.gazetteer import is_inferred_first, names_in
from pgref.notation.vocabulary import table_spellings, typed_forms
from pgref.session.sentences.lexicon import Lexicon, Tags, first_names, key_of, table_talk
from pgref.session.sentences.words import Word, matches, places_of
from pgref.tables import UserTable, shipped
from pgref.tables.board import board_table

# The tables whose names are plain enough to be picked out of a sentence.
_TAG_OF_FOLDER = {"boards": "board", "editions": "edition"}
_SHORTEST_NICKNAME = 5
_SHORT_NAME = 3
# A space of Manhattan, which would otherwise be a letter and a number.
_CODE = re.compile(r"(?<![a-z])[a-z][0-9]+")


@cache
def tables() -> Lexicon:
    return Lexicon(
        (key_of(name), {tag: (id_,)})
        for folder, tag in _TAG_OF_FOLDER.items()
        for id_ in shipped(folder)
        for name in (id_, *table_spellings(folder, id_))
    )


def _player_words(name: str) -> Iterator[tuple[str, Tags]]:
    """Red is also 红色, and 红色 is also 红."""
    tags: Tags = {"player": (name,)}
    yield key_of(name), tags
    # Chuck's is his, but "as" is not A's.
    if name.isascii() and (len(name) > _SHORT_NAME or f"{key_of(name)}s" not in table_talk().tags):
        yield f"{key_of(name)}s", tags
    if colour := table_talk().tags.get(key_of(name), {}).get("colour"):
        words = table_talk().tags.items()
        yield from ((key, tags) for key, other in words if other.get("colour") == colour)


@lru_cache(maxsize=8)
def players(names: tuple[str, ...]) -> Lexicon:
    found = Lexicon(word for name in names for word in _player_words(name))
    for name in names:
        found.tags[key_of(name)] = {"player": (name,)}
    return found


@lru_cache(maxsize=32)
def cities(board: str | UserTable) -> Lexicon:
    """Las Vegas is also Lasvegas and Vegas, but East London is not London where there is one."""
    whole: list[tuple[str, Tags]] = [
        (key_of(form), {"place": (id_,)})
        for id_, city in board_table(board).cities.items()
        for name in dict.fromkeys((id_, *city.spellings()))
        for form in typed_forms(name)
    ]
    taken = {key for key, _ in whole}.union(table_talk().tags)
    short = [
        (form, tags)
        for key, tags in whole
        if " " in key
        for form in (key.replace(" ", ""), key.rpartition(" ")[2])
        if len(form) >= _SHORTEST_NICKNAME and form not in taken
    ]
    return Lexicon(whole + short)


@cache
def _by_initial() -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {}
    for board in shipped("boards"):
        for name in names_in(board):
            found.setdefault(name[0], []).append((name, board))
    return found


def boards_with_most_cities(text: str, words: Sequence[Word]) -> list[str]:
    """The boards that would explain most of the words, without loading any.

    A name counts only where some of it is unknown, so that no everyday word or first name chooses a board.
    """
    folded = fold(text)
    coded = {at for found in _CODE.finditer(folded) for at in range(*found.span())}
    if not coded and not any(word.has("unknown") for word in words):
        return []
    unnamed = (word for word in words if fold(word.text) not in first_names())
    unknown = coded | places_of(word for word in unnamed if word.has("unknown", "place"))
    starts = {found[:2] for found in re.findall(r"(?=(\b[a-z].|[^\x00-\x7f].))", folded)}
    initials = {start[0] for start in starts}
    likely = Lexicon(
        (key, {"board": (board,)})
        for initial, names in _by_initial().items()
        if fold(initial) in initials
        for name, board in names
        if fold(name[:2]) in starts
        for key in map(key_of, typed_forms(name))
    )
    covered: dict[str, set[int]] = {}
    for start, end, tags in matches(text, likely):
        for board in tags["board"] if not unknown.isdisjoint(range(start, end)) else ():
            covered.setdefault(board, set()).update(range(start, end))
    most = max(map(len, covered.values()), default=0)
    best = [board for board in shipped("boards") if len(covered.get(board, ())) == most > 0]
    return list(filter(is_inferred_first, best)) or best

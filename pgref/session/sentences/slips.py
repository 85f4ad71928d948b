"""Unknown words that are a slip away from known ones, or short for them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from pgref.folding import fold
from pgref.session.sentences.lexicon import FILLER, Lexicon, Tags, first_names, merged
from pgref.session.sentences.words import Match, Word, places_of
from pgref.spelling import is_one_slip_from

_SHORTEST = 4
# Shorter words are too often one wrong letter from another word.
_SHORTEST_WITH_WRONG_LETTER = 6
_SHORTEST_WITH_TWO_SLIPS = 7
_SHORTEST_CHINESE = 3
_LIKENESS = 0.8
# A single character with one of these is doing that job, and is no part of a misspelt name.
_AROUND_A_NAME = ("N", "break", "build", "to", "and")


def _is_slip_of_word(typed: str, key: str) -> bool:
    if not is_one_slip_from(typed, key):
        return False
    if sorted(typed) == sorted(key):
        return True
    if typed.endswith(("ed", "ing")):  # Most likely a real word: "waiting" is not "wanting".
        return set(typed) == set(key)
    return len(key) >= _SHORTEST_WITH_WRONG_LETTER + (len(typed) == len(key))


def _is_slip_of_name(typed: str, key: str) -> bool:
    if is_one_slip_from(typed, key):
        return len(key) > _SHORTEST or len(typed) > len(key) or sorted(typed) == sorted(key)
    if min(len(typed), len(key)) < _SHORTEST_WITH_TWO_SLIPS:
        return False
    if key.startswith(typed):
        return True
    if " " in typed or len(set(typed) ^ set(key)) > _SHORTEST:
        return False
    from difflib import SequenceMatcher  # Only a mistake pays for the import.

    return SequenceMatcher(None, typed, key).ratio() >= _LIKENESS


def _may_be_a_slip(word: Word) -> bool:
    return word.has("unknown") and word.text.isalpha() and not word.is_han


def misspelt_words(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Match]:
    """A word with a capital is left alone, as it may be someone's name."""
    for word in filter(_may_be_a_slip, words):
        typed = fold(word.text)
        if len(typed) >= _SHORTEST and not word.text.istitle() and typed not in first_names():
            near = (key for key in lexicon.starting(typed) if _is_slip_of_word(typed, key))
            if key := next(near, None):
                mended: Tags = {FILLER: ()} if FILLER in lexicon.tags[key] else {"mended": ()}
                yield Match(word.start, word.end, lexicon.tags[key] | mended)


def misspelt_names(words: Sequence[Word], names: Lexicon) -> Iterator[Match]:
    """Of one word or two: Pittsburg, San Fran. Several near names leave a choice to ask about."""
    for span in (*((word,) for word in words), *pairwise(words)):
        typed = fold(" ".join(word.text for word in span))
        if len(typed) < _SHORTEST or not any(map(_may_be_a_slip, span)):
            continue
        keys = (key for key in names.starting(typed) if len(span) == 1 or " " in key)
        if near := [names.tags[key] for key in keys if _is_slip_of_name(typed, key)]:
            yield Match(span[0].start, span[-1].end, reduce(merged, near))


def misspelt_in_chinese(text: str, words: Sequence[Word], names: Lexicon) -> Iterator[Match]:
    """A foreign name is written by its sound, so up to half of its characters may differ."""
    folded = fold(text)
    unknown = places_of(word for word in words if word.has("unknown") and word.is_han)
    loose = unknown | places_of(w for w in words if len(w.text) == 1 and not w.has(*_AROUND_A_NAME))
    characters = {character for character in folded if not character.isascii()}
    likely = [key for key in names.tags if unknown and len(characters.intersection(key)) > 1]
    near = []
    for key in (key for key in likely if len(key) >= _SHORTEST_CHINESE):
        for start in range(len(folded) - len(key) + 1):
            end = start + len(key)
            wrong = {at for at, character in enumerate(key, start) if folded[at] != character}
            if (
                0 < len(wrong) <= len(key) // 2
                and wrong <= loose
                and unknown & {*range(start, end)}
            ):
                near.append((len(wrong), Match(start, end, names.tags[key])))
    fewest = min((wrong for wrong, _ in near), default=0)
    return (match for wrong, match in near if wrong == fewest)

"""Unknown words that are a slip away from known ones, or short for them."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise

from pgref.folding import fold
from pgref.session.sentences.lexicon import Lexicon, merged
from pgref.session.sentences.words import Match, Word
from pgref.spelling import is_one_slip_from

_SHORTEST = 4
# Shorter words are too often one wrong letter from another word.
_SHORTEST_WITH_WRONG_LETTER = 6
_SHORTEST_WITH_TWO_SLIPS = 7
_SHORTEST_CHINESE = 3
_LIKENESS = 0.8


def _is_slip_of_word(typed: str, key: str) -> bool:
    if not is_one_slip_from(typed, key):
        return False
    swapped = sorted(typed) == sorted(key)
    return swapped or len(key) >= _SHORTEST_WITH_WRONG_LETTER


def _is_slip_of_name(typed: str, key: str) -> bool:
    if is_one_slip_from(typed, key):
        return len(key) > _SHORTEST or sorted(typed) == sorted(key) or len(typed) > len(key)
    if min(len(typed), len(key)) < _SHORTEST_WITH_TWO_SLIPS:
        return False
    from difflib import SequenceMatcher  # Only a mistake pays for the import.

    return key.startswith(typed) or SequenceMatcher(None, typed, key).ratio() >= _LIKENESS


def mended(words: Sequence[Word], lexicon: Lexicon, *, names: bool) -> Iterator[Match]:
    """What each unknown English word was meant to be. A name may also be two words."""
    is_slip = _is_slip_of_name if names else _is_slip_of_word
    spans = [[word] for word in words] + [list(pair) for pair in pairwise(words) if names]
    for span in spans:
        typed = fold(" ".join(word.text for word in span))
        known = [word for word in span if not word.has("unknown")]
        if (
            len(typed) < _SHORTEST
            or not typed[-1].isalpha()
            or typed[0] > "z"
            or len(known) == len(span)
        ):
            continue
        near = [key for key in lexicon.tags if key[0] == typed[0] and is_slip(typed, key)]
        if len(span) > 1:
            near = [
                key
                for key in near
                if (is_one_slip_from(typed, key) or key.startswith(typed))
                and not any(is_slip(fold(w.text), key) for w in span)
            ]
        if near:
            meant = [lexicon.tags[key] for key in near]
            yield Match(span[0].start, span[-1].end, reduce(merged, meant) if names else meant[0])


def misspelt_in_chinese(text: str, words: Sequence[Word], names: Lexicon) -> Iterator[Match]:
    """A foreign name is written by its sound, so up to half of its characters may differ."""
    folded = fold(text)
    doubtful = {
        at
        for w in words
        if w.has("unknown") or (len(w.text) == 1 and not w.has("N", "break", "build", "to", "and"))
        for at in range(w.start, w.end)
    }
    unknown = {at for w in words if w.has("unknown") for at in range(w.start, w.end)}
    best: dict[tuple[int, int], tuple[int, Match]] = {}
    characters = set(re.findall("[㐀-鿿]", folded))
    for key, tags in names.tags.items():
        if len(key) < _SHORTEST_CHINESE or len(characters.intersection(key)) < 2:
            continue
        for start in range(len(folded) - len(key) + 1):
            span = (start, start + len(key))
            wrong = [at for at, character in enumerate(key, start) if folded[at] != character]
            fits = 0 < len(wrong) <= len(key) // 2 and doubtful.issuperset(wrong)
            if (
                fits
                and not unknown.isdisjoint(range(*span))
                and len(wrong) < best.get(span, (len(key),))[0]
            ):
                best[span] = (len(wrong), Match(*span, tags))
    return (match for _, match in best.values())

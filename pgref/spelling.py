"""The nearest valid word, to offer in a message."""

from collections.abc import Iterable

from pgref.folding import fold

_LONGEST_WORD = 60
# GB 2312 lists its common characters by pinyin, in rows of 94, with about ten to a syllable.
_PINYIN_ROWS = range(0xB0, 0xD8)
_ROW_LENGTH = 94
_SYLLABLE_SPAN = 12


def nearest(word: str, candidates: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only a mistake pays for the import.

    if not word.isascii() and len(word) == 2:
        cutoff = min(cutoff, 0.5)  # One wrong character is half of a short Chinese word.
    word = word[:_LONGEST_WORD]
    letters, by_folded = set(fold(word)), dict[str, list[str]]()
    for candidate in candidates:
        if not letters.isdisjoint(folded := fold(candidate)):  # Most are in another script.
            by_folded.setdefault(folded, []).append(candidate)
    if not (matches := get_close_matches(fold(word), by_folded, 1, cutoff)):
        return None
    # A Chinese word may be listed in both scripts.
    return max(
        by_folded[matches[0]], key=lambda one: 0 if word.isascii() else sum(map(word.count, one))
    )


def is_one_slip_from(typed: str, word: str) -> bool:
    """One letter added, dropped or changed, or two swapped."""
    if abs(len(typed) - len(word)) > 1:
        return False
    pairs = enumerate(zip(typed, word, strict=False))
    start = next((at for at, (a, b) in pairs if a != b), min(len(typed), len(word)))
    a, b = typed[start:], word[start:]
    swapped = a[:2] == b[:2][::-1] and a[2:] == b[2:]
    return a != b and (a[1:] == b or a == b[1:] or a[1:] == b[1:] or swapped)


def sounds_alike(one: str, other: str) -> bool:
    """Whether two Simplified characters are likely to be typed with the same pinyin."""
    codes = [character.encode("gb2312", "ignore") for character in (one, other)]
    places = [code[0] * _ROW_LENGTH + code[1] for code in codes if code and code[0] in _PINYIN_ROWS]
    return len(places) == 2 and abs(places[0] - places[1]) <= _SYLLABLE_SPAN

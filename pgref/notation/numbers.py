"""A value that is one number, however it is dressed."""

import re
from typing import Any

from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.next_word import expect_end, expect_number
from pgref.notation.roster import Roster, split_seating
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import PLAYER_COUNTS

_COUNT_FIRST = re.compile(
    r"(?:[0-9]+|[一二两兩三四五六七八九十])(?:$|[\s,;:(人名位个個]|p\b|player)", re.I
)


def in_range(number: int, key: str, least: int, most: int) -> int:
    if not least <= number <= most:
        raise InputError("out-of-range", word=key, found=number, least=least, most=most)
    return number


def counted(text: str, key: str, least: int, most: int) -> int:
    """Reads "2", "第二时期", "Step 2", "四人", "5 cities" or "$50"."""
    if text.isascii() and text.isdigit() and len(text) <= len(str(most)):
        return in_range(int(text), key, least, most)  # Without loading the vocabulary.
    scanner = Scanner(normalise(text))
    scanner.take(word("ordinal", "money"))
    scanner.take(lexicon("key", "step", "stage", "phase", "round"))
    number = expect_number(scanner)
    scanner.take(word("people", "money", "times"))
    scanner.take(lexicon("field", "cities")) or scanner.take(lexicon("key"))
    expect_end(scanner)
    return in_range(number, key, least, most)


def read_seating(text: str) -> dict[str, Any]:
    """A `count`, with `names` where the text gives them."""
    text, (least, *_, most) = normalise(text), PLAYER_COUNTS
    scanner = Scanner(text)
    # A count may stand alone or before the names, but 三毛 is a name.
    stated = scanner.take_number() if _COUNT_FIRST.match(text.strip()) else None
    if stated is not None:
        scanner.take(word("people"))
        scanner.skip_separators()
        if scanner.done:
            return {"count": in_range(stated, "players", least, most)}
        text = scanner.rest().rstrip(") ")
    names = [name for name in split_seating(text) if not word("trust").get(name)]
    if stated not in (None, len(names)):
        raise InputError("given-twice", word="players")
    if len(names) < least:
        raise InputError("players-expected", word=text[:60])
    count, seated = in_range(len(names), "players", least, most), Roster(names).names
    if len(seated) < count:
        raise InputError("named-twice", word=text[:60])
    return {"count": count, "names": seated}

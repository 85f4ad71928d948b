"""A value that is one number, however it is dressed."""

from typing import Any

from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.expecting import expect_end, expect_number
from pgref.notation.roster import Roster, split_seating
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import PLAYER_COUNTS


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
    if scanner.take_number() is not None and (scanner.done or scanner.sees(word("people"))):
        return {"count": counted(text, "players", least, most)}
    names = [name for name in split_seating(text) if not word("trust").get(name)]
    if len(names) < least:
        raise InputError("players-expected", word=text[:60])
    count, seated = in_range(len(names), "players", least, most), Roster(names).names
    if len(seated) < count:
        raise InputError("named-twice", word=text[:60])
    return {"count": count, "names": seated}

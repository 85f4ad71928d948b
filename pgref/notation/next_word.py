"""Taking what must come next in a line, or saying what stands there instead."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pgref.findings import InputError
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.spelling import nearest

_NEGATIVE = re.compile(r"(?:-|minus|负|負)\s?[$¥€£]?[0-9一二两兩三四五六七八九十]+", re.I)
_NUMBER_NOT_READ = (
    "bare-number", "fuel-count-expected", "number-expected", "plant-expected", "unknown-word",
)  # fmt: skip


@contextmanager
def naming_negatives(text: str) -> Iterator[None]:
    """Where a number could not be read, a minus sign is the likely cause."""
    try:
        yield
    except InputError as error:
        if error.finding.kind in _NUMBER_NOT_READ and (found := _NEGATIVE.search(text)):
            raise InputError("negative", word=found[0][:20]) from None
        raise


def suggestion(
    scanner: Scanner, *lexicons: Lexicon, also: Iterable[str] = ()
) -> dict[str, str | None]:
    """The word at the cursor, and the valid word nearest to it."""
    known = [*(spelling for lexicon in lexicons for spelling in lexicon.spellings), *also]
    phrases = scanner.phrases()
    found = [(phrase, near) for phrase in reversed(phrases) if (near := nearest(phrase, known))]
    close = [(phrase, near) for phrase, near in found if nearest(phrase, [near], 0.8)]
    phrase, best = next(iter(close or found), (phrases[0], None))
    return {"word": phrase, "near": best}


def is_negation(scanner: Scanner) -> bool:
    return scanner.key != "-" and scanner.sees(word("not", "none"))


def not_understood(scanner: Scanner, *lexicons: Lexicon) -> InputError:
    if scanner.done:
        return InputError("line-ends-early", word=scanner.text.strip()[:60])
    if is_negation(scanner):
        return InputError("negation", word=scanner.phrases()[-1])
    return InputError("unknown-word", **suggestion(scanner, *lexicons))


def skip_joiners(scanner: Scanner) -> None:
    scanner.skip_separators()
    while scanner.take(word("and")):
        scanner.skip_separators()


def expect_end(scanner: Scanner, *lexicons: Lexicon) -> None:
    scanner.skip_separators()
    if not scanner.done:
        raise not_understood(scanner, *lexicons)


def expect(scanner: Scanner, known: Lexicon) -> str:
    if (meaning := scanner.take(known)) is None:
        raise not_understood(scanner, known)
    return meaning


def take_small_number(scanner: Scanner) -> int | None:
    """A Step, phase or player count, which may also be "two", "second" or "II"."""
    spelled = scanner.take(lexicon("number"))
    return int(spelled) if spelled else scanner.take_number()


def expect_number(scanner: Scanner) -> int:
    if (number := scanner.take_number()) is None:
        if scanner.done:
            raise not_understood(scanner)
        raise InputError("number-expected", word=scanner.phrases()[0])
    return number

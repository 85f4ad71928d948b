"""Taking what must come next in a line, or saying what stands there instead."""

from pgref.findings import InputError
from pgref.notation.scanner import Lexicon, Scanner
from pgref.notation.vocabulary import word
from pgref.spelling import nearest


def suggestion(scanner: Scanner, *lexicons: Lexicon) -> dict[str, str | None]:
    """The word at the cursor, and the valid word nearest to it."""
    known = [spelling for lexicon in lexicons for spelling in lexicon.spellings]
    phrases = scanner.phrases()
    for cutoff in (0.8, 0.6):
        for phrase in reversed(phrases):
            if near := nearest(phrase, known, cutoff):
                return {"word": phrase, "near": near}
    return {"word": phrases[0], "near": None}


def not_understood(scanner: Scanner, *lexicons: Lexicon) -> InputError:
    if scanner.done:
        return InputError("line-ends-early", word=scanner.text.strip()[:60])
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


def expect_number(scanner: Scanner) -> int:
    if (number := scanner.take_number()) is None:
        if scanner.done:
            raise not_understood(scanner)
        raise InputError("number-expected", word=scanner.phrases()[0])
    return number

"""Lines sorted into `key: value` statements, before any value is read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pgref.findings import Problem
from pgref.notation.lines import Line
from pgref.notation.next_word import skip_joiners, take_small_number
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import lexicon, table_lexicon, word

# The colon in "19:30" separates no key from its value.
_COLON = re.compile(r"(?<![0-9]):|:(?![0-9]{2}\b)")
_COUNTED = ("step", "stage", "phase", "round")
_NAMED_ALONE = {"map": "boards", "edition": "editions"}


class Statement(NamedTuple):
    line: int | None
    # A key of the vocabulary, "player", or "unknown" for a line with no colon.
    key: str
    value: str
    # What was typed before the colon.
    head: str = ""


@contextmanager
def blaming(line: int | None) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.line = problem.line or line
        raise


def take_short_form(scanner: Scanner) -> tuple[str, str] | None:
    """ "Step 2", "第二时期", "4 players", "Germany" and the like."""
    start, counted = scanner.at, lexicon("key", *_COUNTED)
    if (key := scanner.take(counted)) and (number := take_small_number(scanner)) is not None:
        return key, str(number)
    if key in ("phase", "stage") and (phase := scanner.take(lexicon("phase"))):
        return "phase", phase
    scanner.at = start
    scanner.take(word("ordinal"))
    if (number := take_small_number(scanner)) is not None:
        scanner.take_sign("-")
        if key := scanner.take(counted) or (scanner.take(word("people")) and "players"):
            return key, str(number)
    scanner.at = start
    for key, folder in _NAMED_ALONE.items():
        if table := scanner.take(table_lexicon(folder)):
            scanner.take(lexicon("key", key))
            return key, table
    return None


def _short_forms(line: Line) -> list[Statement]:
    scanner, found = Scanner(line.text), []
    while not scanner.done:
        if pair := take_short_form(scanner):
            found.append(Statement(line.number, *pair))
        elif not (scanner.take(word("title")) or scanner.take_sign("-")):
            return []
        skip_joiners(scanner)
    return found


def names_fuel(text: str) -> bool:
    return bool(lexicon("fuel").get(text) or lexicon("fuel-name").get(text))


def _keyed(line: Line, head: str, value: str) -> Statement | None:
    if key := lexicon("key").get(head):
        is_pile = key == "deck" and word("empty", "none").get(value)
        return Statement(line.number, "draw_pile" if is_pile else key, value, head)
    # With a bare count, "coal: 2" may go on from a player's line.
    if names_fuel(head) and Scanner(value).holds(word("left", "priced")):
        return Statement(line.number, "stock", f"{head} {value}")
    # "north:", "fuel north:" and "north fuel:" all give one of several fuel markets.
    scanner = Scanner(head)
    scanner.take(lexicon("key", "stock"))
    market = scanner.take(lexicon("market"))
    scanner.take(lexicon("key", "stock"))
    if market and scanner.done and not Scanner(value).sees(lexicon("field")):
        return Statement(line.number, "stock", f"{market}: {value}", head)
    return None


def statements_in(line: Line) -> list[Statement]:
    head, *value = _COLON.split(line.text, maxsplit=1)
    if not value and lexicon("key").get(re.split("[:=]", line.text)[0]):
        head, *value = re.split("[:=]", line.text, maxsplit=1)
    if value:
        head, text = head.strip(), value[0].strip("*_ ")
        if word("title").get(head) and (found := _short_forms(line)):
            return found
        return [_keyed(line, head, text) or Statement(line.number, "player", text, head)]
    if found := _short_forms(line):
        return found
    scanner = Scanner(line.text)
    key = scanner.take(lexicon("key"))
    if key == "moves" and scanner.done:
        return [Statement(line.number, key, "")]
    # Without its colon, a key is taken only with figures after it: "market 3 4 5 6".
    if key in ("market", "future", "stock", "players") and re.search("[0-9]", scanner.rest()):
        return [Statement(line.number, key, scanner.rest(), line.text)]
    if key in _NAMED_ALONE and table_lexicon(_NAMED_ALONE[key]).get(scanner.rest()):
        return [Statement(line.number, key, scanner.rest(), line.text)]
    return [Statement(line.number, "unknown", line.text)]

"""Telling position lines, moves and questions apart. A slip must not pass for a question."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from pgref.folding import fold
from pgref.notation.scanner import Lexicon, Scanner, key_of
from pgref.notation.vocabulary import city_lexicon, lexicon, word
from pgref.shell.sheet import statements_of
from pgref.shell.table import Table
from pgref.spelling import is_one_slip_from, nearest
from pgref.tables import shipped

Kind = Literal["position", "move", "question"]

# These are matched against folded text, so Simplified forms stand for both scripts.
_ASKS = re.compile(r"[?吗呢嘛]\s*$")
_QUESTION_WORDS = re.compile(
    r"\b(?:how|what|when|where|which|who|whose|why|can|cannot|could|may|must|should|does|do|is|are"
    r"|if|i|we|you|everyone|everybody|nobody|anyone|all|up)\b"
    r"|怎|什么|甚么|多少|几|哪|谁|为何|如何|是否|是不是|能|可以|可不可|必须|如果|大家|所有人|没人|都"
)
_MARK = re.compile(r"(?:[^\W0-9]\+|\s[+-])\s*[^\W0-9]")
_SHORTEST_MISSPELT = 3
_LONGEST_CHINESE_NAME = 4


def asks(text: str) -> bool:
    return bool(_ASKS.search(fold(text)))


def without_question_mark(text: str) -> str:
    return re.sub(r"[?吗嗎呢嘛\s]+$", "", text)


def misspells(typed: str, spellings: Iterable[str]) -> str | None:
    """The word that is one slip away."""
    typed = key_of(typed)
    if len(typed) < _SHORTEST_MISSPELT:
        return None
    long_enough = (word for word in spellings if len(word) >= _SHORTEST_MISSPELT)
    return next((word for word in long_enough if is_one_slip_from(typed, key_of(word))), None)


@cache
def _shipped_cities() -> Lexicon:
    boards = map(city_lexicon, shipped("boards"))
    return Lexicon((spelling, "city") for cities in boards for spelling in cities.spellings)


def _strangers(scanner: Scanner, table: Table) -> list[str]:
    """The words from here on that have no place after a verb or a key."""
    known = (
        table.reader.values.cities,
        table.reader.roster.lexicon,
        lexicon("fuel"),
        lexicon("market"),
        word("for", "burn", "return", "and", "money", "times", "number", "new", "step3"),
        _shipped_cities(),
    )
    found, at = [], scanner.at
    while not scanner.done:
        end = max(scanner.match(words)[1] for words in known)
        if end == scanner.at and scanner.key.isalpha():
            found.append(scanner.key)
        scanner.at = max(end, scanner.at + 1)
    scanner.at = at
    return found


def _objects_follow(scanner: Scanner, table: Table) -> bool:
    """Cities, fuel and numbers, with one slip among them at most."""
    strangers = _strangers(scanner, table)
    if not strangers:
        return not scanner.done
    slip = "".join(strangers)
    spellings = (*_shipped_cities().spellings, *lexicon("fuel").spellings)
    is_one_word = len(strangers) == 1 or not slip.isascii()
    return is_one_word and nearest(slip, spellings, 0.7) is not None


def _is_move_from_here(scanner: Scanner, table: Table, verbs: Lexicon) -> bool:
    meanings, end = scanner.match(verbs)
    if not meanings and not misspells(scanner.key, verbs.spellings):
        return False
    scanner.at = max(end, scanner.at + 1)
    return (scanner.done and meanings == ["pass"]) or _objects_follow(scanner, table)


def _has_shape_of_move(text: str, table: Table) -> bool:
    """A verb and its objects, after one unknown name or none."""
    scanner = Scanner(text)
    longest = _LONGEST_CHINESE_NAME if not scanner.key.isascii() else 1
    first_word = len(Scanner(text.split()[0]).atoms) if " " in text else 0
    for start in {*range(longest + 1), first_word}:
        scanner.at = start
        if _is_move_from_here(scanner, table, lexicon("verb")):
            return True
    scanner.at = 0
    return _is_move_from_here(scanner, table, lexicon("command"))


def _is_spoken_move(value: str, table: Table) -> bool:
    """ "Anna: build Essen", as a chat shows it."""
    scanner = Scanner(value)
    verb_end = scanner.match(lexicon("verb"))[1]
    others = (table.reader.values.cities, lexicon("field"), word("none"))
    is_mark = scanner.key in ("+", "-") and len(scanner.atoms) > 1
    return is_mark or verb_end > max(scanner.match(words)[1] for words in others)


def _is_correction(text: str, table: Table) -> bool:
    """ "set" or "force", and then a line. 设计师 only begins like one."""
    scanner, players = Scanner(text), table.reader.roster.lexicon
    end = scanner.match(lexicon("command", "set", "force"))[1]
    if end <= scanner.match(players)[1] or end == len(scanner.atoms):
        return False
    scanner.at = end
    spaced = scanner.atoms[end].start > scanner.atoms[end - 1].end
    key = next((statement.key for statement in statements_of(scanner.rest())), "unknown")
    if scanner.sees(players) or key not in ("unknown", "player"):
        return True
    rest = scanner.rest()
    is_line = key == "player" or _has_shape_of_move(rest, table) or _is_mistyped_key(rest, table)
    return spaced and is_line


def _is_mistyped_key(text: str, table: Table) -> bool:
    """ "stpe 2" or "regions Essen, Köln", with no colon."""
    scanner, keys = Scanner(text), lexicon("key")
    meanings, end = scanner.match(keys)
    if not meanings and not misspells(scanner.key, keys.spellings):
        return False
    scanner.at = max(end, 1)
    # "fuel coal" is a topic, but "fuel coal 2" is data.
    if scanner.sees(lexicon("fuel")) and not re.search("[0-9]", text):
        return False
    return not scanner.done and not _strangers(scanner, table)


def is_move_of_player(text: str, table: Table) -> bool:
    scanner = Scanner(text)
    players, scanner.at = scanner.match(table.reader.roster.lexicon)
    return bool(players) and (scanner.key in ("+", "-") or scanner.sees(lexicon("verb")))


def kind_of(text: str, table: Table) -> Kind:
    """What a line is meant to be, whether or not it is well formed."""
    statements = statements_of(text)
    if asks(text) or not statements:
        return "question"
    first, scanner = statements[0], Scanner(text)
    if _is_correction(text, table):
        return "move"
    if ":" in text and first.key != "unknown":
        spoken = first.key == "player" and _is_spoken_move(first.value, table)
        return "move" if spoken else "position"
    if is_move_of_player(text, table):
        return "move"
    players, scanner.at = scanner.match(table.reader.roster.lexicon)
    if _QUESTION_WORDS.search(fold(scanner.rest())) and not _MARK.search(text):
        return "question"
    if first.key != "unknown":
        return "position"
    if players or _MARK.search(text) or _has_shape_of_move(text, table):
        return "move"
    return "position" if _is_mistyped_key(text, table) else "question"

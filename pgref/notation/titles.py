"""What is pasted around the data: a title, and who said it when in a chat."""

import re
from contextlib import suppress
from typing import NamedTuple

from pgref.findings import InputError
from pgref.notation.gazetteer import cities_like
from pgref.notation.lines import Line
from pgref.notation.next_word import take_small_number
from pgref.notation.scanner import Lexicon, Scanner, key_of
from pgref.notation.statements import Statement, blaming, statements_in, take_short_form
from pgref.notation.vocabulary import city_lexicon, lexicon, table_lexicon, word
from pgref.spelling import is_one_slip_from
from pgref.tables import shipped

_MONTH = r"(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec)(?:r?uary|ch|il|ust|[a-z]*ber)?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:\d{4}年)?\d\d?月\d\d?[日号號]?|\b20[1-9]\d\b(?<!2020)"
    rf"|\b{_DAY} {_MONTH}\b|\b{_MONTH} {_DAY}\b"
)
_TIME = r"(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
_STAMP = rf"(?:(?:{_DATE}),? )?{_TIME}(?:,? (?:{_DATE}))?"
_CHAT = rf"(?i)\[?{_STAMP}\]?[ -]*(?P<line>(?P<sender>[^:]+):(?P<said>.*)|.*)|[^\s:]+ +{_STAMP}$"
_SHORTEST_SLIP = 4
_FEWEST_PLAIN_WORDS = 3


def without_chat_prefix(text: str) -> str:
    """The sender stays where the message is their own line or move: "[20:31] Anna: Essen"."""
    if not re.search(r"\d:\d\d", text) or not (chat := re.match(_CHAT, text)):
        return text
    if chat["sender"] is None or lexicon("key").get(chat["sender"]):
        return chat["line"] or ""
    said = chat["said"].strip()
    scanner = Scanner(said)
    if any(scanner.sees(lexicon(kind)) for kind in ("verb", "field", "fuel")):
        stands_alone = statements_in(Line(None, said))[0].key == "stock"
    else:
        is_move = scanner.sees(lexicon("command")) or scanner.holds(lexicon("verb"))
        stands_alone = is_move or not said or statements_in(Line(None, said))[0].key != "unknown"
    return said if stands_alone else chat["line"]


def _nearly_holds(text: str, spellings: list[str]) -> bool:
    typed = [atom.key for atom in Scanner(text).atoms if len(atom.key) >= _SHORTEST_SLIP]
    keys = [key_of(spelling) for spelling in spellings] if typed else []
    return any(one == key or is_one_slip_from(one, key) for one in typed for key in keys)


class Title(NamedTuple):
    line: Line
    # The data in it, such as "round 3".
    statements: list[Statement]
    # The words that mean nothing to the notation.
    prose: str

    def unclear(self) -> InputError:
        error = InputError("title-or-data", word=self.line.text[:60])
        error.line = self.line.number
        return error

    def require_no_city(self, cities: Lexicon) -> None:
        if Scanner(self.prose).holds(cities) or _nearly_holds(self.prose, cities.spellings):
            raise self.unclear()


def _sort_phrase(text: str, line: Line) -> tuple[list[Statement], list[str]]:
    """The data in one phrase, and its other words apart from those that any title has."""
    scanner, found, prose = Scanner(text), [], []
    while not scanner.done:
        start = scanner.at
        with blaming(line.number):
            if pair := take_short_form(scanner):
                found.append(Statement(line.number, *pair))
                continue
        scanner.take(word("ordinal"))
        take_small_number(scanner)
        if scanner.take(word("title", "occasion")):  # "第二局", "table 3"
            scanner.take(word("number"))
            numbered = scanner.at
            if take_short_form(scanner) or take_small_number(scanner) is None:
                scanner.at = numbered
            continue
        scanner.at = start
        if not scanner.take(word("filler")):
            prose.append(scanner.key)
            scanner.at += 1
    return found, [key for key in prose if key.isalnum()]


def _might_be_data(prose: str) -> bool:
    scanner = Scanner(prose)
    tables = [table_lexicon("boards"), table_lexicon("editions")]
    known = [*map(lexicon, ("key", "field", "fuel", "verb", "number")), word("trust", "money")]
    return (
        any(atom.number is not None for atom in scanner.atoms)
        or any(map(scanner.holds, known + tables))
        or any(_nearly_holds(prose, names.spellings) for names in tables)
    )


def read_title(line: Line, statements: list[Statement], *, with_data: bool = False) -> Title | None:
    """A first line as a heading, if it is one. One that might be data is never passed over."""
    first, *_ = statements_in(line)
    seating = " ".join(statement.value for statement in statements if statement.key == "players")
    if first.key not in ("player", "unknown") or (first.head and first.head in seating):
        return None
    heading = first.head or line.text
    marked = (
        Scanner(heading).holds(word("title", "occasion"))
        or re.search(f"(?i){_DATE}|{_TIME}", heading)
        or (first.head and not first.value and take_short_form(Scanner(heading)))  # "Round 3:"
    )
    # "Mary Ann:" is a player, and "Epic showdown:" is not.
    if first.head and not marked and (first.value or not re.match(r"[A-Z]\S* [a-z]{2}", heading)):
        return None
    phrases = re.split(r"[,;:|()]| - ", re.sub(f"(?i){_DATE}|{_TIME}", ",", line.text))
    parts = [_sort_phrase(phrase, line) for phrase in phrases]
    words = [key for _, prose in parts for key in prose]
    title = Title(line, [statement for found, _ in parts for statement in found], " ".join(words))
    if with_data and not title.statements:
        return None
    if (
        any(found and prose for found, prose in parts)  # "nearly Step 2"
        or _might_be_data(title.prose)
        or Scanner(line.text).holds(table_lexicon("variants"))
    ):
        raise title.unclear()
    if not marked:
        is_prose = first.head or len(re.findall("[A-Za-z]+", heading)) >= _FEWEST_PLAIN_WORDS
        if not is_prose or any(_nearly_holds(key, cities_like(key)) for key in words):
            raise title.unclear()
    return title


def title_alone(text: str, number: int | None = None, *, with_data: bool = False) -> Title | None:
    """A line with no position under it, if it is safe to take as a title.

    Asking only for one `with_data` spares most lines the search for a misspelt city.
    """
    with suppress(InputError):
        if title := read_title(Line(number, text), [], with_data=with_data):
            title.require_no_city(city_lexicon(shipped("boards")[0]))
            return title
    return None

"""A value that is one number, however it is dressed."""

import re
from typing import Any

from pgref.findings import InputError
from pgref.folding import normalise
from pgref.notation.next_word import expect_end, expect_number, naming_negatives, take_small_number
from pgref.notation.roster import Roster, split_names
from pgref.notation.scanner import Scanner
from pgref.notation.vocabulary import lexicon, word
from pgref.tables import PLAYER_COUNTS

_NUMBER = r"[0-9]+|[一二两兩三四五六七八九十]|\b(?:one|two|three|four|five|six|seven)\b"
_PEOPLE = (
    r"[ -]?(?:(?:players?|people|persons?|of us|p)\b(?: game)?"
    r"|[名位个個]?(?:玩家|人(?:[局玩]|游戏|遊戲)?)|[名位个個])"
)
# A count stands alone, or before or after the names. 三毛 is a name.
_COUNT = (
    rf"(?i)^(?:we are |we're |there are |我[们們]|一共|共|有)*({_NUMBER})(?:{_PEOPLE}|$|(?=[\s,;:(]))"
    rf"|[\s,;(]*(?:一共|共|等)?({_NUMBER}){_PEOPLE}\)?$"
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
    with naming_negatives(text):
        number = take_small_number(scanner)
        number = expect_number(scanner) if number is None else number
    scanner.take(word("people", "money", "times"))
    scanner.take(lexicon("field", "cities")) or scanner.take(lexicon("key"))
    expect_end(scanner)
    return in_range(number, key, least, most)


def _is_no_name(text: str) -> bool:
    """A number, or words about the players: "3-4", "2 others", "clockwise". But 七七 is a name."""
    if len(text) == 2 and text[0] == text[1] and not text.isascii():
        return False
    counts = not re.sub(rf"(?i){_NUMBER}|\W|到|或", "", text) or re.match(r"[0-9]+\W", text)
    return bool(counts) or Scanner(text).holds(word("others"))


def read_seating(text: str) -> dict[str, Any]:
    """A `count`, with `names` where the text gives them."""
    text, (least, *_, most) = normalise(text).strip(" .;"), PLAYER_COUNTS
    if text.isascii() and text.lstrip("-").isdigit():
        return {"count": counted(text, "players", least, most)}
    found, stated, listed = re.search(_COUNT, text), None, text
    if found:
        stated = take_small_number(Scanner(found[1] or found[2]))
        listed = text.replace(found[0], "", 1).strip(" ,;:()")
    names = [name for name in split_names(listed) if not word("trust").get(name)]
    if stated is not None and not names:
        return {"count": in_range(stated, "players", least, most)}
    if len(names) < least or any(map(_is_no_name, names)):
        raise InputError("players-expected", word=text[:60])
    # "Anna Bob and Cleo" and 红、绿和蓝 could each be two players or three.
    unsplit = re.search(".[和与與跟].", names[-1]) or (
        not re.search("[,;/|]", listed) and any(" " in name for name in names)
    )
    if len(names) != stated and (stated is not None or unsplit):
        raise InputError("seating-unclear", word=text[:60], players=names)
    count, seated = in_range(len(names), "players", least, most), Roster(names).names
    if len(seated) < count:
        raise InputError("named-twice", word=text[:60])
    return {"count": count, "names": seated}

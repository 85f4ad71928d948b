"""What a sentence turned out to be. `lines` are the facts that it gave, as lines of a position."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pgref.findings import Finding


class Wanted(NamedTuple):
    """The part of a command's answer that was asked for."""

    # Empty for all of it.
    figure: str = ""
    # A figure to confirm, or to reach.
    claim: int | None = None
    at_least: int | None = None
    # A whole refill to confirm.
    tokens: Mapping[str, int] = {}
    # The players, cities or fuels that the question is confined to.
    among: tuple[str, ...] = ()
    # The player that it is about, or that it supposes to be the answer.
    player: str | None = None
    # 1 is the first place, and -1 the last.
    rank: int | None = None
    # From `player`, the one so many places on.
    offset: int = 0
    phase: str | None = None
    market: str | None = None


class Query(NamedTuple):
    command: str
    arguments: Mapping[str, Any] = {}
    wanted: Wanted = Wanted()
    # The lines are the whole position, and the game gives only its tables.
    apart: bool = False
    lines: tuple[str, ...] = ()
    sentence: str = ""


class SpokenMove(NamedTuple):
    # In the strict notation. Buying a plant and scrapping another makes two.
    moves: tuple[str, ...]
    # It was put as a question, so it is judged and never played.
    asked: bool
    wanted: Wanted = Wanted()
    lines: tuple[str, ...] = ()
    sentence: str = ""


class RulesQuestion(NamedTuple):
    text: str
    # The id of the answer, where it needs no search.
    clause: str | None = None
    lines: tuple[str, ...] = ()
    sentence: str = ""


class NotCovered(NamedTuple):
    # A concept of locales/search/not-covered.txt.
    reason: str
    lines: tuple[str, ...] = ()
    sentence: str = ""


class Unclear(NamedTuple):
    """A question to put back, and where its answer goes."""

    question: Finding
    # The answer fills the {} of a line of the position, or of the sentence put anew.
    line: str | None = None
    within: str = "{}"
    # The tags that the words of an answer may have. With none, any line is a new sentence.
    awaits: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    sentence: str = ""


Reading = Query | SpokenMove | RulesQuestion | NotCovered | Unclear

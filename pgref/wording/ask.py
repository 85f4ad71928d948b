"""The answer to a question in plain words: the figure, the best ruling, then the others in brief."""

import re

from pgref.answers.answer import Data
from pgref.answers.rulebook import Reader
from pgref.rulebook import passage, plain
from pgref.tables import load_rules
from pgref.tables.clauses import Clause, clauses
from pgref.wording import lookups
from pgref.wording.blocks import Block, Blocks, Line
from pgref.wording.findings import sentence
from pgref.wording.render import footer
from pgref.wording.rulebook import caveat_of, heading_of, ruling_blocks, small_print
from pgref.wording.words import Words

_SENTENCE_END = re.compile(r"(?<=[.?!]) |(?<=[。？！])|\n")
# A first sentence shorter than this only leads in to the next.
_SHORTEST_GIST = 12


def _limits(figure: Data, keys: list[str], words: Words) -> Block:
    """The set-up table, cut down to the rows that were asked for."""
    row = dict.fromkeys(figure) | {key: figure[key] for key in ("players", *keys)}
    return next(lookups.word_setup(figure | {"table": [row]}, words))


def _figures(data: Data, words: Words) -> Blocks:
    for figure in data["figures"]:
        if data["limits"]:
            yield _limits(figure, data["limits"], words)
        else:
            yield from getattr(lookups, f"word_{data['table']}")(figure, words)
        # The ruling follows, with its own number and standing.
        notes = [note for note in figure["notes"] if note["kind"] != "misread"]
        yield from footer(figure | {"cites": [], "notes": notes}, words)


def _gist(text: str) -> str:
    ends = (end.start() for end in _SENTENCE_END.finditer(text))
    return text[: next((at for at in ends if at >= _SHORTEST_GIST), None)]


def _in_brief(clause: Clause, reader: Reader, words: Words) -> Blocks:
    yield Line(heading_of(clause, words), indent=1)
    text = plain(passage(clause.id, words.language, reader.rules).text).partition("\n")[0]
    yield Line(caveat_of(clause, reader, words) or _gist(text), "note", 2)


def word_ask(data: Data, words: Words) -> Blocks:
    found = [clauses()[result["id"]] for result in data["results"]]
    if not found:
        yield Line(words.say("No ruling matches that question."), "heading")
        hint = words.say("Try the game's own words, or see the contents with “pgref rule”.")
        yield Line(hint, "note", 1)
        return
    reader = Reader(words.rules or load_rules(), data["scope"], data["players"])
    notes = (Line(sentence(note, words), "note", 1) for note in data["notes"])
    if opening := [*_figures(data, words), *notes]:
        yield from (*opening, Line())
    for index, clause in enumerate(found[: data["in_full"]]):
        if index:
            yield Line()
        yield from ruling_blocks(clause, reader, words)
        yield Line(small_print(clause, reader, words), "note", 1)
    if others := found[data["in_full"] :]:
        yield from (Line(), Line(words.say("See also:")))
        for clause in others:
            yield from _in_brief(clause, reader, words)

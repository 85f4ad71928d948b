"""Answers as the page shows them: blocks of plain text, with the rules in them marked."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pgref.answers.answer import Answer, Data, plain, standing_notes
from pgref.findings import Problem
from pgref.tables.clauses import clauses
from pgref.wording.blocks import Block, Line, Table
from pgref.wording.findings import build_rows
from pgref.wording.render import footer, render
from pgref.wording.words import Words


class Verdict(NamedTuple):
    blocks: Sequence[Block] = ()
    # A price, to be shown large.
    total: int | None = None
    routes: Sequence[Sequence[str]] = ()
    # The cities that the price is for, in the order to build them.
    cities: Sequence[str] = ()
    # A move that the page may offer to play.
    move: str | None = None
    # The input was not understood, at this line if it has lines.
    error: bool = False
    line: int | None = None


def of_answer(answer: Answer, language: str) -> Verdict:
    return Verdict(render(answer, [language]))


def of_problem(problem: Problem, language: str) -> Verdict:
    return Verdict(render(problem, [language]), error=True, line=problem.line)


def _one_city(answer: Answer, words: Words) -> list[Block]:
    """A plan of one city has no order to explain, so it cites the rules for its price."""
    data, (quote,) = answer.data, answer.data["builds"]
    cites = ["cheapest-route" if quote["links"] else "first-city-empty"]
    cites += ["city-slots"] if quote["houses_there"] else []
    notes = [note for note in data["notes"] if note["rule"] not in data["cites"]]
    notes += plain(standing_notes(answer.rules, cites))
    core = Words(words.language, answer.rules)
    headline = words.say("{city} costs {player} {total}.", **data, city=quote["city"])
    blocks: list[Block] = [Line(headline, "heading"), build_rows([quote], core)]
    if data["affordable"] is False:
        blocks.append(Line(words.say("{player} has only {money}.", **data), "no"))
    unique = list({repr(note): note for note in notes}.values())
    *caveats, rule = footer(data | {"cites": cites, "notes": unique}, core)
    # Only a few lines show under the map, and the rule must be among them.
    return [*blocks, rule, *caveats]


def of_plan(answer: Answer, words: Words, *, one_city: bool = False) -> Verdict:
    quotes = answer.data.get("builds")
    if not quotes:
        return of_answer(answer, words.language)
    return Verdict(
        _one_city(answer, words) if one_city else render(answer, [words.language]),
        total=answer.data["total"],
        routes=[quote["route"] for quote in quotes],
        cities=answer.data["order"],
    )


@cache
def _citations(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    words = Words(language)
    ids = {words.clause(id_): id_ for id_ in clauses()}
    labels = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.compile(f"({labels})"), ids


def _block(block: Block, language: str) -> Data:
    if isinstance(block, Table):
        rows = [[str(cell) for cell in row] for row in block.rows]
        return {"headers": block.headers, "rows": rows, "align": block.align}
    pattern, ids = _citations(language)
    spans = [{"text": text, "rule": ids.get(text)} for text in pattern.split(block.text) if text]
    return {"spans": spans, "style": block.style if isinstance(block, Line) else "verbatim"}


def to_json(verdict: Verdict, language: str) -> Data:
    blocks = [_block(block, language) for block in verdict.blocks if block != Line()]
    return verdict._asdict() | {"blocks": blocks}

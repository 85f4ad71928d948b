"""The answer to a sentence: the point first, then the arithmetic, then the facts that it took."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from pgref.answers.ask import Calculated, Point, Remark, Rulings, Supposed
from pgref.findings import Finding
from pgref.wording.blocks import Block, Blocks, Line
from pgref.wording.findings import arithmetic, finding_line, sentence
from pgref.wording.notes import HINTS
from pgref.wording.render import body_blocks
from pgref.wording.talk import MISSING
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.answers.glance import Glance

_SENTENCE_END = re.compile(r"(?<=[.?!]) |(?<=[。？！])|\n")
# A first sentence shorter than this only leads in to the next.
_SHORTEST_GIST = 12
# The last line of every answer gives these already.
_IN_THE_FOOTER = ("map", "edition", "players", "step")


def question_text(question: Finding, words: Words) -> str:
    asked = MISSING.get(question.kind)
    return words.say(asked, **question.facts) if asked else sentence(question, words)


def _remark(remark: Finding, words: Words) -> Blocks:
    yield Line(question_text(remark, words), "heading")
    yield from arithmetic(remark, words)
    if remark.kind in HINTS:
        yield Line(words.say(HINTS[remark.kind]), "hint", 1)


def _first_line(line: Line, point: Point, words: Words) -> Line:
    legal = point.verdict.legal
    if legal is None:
        return line
    text = line.text
    if point.claim is not None:
        message = words.say("Yes.") if legal else words.say("No, not {number}.", number=point.claim)
        text = words.joined([message, text])
    return line._replace(text=text, style="yes" if legal else "no")


def _as_workings(block: Block) -> Block:
    if isinstance(block, Line) and block.text:
        style = block.style if block.style in ("note", "hint") else "plain"
        return block._replace(style=style, indent=max(1, block.indent))
    return block


def _taken(supposed: Supposed, notes: Iterable[Finding], words: Words) -> Blocks:
    """The facts of the sentence, in the language of the answer."""
    from pgref.notation.writing import Writer

    position, labels = supposed.position, {*supposed.labels}.difference(_IN_THE_FOOTER)
    if of_fuel := labels.intersection(("fuel", *position.rules.markets)):
        yield from (finding_line(note, words, "note", 1) for note in notes if note.kind == "stock")
    if labels := labels - of_fuel:
        english, local = (
            Writer(position.rules, language).position(position).splitlines()
            for language in ("en", words.language)
        )
        lines = (
            own
            for line, own in zip(english, local, strict=True)
            if line.partition(":")[0] in labels
        )
        yield Line(words.say("Taken as: {text}", text=" · ".join(lines)), "note", 1)


def _calculated(body: Calculated, words: Words) -> Blocks:
    point = body.point
    blocks = body_blocks(body.whole, words) if point.workings else []
    if point.headline:
        blocks = [finding_line(point.headline, words, "heading"), *map(_as_workings, blocks)]
    first, *rest = blocks
    if not isinstance(first, Line) and point.verdict.legal is not None:
        first, rest = Line(words.say("Yes.") if point.verdict.legal else words.say("No.")), blocks
    yield _first_line(first, point, words) if isinstance(first, Line) else first
    yield from rest
    if body.supposed and body.supposed.position.rules is body.whole.rules:
        yield from _taken(body.supposed, body.whole.notes, words)


def _gist(text: str) -> str:
    ends = (end.start() for end in _SENTENCE_END.finditer(text))
    return text[: next((at for at in ends if at >= _SHORTEST_GIST), None)]


def _rulings(body: Rulings, words: Words) -> Blocks:
    from pgref.answers.rulebook import Reader
    from pgref.rulebook import passage, plain
    from pgref.tables import load_rules
    from pgref.tables.clauses import clauses
    from pgref.wording.rulebook import caveat_of, heading_of, ruling_blocks, small_print

    reader = Reader(words.rules or load_rules(), body.scope, body.players)
    found = [clauses()[id_] for id_ in body.ids]
    for index, clause in enumerate(found[: body.in_full]):
        if index:
            yield Line()
        yield from ruling_blocks(clause, reader, words)
        yield Line(small_print(clause, reader, words), "note", 1)
    if others := found[body.in_full :]:
        yield from (Line(), Line(words.say("See also:")))
    for clause in others:
        yield Line(heading_of(clause, words), indent=1, rules=(clause.id,))
        text = plain(passage(clause.id, words.language, reader.rules).text).partition("\n")[0]
        yield Line(caveat_of(clause, reader, words) or _gist(text), "note", 2)


def word_ask(body: Calculated | Rulings | Remark, words: Words) -> Blocks:
    match body:
        case Calculated():
            return _calculated(body, words)
        case Rulings():
            return _rulings(body, words)
        case Remark(remark):
            return _remark(remark, words)


def word_status(body: "Glance", words: Words) -> Blocks:
    yield Line(words.joined([sentence(fact, words) for fact in body.facts]), "heading")

"""A finding as a sentence, with its arithmetic."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pgref.answers.answer import Data
from pgref.findings import Finding, Problem, Refusal
from pgref.wording.blocks import Blocks, Line, Style, Table
from pgref.wording.catalogue import N_
from pgref.wording.errors import ERRORS, MISSPELT
from pgref.wording.events import EVENTS
from pgref.wording.faults import FAULTS
from pgref.wording.notes import HINTS, NOTES, PROVISOS
from pgref.wording.special import BYPASSES, SPECIAL
from pgref.wording.talk import TALK
from pgref.wording.words import Words

if TYPE_CHECKING:
    from pgref.engine.sites import Quote

MESSAGES = FAULTS | EVENTS | NOTES | SPECIAL | ERRORS | TALK
_HOUSES = (N_("first house"), N_("second house"), N_("third house"))


def provided(
    provisos: Sequence[Finding], words: Words, message: str = N_("That is if {facts}.")
) -> str:
    facts = words.both(words.tell(PROVISOS[one.kind], one.facts) for one in provisos)
    return words.say(message, facts=facts) if provisos else ""


def sentence(found: Finding, words: Words) -> str:
    """A kind of another front's making can bring its own `message`, marked with `N_`."""
    kind, facts = found.kind, {"rule": found.rule, **found.facts}
    if kind == "impossible":
        reason = sentence(facts["fault"], words)
        return words.say("This position is impossible. {reason}", reason=reason)
    if kind == "in-other-edition":
        text = sentence(facts["note"], words)
        return words.say("In {edition}: {text}", edition=facts["edition"], text=text)
    if kind in PROVISOS:
        return provided([found], words)
    if kind in MISSPELT:
        problem = words.say(MISSPELT[kind], **facts)
        if facts.get("near"):
            return words.say("{problem}: did you mean {near}?", problem=problem, near=facts["near"])
        return words.say("{problem}.", problem=problem)
    return words.tell(MESSAGES.get(kind) or facts["message"], facts)


def cited(found: Finding, words: Words) -> str:
    """The sentence with its rule."""
    text = sentence(found, words)
    return words.say("{text} ({rule})", text=text, rule=found.rule) if found.rule else text


def finding_line(found: Finding, words: Words, style: Style = "plain", indent: int = 0) -> Line:
    names_rule = "{rule}" in "".join(MESSAGES.get(found.kind, ""))
    rules = (found.rule,) if found.rule and names_rule else ()
    return Line(sentence(found, words), style, indent, rules)


def cited_line(found: Finding, words: Words) -> Line:
    return Line(cited(found, words), indent=1, rules=(found.rule,) if found.rule else ())


def bypass_name(rule: str, words: Words) -> str:
    return words.say(BYPASSES.get(rule, N_("without a route")))


def connection(quote: "Quote", words: Words) -> str:
    """The route, or what stands in for it. Nothing for a first city."""
    if quote.bypass:
        return bypass_name(quote.bypass, words)
    return words.route(quote.route, quote.links) if quote.links else ""


def build_rows(quotes: Sequence["Quote"], words: Words) -> Table:
    rows: list[list[object]] = []
    for quote in quotes:
        house = words.say(_HOUSES[min(quote.houses_there, len(_HOUSES) - 1)])
        if way := connection(quote, words):
            rows.append([way, quote.connection])
        if len(quotes) > 1:
            house = words.say("{house} in {city}", house=house, city=quote.city)
        rows.append([house, quote.house])
    return Table((), rows, "lr")


def price_rows(prices: Mapping[str, Sequence[int]], words: Words) -> Table:
    rows = [
        [words.fuel(fuel), " + ".join(map(str, each)), sum(each)] for fuel, each in prices.items()
    ]
    return Table((), rows, "llr")


def arithmetic(found: Finding, words: Words) -> Blocks:
    if quotes := found.facts.get("builds"):
        yield build_rows(quotes, words)
    if prices := found.facts.get("prices"):
        yield price_rows(prices, words)
    yield from (cited_line(remark, words) for remark in found.facts.get("remarks", ()))


def _problem_lines(problem: Problem, words: Words) -> list[Line]:
    text, _, _, rules = cited_line(problem.finding, words)
    if problem.line:
        text = words.say("Line {line}: {text}", line=problem.line, text=text)
    lines = [Line(text, "no" if isinstance(problem, Refusal) else "plain", 0, rules)]
    if hint := HINTS.get(problem.finding.kind):
        lines.append(Line(words.say(hint), "hint", 1))
    return lines


def problem_data(problem: Problem, words: Words) -> Data:
    """What --json prints where there is no answer."""
    return {
        "error": words.joined(line.text for line in _problem_lines(problem, words)),
        "kind": problem.finding.kind,
        "rule": problem.finding.rule,
        "line": problem.line,
    } | ({"legal": False} if isinstance(problem, Refusal) else {})


def problem_blocks(problem: Problem, words: Words) -> Blocks:
    yield from _problem_lines(problem, words)
    yield from arithmetic(problem.finding, words)

"""A finding as a sentence, with its arithmetic."""

from typing import Any

from pgref.answers.answer import Data, plain
from pgref.findings import Problem, Refusal
from pgref.wording.blocks import Blocks, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.errors import ERRORS, MISSPELT
from pgref.wording.events import EVENTS
from pgref.wording.faults import FAULTS
from pgref.wording.notes import NOTES
from pgref.wording.words import Words

MESSAGES = FAULTS | EVENTS | NOTES | ERRORS
_HOUSES = (N_("first house"), N_("second house"), N_("third house"))


def sentence(found: Data, words: Words) -> str:
    """A kind of another front's making can bring its own `message`, marked with `N_`."""
    kind = found["kind"]
    if kind == "impossible":
        return words.say(
            "This position is impossible. {reason}", reason=sentence(found["fault"], words)
        )
    if kind in MISSPELT:
        problem = words.say(MISSPELT[kind], **found)
        if found.get("near"):
            return words.say("{problem}: did you mean {near}?", problem=problem, near=found["near"])
        return words.say("{problem}.", problem=problem)
    message = MESSAGES.get(kind) or found["message"]
    return (
        words.say(message, **found) if isinstance(message, str) else words.plural(*message, **found)
    )


def cited(found: Data, words: Words) -> str:
    """The sentence with its rule."""
    text = sentence(found, words)
    return words.say("{text} ({rule})", text=text, rule=found["rule"]) if found["rule"] else text


def build_rows(quotes: list[Data], words: Words) -> Table:
    rows: list[list[Any]] = []
    for quote in quotes:
        house = words.say(_HOUSES[min(quote["houses_there"], len(_HOUSES) - 1)])
        if quote["links"]:
            rows.append([words.route(quote["route"], quote["links"]), quote["connection"]])
        if len(quotes) > 1:
            house = words.say("{house} in {city}", house=house, city=quote["city"])
        rows.append([house, quote["house"]])
    return Table((), rows, "lr")


def price_rows(prices: dict[str, list[int]], words: Words) -> Table:
    rows = [
        [words.fuel(fuel), " + ".join(map(str, each)), sum(each)] for fuel, each in prices.items()
    ]
    return Table((), rows, "llr")


def arithmetic(found: Data, words: Words) -> Blocks:
    if found.get("builds"):
        yield build_rows(found["builds"], words)
    if found.get("prices"):
        yield price_rows(found["prices"], words)


def problem_data(problem: Problem, words: Words) -> Data:
    """What --json prints where there is no answer."""
    found = plain(problem.finding)
    text = cited(found, words)
    if problem.line:
        text = words.say("Line {line}: {text}", line=problem.line, text=text)
    verdict = {"legal": False} if isinstance(problem, Refusal) else {}
    return {
        "error": text,
        "kind": found["kind"],
        "rule": found["rule"],
        "line": problem.line,
    } | verdict


def problem_blocks(problem: Problem, words: Words) -> Blocks:
    yield Line(
        problem_data(problem, words)["error"], "no" if isinstance(problem, Refusal) else "plain"
    )
    yield from arithmetic(plain(problem.finding), words)

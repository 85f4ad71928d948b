"""Answers as the page shows them, and in place of one that lacks a fact, the control for it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from pgref.answers.answer import Answer
from pgref.findings import Finding, Missing, Problem, finding
from pgref.referee.page import controls
from pgref.referee.page.actions import add_player, state, tab
from pgref.referee.page.facts import Fact
from pgref.referee.page.html import Content, Html, button, tag
from pgref.referee.page.icons import icon
from pgref.referee.page.registry import action, does
from pgref.referee.page.tracks import counting_track
from pgref.referee.page.visit import Dialog, Visit
from pgref.rulebook import passage
from pgref.wording.blocks import Block, Line, Table
from pgref.wording.catalogue import N_
from pgref.wording.findings import sentence

Body = TypeVar("Body")
_MARKS = {"yes": "✓ ", "no": "✗ "}
_NEED_A_PLAYER = ("need-everyone", "need-player-lines")
# What is lacking that no one control can give, and the screen that can.
_ELSEWHERE = {
    "need-seating": ("game", N_("A new game is dealt from the set-up screen.")),
    "need-auction": ("table", N_("That depends on the running auction. Open it at the table.")),
}


def _rule(id_: str, visit: Visit) -> Dialog:
    _, *text = visit.session.query("rule", query=id_).blocks()
    written = passage(id_, visit.language, visit.rules)
    return Dialog(
        f"{written.clause.number} {written.title}", tag("div.verdict", laid_out(visit, text))
    )


@action
def read_rule(visit: Visit, id_: str) -> None:
    visit.view.dialog = partial(_rule, id_)


def rule_link(visit: Visit, id_: str) -> Html:
    return tag(
        "a", visit.common_words.clause(id_), href=f"rules.html#{id_}", data_do=does(read_rule, id_)
    )


def _with_links(visit: Visit, line: Line) -> Content:
    """The line says which rules it cites. Their names are only found in it to be made links."""
    cited = {visit.common_words.clause(id_): id_ for id_ in line.rules}
    if not cited:
        return line.text
    names = "|".join(map(re.escape, sorted(cited, key=len, reverse=True)))
    parts = re.split(f"({names})", line.text)
    return (rule_link(visit, cited[part]) if part in cited else part for part in parts)


def _table(visit: Visit, table: Table) -> Html:
    def row(cell: str, cells: Iterable[object], rule: str | None = None) -> Html:
        texts: list[Content] = list(map(str, cells))
        if rule:
            texts[0] = tag("a", texts[0], href=f"rules.html#{rule}", data_do=does(read_rule, rule))
        return tag(
            "tr", (tag(f"{cell}.{side}", t) for t, side in zip(texts, table.align, strict=False))
        )

    rules = table.rules or [None] * len(table.rows)
    rows = (row("td", cells, rule) for cells, rule in zip(table.rows, rules, strict=True))
    return tag(
        "table.sums", tag("tbody", row("th", table.headers) if table.headers else None, rows)
    )


def laid_out(visit: Visit, blocks: Iterable[Block], *, ticks: bool = True) -> Iterator[Html]:
    """What is impossible has been said above all else, and while anything is, nothing is ticked."""
    faults, words = visit.sight.faults, visit.common_words
    said_above = {sentence(finding("impossible", fault=fault), words) for fault in faults}
    for block in blocks:
        if isinstance(block, Table):
            yield _table(visit, block)
        elif not isinstance(block, Line):
            yield tag("p.verbatim", block.text)
        elif block.text and block.style != "hint" and block.text not in said_above:
            style = "heading" if block.style == "yes" and (faults or not ticks) else block.style
            yield tag(f"p.{style}", _MARKS.get(style), _with_links(visit, block))


def question(visit: Visit, lacking: Finding) -> Html:
    words, facts = visit.words, lacking.facts
    if lacking.kind == "need-fuel":
        market, fuel = facts["market"], facts["fuel"]
        text = words.say("How much {fuel} is on {market}?", fuel=fuel, market=market)
        control = drawn_or_asked(visit, partial(counting_track, visit, market, fuel))
    elif lacking.kind in _NEED_A_PLAYER:
        text = words.say("That depends on players who are not at this table yet.")
        control = button(does(add_player), words.say("Add a player"))
    elif lacking.kind in _ELSEWHERE:
        screen, message = _ELSEWHERE[lacking.kind]
        text, control = words.say(message), button(does(tab, screen), words.say("Go there"))
    elif (fact := Fact.asked_by(lacking)) is None:
        return tag("p.heading", sentence(lacking, visit.common_words))
    elif fact.kind(visit) in ("choice", "flag"):
        text, control = fact.question(visit), controls.choice(visit, fact)
    else:
        text, opening = fact.question(visit), fact.opening(visit)
        label = words.say("Enter it") if opening is None else words.say("Change")
        enter = button(does(controls.edit, *fact), label, icon("onward"), style="primary")
        unchanged = button(does(state, *fact, opening), words.say("As in a new game"))
        control = enter if opening is None else tag("div.row.wide", unchanged, enter)
    return tag("div.question", tag("p.heading", text), control)


def drawn_or_asked(visit: Visit, draw: Callable[[], Html]) -> Html:
    """Even a picture may depend on a fact."""
    try:
        return draw()
    except Missing as missing:
        return question(visit, missing.finding)


def attempt(work: Callable[[], Answer[Body]]) -> Answer[Body] | Problem:
    try:
        return work()
    except Problem as problem:
        return problem


def verdict(
    visit: Visit, outcome: Answer | Problem, figure: int | None = None, gist: Content = None
) -> Content:
    """`figure` is shown large beside the first line, and `gist` straight after it."""
    if isinstance(outcome, Missing):
        return question(visit, outcome.finding)
    if isinstance(outcome, Problem):
        outcome.rules = outcome.rules or visit.rules
    parts = list(laid_out(visit, visit.worded(outcome)))
    if figure is not None:
        parts[0] = tag("div.headline", tag("b.figure", figure, aria_hidden=True), parts[0])
    return parts[0], gist, parts[1:]

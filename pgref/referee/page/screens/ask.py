"""The box, which takes any sentence, and a few questions as buttons."""

from collections.abc import Iterator

from pgref.referee.page import turns
from pgref.referee.page.address import choice_of
from pgref.referee.page.html import Content, button, tag
from pgref.referee.page.registry import action, does
from pgref.referee.page.screens.parts import Screen, seats
from pgref.referee.page.verdicts import laid_out, question
from pgref.referee.page.visit import Visit, as_refusal, question_in
from pgref.session.replies import Reply
from pgref.tables.files import name_of
from pgref.wording.catalogue import N_

_NOT_UNDERSTOOD = 2
_SHELL_ONLY = ("help", "quit")
_EXAMPLES = (
    N_("4 coal if the cheapest is 3"),
    N_("Who wins a tie?"),
    N_("Income for 12 cities"),
)
# Each command's button, and whether it is about the chosen player.
_QUESTIONS = {
    "builds": (N_("Open cities"), True),
    "power": (N_("Income"), True),
    "order": (N_("Player order"), False),
    "setup": (N_("How to set up"), False),
}


def _with_no_table(visit: Visit, line: str) -> list[Reply]:
    """Until something is put on the table, the words may be about any board and any players."""
    usual = {"map": name_of(visit.shelf.selection.board)}
    if not visit.is_blank or visit.position.step or choice_of(visit) != usual:
        return []
    replies = visit.shelf.session(visit.language).enter(line, play=False)
    needs_table = any(r.status == _NOT_UNDERSTOOD or r.kept or r.move for r in replies)
    return [] if needs_table else replies


@action
def ask(visit: Visit, line: str | None = None) -> None:
    view, session = visit.view, visit.session
    view.tab, view.line = "ask", visit.fields.get("line", view.line) if line is None else line
    visit.action = does(ask, view.line)
    replies = _with_no_table(visit, view.line) or session.enter(
        view.line, visit.player.name, play=False
    )
    visit.answer(
        [reply for reply in replies if getattr(reply.outcome, "kind", None) not in _SHELL_ONLY]
    )


@action
def query(visit: Visit, command: str) -> None:
    visit.view.line = ""
    about = {"player": visit.player.name} if _QUESTIONS[command][1] else {}
    visit.answer([visit.session.query(command, **about)])


def _answer(visit: Visit) -> Iterator[Content]:
    say = visit.words.say
    for reply in visit.replies:
        if fact := question_in(reply):
            yield question(visit, fact)
            continue
        if reply.move:
            yield tag("p.badge", say("Only judged: not played yet"))
        blocks = visit.blocks_of(reply)
        blocks = as_refusal(blocks) if reply.status == _NOT_UNDERSTOOD else blocks
        yield laid_out(visit, blocks, ticks=not reply.move)
        if reply.move:
            yield button(does(turns.play, reply.move), say("Play this move"), style="primary")


def draw(visit: Visit) -> Screen:
    view, say = visit.view, visit.words.say
    field = tag(
        "input", name="line", value=view.line, aria_label=say("A question or a move"),
        placeholder=say("Say it as you would at the table"), autocomplete="off",
        autocapitalize="off", enterkeyhint="go",
    )  # fmt: skip
    form = tag(
        "form",
        tag("div.row", field, button(does(ask), say("Ask"), style="primary")),
        tag(f"div.verdict.panel.{'typed' if view.line else ''}", _answer(visit), role="status"),
    )
    questions = (button(does(query, name), say(label)) for name, (label, _) in _QUESTIONS.items())
    examples = (button(does(ask, say(text)), say(text), style="example") for text in _EXAMPLES)
    return Screen(
        [
            form,
            tag("div.pairs", questions),
            None if visit.replies else [tag("h2", say("Try")), examples],
        ],
        strip=seats(visit),
    )

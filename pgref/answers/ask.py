"""The answer to a sentence: a command's answer cut to the point, the rulings, or a question back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pgref.answers.answer import Answer, Data, Verdict
from pgref.answers.game import Game
from pgref.engine.position import Position
from pgref.findings import Finding, Refusal
from pgref.tables import RuleSet
from pgref.tables.clauses import Scope, clauses


class Point(NamedTuple):
    """The part of a command's answer that a sentence asked for."""

    verdict: Verdict
    # The first line, where the command's own would not be the answer.
    headline: Finding | None = None
    # The figure that was put forward.
    claim: int | None = None
    # Whether the command's own text follows, as the arithmetic.
    workings: bool = True
    # In place of the command's.
    cites: tuple[str, ...] = ()
    # The kinds of note that have no bearing on it.
    moot: tuple[str, ...] = ()


class Supposed(NamedTuple):
    """The position that was answered for, and the keys or players whose lines the sentence gave."""

    position: Position
    labels: Collection[str]


class Calculated(NamedTuple):
    whole: Answer
    point: Point
    supposed: Supposed | None


class Rulings(NamedTuple):
    ids: list[str]
    # The first is shown in full, and with it the other edition's on the same matter.
    in_full: int
    scope: Scope
    players: int | None


class Remark(NamedTuple):
    """One line: what is not covered, a question back, or why the facts given cannot be."""

    finding: Finding


@dataclass(frozen=True)
class Asked(Answer[Calculated | Rulings | Remark]):
    # A command, or "rule", "not-covered" or "unclear".
    read_as: str = "rule"
    # In the strict notation.
    understood: str = ""
    # The `Unclear` reading that the next line may answer.
    pending: Any = None
    # The question back, in words.
    question: str | None = None

    @cached_property
    def data(self) -> Data:
        body = self.body
        ids = body.ids if isinstance(body, Rulings) else self.cites
        data = {
            "read_as": self.read_as,
            "understood": self.understood,
            "verdict": self.verdict.data,
            "answer": body.whole.data if isinstance(body, Calculated) else None,
            "results": [self._result(id_) for id_ in ids],
        }
        if isinstance(body, Remark) and self.question:
            data |= {"error": self.question, "kind": body.finding.kind}
        return data

    def _result(self, id_: str) -> Data:
        from pgref.rulebook import passage, plain

        written = passage(id_, self.language or "en", self.rules)
        in_play = self.body.scope if isinstance(self.body, Rulings) else self.rules.in_play
        return {
            "id": id_,
            "number": written.clause.number,
            "title": written.title,
            "text": plain(written.text),
            "standing": written.standing_in(self.rules.edition),
            "applies": written.clause.fits(in_play),
        }


def calculated(
    whole: Answer, point_of: Callable[[Answer], Point], supposed: Supposed | None
) -> Asked:
    """Each alternative is cut to the same point, and dropped if that leaves it the same."""

    def cut(answer: Answer | None) -> Answer | None:
        return answer and calculated(answer, point_of, supposed)

    point = point_of(whole)
    alternatives = tuple(
        other._replace(answer=cut(other.answer))
        for other in whole.alternatives
        if point.workings or other.answer is None or point_of(other.answer) != point
    )
    moot = point.moot if alternatives else (*point.moot, "edition-differs")
    return Asked(
        "ask",
        Calculated(whole, point, supposed),
        whole.rules,
        ok=whole.ok if point.verdict.legal is None else point.verdict.legal,
        verdict=point.verdict,
        cites=point.cites or whole.cites,
        notes=tuple(note for note in whole.notes if note.kind not in moot),
        context=whole.context,
        routes=whole.routes,
        alternatives=alternatives,
        without_house_rules=cut(whole.without_house_rules),
        read_as=whole.command,
    )


def rulings(question: str, game: Game, clause: str | None = None) -> Asked:
    """What the search finds, unless the clause is known already."""
    from pgref.answers.rulebook import reader_of
    from pgref.search import search

    rules, players = game.position.rules, game.position.player_count
    scope = reader_of(rules, game.defaults).scope
    if clause:
        return Asked("ask", Rulings([clause], 1, scope, players), rules)
    context = [id_ for ids in scope.values() for id_ in ids] + ["two-players"] * (players == 2)
    found = search(question, context)
    if not found.ids:
        return not_covered(found.outside or "no-ruling", rules)
    return Asked("ask", Rulings(found.ids, 2 if found.twins else 1, scope, players), rules)


def not_covered(reason: str, rules: RuleSet) -> Asked:
    return Asked("ask", Remark(Finding(reason, None, {})), rules, read_as="not-covered")


def refused(refusal: Refusal, rules: RuleSet) -> Asked:
    """The facts themselves break a rule."""
    fault = refusal.finding
    cites = (fault.rule,) if fault.rule in clauses() else ()
    return Asked(
        "ask",
        Remark(fault),
        refusal.rules or rules,
        ok=False,
        verdict=Verdict(legal=False),
        cites=cites,
        read_as="check",
    )

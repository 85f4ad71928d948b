"""The place that was asked for, in the player order or the final ranking."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pgref.answers.answer import Answer, Verdict
from pgref.answers.ask import Point
from pgref.engine.order import acting_order
from pgref.engine.position import Position
from pgref.findings import Finding, finding
from pgref.session.sentences.reading import Wanted

if TYPE_CHECKING:
    from pgref.answers.standings import Order, Ranking

_PHASES_IN_TURN = ("auction", "fuel", "build", "power")


def _index_asked(rivals: Sequence[str], wanted: Wanted) -> int:
    if wanted.rank is not None:
        return wanted.rank - 1 if wanted.rank > 0 else len(rivals) + wanted.rank
    return rivals.index(wanted.player) + wanted.offset if wanted.player in rivals else -1


def _headline(rivals: Sequence[str], at: int, wanted: Wanted) -> Finding:
    name, phase, is_last = rivals[at], wanted.phase, at == len(rivals) - 1
    if at and not is_last:
        told = {"player": name, "number": at + 1, "total": len(rivals), "phase": phase}
        return finding("is-placed-in" if phase else "is-placed", **told)
    if wanted.among:
        others = [other for other in rivals if other != name]
        return finding("goes-after" if at else "goes-before", player=name, players=others)
    if phase:
        return finding("goes-last-in" if at else "goes-first-in", player=name, phase=phase)
    return finding("is-last" if at else "is-first", player=name)


def _placed(sequence: Sequence[str], wanted: Wanted) -> Point | None:
    """Who has the place asked for, or which place the player has."""
    rivals = [name for name in sequence if name in (wanted.among or sequence)]
    at = _index_asked(rivals, wanted)
    if not 0 <= at < len(rivals):
        return None
    is_claim = wanted.player is not None and wanted.rank is not None
    number = at + 1 if wanted.rank is None and not wanted.offset else None
    verdict = Verdict(number, wanted.player == rivals[at] if is_claim else None, rivals[at])
    return Point(verdict, _headline(rivals, at, wanted))


def _is_in_this_round(phase: str | None, position: Position) -> bool:
    """Round 1 ranks the players again after its auction."""
    if position.phase not in _PHASES_IN_TURN:
        return phase not in (None, "auction")
    if (position.round, position.phase) == (1, "auction"):
        return phase == "auction"
    return phase in _PHASES_IN_TURN[_PHASES_IN_TURN.index(position.phase) :]


def place_in_order(found: "Answer[Order]", wanted: Wanted, position: Position) -> Point | None:
    """Within a round the order holds, whatever has been bought or built since."""
    holds = wanted.figure == "order" and _is_in_this_round(wanted.phase, position)
    order = (position.order if holds else None) or found.body.order
    point = _placed(acting_order(order, wanted.phase), wanted)
    return point and point._replace(workings=order == found.body.order)


def place_at_the_end(found: "Answer[Ranking]", wanted: Wanted, _: Position) -> Point | None:
    if wanted.rank != 1 or (wanted.among and {*wanted.among}.isdisjoint(found.body.winners)):
        return _placed([row.player for row in found.body.ranking], wanted)
    if wanted.player is None:
        return None
    return Point(found.verdict._replace(legal=wanted.player in found.body.winners))

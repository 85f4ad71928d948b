"""From the model's scores to the clauses for the game in play. scorer.js does the same, step for step."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pgref.search.files import settings
from pgref.search.model import Model, trained
from pgref.search.question import read_question

REASONS = ("advice", "shopping", "chatter", "other-game")
# Another game's rules are asked about in the same words as ours, so its name alone decides.
_VETO = "other-game"


class Found(NamedTuple):
    ids: list[str]
    # "income", "refill", "setup" or "plant", where that table answers the question.
    table: str | None = None
    # The first two are the two editions' rulings on one matter.
    twins: bool = False
    # With no ids: which of REASONS puts the question outside pgref, if any does.
    outside: str | None = None


def _names_all(groups: list[list[str]], named: set[str]) -> bool:
    return not any(map(named.isdisjoint, groups))


def _in_scope(
    model: Model, scores: dict[str, float], asked: set[str], named: set[str], ruled_out: set[str]
) -> dict[str, tuple[float, int, float]]:
    """Each clause's rank. One that displaces another in this game takes its score, and goes first."""
    shifts, own, displaces = settings()["scores"], {}, {}
    for id_, target in model.targets.items():
        own[id_], displaces[id_] = scores[id_], [*ruled_out.intersection([target.twin])]
        if not _names_all(target.needs, named):
            own[id_] -= shifts["unasked"]
        elif id_ not in ruled_out:
            if not _names_all(target.needs, asked):
                own[id_] += shifts["in_play"]
            if target.scope and _names_all(target.scope, named):
                displaces[id_] += target.overrides
    displaced = ruled_out.union(*displaces.values())
    return {
        id_: (
            max(map(own.__getitem__, [id_, *others])) - shifts["clash"] * (id_ in ruled_out),
            bool(others) - (id_ in displaced),
            own[id_],
        )
        for id_, others in displaces.items()
    }


def rank(
    model: Model, text: str, context: Iterable[str] = (), among: Collection[str] | None = None
) -> Found:
    limits, bounds = settings()["limits"], settings()["scores"]
    question = read_question(model, text if len(text) <= limits["length"] else "")
    if _VETO in question.concepts:
        return Found([], outside=_VETO)
    if not any(model.values("weights", term) for term in question.terms):
        return Found([])
    scores = model.scores(question.features)
    likeliest = max(map(scores.__getitem__, model.targets))
    reason = max(REASONS, key=scores.__getitem__)
    if scores[reason] > bounds["outside"] + bounds["outside_share"] * likeliest:
        return Found([], outside=reason)
    named = {*question.concepts, *context}
    ruled_out = {
        id_ for id_, target in model.targets.items() if not named.isdisjoint(target.clashes)
    }
    ranks = _in_scope(model, scores, question.concepts, named, ruled_out)
    shown = (id_ for id_ in ranks if among is None or id_ in among)
    ranked = sorted(shown, key=ranks.__getitem__, reverse=True)
    if not ranked or likeliest < bounds["least"]:
        return Found([])
    best = model.targets[ranked[0]]
    least = max(ranks[best.id][0] - bounds["reach"], bounds["least"])
    twins = [id_ for id_ in ranked if id_ == best.twin and id_ not in ruled_out]
    close = (id_ for id_ in ranked if ranks[id_][0] >= least)
    ids = list(dict.fromkeys([best.id, *twins, *close]))[: limits["results"]]
    # A board's ruling may have displaced the clause that has the table.
    tables = (model.targets[id_].table for id_ in ids[:2] if id_ in (best.id, *best.overrides))
    return Found(ids, next(filter(None, tables), None), bool(twins))


def search(text: str, context: Iterable[str] = (), among: Collection[str] | None = None) -> Found:
    """`context` has the ids of the board, edition, deck and variants known to be in play."""
    return rank(trained(), text, context, among)

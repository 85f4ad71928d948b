"""Scoring the clauses for a question. scorer.js does the same, step for step."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pgref.search.files import settings
from pgref.search.index import Target, index
from pgref.search.lexicon import lexicon
from pgref.search.question import Question, read_question


class Found(NamedTuple):
    ids: list[str]
    # "income", "refill", "setup" or "plant", where that table answers the question.
    table: str | None = None
    # The first two are the two editions' rulings on one matter.
    twins: bool = False
    # With no ids: the concept of not-covered.txt that the question has, if any.
    outside: str | None = None


def _cue_fit(target: Target, wholes: Sequence[int], terms: set[str]) -> tuple[float, float]:
    """The best cue's matched weight, cut by its unmatched share; and the share of all cues matched."""
    best, all_matched, worth = 0.0, 0, index().worth.__getitem__
    exact = settings()["weights"]["exact_cue"]
    for cue, whole in zip(target.cues, wholes, strict=True):
        if not terms.isdisjoint(cue):
            matched = sum(map(worth, terms.intersection(cue)))
            all_matched += matched
            is_exact = matched == whole and len(cue) == len(terms)
            best = max(best, matched * matched / whole + is_exact * exact)
    return best, all_matched and all_matched / sum(wholes)


def _is_lookup(target: Target, terms: set[str]) -> bool:
    asked = bool(target.lookup) and target.lookup[0] in terms
    return asked and all(term.isdigit() for term in terms.difference(target.lookup))


def _clashes(target: Target, named: Collection[str]) -> bool:
    return any(concept in named for concept in target.clashes)


def _names_all(groups: list[list[str]], named: Collection[str]) -> bool:
    return all(any(concept in named for concept in group) for group in groups)


def _scores(question: Question, named: Collection[str]) -> dict[str, float]:
    book, weights, terms = index(), settings()["weights"], set(question.terms)
    sums = [0] * len(book.targets)
    postings = [*map(book.term_weights, question.terms), *map(book.pair_weights, question.pairs)]
    for posting in postings:
        for at, weight in posting.items():
            sums[at] += weight
    scores = {}
    for target, wholes, words in zip(book.targets, book.cue_worths, sums, strict=True):
        best, covered = _cue_fit(target, wholes, terms) if words else (0, 0)
        score = (words + weights["best_cue"] * best) * target.prior
        score *= 1 - weights["coverage"] * (1 - covered)
        if not _names_all(target.needs, named):
            score *= target.unasked
        scores[target.id] = score + weights["lookup"] * _is_lookup(target, terms)
    return scores


def _in_scope(scores: dict[str, float], named: Collection[str]) -> dict[str, float]:
    """Lift a board's own ruling over the one it overrides, and lower another game's rulings."""
    weights, targets, scoped = settings()["weights"], index().targets, {}
    void = {target.id for target in targets if _clashes(target, named)}
    in_force = {
        target.id: target.overrides
        for target in targets
        if target.scope and target.id not in void and _names_all(target.scope + target.needs, named)
    }
    overridden = {id_ for ids in in_force.values() for id_ in ids}
    for target in targets:
        own = scoped[target.id] = scores[target.id]
        if target.id in void:
            scoped[target.id] = own * weights["clash"]
        elif target.id not in overridden:
            displaced = [*void.intersection([target.twin]), *in_force.get(target.id, ())]
            scoped[target.id] = max(
                [own, *(scores[id_] + 1 + own * weights["lift"] for id_ in displaced)]
            )
    return scoped


def _least_score(question: Question) -> float:
    limits = settings()["limits"]
    on_topic = not lexicon().of_the_game.isdisjoint(question.terms)
    least = limits["score" if on_topic else "score_off_topic"]
    return float(least + limits["score_unknown"] * (1 - question.understood))


def rank(
    question: Question, context: Iterable[str] = (), among: Collection[str] | None = None
) -> Found:
    if question.outside:
        return Found([], outside=question.outside)
    limits, named = settings()["limits"], {*question.terms, *context}
    scores = _in_scope(_scores(question, named), named)
    targets = {t.id: t for t in index().targets if among is None or t.id in among}
    ranked = sorted(targets, key=lambda id_: -scores[id_])
    if not ranked or scores[ranked[0]] < _least_score(question):
        return Found([])
    best = targets[ranked[0]]
    ids = [id_ for id_ in ranked if scores[id_] >= scores[best.id] * limits["share_of_best"]]
    twins = [id_ for id_ in ranked if id_ == best.twin and not _clashes(targets[id_], named)]
    ids = list(dict.fromkeys([best.id, *twins, *ids]))[: limits["results"]]
    # A board's ruling may have been lifted over the clause that has the table.
    tables = (targets[id_].table for id_ in ids[:2] if id_ in (best.id, *best.overrides))
    return Found(ids, next(filter(None, tables), None), bool(twins))


def search(text: str, context: Iterable[str] = (), among: Collection[str] | None = None) -> Found:
    """`context` has the ids of the board, edition, deck and variants known to be in play."""
    return rank(read_question(text), context, among)

"""Scoring the clauses for a question. scorer.js does the same, step for step."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pgref.search.files import settings
from pgref.search.index import Target, index
from pgref.search.lexicon import lexicon
from pgref.search.question import Question, read_question


class Found(NamedTuple):
    ids: list[str]
    # "income", "refill", "setup" or "plant", where that table answers the question.
    table: str | None = None


def _best_cue(target: Target, terms: Collection[str]) -> float:
    """The weight of the cue that is matched best, cut by how much of it is left unmatched."""
    best, rarity = 0.0, index().rarity
    for cue in target.cues:
        if matched := sum(rarity(term) for term in cue if term in terms):
            share = matched / sum(map(rarity, cue))
            best = max(best, matched * share * share)
    return best


def _clashes(target: Target, named: Collection[str]) -> bool:
    return any(concept in named for concept in target.clashes)


def _is_wanted(target: Target, named: Collection[str]) -> bool:
    return all(any(concept in named for concept in group) for group in target.needs)


def _scores(question: Question, named: Collection[str]) -> dict[str, float]:
    book, weights, terms = index(), settings()["weights"], set(question.terms)
    sums = [0] * len(book.targets)
    postings = [*map(book.term_weights, question.terms), *map(book.pair_weights, question.pairs)]
    for posting in postings:
        for at, weight in posting.items():
            sums[at] += weight
    scores = {}
    for target, words in zip(book.targets, sums, strict=True):
        score = words and (words + weights["best_cue"] * _best_cue(target, terms)) * target.prior
        if not _is_wanted(target, named):
            score *= weights["unasked"]
        scores[target.id] = score
    return scores


def _in_scope(scores: dict[str, float], named: Collection[str]) -> dict[str, float]:
    """Lift a board's own ruling over the one it overrides, and lower another game's rulings."""
    weights, scoped = settings()["weights"], {}
    for target in index().targets:
        score = own = scores[target.id]
        if _clashes(target, named):
            score *= weights["clash"]
        elif target.needs and _is_wanted(target, named):
            for general in map(scores.__getitem__, target.overrides):
                if own >= general * weights["override"]:
                    score = max(score, general + own * weights["lift"])
        scoped[target.id] = score
    return scoped


def rank(
    question: Question, context: Iterable[str] = (), among: Collection[str] | None = None
) -> Found:
    limits, named = settings()["limits"], {*question.terms, *context}
    on_topic = any(term in lexicon().of_the_game for term in question.terms)
    if question.understood < limits["understood" if on_topic else "understood_off_topic"]:
        return Found([])
    scores = _in_scope(_scores(question, named), named)
    targets = {t.id: t for t in index().targets if among is None or t.id in among}
    ranked = sorted(targets, key=lambda id_: -scores[id_])
    if not ranked or scores[ranked[0]] < limits["score" if on_topic else "score_off_topic"]:
        return Found([])
    best = targets[ranked[0]]
    ids = [id_ for id_ in ranked if scores[id_] >= scores[best.id] * limits["share_of_best"]]
    if best.twin in targets and not _clashes(targets[best.twin], named):
        ids.insert(1, best.twin)
    return Found(list(dict.fromkeys(ids))[: limits["results"]], best.table)


def search(text: str, context: Iterable[str] = (), among: Collection[str] | None = None) -> Found:
    """`context` has the ids of the board, edition, deck and variants known to be in play."""
    if len(text) > settings()["limits"]["length"]:
        return Found([])
    return rank(read_question(text), context, among)

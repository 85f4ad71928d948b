"""The whole index as plain data, for scorer.js."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pgref.folding import fold, normalise, simplified_forms
from pgref.search.files import settings
from pgref.search.index import index
from pgref.search.lexicon import END, UNIT, lexicon, stem_aliases
from pgref.tables import RuleSet, load_rules
from pgref.tables.clauses import clauses

SCORER = Path(__file__).with_name("scorer.js")
_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")


def _chosen(rules: RuleSet) -> list[str]:
    """The ids of the board, edition, deck and variants in play that are not the defaults."""
    usual = load_rules().in_play
    return sorted(id_ for key, ids in rules.in_play.items() for id_ in ids - usual[key])


def _flat(weights: dict[int, int]) -> list[int]:
    return [number for pair in weights.items() for number in pair]


def _forms(node: dict[str, Any], *path: str) -> Iterator[tuple[str, list[str]]]:
    """Each form, as its stems with spaces between, and its concepts."""
    for stem, following in node.items():
        if stem == END:
            yield " ".join(path), list(following)
        else:
            yield from _forms(following, *path, stem)


def name_key(name: str) -> str:
    """A name as `pgrefSearch.read` gives its units, with spaces between."""
    return " ".join(re.findall(UNIT, fold(normalise(name)).replace("'", "")))


def site_index(rules: RuleSet, clause_ids: Iterable[str] | None = None) -> dict[str, Any]:
    """Only `clause_ids` are ever found, if given. The tables of `rules` are taken to be in play."""
    book, words = index(), lexicon()
    shown = clauses() if clause_ids is None else clause_ids
    pairs = sorted({pair for text in book.chinese for pair in _PAIR.findall(text)})
    return {
        "shown": list(shown),
        "context": _chosen(rules),
        "traditional": "".join(simplified_forms()),
        "simplified": "".join(simplified_forms().values()),
        "unit": UNIT,
        "stems": stem_aliases(),
        **{key: settings()[key] for key in ("endings", "weights", "limits")},
        "forms": dict(_forms(words.forms)),
        "concepts": sorted(words.concepts),
        "known": sorted(stem for stem in book.known if stem.isascii()),
        "game": sorted(words.of_the_game),
        "outside": words.outside,
        "words": book.words,
        "worth": dict(sorted(book.worth.items())),
        # Each is a clause's place in `targets`, its weight, the next place, and so on.
        "terms": {term: _flat(book.term_weights(term)) for term in sorted(book.worth)},
        "pairs": {pair: _flat(book.pair_weights(pair)) for pair in pairs},
        "targets": [target._asdict() for target in book.targets],
    }

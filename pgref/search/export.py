"""The model as plain data, for scorer.js."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pgref.folding import simplified_forms
from pgref.search.files import settings
from pgref.search.model import trained
from pgref.search.question import UNIT, stem_aliases
from pgref.search.weights import SCALE
from pgref.tables import RuleSet, load_rules

SCORER = Path(__file__).with_name("scorer.js")


def _chosen(rules: RuleSet) -> list[str]:
    """The ids of the board, edition, deck and variants in play that are not the defaults."""
    usual = load_rules().in_play
    return sorted(id_ for key, ids in rules.in_play.items() for id_ in ids - usual[key])


def site_index(rules: RuleSet, clause_ids: Iterable[str] | None = None) -> dict[str, Any]:
    """Only `clause_ids` are ever found, if given. The tables of `rules` are taken to be in play."""
    model = trained()
    return {
        "shown": list(model.targets if clause_ids is None else clause_ids),
        "context": _chosen(rules),
        "traditional": "".join(simplified_forms()),
        "simplified": "".join(simplified_forms().values()),
        "unit": UNIT,
        "stems": stem_aliases(),
        **{key: settings()[key] for key in ("endings", "scores", "limits")},
        "forms": dict(model.starting("form")),
        "words": [word for _, words in model.starting("words") for word in words],
        "labels": model.labels,
        "scale": SCALE,
        "weights": {feature: [*map(int, pairs)] for feature, pairs in model.starting("weights")},
        "targets": [target._asdict() for target in model.targets.values()],
    }

"""The labelled text that the search learns from. All of it is model-written and model-labelled."""

import re
import shlex
from functools import cache
from typing import NamedTuple

from pgref.rulebook import prose
from pgref.rulebook.markup import words_only
from pgref.search.files import entries, lines
from pgref.search.ranking import REASONS
from pgref.tables.clauses import clauses
from tests.sentences.scoring import OWN_SETS, read_cases
from tests.support import ROOT, cli

# The sets do not say why a sentence is not covered.
NOT_COVERED = "not-covered"
TSV_FILES = sorted(ROOT.glob("tests/search/examples/*.tsv"))
# The clause that holds the table for each kind of figure.
_KINDS = {
    "income": ["income-table"],
    "refill": ["refill-table"],
    "order": ["player-order", "phase-directions"],
    "winner": ["winner", "tie-break"],
    NOT_COVERED: [NOT_COVERED],
}
_FIGURES = {
    "plant": {"amount": "plant-card", "cities": "plant-card", "storage": "storage-limit"},
    "setup": {
        "regions": "regions-count",
        "money": "starting-resources",
        "boxed": "classic-deck-setup",
        "max_plants": "plant-limit",
        "step2": "step2-trigger",
        "end": "end-threshold",
    },
}


class Example(NamedTuple):
    source: str
    # The clauses that answer it, the best first, or why none does. A calculation has no label.
    labels: tuple[str, ...]
    text: str

    @property
    def is_typed(self):
        return self.source in ("question", "sentence", "figure")

    @property
    def is_outside(self):
        return any(label in (*REASONS, NOT_COVERED) for label in self.labels)


def questions():
    for path in TSV_FILES:
        for line in path.read_text(encoding="utf-8").splitlines():
            labels, text = line.split("\t")
            yield Example("question", tuple(labels.split()), text)


@cache
def _answer(command):
    answer = cli(*shlex.split(command)[1:], "--json").json
    return answer.get("plants", [answer])[0]


def _labels(case):
    kind, due = case["read_as"][0], case["expect"]
    if kind not in _FIGURES:
        return due.get("rules", _KINDS.get(kind, []))
    # A case does not name the figure that it asks for, but mostly only one has the value due.
    answer = _answer(case["strict"])
    ids = {id_ for key, id_ in _FIGURES[kind].items() if answer[key] == due["number"]}
    return ids if len(ids) == 1 else []


def sentences(paths=OWN_SETS):
    for path in paths:
        for case in read_cases(path):
            source = "sentence" if case["read_as"][0] in ("rule", NOT_COVERED) else "figure"
            yield Example(source, tuple(_labels(case)), case["say"])


def cues():
    for line in lines("search/topics.txt"):
        if line.startswith("["):
            id_ = line[1 : line.index("]")]
        else:
            yield from (Example("cue", (id_,), cue.strip()) for cue in re.split("[;；]", line))


def outside_words():
    for reason, forms in entries("search/not-covered.txt"):
        yield from (Example("word", (reason,), form) for form in forms)


def rulebook():
    for clause in clauses().values():
        for language in ("en", "zh-Hans"):
            entry = prose.entries(language, clause.chapter)[clause.id]
            yield Example("title", (clause.id,), entry.title)
            sentences = re.split(r"(?<=[.。])\s*", words_only(entry.text))
            for text in (*sentences, *entry.misreadings):
                if len(text) > 8:
                    yield Example("prose", (clause.id,), text)


def all_examples():
    """All but the rulebook's own words."""
    return [*questions(), *sentences(), *cues(), *outside_words()]

"""Write locales/search/model.txt: `python -m tests.search.train`.

Each clause, and each reason for not covering a question, gets a linear support vector machine
against the rest. The figures below were chosen with `python -m tests.search.accuracy`.
"""

import json
from collections import Counter, defaultdict
from hashlib import sha256
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from pgref.notation.vocabulary import table_spellings
from pgref.search.files import entries, settings
from pgref.search.model import BIAS, MODEL_FILE, Model
from pgref.search.question import STOP, read_question, stem_of, units_of
from pgref.search.ranking import REASONS
from pgref.search.weights import SCALE, line
from pgref.tables import shipped
from pgref.tables.clauses import clauses
from tests.search.examples import NOT_COVERED, Example, all_examples, rulebook
from tests.search.targets import targets

COMMAND = "python -m tests.search.train"
# How much an example counts, by its source.
WORTH = {
    "question": 1, "sentence": 1, "figure": 0.8, "cue": 1.5, "boardless": 0.5, "word": 0.3,
    "aside": 0.3, "title": 1, "prose": 0.2,
}  # fmt: skip
# Factors on that for a clause: for an example's first label, its others, and an outside example.
FIRST_LABEL, OTHER_LABEL, OUTSIDE = 4, 1.5, 0.4
# How readily each kind of feature takes on weight.
CONCEPT, STEM, COMBINATION = 2, 1.5, 1
# A combination is a feature only if so many examples have it.
LEAST_USES = 3
# For a clause and for a reason: the machine's C, and the least weight that is kept.
CLAUSE_FIT, REASON_FIT = (0.3, 0.25), (1, 0.2)


def _named_forms():
    yield from entries("search/concepts.txt")
    for board in shipped("boards"):
        # The shortest, such as US, are also everyday words.
        yield board, [name for name in table_spellings("boards", board) if len(name.encode()) > 2]
    yield from entries("search/not-covered.txt")


def digest():
    """The rulebook's prose is left out: rewording a clause does not change what it answers."""
    stemming = settings()["endings"], settings()["stems"]
    sources = targets(), [*_named_forms()], stemming, all_examples()
    return sha256(ascii(sources).encode()).hexdigest()


def _vocabulary(examples):
    """The lines that a question is read by.

    A word in only one typed sentence may be a slip, and one or two letters the start of a word.
    """
    forms, uses, known = defaultdict(list), Counter(), set()
    for concepts, written in _named_forms():
        for units in filter(None, map(units_of, written)):
            forms[" ".join(map(stem_of, units))] += concepts.split()
            uses.update(units)
    known.update(uses)
    for example in examples:
        units = dict.fromkeys(unit for unit in units_of(example.text) if len(unit) > 2)
        known.update(unit for unit in units if unit in uses or not example.is_typed)
        uses.update([*units])
    words = defaultdict(list)
    for word, _ in uses.most_common():
        if word in known and word.isascii() and word.isalpha():
            words[word[0]].append(word)
    for form, concepts in forms.items():
        yield line("form", form, [one for one in dict.fromkeys(concepts) if one != STOP] or [STOP])
    yield from (line("words", letter, listed) for letter, listed in words.items())


def _boardless(examples):
    """A board's questions as they are asked at its table, where nobody needs to name it."""
    for example in examples:
        clause = clauses().get(example.labels[0]) if example.labels else None
        text = " ".join(units_of(example.text))
        for board in clause.only.get("board", ()) if clause else ():
            names = (" ".join(units_of(name)) for name in table_spellings("boards", board))
            named = [name for name in names if f" {name} " in f" {text} "]
            if named:
                yield Example("boardless", example.labels, text.replace(max(named, key=len), ""))


def _with_asides(examples):
    """Rules questions with a word of chatter thrown in, which must not turn them away."""
    words = [one.text for one in examples if one.source == "word" and "chatter" in one.labels]
    for source in ("question", "cue"):
        asked = [one.text for one in examples if one.source == source and not one.is_outside]
        for word, text in zip(words, Random(0).sample(asked, len(words)), strict=True):
            yield Example("aside", (), f"{text} {word}")


def _beginnings(examples):
    """Nor must a rules question be turned away while it is being typed."""
    asked = [one.text for one in examples if one.source == "question" and not one.is_outside]
    begun = Counter(
        " ".join(text.split()[:n]) for text in asked for n in range(2, 6) if n < len(text.split())
    )
    return [Example("aside", (), text) for text, count in begun.items() if count > 2]


def _strength(feature):
    if any(sign in feature for sign in " +=#"):
        return COMBINATION
    return CONCEPT if feature[0] in "@?" else STEM


class _Trainer:
    def __init__(self, vocabulary, examples):
        read = [read_question(vocabulary, example.text).features for example in examples]
        uses = Counter(feature for features in read for feature in features)
        rare = {
            one
            for one, count in uses.items()
            if count < LEAST_USES and one[0] != "=" and _strength(one) == COMBINATION
        }
        vectors = DictVectorizer()
        self.matrix = vectors.fit_transform(
            {one: _strength(one) / len(features) ** 0.5 for one in sorted(features - rare)}
            for features in read
        )
        # liblinear takes only 32-bit indices.
        self.matrix.indices = self.matrix.indices.astype(np.int32)
        self.matrix.indptr = self.matrix.indptr.astype(np.int32)
        self.features = vectors.get_feature_names_out()
        self.strengths = np.array([*map(_strength, self.features)])
        self.examples = examples

    def _fit(self, worths, hardness, least):
        """A worth is positive for an example of the label, and negative for one against it.

        The second fit, on the features that the first found telling, makes up for those dropped.
        """
        worths = np.array(worths) * [WORTH[example.source] for example in self.examples]
        matrix, worths = self.matrix[worths != 0], worths[worths != 0]
        kept = np.arange(len(self.features))
        for _ in range(2):
            machine = LinearSVC(C=hardness, dual=True, tol=0.01, random_state=0)
            machine.fit(matrix[:, kept], worths > 0, sample_weight=abs(worths))
            weights = machine.coef_[0] * self.strengths[kept]
            telling = abs(weights) >= least
            kept, weights = kept[telling], weights[telling]
        return dict(zip(self.features[kept], weights, strict=True)) | {BIAS: machine.intercept_[0]}

    def clause(self, id_):
        boards = clauses()[id_].only.get("board", ())
        overriders = {clause.id for clause in clauses().values() if id_ in clause.overrides}

        def worth(example):
            if id_ in example.labels:
                return FIRST_LABEL if id_ == example.labels[0] else OTHER_LABEL
            if example.source == "boardless":
                # Elsewhere the same words may rightly ask for this clause.
                return -any(board in boards for board in clauses()[example.labels[0]].only["board"])
            if example.labels and example.labels[0] in overriders:
                return 0  # It is on the same matter, and the ranking puts the overrider first.
            return -OUTSIDE if example.is_outside else -bool(example.labels)

        return self._fit([*map(worth, self.examples)], *CLAUSE_FIT)

    def reason(self, reason):
        worths = [reason in one.labels if one.is_outside else -1 for one in self.examples]
        return self._fit(worths, *REASON_FIT)

    def guess_reasons(self):
        """Give each example that is not covered, for no stated reason, the likeliest one."""
        fitted = [self.reason(reason) for reason in REASONS]
        weights = np.array([[one.get(feature, 0) for feature in self.features] for one in fitted])
        scores = self.matrix @ (weights / self.strengths).T + [one[BIAS] for one in fitted]
        self.examples = [
            example._replace(labels=(REASONS[likeliest],))
            if NOT_COVERED in example.labels
            else example
            for example, likeliest in zip(self.examples, scores.argmax(axis=1), strict=True)
        ]


def train(examples):
    """The lines of a model of these examples and the rulebook."""
    examples = [*examples, *rulebook()]
    lines = sorted(_vocabulary(examples))
    trainer = _Trainer(
        Model(lines),
        [*examples, *_boardless(examples), *_with_asides(examples), *_beginnings(examples)],
    )
    trainer.guess_reasons()
    by_feature = defaultdict(list)
    for at, weights in enumerate([*map(trainer.clause, clauses()), *map(trainer.reason, REASONS)]):
        for feature, weight in weights.items():
            if whole := round(weight * SCALE):
                by_feature[feature] += [at, whole]
    lines += (line("weights", feature, pairs) for feature, pairs in by_feature.items())
    lines += (
        line("target", id_, [json.dumps(rest, separators=(",", ":"))]) for id_, *rest in targets()
    )
    return sorted([*lines, line("labels", "", [*clauses(), *REASONS])])


if __name__ == "__main__":
    lines = sorted([*train(all_examples()), line("sources", "", [digest()])])
    heading = f"# Written by `{COMMAND}`, in the format of pgref/search/model.py."
    MODEL_FILE.write_bytes(b"\n".join([heading.encode(), *lines, b""]))

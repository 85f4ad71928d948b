"""Write locales/sentences/weights: `python -m tests.sentences.training`.

Each file is a multinomial logistic regression, without the weights that are too small to matter.
"""

from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from itertools import chain

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from pgref.search.weights import SCALE, line
from pgref.session.sentences.kinds import GENERAL
from tests.search.examples import questions
from tests.sentences.marked import FILES, NO_POSITION, Example, examples, lessons
from tests.support import ROOT

FOLDER = ROOT / "locales" / "sentences" / "weights"
COMMAND = "python -m tests.sentences.training"
# How much an example counts: the search's questions outnumber any one kind, and a correction must hold.
WORTH_OF_GENERAL, WORTH_OF_CORRECTION = 0.4, 5
HARDNESS, LEAST_WEIGHT, LEAST_USES = 2, 0.1, 2


def digest():
    return sha256(b"".join(path.read_bytes() for path in FILES)).hexdigest()


def all_examples():
    """Another game is known by its name. The rest of such a question is often like ours."""
    asked = (question for question in questions() if "other-game" not in question.labels)
    return [*examples(), *(Example.read(GENERAL, NO_POSITION, one.text) for one in asked)]


def _fitted(taught):
    """The labels, and each feature's weights for them."""
    described, labels, worths = zip(*taught, strict=True)
    uses = Counter(feature for features in described for feature in features)
    vectors = DictVectorizer()
    matrix = vectors.fit_transform(
        {feature: 1 for feature in sorted(features) if uses[feature] >= LEAST_USES}
        for features in described
    )
    model = LogisticRegression(C=HARDNESS, fit_intercept=False, max_iter=300)
    model.fit(matrix, labels, sample_weight=worths)
    # Of two labels, only the second has weights.
    weights = np.vstack([np.zeros_like(model.coef_[:1]), model.coef_])[-len(model.classes_) :]
    # Only the differences between labels count, and this leaves most weights at 0.
    weights -= np.quantile(weights, 0.5, axis=0, method="lower")
    whole = np.where(abs(weights) >= LEAST_WEIGHT, np.round(weights * SCALE), 0).astype(int)
    return model.classes_, zip(vectors.feature_names_, whole.T, strict=True)


def _lessons(example):
    worth = WORTH_OF_GENERAL if example.kind == GENERAL else 1
    worth = WORTH_OF_CORRECTION if example.is_correction else worth
    return [(name, (features, label, worth)) for name, features, label in lessons(example)]


def main():
    taught = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for name, lesson in chain.from_iterable(pool.map(_lessons, all_examples(), chunksize=200)):
            taught[name].append(lesson)
    for name, some in taught.items():
        labels, columns = _fitted(some)
        lines = [line("labels", "", labels), line("sources", "", [digest()])]
        for feature, column in columns:
            if pairs := [number for at in column.nonzero()[0] for number in (at, column[at])]:
                lines.append(line("weights", feature, pairs))
        heading = f"# Written by `{COMMAND}`, in the format of pgref/search/weights.py.".encode()
        (FOLDER / f"{name}.txt").write_bytes(b"\n".join([heading, *sorted(lines), b""]))


if __name__ == "__main__":
    main()

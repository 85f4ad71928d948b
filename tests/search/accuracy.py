"""How the search does on questions that it was not trained on.

python -m tests.search.accuracy [--misses] [SET.jsonl...]

With no file, by five-fold cross-validation over the examples. With files, by the committed model on
their `rule` and `not-covered` cases.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from pgref.search import search
from pgref.search.model import Model
from pgref.search.ranking import rank
from pgref.search.script import language_of
from tests.search.examples import all_examples, sentences
from tests.search.train import train

FOLDS = 5


def cross_validated(examples):
    for fold in range(FOLDS):
        held = {one.text for one in examples[fold::FOLDS] if one.is_typed}
        model = Model(train([one for one in examples if not (one.is_typed and one.text in held)]))
        yield from ((one, rank(model, one.text)) for one in examples[fold::FOLDS] if one.is_typed)


def outcomes(example, found):
    """What happened, the thing wanted first."""
    if example.is_outside:
        return {"no clause": not found.ids, "with a reason": bool(found.outside)}
    return {
        "first": any(id_ in example.labels for id_ in found.ids[: 1 + found.twins]),
        "top three": any(id_ in example.labels for id_ in found.ids[:3]),
        "turned away": not found.ids,
    }


def report(results, show_misses=False):
    counts, sizes = defaultdict(Counter), Counter()
    for example, found in results:
        if example.labels:
            kind = "outside" if example.is_outside else "rule"
            group = example.source, kind, language_of(example.text)[:2]
            happened = outcomes(example, found)
            counts[group].update(happened)
            sizes[group] += 1
            if show_misses and not next(iter(happened.values())):
                print(example.text, example.labels, found.outside or found.ids, sep="\t")
    for group, size in sorted(sizes.items()):
        shares = (f"{name} {count / size:5.1%}" for name, count in counts[group].items())
        print(f"{' '.join(group):20} {size:5}", *shares, sep="  ")


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:] if argument != "--misses"]
    given = ((one, search(one.text)) for one in sentences(paths))
    report(given if paths else cross_validated(all_examples()), "--misses" in sys.argv)

import csv
import re
from collections import Counter, defaultdict

from pgref.languages import LANGUAGES
from pgref.search import search
from pgref.search.model import Model, trained
from pgref.search.ranking import REASONS, rank
from pgref.tables.clauses import clauses
from tests.search.accuracy import outcomes
from tests.search.examples import NOT_COVERED, all_examples
from tests.search.train import COMMAND, digest, train


def test_the_model_is_up_to_date():
    assert trained().values("sources") == [digest()], f"run `{COMMAND}`"


def test_every_label_exists():
    labels = {label for example in all_examples() for label in example.labels}
    assert labels == {*clauses(), *REASONS, NOT_COVERED}


def test_training_carries_over_to_sentences_that_it_has_not_seen():
    examples = all_examples()
    held = set([one for one in examples if one.source == "sentence"][::2])
    model = Model(train([one for one in examples if one not in held]))
    counts, sizes = Counter(), Counter(one.is_outside for one in held)
    for example in held:
        counts.update(outcomes(example, rank(model, example.text)))
    assert counts["first"] >= 0.95 * sizes[False]
    assert counts["turned away"] <= 0.01 * sizes[False]
    assert counts["no clause"] >= 0.85 * sizes[True]


def test_the_right_ruling_leads_for_the_reference_questions(shared):
    results = defaultdict(list)
    with (shared / "cases" / "questions.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            results[row["lang"]].append((row["ruling"], search(row["question"]).ids))
    assert results.keys() == {*LANGUAGES}
    for pairs in results.values():
        assert sum(due in ids[:1] for due, ids in pairs) >= 0.75 * len(pairs)
        assert sum(due in ids[:3] for due, ids in pairs) >= 0.90 * len(pairs)


def test_every_term_in_circulation_finds_a_ruling(shared):
    text = (shared / "sources" / "terms.md").read_text(encoding="utf-8")
    rows = "\n".join(line for line in text.splitlines() if line.startswith("|"))
    terms = set(re.findall(r"[\u4e00-\u9fff]+", rows))
    assert len(terms) > 200
    # Alone, these are everyday words, or the tail of a term such as "Step 3卡", or not covered.
    assert {term for term in terms if not search(term).ids} <= {"过", "其他", "版", "十周年版"}

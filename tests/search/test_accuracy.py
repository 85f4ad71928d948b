import re

import pytest

from pgref.folding import fold, normalise
from pgref.search import search
from pgref.search.lexicon import lexicon
from pgref.search.topics import topics
from tests.search.accuracy import OWN_FILES, figures, read_questions

FIRST, TOP_THREE = 0.75, 0.90


def shortfalls(path):
    by_language = figures(path)
    assert set(by_language) == {"en", "zh-Hans", "zh-Hant"}
    return {
        language: (first, top)
        for language, (_, first, top) in by_language.items()
        if first < FIRST or top < TOP_THREE
    }


@pytest.mark.parametrize("path", OWN_FILES, ids=lambda path: path.stem)
def test_the_right_ruling_leads(path):
    assert shortfalls(path) == {}


def test_the_right_ruling_leads_for_the_reference_questions(shared):
    assert shortfalls(shared / "cases" / "questions.csv") == {}


def test_no_cue_is_a_test_question():
    def units(text):
        return tuple(lexicon().split(fold(normalise(text)).replace("'", "")))

    cues = {units(cue) for topic in topics().values() for cue in topic.cues}
    asked = {units(row["question"]) for path in OWN_FILES for row in read_questions(path)}
    # A very short question and a cue can coincide.
    assert [question for question in asked & cues if len(question) > 8] == []


def test_every_term_in_circulation_finds_a_ruling(shared):
    text = (shared / "sources" / "terms.md").read_text(encoding="utf-8")
    rows = "\n".join(line for line in text.splitlines() if line.startswith("|"))
    terms = set(re.findall(r"[\u4e00-\u9fff]+", rows))
    assert len(terms) > 200
    # Alone, these are everyday words, or the tail of a term such as "Step 3卡", or not covered.
    assert {term for term in terms if not search(term).ids} <= {"过", "其他", "版", "十周年版"}

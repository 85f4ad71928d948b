"""The glossary has one term for each concept, and knows the words of the circulating texts."""

import re

import pytest

from pgref.folding import fold
from pgref.languages import LANGUAGES
from pgref.rulebook import ambiguities, glossary
from pgref.tables.clauses import clauses

# Phrases in the reference table that describe a usage and are not names.
NOT_NAMES = {"说明书后方", "表格"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_concepts_share_a_term(language):
    terms = [concept.term[language] for concept in glossary().values()]
    assert len(terms) == len(set(terms))


def test_concepts_and_warnings_point_at_things_that_exist():
    assert {concept.clause for concept in glossary().values()} <= clauses().keys()
    assert {id_ for ambiguity in ambiguities() for id_ in ambiguity.concepts} <= glossary().keys()


def test_a_name_shared_by_two_concepts_has_a_warning():
    meanings = {}
    for concept in glossary().values():
        for name in concept.names():
            meanings.setdefault(fold(name), set()).add(concept.id)
    for name, ids in meanings.items():
        if len(ids) > 1:
            for id_ in ids:
                warned = [fold(w) for a in ambiguities() if id_ in a.concepts for w in a.words]
                assert name in warned, (name, id_)


def test_every_term_in_circulation_is_known(shared):
    table = (shared / "sources" / "terms.md").read_text(encoding="utf-8")
    rows = "\n".join(line for line in table.splitlines() if line.startswith("|"))
    words = set(re.findall("[\u4e00-\u9fff]{2,}", rows)) - NOT_NAMES
    known = [name for concept in glossary().values() for name in concept.names()]
    known += [word for ambiguity in ambiguities() for word in ambiguity.words]
    assert len(words) > 200
    assert {word for word in words if not any(fold(word) in fold(k) for k in known)} == set()

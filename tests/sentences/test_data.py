"""The data files name only what exists, so that no pattern or cue is dead by a slip of the pen."""

import re

import pytest

from pgref.answers.game import read_game
from pgref.folding import fold
from pgref.search.files import entries
from pgref.session.sentences.features import weights
from pgref.session.sentences.lexicon import key_of, table_talk
from pgref.session.sentences.patterns import cues, patterns, term
from pgref.session.sentences.sentence import Sentence
from pgref.session.sentences.tagging import tag
from pgref.tables import shipped
from pgref.wording.talk import NOT_COVERED
from tests.sentences.training import FOLDER
from tests.support import ROOT

CODE = "".join(
    path.read_text(encoding="utf-8") for path in (ROOT / "pgref/session/sentences").rglob("*.py")
)
QUOTED_IN_CODE = set(re.findall(r'"([\w.-]+)"', CODE))
PATTERNS = patterns()
TERMS = [
    *(pattern.target for pattern in PATTERNS),
    *(term(one) for p in PATTERNS for one in (*p.before, *p.after) if one != "..."),
    *(term(one) for conditions in cues().values() for terms in conditions for one in terms),
]
TAGS_ASKED_FOR = {
    name for one in TERMS for name in one.tags.union(*(need | bar for need, bar in one.pairs))
}
TAGS_GIVEN = {
    *(name for tags in table_talk().tags.values() for name in tags),
    *(name for pattern in PATTERNS for name in pattern.tags),
}


def test_every_tag_asked_for_is_given():
    roles = {f"N.{role}" for role in weights("figures").labels}
    assert not TAGS_ASKED_FOR - TAGS_GIVEN - QUOTED_IN_CODE - roles


def test_every_tag_given_is_asked_for_or_weighed():
    unasked = TAGS_GIVEN - TAGS_ASKED_FOR - QUOTED_IN_CODE
    weighed = (FOLDER / "kinds.txt").read_text(encoding="utf-8")
    assert {tag for tag in unasked if f":{tag}\t" not in weighed} == set()


def test_every_cue_exists_and_is_used():
    game = read_game("")
    said = Sentence("", tag("", game).looks, game, None)
    asked = {name for one in TERMS for name in one.cues} | set(re.findall(r'fits\("(\w+)"', CODE))
    assert all(said.fits(name) in (True, False) for name in asked)
    assert cues().keys() - asked - QUOTED_IN_CODE == set()


@pytest.mark.parametrize("file", ["sentences/words.txt", "search/not-covered.txt"])
def test_the_words_are_written_as_sentences_are_folded(file):
    assert [form for _, forms in entries(file) for form in forms if fold(form) != form] == []


def test_every_word_can_be_typed():
    assert [key for key in table_talk().tags if key_of(key) != key] == []


def test_the_values_exist():
    def values(name):
        return {value for tags in table_talk().tags.values() for value in tags.get(name, ())}

    assert values("board") <= {*shipped("boards")}
    assert values("edition") <= {*shipped("editions")}
    assert values("outside") <= NOT_COVERED.keys()

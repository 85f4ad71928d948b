"""The site's script finds what Python finds."""

import json
import shutil
import subprocess

import pytest

from pgref.search import SCORER, search, site_index
from pgref.tables import Selection, load_rules
from pgref.tables.clauses import clauses
from tests.search.examples import cues, questions

NODE = shutil.which("node")
pytestmark = pytest.mark.skipif(NODE is None, reason="node is not installed")

PROGRAM = """
const { pgrefSearch } = require(process.argv[1]);
const { index, questions, context } = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map((question) => pgrefSearch(index, question, context))));
"""
AWKWARD = [
    "", "constructor __proto__ toString", "ＷＨＯ　ＷＩＮＳ？", "can’t af\u200bford my bid", "Köln twice",
    "hybird", "feul", "😀 平手 𠮷", "二十一城收入", "plant 05", "weather tomorrow", "coal " * 200,
]  # fmt: skip
QUESTIONS = [example.text for example in questions()][::4]


def differences(index, texts, given=(), context=(), among=None):
    run = subprocess.run(
        [NODE, "-e", PROGRAM, str(SCORER)],
        input=json.dumps({"index": index, "questions": texts, "context": given}),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    expected = (search(question, [*given, *context], among) for question in texts)
    return [
        (question, script, python)
        for question, script, python in zip(texts, json.loads(run.stdout), expected, strict=True)
        if script != {"ids": python.ids, "table": python.table, "outside": python.outside}
    ]


def test_on_whole_and_half_typed_questions():
    half_typed = [question[: len(question) * 2 // 3] for question in QUESTIONS]
    some_cues = [cue.text for cue in cues()][::8]
    texts = QUESTIONS + half_typed + some_cues + AWKWARD
    assert differences(site_index(load_rules()), texts) == []


def test_on_a_chosen_board_and_edition():
    index = site_index(load_rules(Selection("china")))
    assert differences(index, QUESTIONS, ["recharged"], ["china"]) == []


def test_among_some_clauses_only():
    shown = [id_ for id_ in clauses() if "recharged" not in id_ and "step" not in id_]
    index = site_index(load_rules(), shown)
    assert index["shown"] == shown
    assert differences(index, QUESTIONS[::3], among=shown) == []

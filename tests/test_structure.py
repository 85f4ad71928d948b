"""The shape of the package: what imports what, and that all it can say has words and a rule."""

import ast
import re
import subprocess
import sys

from pgref.tables.clauses import clauses
from pgref.wording.errors import MISSPELT
from pgref.wording.findings import MESSAGES
from tests.support import ROOT

PACKAGE = ROOT / "pgref"
STAGES = ["tables", "engine", "notation", "answers", "wording", "cli"]
MAKES_A_FINDING = {"InputError", "Missing", "Refusal", "finding", "Finding", "tell", "fault"}
CLOSURE = ("player", "city", "players", "step")
CLOSE_CITIES = {p.name for p in PACKAGE.rglob("*.py") if "Sites" in p.read_text(encoding="utf-8")}


def sources(*folders):
    return [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]


def findings():
    """Each call that makes a finding: its file, kind, rule and keywords."""
    for path in sources("."):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            function = getattr(node, "func", None)
            if getattr(function, "id", getattr(function, "attr", None)) in MAKES_A_FINDING:
                kind, rule, *_ = [getattr(a, "value", None) for a in node.args] + [None] * 2
                yield path, kind, rule, {keyword.arg for keyword in node.keywords}


def test_imports_run_one_way():
    for index, stage in enumerate(STAGES[:-1]):
        later = re.compile(rf"^\s*from pgref\.({'|'.join(STAGES[index + 1 :])})\b", re.MULTILINE)
        for path in sources(stage):
            assert not later.search(path.read_text(encoding="utf-8")), path


def test_the_core_needs_only_the_standard_library_and_pydantic():
    script = """
import importlib, pkgutil, sys
import pydantic.main, pydantic.fields
before = set(sys.modules)
import pgref
pgref.read("Anna: Essen").builds()
for stage in "tables engine notation answers wording".split():
    for module in pkgutil.iter_modules(importlib.import_module(f"pgref.{stage}").__path__):
        importlib.import_module(f"pgref.{stage}.{module.name}")
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = {name for name in run.stdout.split() if not name.startswith("_")}
    assert loaded <= {"pgref", "pydantic", "pydantic_core", "annotated_types", "typing_inspection"}


def test_every_finding_has_words_for_its_facts():
    checked = 0
    for path, kind, _, keywords in findings():
        if (
            isinstance(kind, str)
            and not keywords & {"message", None}
            and kind not in ("impossible", "in-other-edition")
        ):
            message = (MESSAGES | MISSPELT)[kind]
            # A closed city's reason is completed by `Sites.why_closed`.
            given = {*keywords, "rule", *(CLOSURE if path.name in CLOSE_CITIES else ())}
            assert set(re.findall(r"{(\w+)}", "".join(message))) <= given, (path, kind)
            checked += 1
    assert checked > 200


def test_every_rule_cited_exists():
    cited = {rule for _, _, rule, _ in findings() if isinstance(rule, str)}
    kinds = {kind for _, kind, _, _ in findings()} | MESSAGES.keys()
    # Ids that reach a finding through a variable are found by their shape.
    for path in sources("answers"):
        for listed in re.findall(r"cites ?[+=]+ ?\[(.*?)\]", path.read_text(encoding="utf-8")):
            cited |= set(re.findall(r'"([a-z0-9]+(?:-[a-z0-9]+)+)"', listed)) - kinds
    assert len(cited) > 60
    assert cited <= clauses().keys()

"""The shape of the package: what imports what, and that all it can say has words and a rule."""

import ast
import re
import subprocess
import sys

from pgref.engine.position import Player, Position
from pgref.notation.fields import fields_of
from pgref.tables import Selection, load_rules, shipped
from pgref.tables.clauses import clauses
from pgref.wording.errors import MISSPELT
from pgref.wording.findings import MESSAGES
from tests.support import ROOT

PACKAGE = ROOT / "pgref"
# A part imports only from the layers before its own.
LAYERS = [
    ["folders"],
    ["findings", "folding"],
    ["languages", "spelling", "tags"],
    ["tables"],
    ["engine"],
    ["special", "notation", "rulebook"],
    ["search"],
    ["answers"],
    ["wording"],
    ["drawing"],
    ["session"],
    ["terminal"],
    ["api"],
    ["shell", "site", "referee"],
    ["__init__"],
    ["cli"],
    ["__main__"],
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
CORE = ["tables", "engine", "special", "notation", "answers", "wording", "session"]
MAKES_A_FINDING = {"InputError", "Missing", "Refusal", "finding", "Finding", "tell", "fault"}
CLOSURE = ("player", "city", "players", "step")
CLOSE_CITIES = {p.name for p in PACKAGE.rglob("*.py") if "Sites" in p.read_text(encoding="utf-8")}


def sources(*folders):
    return [path for folder in folders for path in (PACKAGE / folder).rglob("*.py")]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def part_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def parts_imported(path):
    for node in nodes(path):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                package, *rest = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if package == "pgref":
                    yield rest[0] if rest and rest[0] in DEPTH else "__init__"


def findings():
    """Each call that makes a finding: its file, kind, rule and keywords."""
    for path in sources("."):
        for node in nodes(path):
            function = getattr(node, "func", None)
            if getattr(function, "id", getattr(function, "attr", None)) in MAKES_A_FINDING:
                kind, rule, *_ = [getattr(a, "value", None) for a in node.args] + [None] * 2
                listed = [key for a in node.args if isinstance(a, ast.Dict) for key in a.keys]
                facts = {getattr(key, "value", None) for key in listed}
                yield path, kind, rule, facts | {keyword.arg for keyword in node.keywords}


def test_imports_run_one_way():
    assert {part_of(path) for path in sources(".")} == DEPTH.keys()
    backwards = [
        (path.name, imported)
        for path in sorted(sources("."))
        for imported in parts_imported(path)
        if imported != part_of(path) and DEPTH[imported] >= DEPTH[part_of(path)]
    ]
    # `str()` of an answer or an error fetches the wording when it is called.
    assert backwards == [("answer.py", "__init__"), ("findings.py", "__init__")]


def test_only_the_tables_name_a_special_rule():
    assert [path for path in sources(".") if "special" in parts_imported(path)] == [
        path for path in sources("special") if "special" in parts_imported(path)
    ]


def test_the_engine_names_no_board_and_no_special_rule():
    rules = [path.stem for path in sources("special") if path.stem != "__init__"]
    names = [re.sub("[-_]", "[-_ ]", name) for name in (*shipped("boards"), *rules)]
    assert len(names) > 40
    named = re.compile(rf"(?<![a-z])({'|'.join(names)})(?![a-z])", re.IGNORECASE)
    found = {
        (path.name, match)
        for path in sources("engine")
        for match in named.findall(path.read_text(encoding="utf-8"))
    }
    assert found == set()


def test_one_list_holds_every_field_of_a_position():
    rules = load_rules(Selection())
    header = {"rules", "zone", "players", "player_count", "seated", "dummy"}
    assert {*Position._fields} - fields_of(rules).keys() == header | {"special"}
    assert {*Player._fields} - fields_of(rules, player=True).keys() == {"name", "special"}


def test_the_core_needs_only_the_standard_library_and_pydantic():
    script = f"""
import importlib, pkgutil, sys
import pydantic.main, pydantic.fields
before = set(sys.modules)
import pgref
pgref.read("Anna: Essen").builds()
for part in {CORE}:
    package = importlib.import_module("pgref." + part)
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print(*{{name.partition(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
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

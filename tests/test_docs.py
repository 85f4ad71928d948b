"""The manual's examples run, and print what it shows."""

import doctest
import re
import shlex

import pytest

import pgref
from pgref.session import commands
from pgref.session.session import Session
from pgref.terminal.layout import lay_out
from tests.support import ROOT, cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in pages for block in pattern.findall(page.read_text(encoding="utf-8"))]


COMMANDS = [
    example.split("\n", 1)
    for block in blocks("console")
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
    if example.startswith("pgref ") and not example.startswith(("pgref shell", "pgref site"))
]


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_a_command_prints_what_is_shown(command, shown, monkeypatch):
    monkeypatch.chdir(ROOT)
    run = cli(*shlex.split(command)[1:])
    assert doctest.OutputChecker().check_output(shown, run.out + run.err, doctest.ELLIPSIS), run


def test_the_python_examples():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "api.md"), False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


@pytest.mark.parametrize("text", blocks("text", [ROOT / "docs" / "notation.md"]))
def test_the_positions_shown_are_possible(text):
    assert pgref.read(text).check().ok


def test_each_move_shown_means_the_same_in_chinese():
    page = (ROOT / "docs" / "notation.md").read_text(encoding="utf-8").partition("| Move |")[2]
    pairs = re.findall(r"^\| `(.*?)`.*? \| (.*?) \|", page, re.MULTILINE)
    assert len(pairs) > 10
    for english, chinese in pairs:
        board = "korea" if "north" in english else "germany"
        reader = pgref.read("Anna:\nBob:", board=board)._game.reader()
        assert reader.read(chinese.replace("安娜", "Anna").replace("小波", "Bob")) == reader.read(
            english
        )


def test_the_tables_shown_are_the_example_files():
    examples = {
        path.read_text(encoding="utf-8") for path in (ROOT / "docs" / "examples").glob("*.toml")
    }
    assert set(blocks("toml", [ROOT / "docs" / "extending.md"])) == examples


def test_ci_runs_the_readmes_test_command():
    command = next(
        line for block in blocks("sh") for line in block.splitlines() if "pytest" in line
    )
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", commands.COMMANDS.values(), ids=commands.COMMANDS)
def test_every_command_is_in_the_manual_with_its_chinese_name(command):
    page = "shell.md" if command.where == "prompt" else "commands.md"
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert f"`{command.name}" in text
    assert command.where == "command-line" or command.name_in("zh-Hans") in text


def test_the_shell_example():
    (example,) = blocks("console", [ROOT / "docs" / "shell.md"])
    session = Session()
    for exchange in example.split("pgref> ")[1:]:
        line, shown = exchange.split("\n", 1)
        said = lay_out(session.enter(line)[0].blocks()) + "\n"
        assert not shown or doctest.OutputChecker().check_output(shown, said, doctest.ELLIPSIS)

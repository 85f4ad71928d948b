"""What the Chinese quick starts tell a reader to type works."""

import re
import shlex

import pytest

import pgref
from pgref.notation.reading import read_record
from pgref.rulebook.stamps import TRANSLATIONS
from tests.support import ROOT, cli


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_command_is_answered(language, tmp_path, monkeypatch):
    page = (ROOT / "docs" / f"{language}.md").read_text(encoding="utf-8")
    position = re.search(r"^```text\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[1]
    assert pgref.read(position).check().ok
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PGREF_LANG", language)
    (tmp_path / "局面.txt").write_text(position, encoding="utf-8")
    commands = re.findall(r"^pgref ((?!site|是).+)$", page, re.MULTILINE)
    runs = [cli(*shlex.split(command)) for command in commands]
    assert [run for run in runs if run.status] == []
    assert "22元" in runs[0].out.splitlines()[0]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_boards_notation_is_read(language):
    page = (ROOT / "docs" / f"{language}.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+) \| `(.+)` \| .+ \|$", page, re.MULTILINE)
    assert len(rows) == 6
    for board, line in rows:
        name = "germany" if board.startswith("任何") else board
        heading = f"map: {name}\nplayers: 安娜, 小波, 小晨"
        is_move = "：" not in line
        record = read_record("\n".join([heading, *["moves:"] * is_move, line]))
        assert len(record.entries) == is_move, line
        assert {note.kind for note in record.notes} <= {"no-line"}, line

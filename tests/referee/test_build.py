"""Fetching the runtime, and packing pgref for the page."""

import json
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest

from pgref.findings import InputError
from pgref.referee.page.shelf import Shelf
from pgref.referee.publishing import bundle, runtime
from pgref.referee.publishing.runtime import prepare
from pgref.tables import Selection
from tests.support import cli


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.CACHE_VARIABLE, str(tmp_path / "cache"))
    return runtime.cache_folder()


@pytest.fixture
def registry(monkeypatch):
    """Stands in for npm and pip: `serves` is what they deliver, and `calls` who was asked."""

    class Registry:
        def __init__(self):
            self.serves = {name: name.encode() for name in runtime.PINNED}
            self.calls = []

        def run(self, tool, arguments, folder):
            self.calls.append(tool)
            for name, content in self.serves.items():
                if name.endswith(".whl") == (tool == "pip"):
                    (folder / name).write_bytes(content)

    fake = Registry()
    pins = {name: sha256(content).hexdigest() for name, content in fake.serves.items()}
    monkeypatch.setattr(runtime, "PINNED", pins)
    monkeypatch.setattr(runtime, "_run", fake.run)
    return fake


def test_the_runtime_is_fetched_once_and_a_damaged_file_again(registry, cache):
    prepare()
    prepare()
    assert registry.calls == ["npm", "pip"]
    assert {path.name for path in cache.iterdir()} == set(runtime.PINNED)
    next(cache.glob("*.tgz")).write_bytes(b"cut short")
    prepare()
    assert registry.calls == ["npm", "pip", "npm"]


def test_a_download_that_is_not_the_pinned_one_is_not_kept(registry, cache):
    name = next(iter(registry.serves))
    registry.serves[name] = b"something else"
    with pytest.raises(InputError) as raised:
        prepare()
    assert name in raised.value.finding.facts["detail"]
    assert not list(cache.iterdir())


@pytest.mark.parametrize(
    ("npm", "cause"),
    [(None, "npm: No such file"), ("echo npm error offline >&2; exit 1", "offline")],
)
@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
def test_a_failed_fetch_says_so_and_names_the_way_out(npm, cause, tmp_path, monkeypatch):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    run = cli("site", "build", "--out", tmp_path / "site")
    message = " ".join(run.err.split())
    assert run.status == 2
    assert message.startswith("Could not fetch the referee's runtime")
    assert cause in message
    assert "--no-referee" in message
    assert not (tmp_path / "site").exists()


ALONE = """
import sys
sys.path.insert(0, sys.argv[1])
absent = ["babel", "typer", "tabulate", "chardet", "platformdirs", "markdown_it", "markupsafe"]
sys.modules.update(dict.fromkeys(absent))
from pgref.referee.page import bridge
assert bridge.__file__.startswith(sys.argv[1])
bridge.start(sys.argv[2])
while bridge.warm_up():
    pass
print(bridge.reply(sys.argv[3]))
"""


def test_the_zip_answers_in_chinese_with_only_pydantic(tmp_path):
    archive = ZipFile(BytesIO(bundle.package_zip()))
    assert not [name for name in archive.namelist() if "/publishing/" in name]
    archive.extractall(tmp_path)
    settings = {"language": "zh-Hant", "shelf": Shelf(Selection(), ("germany",)).to_json()}
    arguments = [tmp_path, json.dumps(settings), json.dumps({"action": ["ask", "income 12"]})]
    printed = subprocess.check_output([sys.executable, "-c", ALONE, *arguments], cwd=tmp_path)
    html = json.loads(printed)["html"]
    assert "118" in html
    assert "地圖" in html


def test_the_same_files_give_the_same_zip():
    assert bundle.zipped({"a": b"1", "b": b"2"}) == bundle.zipped({"b": b"2", "a": b"1"})

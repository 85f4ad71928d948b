"""Fetching the runtime, and packing pgref for the page."""

import json
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from pgref.findings import InputError
from pgref.referee import bundle, runtime
from pgref.referee.club import Club
from pgref.referee.runtime import prepare
from pgref.tables import Selection
from tests.support import EXAMPLE, cli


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
sys.modules.update(dict.fromkeys(["babel", "typer", "tabulate", "chardet", "platformdirs"]))
from pgref.referee import bridge, bundle
assert bridge.__file__.startswith(sys.argv[1])
print(bridge.start(sys.argv[2], "zh-Hant").reply(sys.argv[3]))
open("again.zip", "wb").write(bundle.package_zip())
"""


def test_the_zip_answers_in_chinese_with_only_pydantic_and_can_be_made_from_an_install(tmp_path):
    packed = bundle.package_zip()
    ZipFile(BytesIO(packed)).extractall(tmp_path / "installed")
    request = {
        "action": "price",
        "text": EXAMPLE.read_text(encoding="utf-8"),
        "arguments": {"cities": ["Köln"]},
    }
    club = Club(Selection(), ("germany",)).to_json()
    arguments = [tmp_path / "installed", json.dumps(club), json.dumps(request)]
    printed = subprocess.check_output([sys.executable, "-c", ALONE, *arguments], cwd=tmp_path)
    headline, arithmetic, *_ = json.loads(printed)["verdict"]["blocks"]
    assert headline["spans"][0]["text"] == "Anna蓋科隆要21元。"
    assert arithmetic["rows"][1] == ["第二棟房子", "15"]
    assert Path(tmp_path, "again.zip").read_bytes() == packed

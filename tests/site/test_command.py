import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from signal import SIGINT
from urllib.request import ProxyHandler, build_opener

import pytest

from pgref.cli.app import main
from pgref.languages import LANGUAGES
from pgref.site.serving import server_for
from tests.site.reading import read
from tests.support import ROOT

SMALL = ("--no-referee", "--map", "germany")


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_one_number_in_the_tables_changes_the_command_and_all_three_sites(tmp_path, site):
    for folder in ("pgref", "tables", "locales"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    table = tmp_path / "tables/base/income.toml"
    table.write_text(table.read_text().replace("148", "149"))

    income = python("-m", "pgref", "income", "19", "--json", cwd=tmp_path)
    assert json.loads(income)["income"] == 149
    built = json.loads(python("-m", "pgref", "site", "build", *SMALL, "--json", cwd=tmp_path))
    assert (built["out"], built["maps"], built["referee"]) == ("site", ["germany"], False)
    for language in LANGUAGES:
        for name in ("rules.html", "learn.html", "quick.html", "search.js"):
            before, after = (read(folder / language / name) for folder in (site, tmp_path / "site"))
            assert " 148 " in before.text
            assert " 149 " in after.text
            assert " 148 " not in after.text


def test_the_manual_builds_strictly(tmp_path):
    python("-m", "mkdocs", "build", "--strict", "--site-dir", str(tmp_path), cwd=ROOT)
    assert (tmp_path / "publishing.html").exists()


@pytest.mark.parametrize("subcommand", ["build", "serve"])
def test_a_missing_extra_is_named(subcommand, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "material", None)
    assert main(["site", subcommand]) == 2
    assert "pgref[site]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--map", "germny"], "did you mean"),
        (["--map", "missing.toml"], "missing.toml"),
        (["--map", "a/own.toml", "--map", "b/own.toml"], "Two boards are called own"),
        (["--rules", "bad.toml"], "start_mony"),
        (["--site-url", "example.org"], "full address"),
        (["--default-lang", "fr"], "zh-Hant"),
    ],
)
def test_a_bad_option_writes_nothing(options, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("bad.toml").write_text("start_mony = 60")
    for folder, base in (("a", "usa"), ("b", "italy")):
        Path(folder).mkdir()
        Path(folder, "own.toml").write_text(f'base = "{base}"')
    assert main(["site", "build", "--no-referee", *options]) == 2
    assert message in capsys.readouterr().err
    assert not Path("site").exists()


def test_someone_elses_page_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("ours")
    assert main(["site", "build", *SMALL, "--out", str(tmp_path)]) == 2
    assert "index.html" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["ours"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_serve_previews_the_site_until_interrupted(tmp_path):
    arguments = [sys.executable, "-m", "pgref", "site", "serve", *SMALL, "--port", "0", "--json"]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            with build_opener(ProxyHandler({})).open(f"{url}zh-Hant/rules.html") as response:
                assert b'id="cheapest-route"' in response.read()
            server.send_signal(SIGINT)
            assert server.wait(30) == 0
        finally:
            server.kill()
    assert not list(tmp_path.iterdir())


def test_the_preview_listens_on_this_computer_only(tmp_path):
    with server_for(tmp_path) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["site", "serve", *SMALL, "--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err

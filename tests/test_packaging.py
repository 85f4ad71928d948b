"""Installed from a wheel or from git, pgref works away from its checkout."""

import os
import subprocess
import sys
import venv

import pytest

from tests.support import EXAMPLE, ROOT

pytestmark = pytest.mark.skipif(
    not os.environ.get("PGREF_TEST_INSTALL"),
    reason="installs packages; set PGREF_TEST_INSTALL=1, as .ci/run does",
)


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_answers_in_chinese(tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        requirement = next(tmp_path.glob("*.whl"))
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    run(programs / "pip", "install", "--quiet", requirement)

    def pgref(*arguments):
        return run(programs / "pgref", *arguments, "--lang", "zh-Hant", cwd=tmp_path)

    assert "杜塞道夫" in pgref("builds", EXAMPLE)
    assert "第二階段" in pgref("builds", EXAMPLE)
    assert "5.9" in pgref("rule", "cheapest-route")
    assert "5.10" in pgref("ask", "可以穿過別人的城市嗎")

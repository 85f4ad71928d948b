from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "facts").is_dir():
        pytest.skip("the reference material in ../shared is absent")
    return SHARED


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in ("PGREF_LANG", "PGREF_MAP", "PGREF_EDITION", "PGREF_GAME", "LANGUAGE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

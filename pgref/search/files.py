"""The search's data files, which are plain lines because those load fastest."""

import tomllib
from functools import cache
from typing import Any

from pgref.folders import data_path


def _read(name: str) -> str:
    return (data_path("locales") / "search" / name).read_text(encoding="utf-8")


def lines(name: str) -> list[str]:
    return [line for line in _read(name).splitlines() if line and not line.startswith("#")]


@cache
def settings() -> dict[str, Any]:
    return tomllib.loads(_read("settings.toml"))

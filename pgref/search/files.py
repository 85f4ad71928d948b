"""The data files of the search and of the reader of sentences: plain lines, as those load fastest."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from pgref.folders import data_path

_CHOICE = re.compile(r"\(([^()]*)\)")


def _read(name: str) -> str:
    return (data_path("locales") / name).read_text(encoding="utf-8")


def lines(name: str) -> list[str]:
    return [line for line in _read(name).splitlines() if line and not line.startswith("#")]


def _choices(text: str) -> Sequence[str]:
    low, dots, high = text.partition("..")
    return [str(n) for n in range(int(low), int(high) + 1)] if dots else text.split("/")


def _expanded(form: str) -> Sequence[str]:
    """Every reading of `step (2/two)` or `plant (1..60)`."""
    parts = enumerate(_CHOICE.split(form))
    return ["".join(one) for one in product(*(_choices(p) if i % 2 else [p] for i, p in parts))]


def entries(name: str) -> Iterator[tuple[str, list[str]]]:
    """Each `names: English, forms | Chinese forms` of a file, as its names and its forms."""
    for line in lines(name):
        names, _, written = line.partition(":")
        english, _, chinese = written.partition("|")
        patterns = filter(None, (*map(str.strip, english.split(",")), *chinese.split()))
        forms: list[str] = []
        for pattern in patterns:
            forms += _expanded(pattern) if "(" in pattern else (pattern,)
        yield names, forms


@cache
def settings() -> dict[str, Any]:
    return tomllib.loads(_read("search/settings.toml"))

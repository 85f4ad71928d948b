"""The game's terms in every language, from `locales/glossary.toml`."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from pgref.folders import data_path
from pgref.languages import LANGUAGES


class Concept(NamedTuple):
    """`term`, `also` (its other names) and `means` are by language."""

    id: str
    clause: str
    term: dict[str, str]
    also: dict[str, tuple[str, ...]]
    means: dict[str, str]

    def names(self) -> list[str]:
        return [*self.term.values(), *(name for names in self.also.values() for name in names)]


class Ambiguity(NamedTuple):
    """Words that can mislead, the concepts they may mean, and a warning by language."""

    words: tuple[str, ...]
    concepts: tuple[str, ...]
    warning: dict[str, str]


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((data_path("locales") / "glossary.toml").read_text(encoding="utf-8"))


@cache
def glossary() -> dict[str, Concept]:
    return {
        id_: Concept(
            id_,
            entry["clause"],
            term={language: entry[language]["names"][0] for language in LANGUAGES},
            also={language: tuple(entry[language]["names"][1:]) for language in LANGUAGES},
            means={language: entry[language]["means"] for language in LANGUAGES},
        )
        for id_, entry in _file()["concepts"].items()
    }


@cache
def ambiguities() -> tuple[Ambiguity, ...]:
    return tuple(
        Ambiguity(
            tuple(entry["words"]),
            tuple(entry["concepts"]),
            {language: entry[language] for language in LANGUAGES},
        )
        for entry in _file()["ambiguous"]
    )


def term(concept_id: str, language: str) -> str:
    return glossary()[concept_id].term[language]

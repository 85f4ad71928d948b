"""The one trilingual vocabulary: the notation's own words, and the names in the tables."""

import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache

from pgref.folders import data_path
from pgref.folding import normalise
from pgref.languages import LANGUAGES
from pgref.notation.scanner import Lexicon
from pgref.tables import UserTable, shipped, table_names
from pgref.tables.board import Named, board_table

_SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
)


@cache
def _words() -> dict[str, dict[str, str]]:
    return tomllib.loads((data_path("locales") / "vocabulary.toml").read_text(encoding="utf-8"))


def spellings(kind: str, meaning: str, language: str = "en") -> list[str]:
    """How one language writes a word, the usual way first."""
    groups = _words()[kind][meaning].split("|")
    return groups[list(LANGUAGES).index(language)].split()


def meanings(kind: str) -> list[str]:
    return list(_words()[kind])


@cache
def lexicon(kind: str, *only: str) -> Lexicon:
    """Every word of a kind in vocabulary.toml, or only those with the meanings given."""
    words = _words()[kind]
    found = Lexicon(
        (spelling, meaning)
        for meaning in only or words
        for spelling in words[meaning].replace("|", " ").split()
    )
    for listed in found.meanings.values():
        del listed[:-1]  # 階段 is written for a Step, but read as `stage`, which may be a phase.
    return found


@cache
def fuel_lexicon(renamed: tuple[tuple[str, str], ...]) -> Lexicon:
    """The fuels, also by the names that a board gives them."""
    words = [(lexicon("fuel", fuel), fuel) for fuel in meanings("fuel")]
    words += [(lexicon("fuel-name", name), fuel) for fuel, name in renamed]
    return Lexicon((spelling, fuel) for known, fuel in words for spelling in known.spellings)


def word(*meanings: str) -> Lexicon:
    return lexicon("word", *meanings)


def typed_forms(name: str) -> Iterator[str]:
    return map(normalise, dict.fromkeys((name, name.translate(_SPELLED_OUT))))


def _spellings(id_: str, named: Named) -> Iterator[tuple[str, str]]:
    return ((form, id_) for name in (id_, *named.spellings()) for form in typed_forms(name))


@lru_cache(maxsize=32)
def city_lexicon(board: str | UserTable) -> Lexicon:
    """The cities of every edition of the board."""
    cities = board_table(board).cities
    return Lexicon(entry for id_, city in cities.items() for entry in _spellings(id_, city))


@lru_cache(maxsize=32)
def region_lexicon(board: str | UserTable) -> Lexicon:
    table = board_table(board)
    regions = Lexicon()
    for region in dict.fromkeys(city.region for city in table.cities.values()):
        for spelling, _ in _spellings(region, table.regions.get(region, Named())):
            regions.add(spelling, region)
            # 西部 is also 西 and 西区; 东北 is also 东北部 and 东北区.
            if not spelling.isascii():
                for suffix in ("", "部", "区"):
                    regions.add(spelling.removesuffix("部") + suffix, region)
    return regions


def table_spellings(folder: str, table: str | UserTable) -> list[str]:
    names = table_names(folder, table)
    also = names.get("also", [])
    by_language = (name for key, name in names.items() if key != "also")
    return [
        normalise(str(name)) for name in (*by_language, *(also if isinstance(also, list) else ()))
    ]


@cache
def table_lexicon(folder: str) -> Lexicon:
    """The shipped boards, editions, decks or variants."""
    return Lexicon(
        (name, id_) for id_ in shipped(folder) for name in (id_, *table_spellings(folder, id_))
    )

"""House rules in a club's own words: `[notes]` in its table, by the clause that each changes."""

from typing import Annotated

from pydantic import BaseModel, Field

from pgref.findings import InputError
from pgref.languages import LANGUAGES
from pgref.spelling import nearest
from pgref.tables import UserTable
from pgref.tables.clauses import clauses
from pgref.tables.files import read_table, validated


class _Notes(BaseModel, defer_build=True):
    notes: dict[str, Annotated[dict[str, str], Field(min_length=1)] | str] = {}


def _check_known(word: str, known: list[str], key: str, table: UserTable) -> None:
    if word not in known:
        near = nearest(word, known)
        raise InputError("table-unknown-name", file=table.name, key=key, word=word, near=near)


def house_notes(table: UserTable | None, language: str) -> dict[str, str]:
    """Plain text by clause id. A note that lacks this language is shown in its first."""
    if table is None:
        return {}
    notes = {}
    for id_, note in validated(_Notes, read_table("variants", table), table.name).notes.items():
        _check_known(id_, list(clauses()), "notes", table)
        texts = note if isinstance(note, dict) else {language: note}
        for tag in texts:
            _check_known(tag, list(LANGUAGES), f"notes.{id_}", table)
        notes[id_] = texts.get(language) or next(iter(texts.values()))
    return notes

"""Reading tables, and laying one over another."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from pgref.findings import InputError
from pgref.folders import data_path
from pgref.spelling import nearest

Raw = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)

_FIRST = {"boards": "germany", "editions": "classic", "decks": "base"}


class UserTable(NamedTuple):
    """A group's own board, deck or house rules, as TOML. `name` is what positions call it."""

    name: str
    text: str


def name_of(table: str | UserTable) -> str:
    return table if isinstance(table, str) else table.name


@cache
def shipped(folder: str) -> tuple[str, ...]:
    """The ids in `base`, `boards`, `editions`, `decks` or `variants`, the default first."""
    ids = (path.stem for path in (data_path("tables") / folder).glob("*.toml"))
    return tuple(sorted(ids, key=lambda id_: (id_ != _FIRST.get(folder), id_)))


def shipped_text(folder: str, table: str) -> str:
    if table not in shipped(folder):
        raise InputError("unknown-choice", word=table, choices=list(shipped(folder)))
    return (data_path("tables") / folder / f"{table}.toml").read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def read_table(folder: str, table: str | UserTable) -> Raw:
    if isinstance(table, UserTable):
        try:
            return tomllib.loads(table.text)
        except (ValueError, RecursionError) as error:
            raise InputError("bad-toml", file=table.name, detail=str(error)) from None
    return tomllib.loads(shipped_text(folder, table))


def lineage(folder: str, table: str | UserTable) -> list[str | UserTable]:
    """The table, after the shipped one that it names as its `base`."""
    base = table_heading(folder, table).get("base")
    if base is None:
        return [table]
    if base not in shipped(folder):
        choices = list(shipped(folder))
        raise InputError("table-choice", file=name_of(table), key="base", choices=choices)
    return [*lineage(folder, base), table]


@lru_cache(maxsize=128)
def table_heading(folder: str, table: str | UserTable) -> Raw:
    """A table's name and sources. A shipped one opens with them, so the rest is left unparsed."""
    if isinstance(table, UserTable):
        return read_table(folder, table)
    return tomllib.loads(shipped_text(folder, table).partition("\n\n")[0])


def table_names(folder: str, table: str | UserTable) -> Raw:
    """What a board, edition, deck or variant is called: by language, and `also`."""
    names = table_heading(folder, table).get("name", name_of(table))
    return {"en": name_of(table), **names} if isinstance(names, dict) else {"en": str(names)}


def editions_of(board: str | UserTable) -> tuple[str, ...]:
    """The editions that a board was sold for, the default first."""
    sold_for = table_heading("boards", lineage("boards", board)[0]).get("editions")
    known = shipped("editions")
    return tuple(e for e in known if isinstance(sold_for, list) and e in sold_for) or known


def overlay(base: Mapping[str, Any], differences: Mapping[str, Any]) -> Raw:
    """Tables merge key by key; any other value, a list included, replaces the old one."""
    merged = dict(base)
    for key, value in differences.items():
        old = merged.get(key)
        both_tables = isinstance(old, dict) and isinstance(value, dict)
        merged[key] = overlay(merged[key], value) if both_tables else value
    return merged


def validated(model: type[Model], raw: Any, file: str, within: str = "") -> Model:
    """Validate, naming the first key at fault."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
    path = [str(part) for part in fault["loc"] if "[" not in str(part)]
    key = ".".join(filter(None, (within, *path))) or "-"
    if fault["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        tables = [schema, *schema.get("$defs", {}).values()]
        known = [name for table in tables for name in table.get("properties", ())]
        near = nearest(path[-1], [name for name in known if name != path[-1]])
        raise InputError("unknown-table-key", file=file, key=key, near=near)
    if fault["type"] == "missing":
        raise InputError("missing-table-key", file=file, key=key)
    raise InputError("bad-table-value", file=file, key=key, detail=fault["msg"])

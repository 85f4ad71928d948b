"""Files and standard input, as text."""

import sys
from pathlib import Path

from pgref.findings import InputError
from pgref.notation.lines import MAX_JSON_BYTES
from pgref.tables import UserTable, shipped

# The largest input of any kind; the notation has its own, lower limit for plain text.
MAX_BYTES = MAX_JSON_BYTES
ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "gb18030",
    "big5hkscs",
    "cp1252",
)


def decode(data: bytes, name: str) -> str:
    import chardet

    if len(data) > MAX_BYTES:
        raise InputError("too-large", size=MAX_BYTES // 1_000_000)
    found = chardet.detect(
        data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeDecodeError):
        raise InputError("not-text", file=name) from None


def read_file(name: str) -> str:
    """`-` is standard input."""
    if name == "-":
        return decode(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", "stdin")
    try:
        with Path(name).open("rb") as file:
            return decode(file.read(MAX_BYTES + 1), name)
    except FileNotFoundError:
        raise InputError("no-such-file", file=name[:200]) from None
    except (OSError, ValueError) as error:
        raise InputError(
            "cannot-read", file=name[:200], detail=getattr(error, "strerror", "")
        ) from None


def read_user_table(name: str) -> UserTable:
    path = Path(name)
    # A position must not mistake the group's own table for the shipped one of the same name.
    clashes = path.stem in {
        id_ for kind in ("boards", "editions", "decks", "variants") for id_ in shipped(kind)
    }
    return UserTable(f"own-{path.stem}" if clashes else path.stem, read_file(name))


def table_option(value: str | None) -> str | UserTable | None:
    """The name of a shipped table, or the path of the group's own."""
    if value and (value.lower().endswith(".toml") or Path(value).name != value):
        return read_user_table(value)
    return value or None

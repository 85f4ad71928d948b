"""Files and standard input, as text. A save replaces all of a file or none of it."""

import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pgref.findings import InputError
from pgref.notation.lines import MAX_JSON_BYTES
from pgref.tables import UserTable, shipped
from pgref.wording.catalogue import N_

# The largest input of any kind; the notation has its own, lower limit for plain text.
MAX_BYTES = MAX_JSON_BYTES
ENCODINGS = frozenset({
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs",
    "cp1252",
})  # fmt: skip
_OTHER_WORK = N_(
    "{file} would be overwritten, and is not a map just as pgref drew it. Give --svg another name."
)


def encoding_of(data: bytes) -> str | None:
    from chardet import EncodingEra

    # This is `chardet.detect` without its last stage, which loads every model to name the language.
    from chardet.pipeline.orchestrator import _run_pipeline_core as ranked

    return ranked(data, EncodingEra.ALL, MAX_BYTES, include_encodings=ENCODINGS)[0].encoding


def decode(data: bytes, name: str) -> str:
    if len(data) > MAX_BYTES:
        raise InputError("too-large", size=MAX_BYTES // 1_000_000)
    try:
        return data.decode(encoding_of(data) or "")
    except (LookupError, UnicodeDecodeError):
        raise InputError("not-text", file=name) from None


def file_error(kind: str, name: str, error: OSError | ValueError) -> InputError:
    return InputError(kind, file=name[:200], detail=getattr(error, "strerror", ""))


def replace_file(path: Path, data: bytes, last_check: Callable[[], None] = lambda: None) -> None:
    """It keeps its permissions and owner, and a symbolic link to it stays one."""
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    temporary, mode = target.with_name(f".pgref-{os.urandom(6).hex()}.tmp"), 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if old:
                with suppress(PermissionError, AttributeError):
                    os.chown(temporary, old.st_uid, old.st_gid)
                temporary.chmod(stat.S_IMODE(old.st_mode))
            os.fsync(file.fileno())
        # As late as possible, so that another writer has the least time to slip in.
        last_check()
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError):  # Make the rename survive a power cut. Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class LocalFiles:
    """The files that a command may name. `-` is standard input."""

    def exists(self, name: str) -> bool:
        return os.path.exists(name)  # noqa: PTH110

    def read(self, name: str) -> str:
        if name == "-":
            return decode(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", "stdin")
        try:
            with Path(name).open("rb") as file:
                return decode(file.read(MAX_BYTES + 1), name)
        except FileNotFoundError:
            raise InputError("no-such-file", file=name[:200]) from None
        except (OSError, ValueError) as error:
            raise file_error("cannot-read", name, error) from None

    def read_table(self, name: str) -> UserTable:
        stem = Path(name).stem
        # A position must not mistake the group's own table for the shipped one of the same name.
        clashes = any(stem in shipped(kind) for kind in ("boards", "editions", "decks", "variants"))
        return UserTable(f"own-{stem}" if clashes else stem, self.read(name))

    def save_picture(self, name: str, picture: str, refusal: str = _OTHER_WORK) -> None:
        """Only an untouched map is overwritten: `pgref map --svg game.txt` is an easy slip."""
        from pgref.drawing import is_unedited, signed

        path, data = Path(name), signed(picture).encode()
        try:
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # A pipe or a device has nothing to replace.
                return
            size = path.stat().st_size if path.exists() else 0
            if size and (size > MAX_BYTES or not is_unedited(path.read_bytes())):
                raise InputError("not-a-picture", message=refusal, file=name[:200])
            replace_file(path, data)
        except (OSError, ValueError) as error:
            raise file_error("cannot-write", name, error) from None

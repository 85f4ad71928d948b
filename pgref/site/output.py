"""Copying a finished site into a folder that may hold other people's files.

Each file is replaced whole: half a file matches no digest, and half a manifest vouches for nothing.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from pgref.terminal.files import replace_file

MANIFEST = ".pgref-site.json"
# The digests that each file may have, by its path within the site.
Written = dict[str, list[str]]


class InTheWay(Exception):
    """The site needs this path, and what is there is not as an earlier build left it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_manifest(out: Path) -> Written:
    path = out / MANIFEST
    if path.is_symlink():
        raise InTheWay(path)
    try:
        files = json.loads(path.read_bytes())["files"]
        return {name: list(digests) for name, digests in files.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InTheWay(path) from None


def _write_manifest(out: Path, written: Written) -> None:
    replace_file(out / MANIFEST, json.dumps({"files": written}, indent=0).encode())


def _is_ours(out: Path, name: str, written: Written) -> bool:
    path = out / name
    inside = path.resolve() == path and path.is_relative_to(out)
    return inside and path.is_file() and _digest(path) in written.get(name, ())


def _check_free(out: Path, name: str, written: Written) -> None:
    path = out / name
    for folder in (out / parent for parent in Path(name).parents):
        if folder.is_symlink() or folder.is_file():
            raise InTheWay(folder)
    if (path.exists() or path.is_symlink()) and not _is_ours(out, name, written):
        raise InTheWay(path)


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    with suppress(OSError):  # A folder that holds anything else stays.
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def deliver(site: Path, out: Path) -> int:
    """Replace the files of an earlier build and no others. Gives the number of files."""
    out = out.resolve()
    files = sorted(path for path in site.rglob("*") if path.is_file())
    new = {path.relative_to(site).as_posix(): [_digest(path)] for path in files}
    old = _read_manifest(out)
    for name in new:
        _check_free(out, name, old)
    out.mkdir(parents=True, exist_ok=True)
    # If this build is cut short, the next one must recognise the files of both.
    _write_manifest(out, {name: old.get(name, []) + new.get(name, []) for name in old | new})
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(out / name, (site / name).read_bytes())
    for name in old.keys() - new.keys():
        if _is_ours(out, name, old):
            _remove(out, name)
    _write_manifest(out, new)
    return len(new)

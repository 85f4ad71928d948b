"""Pyodide, pydantic and morphdom, for the browser, fetched once by the user's own npm and pip."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from pgref.findings import InputError
from pgref.referee.publishing.bundle import zipped

CACHE_VARIABLE = "PGREF_CACHE_DIR"
EXTENSION = "pydantic_core/_pydantic_core.cpython-314-wasm32-emscripten.so"
_PYODIDE = "pyodide-314.0.8.tgz"
_MORPHDOM = "morphdom-2.7.8.tgz"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_WHEEL_TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
# Each archive with its SHA-256. Its name tells npm or pip what to ask for.
PINNED = {
    _PYODIDE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    _MORPHDOM: "06bfcd3edc6dcb0fcaa4e6f2aab28656830fd29816bfc96553c6d221bfab4bf3",
    "annotated_types-0.9.0-py3-none-any.whl": "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0",
    "pydantic-2.14.4-py3-none-any.whl": "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc",
    "pydantic_core-2.50.5-cp314-cp314-pyemscripten_2026_0_wasm32.whl": "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
    "typing_extensions-4.16.0-py3-none-any.whl": "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    "typing_inspection-0.4.5-py3-none-any.whl": "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39",
}
_PATIENCE_SECONDS = 600


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("pgref")).absolute() / "runtime"


def _failure(detail: str) -> InputError:
    return InputError("runtime-fetch-failed", detail=detail[:300])


def _is_intact(archive: Path) -> bool:
    return archive.is_file() and sha256(archive.read_bytes()).hexdigest() == PINNED[archive.name]


def _run(tool: str, arguments: list[str], folder: Path) -> None:
    # An environment made by uv or pipx has no pip of its own.
    own_pip = tool == "pip" and find_spec("pip") is not None
    command = [sys.executable, "-m", "pip"] if own_pip else [shutil.which(tool) or tool]
    try:
        done = subprocess.run(
            [*command, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _failure(f"{tool}: {getattr(error, 'strerror', 'timeout')}") from None
    if done.returncode:
        errors = (line.strip() for line in done.stderr.splitlines() if "err" in line.lower())
        raise _failure(f"{tool}: {next(errors, done.returncode)}")


def _download(names: list[str], folder: Path) -> None:
    if packs := [name[:-4].replace("-", "@") for name in names if name.endswith(".tgz")]:
        _run("npm", ["pack", *packs, "--ignore-scripts"], folder)
    if wheels := ["==".join(name.split("-")[:2]) for name in names if name.endswith(".whl")]:
        options = ["--no-deps", "--only-binary", ":all:", *_WHEEL_TARGET]
        _run("pip", ["download", *options, *wheels], folder)


def prepare() -> None:
    """Make sure that the cache holds every pinned archive. Raises `InputError` if it cannot."""
    cache = cache_folder()
    try:
        missing = [name for name in PINNED if not _is_intact(cache / name)]
        if not missing:
            return
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            _download(missing, Path(scratch))
            for name in missing:
                if not _is_intact(Path(scratch, name)):
                    raise _failure(f"{name}: SHA-256 ≠ {PINNED[name]}")
                Path(scratch, name).replace(cache / name)
    except OSError as error:
        raise _failure(f"{cache}: {error.strerror}") from None


def _from_npm(archive: str, names: Iterable[str]) -> dict[str, bytes]:
    wanted = {f"package/{name}": name for name in names}
    with tarfile.open(cache_folder() / archive) as packed:
        return {
            wanted[member.name]: file.read()
            for member in packed
            if member.name in wanted and (file := packed.extractfile(member))
        }


def page_libraries() -> dict[str, bytes]:
    """What the page's own scripts import."""
    licence, code = "LICENSE", "dist/morphdom-esm.js"
    files = _from_npm(_MORPHDOM, [licence, code])
    return {"morphdom.js": b"/*\n%b*/\n%b" % (files[licence], files[code])}


def python_files() -> dict[str, bytes]:
    """What the worker downloads, by file name."""
    libraries: dict[str, bytes] = {}
    for name in (name for name in PINNED if name.endswith(".whl")):
        with ZipFile(cache_folder() / name) as wheel:
            libraries |= {member: wheel.read(member) for member in wheel.namelist()}
    # The extension is linked before Python starts. An empty file is enough for `import` to find.
    extension, libraries[EXTENSION] = libraries[EXTENSION], b""
    ours = {"extension.wasm": extension, "libraries.zip": zipped(libraries)}
    return _from_npm(_PYODIDE, _PYODIDE_FILES) | ours

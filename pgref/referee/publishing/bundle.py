"""The pgref package as a zip for the page, laid out as a wheel installs it."""

from collections.abc import Iterator, Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pgref.folders import data_path
from pgref.wording.catalogue import compiled

_PACKAGE = Path(__file__).parents[2]
# They need libraries that the page does not have.
_LEFT_OUT = ("cli", "shell", "site", "terminal", "referee/publishing")


def _code() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("*.py"):
        inside = path.relative_to(_PACKAGE)
        if not any(map(inside.is_relative_to, _LEFT_OUT)):
            yield inside.as_posix(), path.read_bytes()


def _data(folder: str) -> Iterator[tuple[str, bytes]]:
    root = data_path(folder)
    for path in root.rglob("*.*"):
        inside = Path("_data", folder, path.relative_to(root))
        # A checkout's compiled catalogue may be older than its source.
        has_source = path.with_suffix(".po").exists()
        if path.suffix == ".po":
            yield inside.with_suffix(".mo").as_posix(), compiled(path)
        elif path.is_file() and path.suffix not in (".py", ".pyc") and not has_source:
            yield inside.as_posix(), path.read_bytes()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so an unchanged archive is not downloaded again."""
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return output.getvalue()


def package_zip() -> bytes:
    files = [*_code(), *_data("tables"), *_data("locales")]
    return zipped({f"pgref/{name}": content for name, content in files})

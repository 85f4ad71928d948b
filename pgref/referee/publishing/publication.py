"""The referee's files for one build of a site.

All but the page itself have a digest in their path. So whichever build's page a browser holds,
it gets that build's files or none, and never a mixture.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

from pgref import drawing
from pgref.referee.page.bridge import opening
from pgref.referee.page.shelf import Shelf
from pgref.referee.publishing import offline, runtime, shell
from pgref.referee.publishing.bundle import package_zip
from pgref.tables import Selection, UserTable
from pgref.tables.files import name_of


def _digest(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(contents)).hexdigest()[:16]


def _scripts() -> dict[str, bytes]:
    paths = [*(offline.STATIC / "app").iterdir(), Path(drawing.__file__).with_name("pan-zoom.js")]
    return {path.name: path.read_bytes() for path in sorted(paths)} | runtime.page_libraries()


class Publication:
    """Making one fetches the runtime, and raises `InputError` if it cannot be had."""

    head = staticmethod(offline.head)

    def __init__(self, selection: Selection, boards: Sequence[str | UserTable]) -> None:
        self._shelf = Shelf(selection, tuple(boards))
        self._languages: list[str] = []
        runtime.prepare()
        scripts = _scripts()
        self._app = f"referee/{_digest(scripts.values())}"
        self._files = {f"{self._app}/{name}": content for name, content in scripts.items()}
        self._downloads = [
            {"name": name, "path": self._add(offline.RUNTIME, name, content), "size": len(content)}
            for name, content in (runtime.python_files() | {"pgref.zip": package_zip()}).items()
        ]

    def _add(self, folder: str, name: str, content: bytes) -> str:
        path = f"{folder}/{_digest([content])}-{name}"
        self._files[path] = content
        return path

    def _openings(self, board: str | UserTable, language: str) -> dict[str, str]:
        return {
            edition: self._add(
                offline.OPENINGS,
                "map.html",
                opening(self._shelf, language, board, edition).encode(),
            )
            for edition in self._shelf.editions_of(board)
        }

    def page(self, language: str) -> str:
        """The body of `<language>/referee.html`, as Markdown that is one block of HTML."""
        self._languages.append(language)
        selection, boards = self._shelf
        settings: dict[str, Any] = {
            "build": _digest(str(file["path"]).encode() for file in self._downloads),
            "files": self._downloads,
            "extension": runtime.EXTENSION,
            "usual": {"map": name_of(selection.board), "edition": selection.edition},
            "openings": {name_of(board): self._openings(board, language) for board in boards},
            "page": {"language": language, "shelf": self._shelf.to_json()},
        }
        return shell.html(language, f"../{self._app}", settings)

    def install(self, site: Path, title: str) -> None:
        """Call it last: the service worker lists the files that are in `site` now."""
        manifests = {
            f"{language}/manifest.webmanifest": offline.manifest(title, language)
            for language in self._languages
        }
        for name, content in (self._files | manifests | offline.assets()).items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(content)
        offline.write_service_worker(site)

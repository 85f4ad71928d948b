"""What the referee adds to a built site: its runtime, a manifest and a service worker."""

import json
import re
import shutil
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path

from pgref.languages import LANGUAGES
from pgref.referee.bundle import package_zip
from pgref.referee.club import Club
from pgref.referee.runtime import runtime_files
from pgref.tables import Selection, UserTable
from pgref.tables.clauses import clauses

_STATIC = Path(__file__).parent / "static"
_SERVICE_WORKER = "service-worker.js"
_RUNTIME = "referee/runtime"
_ICON_SIZES = (192, 512)


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _clause_pages(folder: Path) -> dict[str, str]:
    """The page that each clause is on."""
    pages: dict[str, str] = {}
    for path in sorted(folder.glob("*.html"), key=lambda path: (path.stem != "rules", path.stem)):
        for anchor in re.findall(r'\bid="([^"]+)"', path.read_text(encoding="utf-8")):
            if anchor in clauses():
                pages.setdefault(anchor, path.name)
    return pages


def _manifest(title: str, language: str) -> dict[str, object]:
    icons = [
        {"src": f"../referee/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    return {
        "name": title,
        "lang": language,
        "start_url": "index.html",
        "scope": "../",
        "display": "minimal-ui",
        "icons": icons,
    }


def _versions(site: Path, paths: Iterable[Path]) -> dict[str, str]:
    return {path.relative_to(site).as_posix(): _digest(path.read_bytes()) for path in sorted(paths)}


def _service_worker(site: Path) -> str:
    """It lists every file with its hash, so any change to the site changes this script."""
    runtime = set((site / _RUNTIME).iterdir())
    pages = {
        path
        for path in site.rglob("*")
        if path.is_file()
        and path.suffix not in (".map", ".gz")
        and not path.name.startswith(".")
        and path.name != _SERVICE_WORKER
    }
    build = {"pages": _versions(site, pages - runtime), "runtime": _versions(site, runtime)}
    code = (_STATIC / _SERVICE_WORKER).read_text(encoding="utf-8")
    return f"const BUILD = {json.dumps(build)};\n\n{code}"


def install(
    site: Path, title: str, selection: Selection, boards: Sequence[str | UserTable]
) -> None:
    """Call it last: the service worker lists the files that are in `site` now."""
    files = runtime_files() | {"pgref.zip": package_zip()}
    (site / _RUNTIME).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (site / _RUNTIME / name).write_bytes(content)
    for asset in _STATIC.iterdir():
        if asset.name != _SERVICE_WORKER:
            shutil.copyfile(asset, site / "referee" / asset.name)
    languages = [language for language in LANGUAGES if (site / language).is_dir()]
    for language in languages:
        _write_json(site / language / "manifest.webmanifest", _manifest(title, language))
    settings = {
        "files": [
            {"name": name, "version": _digest(content), "size": len(content)}
            for name, content in files.items()
        ],
        "club": Club(selection, tuple(boards)).to_json(),
        "clauses": {language: _clause_pages(site / language) for language in languages},
    }
    _write_json(site / "referee" / "settings.json", settings)
    (site / _SERVICE_WORKER).write_text(_service_worker(site), encoding="utf-8")

"""What makes a site work offline and go on a home screen: its service worker and manifest."""

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

STATIC = Path(__file__).parents[1] / "static"
RUNTIME = "referee/runtime"
OPENINGS = "referee/openings"
_SERVICE_WORKER = "service-worker.js"
_ICONS = {size: f"icon-{size}.png" for size in (192, 512)}


def head(language: str) -> str:
    """For every page of the site, so that one visit to any of them keeps all of them."""
    return (
        f'<link rel="manifest" href="../{language}/manifest.webmanifest">\n'
        f'<link rel="apple-touch-icon" href="../referee/{_ICONS[192]}">\n'
        '<script src="../referee/offline.js" defer></script>\n'
    )


def assets() -> dict[str, bytes]:
    names = ("offline.js", *_ICONS.values())
    return {f"referee/{name}": (STATIC / name).read_bytes() for name in names}


def manifest(title: str, language: str) -> bytes:
    icons = [
        {"src": f"../referee/{name}", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size, name in _ICONS.items()
    ]
    described = {
        "name": title,
        "lang": language,
        "start_url": "index.html",
        "scope": "../",
        "display": "minimal-ui",
        "icons": icons,
    }
    return json.dumps(described, ensure_ascii=False).encode()


def _integrity(site: Path, paths: Iterable[Path]) -> dict[str, str]:
    digests = {path: b64encode(sha256(path.read_bytes()).digest()) for path in sorted(paths)}
    return {p.relative_to(site).as_posix(): f"sha256-{d.decode()}" for p, d in digests.items()}


def write_service_worker(site: Path) -> None:
    """It lists every file with its digest, so any change to the site changes this script."""
    runtime = set((site / RUNTIME).iterdir())
    pages = {
        path
        for path in site.rglob("*")
        if path.is_file()
        and path.suffix not in (".map", ".gz")
        and not path.name.startswith(".")
        and path.name != _SERVICE_WORKER
        # An opening is shown only while the runtime is being downloaded.
        and path.parent != site / OPENINGS
    }
    build = {"pages": _integrity(site, pages - runtime), "runtime": _integrity(site, runtime)}
    code = (STATIC / _SERVICE_WORKER).read_text(encoding="utf-8")
    (site / _SERVICE_WORKER).write_text(f"const BUILD = {json.dumps(build)};\n\n{code}", "utf-8")


def retire(site: Path) -> None:
    """For a site built without the referee: frees the readers of any build that had it."""
    (site / _SERVICE_WORKER).write_bytes((STATIC / "retiring-worker.js").read_bytes())

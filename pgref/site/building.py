"""Staging each language as an MkDocs project, and building it."""

from html import escape
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from pgref.folders import data_path
from pgref.languages import LANGUAGES
from pgref.rulebook import about
from pgref.site.assets import THEME
from pgref.site.chooser import chooser
from pgref.site.club import Club, Volume
from pgref.site.pages import Menu, menu
from pgref.site.pages.frame import Page
from pgref.site.pages.root import root_page
from pgref.site.parts import games_script
from pgref.site.search.box import search_box
from pgref.site.search.script import search_script

# The stock search and the source maps are most of the theme's weight.
_UNUSED_ASSETS = ("lunr/", "workers/", "images/", "*.map", "sitemap.xml")
_SCRIPTS = ("game", "language", "search-box")


def _entry(page: Page) -> dict[str, str]:
    return {escape(page.title): f"{page.name}.md"}


def _labels(volume: Volume) -> dict[str, str]:
    words = volume.words
    return {
        "menu": words.say("Menu"),
        "language": words.say("Language"),
        "search": words.say("Search"),
        "close": words.say("Close"),
        "notice": about("notice", volume.language).text,
        "credits": words.say("Power Grid is by Friedemann Friese, 2F-Spiele and Rio Grande Games."),
        "sources": words.say("Sources"),
        "offline": words.say("This site now works without a connection."),
    }


def _config(volume: Volume, pages: Menu) -> dict[str, Any]:
    """MkDocs escapes nothing that it puts into a page, so all text is escaped here."""
    club, language, words = volume.club, volume.language, volume.words
    config: dict[str, Any] = yaml.safe_load(data_path("mkdocs.yml").read_text(encoding="utf-8"))
    config["theme"] |= {
        "custom_dir": str(THEME),
        "language": language,
        "favicon": "assets/icon.svg",
    }
    switches = (words.say("Switch to dark"), words.say("Switch to light"))
    for palette, switch in zip(config["theme"]["palette"], switches, strict=True):
        palette |= {"primary": "custom", "accent": "custom"}
        palette["toggle"]["name"] = switch
    return config | {
        "site_name": escape(club.title_in(language)),
        "site_description": escape(about("notice", language).text),
        "site_url": club.url and f"{club.url.rstrip('/')}/{language}/",
        "strict": True,
        "plugins": [],
        # Clauses are their own permanent links, so headings need no mark.
        "markdown_extensions": ["attr_list"],
        "extra_css": [f"assets/{path.name}" for path in sorted(THEME.glob("assets/*.css"))],
        "extra_javascript": ["games.js", *(f"assets/{name}.js" for name in _SCRIPTS)],
        "exclude_docs": "\n".join(_UNUSED_ASSETS),
        "not_in_nav": "board-*.md",
        "nav": [
            *map(_entry, pages.first),
            *({escape(title): [*map(_entry, listed)]} for title, listed in pages.sections.items()),
        ],
        "extra": {
            # One choice of light or dark holds in every language.
            "scope": "..",
            "head": club.referee.head(language) if club.referee else "",
            "chooser": str(chooser(volume)),
            "search_box": str(search_box(volume, "header")),
            "languages": [{"tag": tag, "name": name} for tag, name in LANGUAGES.items()],
            "labels": {key: escape(text) for key, text in _labels(volume).items()},
        },
    }


def _markdown(page: Page) -> str:
    front = {
        "name": page.name,
        "title": escape(page.title),
        "scripts": list(page.scripts),
        "follows_game": page.follows_game,
        "hide": [] if page.contents else ["toc"],
    }
    return "\n\n".join([f"---\n{yaml.safe_dump(front)}---", *page.body])


def stage(volume: Volume, project: Path) -> Path:
    """Write one language as an ordinary MkDocs project. Gives its configuration file."""
    docs, listed = project / "docs", menu(volume)
    pages = listed.pages()
    texts = {f"{page.name}.md": _markdown(page) for page in pages}
    texts["search.js"] = search_script(volume, [page.name for page in pages])
    texts["games.js"] = games_script(volume.club)
    texts["assets/pan-zoom.js"] = (files("pgref.drawing") / "pan-zoom.js").read_text("utf-8")
    shared = {name: write for page in pages for name, write in page.files.items()}
    (docs / "assets").mkdir(parents=True)
    for name, text in (texts | {name: write() for name, write in shared.items()}).items():
        (docs / name).write_text(text, encoding="utf-8")
    config = project / "mkdocs.yml"
    config.write_text(yaml.safe_dump(_config(volume, listed)), encoding="utf-8")
    return config


def _build_volume(volume: Volume, site: Path) -> None:
    with TemporaryDirectory(prefix="pgref-") as project:
        config = load_config(str(stage(volume, Path(project))), site_dir=str(site))
        # Hosts look for a 404 page only at the root, and a sitemap needs the site's address.
        config.theme.static_templates = {"sitemap.xml"} if volume.club.url else set()
        build(config)


def build_site(club: Club, site: Path) -> None:
    """Build every language into `site`, an empty folder."""
    for language in LANGUAGES:
        _build_volume(Volume(club, language), site / language)
    (site / "index.html").write_text(root_page(club), encoding="utf-8")
    if club.referee:
        club.referee.install(site)

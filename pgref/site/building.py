"""Staging each language as an MkDocs project, and building it."""

from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config

from pgref.folders import data_path
from pgref.languages import LANGUAGES
from pgref.referee import markup, publishing, runtime
from pgref.rulebook import about
from pgref.site.club import Club, Volume
from pgref.site.markup import Page
from pgref.site.pages import Menu, menu
from pgref.site.pages.root import root_page
from pgref.site.search import search_box, search_script
from pgref.tables import shipped

THEME = Path(__file__).with_name("theme")
# The stock search and the source maps are most of the theme's weight.
_UNUSED_ASSETS = ("lunr/", "workers/", "images/", "*.map", "sitemap.xml")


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
    }


def _config(volume: Volume, sections: Menu) -> dict[str, Any]:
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
        "markdown_extensions": ["attr_list", "md_in_html"],
        "extra_css": [f"assets/{path.name}" for path in sorted(THEME.glob("assets/*.css"))],
        "extra_javascript": ["assets/language.js", "assets/search-box.js"],
        "exclude_docs": "\n".join(_UNUSED_ASSETS),
        "nav": [
            *map(_entry, sections.pop("")),
            *({escape(title): list(map(_entry, pages))} for title, pages in sections.items()),
        ],
        "extra": {
            # One choice of light or dark holds in every language.
            "scope": "..",
            "head": markup.head(language) if club.referee else "",
            "search_box": str(search_box(volume, "header")),
            "languages": [{"tag": tag, "name": name} for tag, name in LANGUAGES.items()],
            "labels": {key: escape(text) for key, text in _labels(volume).items()},
        },
    }


def stage(volume: Volume, project: Path) -> Path:
    """Write one language as an ordinary MkDocs project. Gives its configuration file."""
    docs, sections = project / "docs", menu(volume)
    docs.mkdir(parents=True)
    for page in (page for pages in sections.values() for page in pages):
        front = {"name": page.name} | ({} if page.contents else {"hide": ["toc"]})
        text = "\n\n".join([f"---\n{yaml.safe_dump(front)}---", *page.body])
        for name, content in {f"{page.name}.md": text, **page.files}.items():
            (docs / name).write_text(content, encoding="utf-8")
    (docs / "search.js").write_text(search_script(volume), encoding="utf-8")
    config = project / "mkdocs.yml"
    config.write_text(yaml.safe_dump(_config(volume, sections)), encoding="utf-8")
    return config


def _build_volume(volume: Volume, site: Path) -> None:
    with TemporaryDirectory(prefix="pgref-") as project:
        config = load_config(str(stage(volume, Path(project))), site_dir=str(site))
        # Hosts look for a 404 page only at the root, and a sitemap needs the site's address.
        config.theme.static_templates = {"sitemap.xml"} if volume.club.url else set()
        build(config)


def build_site(club: Club, site: Path) -> None:
    """Build every language into `site`, an empty folder."""
    for board in club.boards:
        for edition in shipped("editions"):
            club.rules_on(board, edition)  # A fault in a club's table is reported first.
    if club.referee:
        runtime.prepare()
    for language in LANGUAGES:
        _build_volume(Volume(club, language), site / language)
    (site / "index.html").write_text(root_page(club), encoding="utf-8")
    if club.referee:
        publishing.install(site, club.title_in(club.language), club.selection, club.boards)

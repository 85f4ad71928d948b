"""Bring the catalogues up to date with the source: `python locales/update.py [DOMAIN...]`."""

import sys
import tomllib
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from pgref.languages import LANGUAGES

LOCALES = Path(__file__).parent
PACKAGE = LOCALES.parent / "pgref"
# A front with a package of its own has a catalogue of its own, loaded only when it runs.
DOMAINS = ("messages", "site", "referee")
TRANSLATED = [language for language in LANGUAGES if language != "en"]
KEYWORDS = {"say": None, "gettext": None, "N_": None} | dict.fromkeys(
    ("plural", "ngettext", "P_"), (1, 2)
)
HEADER = "# pgref's interface messages. Model-translated."


def domain_of(source: Path) -> str:
    folder = source.relative_to(PACKAGE).parts[0]
    return folder if folder in DOMAINS else DOMAINS[0]


def extract(domain: str) -> Catalog:
    template = Catalog()
    for source in sorted(PACKAGE.rglob("*.py")):
        if domain_of(source) == domain:
            for _, message, comments, _ in extract_from_file(
                "python", source, KEYWORDS, ["Translators:"], strip_comment_tags=True
            ):
                template.add(message, auto_comments=comments)
    if domain == "site":  # Its page of sources quotes each table.
        for path in sorted(LOCALES.parent.glob("tables/*/*.toml")):
            table = tomllib.loads(path.read_text(encoding="utf-8"))
            template.add(table["source"])
            template.add(table["confirmed"])
    return template


def read_catalogue(language: str, domain: str) -> Catalog:
    path = LOCALES / language / f"{domain}.po"
    if not path.exists():
        locale = language.replace("-", "_")
        return Catalog(locale, header_comment=HEADER, project="pgref", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(language: str, domain: str, catalogue: Catalog) -> None:
    with (LOCALES / language / f"{domain}.po").open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


def update(domain: str) -> None:
    template = extract(domain)
    for language in TRANSLATED:
        catalogue = read_catalogue(language, domain)
        catalogue.update(template, update_creation_date=False)
        write_catalogue(language, domain, catalogue)


if __name__ == "__main__":
    for name in sys.argv[1:] or DOMAINS:
        update(name)

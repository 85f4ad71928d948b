"""Bring the catalogues up to date with the source: `python locales/update.py [DOMAIN...]`."""

import ast
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from pgref.languages import LANGUAGES

LOCALES = Path(__file__).parent
PACKAGE = LOCALES.parent / "pgref"
# A front with a package of its own has a catalogue of its own, loaded only when it runs.
DOMAINS = ("messages", "site", "referee")
TRANSLATED = [language for language in LANGUAGES if language != "en"]
# How many of a call's first arguments are the message.
KEYWORDS = {"say": 1, "gettext": 1, "N_": 1, "plural": 2, "ngettext": 2, "P_": 2}
FOR_TRANSLATORS = "# Translators: "
HEADER = "# pgref's interface messages. Model-translated."


def domain_of(source: Path) -> str:
    folder = source.relative_to(PACKAGE).parts[0]
    return folder if folder in DOMAINS else DOMAINS[0]


def marked_calls(source: str) -> Iterator[tuple[int, list[ast.expr]]]:
    """Each one's line and message. Babel's extractor misses those in another, or in an f-string."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if size := KEYWORDS.get(getattr(call.func, "attr", getattr(call.func, "id", ""))):
            yield call.lineno, call.args[:size]


def messages_in(source: str) -> Iterator[tuple[str | tuple[str, ...], list[str]]]:
    """Each with any comment for translators on the line above."""
    lines = ["", *source.split("\n")]
    for line, arguments in marked_calls(source):
        forms = tuple(str(form.value) for form in arguments if isinstance(form, ast.Constant))
        comments = lines[line - 1].split(FOR_TRANSLATORS)[1:]
        if forms:
            yield forms if forms[1:] else forms[0], comments


def extract(domain: str) -> Catalog:
    template = Catalog()
    for source in sorted(PACKAGE.rglob("*.py")):
        if domain_of(source) == domain:
            for message, comments in messages_in(source.read_text(encoding="utf-8")):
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

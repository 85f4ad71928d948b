"""The rulebook's Markdown files, `locales/<language>/rules/<chapter>.md`, as written.

    ## A title {#clause-id en=1a2b3c4d}

    Paragraphs of one line each, lists and tables, with {figures} and [[references]].

    > example: a worked example.
    > misread: what a circulating text wrongly says.

The first heading has the chapter's id and title. In a translation, `en=` is a hash of the English
that the entry renders. `about.md` has the notice, the credits, the standings and the sources.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pgref.folders import data_path

ABOUT = "about"
HEADING = re.compile(r"^(#+) (.+) \{#([a-z0-9-]+)(?: en=(\w+))?\}$", re.MULTILINE)
_ASIDE = re.compile(r"^> (example|misread): (.+)$", re.MULTILINE)


class Entry(NamedTuple):
    title: str
    text: str
    examples: tuple[str, ...]
    misreadings: tuple[str, ...]
    stamp: str | None

    def parts(self) -> tuple[str, ...]:
        return (self.title, self.text, *self.examples, *self.misreadings)


def chapter_path(language: str, chapter: str) -> Path:
    return data_path("locales") / language / "rules" / f"{chapter}.md"


def parse_entries(markdown: str) -> dict[str, Entry]:
    headings = list(HEADING.finditer(markdown))
    ends = [heading.start() for heading in headings[1:]] + [len(markdown)]
    entries = {}
    for heading, end in zip(headings, ends, strict=True):
        body = markdown[heading.end() : end]
        asides = _ASIDE.findall(body)
        entries[heading[3]] = Entry(
            title=heading[2],
            text=_ASIDE.sub("", body).strip(),
            examples=tuple(line for kind, line in asides if kind == "example"),
            misreadings=tuple(line for kind, line in asides if kind == "misread"),
            stamp=heading[4],
        )
    return entries


@cache
def entries(language: str, chapter: str) -> dict[str, Entry]:
    return parse_entries(chapter_path(language, chapter).read_text(encoding="utf-8"))

"""The rulebook's Markdown files, `locales/<language>/rules/<chapter>.md`, as written.

    ## A title {#clause-id en=1a2b3c4d}

    Paragraphs of one line each, lists and tables, with {figures} and [[references]].

    > house one-row: the paragraph or title above, for own tables that have this feature.
    > house no-discount: … or, after an ellipsis, a sentence to add to it.

    > example: a worked example.
    > misread: what a circulating text wrongly says.

The first heading has the chapter's id and title. In a translation, `en=` is a hash of the English
that the entry renders. `about.md` has the notice, the credits, the standings, the sources
and the phrases that mark a house rule. The features are those of `departures.FEATURES`.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pgref.folders import data_path

ABOUT = "about"
HEADING = re.compile(r"^(#+) (.+) \{#([a-z0-9-]+)(?: en=(\w+))?\}$", re.MULTILINE)
_ASIDE = re.compile(r"^> (example|misread): (.+)$", re.MULTILINE)
_REWORDING = re.compile(r"^> house ([a-z0-9-]+): (.+)$", re.MULTILINE)


class Rewording(NamedTuple):
    """Paragraphs count from 1; the title is 0."""

    paragraph: int
    feature: str
    text: str


class Entry(NamedTuple):
    title: str
    text: str
    examples: tuple[str, ...]
    misreadings: tuple[str, ...]
    rewordings: tuple[Rewording, ...]
    stamp: str | None

    def parts(self) -> tuple[str, ...]:
        reworded = (rewording.text for rewording in self.rewordings)
        return (self.title, self.text, *self.examples, *self.misreadings, *reworded)

    def reworded(self, has_feature: Callable[[str], bool]) -> "Entry":
        paragraphs = [self.title, *self.text.split("\n\n")]
        for index, feature, text in self.rewordings:
            if has_feature(feature):
                paragraphs[index] = paragraphs[index] + text[1:] if text[0] == "…" else text
        return self._replace(title=paragraphs[0], text="\n\n".join(paragraphs[1:]))


def chapter_path(language: str, chapter: str) -> Path:
    return data_path("locales") / language / "rules" / f"{chapter}.md"


def _text_and_rewordings(body: str) -> tuple[str, tuple[Rewording, ...]]:
    paragraphs: list[str] = []
    rewordings: list[Rewording] = []
    for block in body.strip().split("\n\n"):
        if found := _REWORDING.findall(block):
            rewordings += (Rewording(len(paragraphs), *one) for one in found)
        else:
            paragraphs.append(block)
    return "\n\n".join(paragraphs), tuple(rewordings)


def parse_entries(markdown: str) -> dict[str, Entry]:
    headings = list(HEADING.finditer(markdown))
    ends = [heading.start() for heading in headings[1:]] + [len(markdown)]
    entries = {}
    for heading, end in zip(headings, ends, strict=True):
        body = markdown[heading.end() : end]
        asides = _ASIDE.findall(body)
        text, rewordings = _text_and_rewordings(_ASIDE.sub("", body))
        entries[heading[3]] = Entry(
            title=heading[2],
            text=text,
            examples=tuple(line for kind, line in asides if kind == "example"),
            misreadings=tuple(line for kind, line in asides if kind == "misread"),
            rewordings=rewordings,
            stamp=heading[4],
        )
    return entries


@cache
def entries(language: str, chapter: str) -> dict[str, Entry]:
    return parse_entries(chapter_path(language, chapter).read_text(encoding="utf-8"))


def about(key: str, language: str) -> Entry:
    """`about` (the book's title), `notice`, `credits`, or a standing such as `inferred`."""
    return entries(language, ABOUT)[key]

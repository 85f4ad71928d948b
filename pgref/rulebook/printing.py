"""Sections of the rulebook as one self-contained file, in one language or two side by side."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from pgref.rulebook.markup import LINK, html_renderer


class Version(NamedTuple):
    """A section in one language. `title` is plain text; `body` and `footnote` are Markdown."""

    language: str
    title: str
    body: str = ""
    footnote: str = ""


class Section(NamedTuple):
    """Level 1 is the book, 2 a chapter and 3 a clause."""

    level: int
    id: str
    number: str
    versions: Sequence[Version]

    def heading(self) -> str:
        titles = dict.fromkeys(version.title for version in self.versions)
        return f"{self.number} {' / '.join(titles)}".strip()


def _chapters(sections: Sequence[Section]) -> list[Section]:
    return [section for section in sections if section.level == 2]


def _without_dead_links(sections: Sequence[Section]) -> list[Section]:
    """A reference to a clause that is not in this file keeps its number and loses its link."""
    present = {f"#{section.id}" for section in sections}

    def pruned(text: str) -> str:
        return LINK.sub(lambda link: link[0] if link[2] in present else link[1], text)

    return [
        section._replace(
            versions=[
                v._replace(body=pruned(v.body), footnote=pruned(v.footnote))
                for v in section.versions
            ]
        )
        for section in sections
    ]


def as_markdown(sections: Sequence[Section]) -> str:
    blocks = []
    for section in _without_dead_links(sections):
        blocks += [f'<a id="{section.id}"></a>', f"{'#' * section.level} {section.heading()}"]
        for version in section.versions:
            blocks += [version.body, version.footnote and f"*{version.footnote}*"]
        if section.level == 1:
            blocks.append("\n".join(f"- [{c.heading()}](#{c.id})" for c in _chapters(sections)))
    return "\n\n".join(filter(None, blocks))


def _contents(sections: Sequence[Section], index: int) -> str:
    items = (
        f'<li><a href="#{c.id}">{c.number} {escape(c.versions[index].title)}</a></li>'
        for c in _chapters(sections)
    )
    return f"<ul class=contents>{''.join(items)}</ul>"


def as_html(sections: Sequence[Section]) -> str:
    markdown = html_renderer()
    body = []
    for section in _without_dead_links(sections):
        body.append(f'<section id="{section.id}">')
        for index, version in enumerate(section.versions):
            tag = f"h{section.level}"
            number = section.number and f'<a href="#{section.id}">{section.number}</a> '
            footnote = markdown.renderInline(version.footnote)
            body += [
                f'<div lang="{version.language}">',
                f"<{tag}>{number}{escape(version.title)}</{tag}>",
                markdown.render(version.body),
                footnote and f"<p class=footnote>{footnote}</p>",
                _contents(sections, index) if section.level == 1 else "",
                "</div>",
            ]
        body.append("</section>")
    style = Path(__file__).with_name("printing.css").read_text(encoding="utf-8")
    head = [
        "<!doctype html>",
        f'<html lang="{sections[0].versions[0].language}">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(sections[0].heading())}</title>",
        f"<style>\n{style}</style>",
    ]
    return "\n".join(filter(None, [*head, "<main>", *body, "</main>", "</html>"]))

"""HTML. A plain `str` is always text; only `Markup` passes unescaped."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from markupsafe import Markup

from pgref import rulebook, tags
from pgref.folding import printable
from pgref.rulebook.markup import html_renderer
from pgref.wording.blocks import Block, Line, Table


def joined(parts: Iterable[object]) -> Markup:
    return Markup(tags.joined(parts))


def tag(element: str, /, *children: object, **attributes: object) -> Markup:
    return Markup(printable(tags.element(element, children, attributes)))


def link(text: object, href: str, **attributes: object) -> Markup:
    return tag("a", text, href=href, **attributes)


def bullets(items: Iterable[object], **attributes: object) -> Markup:
    return tag("ul", (tag("li", item) for item in items), **attributes)


def heading(title: str, id_: str, level: int = 2) -> str:
    """In Markdown, so that it is listed in the page's contents."""
    return f"{'#' * level} {rulebook.escape(title)} {{#{id_}}}"


def jump_list(targets: Iterable[tuple[str, str]]) -> Markup:
    """Links to a page's own headings, given as title and id, where there is no room for a sidebar."""
    return bullets((link(title, f"#{id_}") for title, id_ in targets), class_="chips jump")


def headed(sections: Mapping[tuple[str, str], Sequence[str]]) -> list[str]:
    """The parts of each section under its heading. The keys are as `jump_list` takes them."""
    return [block for place, parts in sections.items() for block in (heading(*place), *parts)]


def folded(summary: str, *children: object) -> Markup:
    return tag("details", tag("summary", summary), *children)


def document(language: str, title: str, *, head: object, body: Markup) -> str:
    """A page that stands outside the theme."""
    whole_head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        head,
    )
    return f"<!doctype html>\n{tag('html', whole_head, body, lang=language)}\n"


def as_json(data: object) -> str:
    """Data goes into scripts, because a page opened from a file may not fetch JSON."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def unlinked(html: Markup) -> Markup:
    return Markup(re.sub(r"</?a\b[^>]*>", "", html))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def prose(markdown: str, caption: str = "") -> Markup:
    """`caption` goes over each of its tables."""
    html = html_renderer().render(markdown).strip()
    label = tag("caption", caption) if caption else ""
    # A class keeps Material's own styles and scrolling box off the table.
    return Markup(html.replace("<table>", f'<table class="ruled">{label}'))


def table(headers: Sequence[object], rows: Iterable[Sequence[object]], align: str = "") -> Markup:
    """Each row is headed by its first cell. `align` has an l or an r for each column."""

    def cell(element: str, column: int, content: object, scope: str | None = None) -> Markup:
        right = align[column : column + 1] == "r"
        return tag(element, content, scope=scope, class_="number" if right else None)

    top = [cell("th", n, h, "col") if h else tag("td") for n, h in enumerate(headers)]
    body = (
        tag("tr", cell("th", 0, first, "row"), (cell("td", n, c) for n, c in enumerate(rest, 1)))
        for first, *rest in rows
    )
    head = tag("thead", tag("tr", top)) if top else None
    return tag("table", head, tag("tbody", body), class_="ruled")


def _block(block: Block) -> Markup | None:
    if isinstance(block, Table):
        return table(block.headers, block.rows, block.align)
    if not isinstance(block, Line):
        return tag("pre", block.text)
    return tag("p", block.text, class_=f"line-{block.style}") if block.text else None


def worded(blocks: Iterable[Block]) -> Markup:
    """An answer's blocks, as the terminal would show them."""
    shown = joined(map(_block, blocks))
    return tag("div", shown, class_="answer") if shown else shown

"""Built pages, read without a browser."""

from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.elements, self._texts = [], [], [], []
        self.feed(html)
        self.text = " ".join(self._texts)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.elements.append((tag, attributes))
        self.ids += [attributes["id"]] if "id" in attributes else []
        if attributes.get("rel") != "canonical":
            self.links += [attributes[key] for key in ("href", "src") if key in attributes]

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self._texts.append(data)


@cache
def read(path):
    return Document(path.read_text(encoding="utf-8"))


def broken_links(site, folder, links):
    """Those that leave the site, or lack their file or anchor. `folder` is where they start."""
    for link in set(links):
        parts = urlsplit(link)
        target = (folder / unquote(parts.path)).resolve()
        is_inside = not parts.scheme and not parts.netloc and target.is_relative_to(site.resolve())
        exists = is_inside and target.is_file()
        if not exists or (parts.fragment and unquote(parts.fragment) not in read(target).ids):
            yield link


def page_names(site):
    return sorted(path.name for path in (site / "en").glob("*.html"))

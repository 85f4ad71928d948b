"""HTML and SVG elements. All text passes through here, so none of it can become markup."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

from pgref.folding import printable

_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_VOID_IN_HTML = {"img", "input", "link", "meta"}


class Markup(str):
    """Text that is HTML or SVG already. markupsafe's class passes as one, and this as that."""

    def __html__(self) -> str:
        return self


def _written(content: object) -> str:
    if content is None or content is False:
        return ""
    if isinstance(content, str) and hasattr(content, "__html__"):
        return content
    if isinstance(content, str) or not hasattr(content, "__iter__"):
        return escape(_NOT_IN_XML.sub("", printable(str(content))))
    return "".join(map(_written, content))


def joined(content: object) -> Markup:
    """None and False are left out, so that `condition and child` is content. Lists are spliced."""
    return Markup(_written(content))


# Most attributes recur in every city, link or button.
@lru_cache(maxsize=1024, typed=True)
def _attribute(name: str, value: object) -> str:
    if value is None or value is False:
        return ""
    text = "" if value is True else f"{round(value, 2):g}" if isinstance(value, float) else value
    return f' {name.rstrip("_").replace("_", "-")}="{_written(str(text))}"'


def element(
    name: str, children: object, attributes: Mapping[str, object], *, xml: bool = False
) -> Markup:
    """`stroke_width` is written `stroke-width`, and `class_` `class`. None and False are left out."""
    opening = name + "".join(map(_attribute, attributes, attributes.values()))
    inside = _written(children)
    if xml and not inside:
        return Markup(f"<{opening}/>")
    return Markup(f"<{opening}>" if name in _VOID_IN_HTML else f"<{opening}>{inside}</{name}>")

"""SVG markup. All text passes through here, so none of it can become markup."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from pgref.drawing.geometry import Box, Point
from pgref.folding import printable

# From the middle of a line of text down to its baseline, in ems.
_BASELINE = 0.36
_NOT_IN_XML = re.compile("[\ufffe\uffff]")

Value = str | float | None


class Markup(str):
    """Text that is SVG already."""


def _escaped(text: str) -> str:
    return text if isinstance(text, Markup) else escape(_NOT_IN_XML.sub("", printable(text)))


# Most attributes recur in every city or link.
@lru_cache(maxsize=512)
def _attribute(name: str, value: Value) -> str:
    if value is None:
        return ""
    written = _escaped(value) if isinstance(value, str) else f"{round(value, 2):g}"
    return f' {name.rstrip("_").replace("_", "-")}="{written}"'


def element(tag: str, /, *children: str, **attributes: Value) -> Markup:
    """`stroke_width` is written `stroke-width`, and `class_` `class`. None is left out."""
    written = "".join(map(_attribute, attributes, attributes.values()))
    inside = "".join(map(_escaped, children))
    return Markup(f"<{tag}{written}>{inside}</{tag}>" if inside else f"<{tag}{written}/>")


def rectangle(box: Box, **attributes: Value) -> Markup:
    return element("rect", x=box.left, y=box.top, width=box.width, height=box.height, **attributes)


def circle(centre: Point, radius: float, **attributes: Value) -> Markup:
    return element("circle", cx=centre.x, cy=centre.y, r=radius, **attributes)


def _listed(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def line(points: Iterable[tuple[float, float]], **attributes: Value) -> Markup:
    return element("polyline", points=_listed(points), fill="none", **attributes)


def polygon(corners: Iterable[tuple[float, float]], **attributes: Value) -> Markup:
    return element("polygon", points=_listed(corners), **attributes)


def text(words: str, at: Point, size: float, **attributes: Value) -> Markup:
    """One line, centred vertically on `at`."""
    return element("text", words, x=at.x, y=at.y + size * _BASELINE, font_size=size, **attributes)

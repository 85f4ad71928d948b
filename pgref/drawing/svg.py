"""SVG shapes and text."""

from collections.abc import Iterable

from pgref import tags
from pgref.drawing.geometry import Box, Point
from pgref.tags import Markup

# From the middle of a line of text down to its baseline, in ems.
_BASELINE = 0.36

Value = str | float | None


def element(tag: str, /, *children: str, **attributes: Value) -> Markup:
    return tags.element(tag, children, attributes, xml=True)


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

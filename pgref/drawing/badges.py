"""The badge for each tag that a city may have, and what the legend says of it."""

from collections.abc import Callable
from math import cos, radians, sin

from pgref.drawing import svg
from pgref.drawing.geometry import Point
from pgref.drawing.lettering import initial, shortened
from pgref.drawing.paper import INK
from pgref.drawing.symbols import disc
from pgref.tags import Markup
from pgref.wording.board import tag_meaning
from pgref.wording.words import Words

_BAN = "#d11a1a"
_NOTICE = "#0b5f8a"

_Shapes = Callable[[Point], list[Markup]]


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from the top."""
    angle = radians(degrees)
    return Point(centre.x + radius * sin(angle), centre.y - radius * cos(angle))


def _star(at: Point) -> list[Markup]:
    corners = (_polar(at, 4.2 if corner % 2 else 10, 36 * corner) for corner in range(10))
    return [disc(at, _NOTICE), svg.polygon(corners, fill="#ffe14d")]


def _struck_trefoil(at: Point) -> list[Markup]:
    blades = (
        svg.polygon([at, *(_polar(at, 8.5, middle + side) for side in (-30, 0, 30))], fill=INK)
        for middle in (60, 180, 300)
    )
    ends = _polar(at, 10, 135), _polar(at, 10, 315)
    return [
        disc(at, "#fff"),
        *blades,
        svg.line(ends, stroke="#fff", stroke_width=5),
        svg.line(ends, stroke=_BAN, stroke_width=3),
        svg.circle(at, 10.75, fill="none", stroke=_BAN, stroke_width=2.5),
    ]


def _outlined(*corners: tuple[int, int]) -> _Shapes:
    return lambda at: [
        disc(at, _NOTICE),
        svg.polygon(((at.x + x, at.y + y) for x, y in corners), fill="#fff"),
    ]


def _lettered(letter: str) -> _Shapes:
    return lambda at: [disc(at, _NOTICE), svg.text(letter, at, 17, fill="#fff", font_weight="bold")]


_arrow = _outlined((-8, -2), (0, -2), (0, -7), (9, 0), (0, 7), (0, 2), (-8, 2))
_flag = _outlined((-5, 8), (-5, -8), (8, -3), (-3, 2), (-3, 8))
_BADGES: dict[str, _Shapes] = {
    "start": _star,
    "no-nuclear": _struck_trefoil,
    "garbage-discount": _lettered("%"),
    "transregional": _arrow,
    "foreign": _flag,
}


def badge(centre: Point, tag: str) -> Markup:
    """A tag of an own table is shown by its initial."""
    shapes = _BADGES.get(tag) or _lettered(initial(tag))
    return svg.element("g", *shapes(centre), class_="badge", data_tag=tag)


def meaning(tag: str, words: Words) -> str:
    return tag_meaning(tag, words) or shortened(tag)

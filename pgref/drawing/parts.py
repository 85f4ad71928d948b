"""One city or link as markup, with the classes and data attributes that pages rely on.

A page redraws its map on every tap, and a tap changes little, so each part is remembered.
"""

from functools import lru_cache
from typing import NamedTuple

from pgref.drawing import svg, symbols
from pgref.drawing.badges import badge
from pgref.drawing.layout import COST_SIZE, Wire
from pgref.drawing.paper import INK, patch
from pgref.drawing.pieces import House
from pgref.drawing.plates import Plate
from pgref.tags import Markup

_WIRE_HIT_WIDTH = 30
_BUTTON: dict[str, svg.Value] = {"role": "button", "tabindex": 0}


class CityState(NamedTuple):
    """Each field is also a class of the city's element."""

    outside: bool
    route: bool
    selected: bool
    blocked: bool


class LinkState(NamedTuple):
    outside: bool
    route: bool
    disputed: bool


@lru_cache(maxsize=512)
def draw_city(
    name: str,
    plate: Plate,
    *,
    region: str,
    style: symbols.RegionStyle,
    houses: tuple[House, ...],
    state: CityState,
    tappable: bool,
) -> Markup:
    shown: symbols.RegionStyle | None = style
    ink: dict[str, svg.Value] = {"fill": INK}
    if state.selected:
        shown, ink = style._replace(fill=symbols.HIGHLIGHT), {"fill": "#fff"}
    elif state.outside or state.blocked:
        shown, ink = None, {"fill_opacity": symbols.FAINT}
    lines = (
        svg.text(
            words, at, size, class_=kind, font_weight="bold" if kind == "toll" else None, **ink
        )
        for (words, size, kind), at in plate.placed_lines()
    )
    owners = ", ".join(house.player for house in houses)
    hit_area = svg.rectangle(plate.hit_area, class_="hit", fill="none", pointer_events="all")
    return svg.element(
        "g",
        svg.element("title", f"{plate.label} ({owners})" if owners else plate.label),
        hit_area if tappable else "",
        symbols.plate(plate.box, shown, highlighted=state.route),
        *lines,
        *_row(plate, houses, state),
        class_=_classes("city", state),
        data_city=name,
        data_region=region,
        aria_pressed="true" if tappable and state.selected else None,
        **(_BUTTON if tappable else {}),
    )


def _row(plate: Plate, houses: tuple[House, ...], state: CityState) -> list[Markup]:
    """Houses take the first spaces, so that the prices still to be paid stay in sight."""
    room = plate.room_for_houses
    free = range(len(houses), room)
    marks = [badge(plate.cell(cell), tag) for cell, tag in enumerate(plate.tags, room)]
    if state.blocked:
        marks += (symbols.block(plate.cell(cell)) for cell in free)
    elif plate.spaces:
        marks += (symbols.house_space(plate.cell(cell), plate.spaces[cell]) for cell in free)
    if marks and state.outside:
        marks = [svg.element("g", *marks, opacity=0.4)]
    # An impossible position may crowd a city; its houses then overlap rather than spill over.
    spacing = min(1, (room - 0.5) / max(len(houses) - 1, 1))
    return marks + [house.draw(plate.cell(seat * spacing)) for seat, house in enumerate(houses)]


@lru_cache(maxsize=512)
def draw_link(wire: Wire, state: LinkState, *, tappable: bool) -> tuple[Markup, Markup]:
    """Its line, which goes under the cities, and its cost, which goes over their hit areas."""
    ends = {"data_a": wire.a, "data_b": wire.b}
    hit_line = svg.line(
        wire.points, class_="hit", stroke_width=_WIRE_HIT_WIDTH, pointer_events="stroke"
    )
    line = svg.element(
        "g",
        hit_line if tappable else "",
        symbols.wire(
            wire.points, disputed=state.disputed, dimmed=state.outside, on_route=state.route
        ),
        class_=_classes("link", state),
        **ends,
    )
    if wire.tag is None:
        return line, Markup()
    room = wire.tag.grown(1)
    cost = svg.element(
        "g",
        svg.rectangle(room, rx=7, fill=symbols.HIGHLIGHT) if state.route else patch(room, 7),
        svg.text(
            wire.text,
            wire.tag.centre,
            COST_SIZE,
            fill="#fff" if state.route else None,
            fill_opacity=symbols.FAINT if state.outside and not state.route else None,
            font_weight=None if state.outside else "bold",
        ),
        class_=_classes("cost", state),
        **ends,
    )
    return line, cost


def _classes(kind: str, state: CityState | LinkState) -> str:
    return " ".join([kind, *(name for name, holds in state._asdict().items() if holds)])

"""The sheet that a picture is drawn on, by day and by night.

Whatever stands on bare paper is drawn in `PEN`, which turns light in the dark. Plates and pieces
keep their own colours, and are lettered in `INK`.
"""

from pgref.drawing import svg
from pgref.drawing.geometry import Box
from pgref.tags import Markup

INK = "#1b1f24"
PEN = "currentColor"
MARGIN = 12

_LIGHT_PAPER = "#fbfaf6"
_DARK_PAPER = "#20262a"
_DARK_PEN = "#e6e9ec"
# Chinese is left to the browser, which picks the right letter forms from `lang`.
_FONTS = "Arial, Helvetica, 'Liberation Sans', Roboto, sans-serif"


def patch(box: Box, rounding: float) -> Markup:
    """Bare paper, which hides what lies under it."""
    return svg.rectangle(box, class_="paper", rx=rounding, fill=_LIGHT_PAPER)


def sheet(
    parts: list[Markup],
    room: Box,
    *,
    language: str,
    title: str,
    role: str,
    dark_when: str | None,
) -> str:
    page = Box(*map(round, room.grown(MARGIN)))
    return svg.element(
        "svg",
        svg.element("style", _dark_style(dark_when)),
        patch(page, 10),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{page.left} {page.top} {page.width} {page.height}",
        class_="board-map",
        lang=language,
        role=role,
        aria_label=title,
        direction="ltr",
        font_family=_FONTS,
        text_anchor="middle",
        color=INK,
        fill=PEN,
    )


def _dark_style(ancestor: str | None) -> str:
    """Print stays light, as does a viewer that reads no styles."""
    media = "screen" if ancestor else "screen and (prefers-color-scheme:dark)"
    picture = f"{ancestor} .board-map" if ancestor else ".board-map"
    return f"@media {media}{{{picture}{{color:{_DARK_PEN}}}{picture} .paper{{fill:{_DARK_PAPER}}}}}"

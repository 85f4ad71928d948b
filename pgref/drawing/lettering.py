"""How much room text takes, estimated without a font to measure."""

import unicodedata
from functools import cache

# Widths in ems, from Arial. The fonts that stand in for it are as wide or narrower.
_WIDTHS = {
    character: width
    for characters, width in (
        ("ijl'", 0.23),
        ("ftI .,:;!/", 0.28),
        ("r-()", 0.34),
        ("cksvxyzJ", 0.5),
        ("abdeghnopquL0123456789?", 0.56),
        ("+", 0.6),
        ("ABEFKPSTVXYZ", 0.67),
        ("CDGHNOQRUw", 0.76),
        ("mM", 0.84),
        ("W@%", 1.0),
    )
    for character in characters
}
_OTHER_WIDTH = 0.75


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


@cache
def _width_of(character: str) -> float:
    unaccented = unicodedata.normalize("NFD", character)[0]
    return 1.0 if _is_wide(character) else _WIDTHS.get(unaccented, _OTHER_WIDTH)


def text_width(text: str, size: float) -> float:
    return size * sum(map(_width_of, text))


def initial(name: str) -> str:
    """One letter, even where its capital is two, as that of ß is."""
    return name.upper()[:1]


def shortened(name: str, longest: int = 32) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"


def wrapped(name: str, size: float, width: float) -> tuple[str, ...]:
    """The name on one line or, if it is too wide and can break, on two: at a bracket, or evenly."""
    if text_width(name, size) <= width:
        return (name,)
    breaks = [
        (name[:at].rstrip(), name[at:])
        for at in range(2, len(name) - 1)
        if name[at - 1] in " -" or (_is_wide(name[at - 1]) and _is_wide(name[at]))
    ]
    if not breaks:
        return (name,)
    if (bracket := name.find("(")) > 1:
        return name[:bracket].rstrip(), name[bracket:]
    return min(reversed(breaks), key=lambda lines: max(text_width(line, size) for line in lines))

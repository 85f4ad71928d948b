"""How much room text takes, estimated without a font to measure."""

import unicodedata

# Widths in ems, from Arial. The fonts that stand in for it are as wide or narrower.
_WIDTHS = {
    character: width
    for characters, width in (
        ("ijl'", 0.23),
        ("ftI .,:;!/", 0.28),
        ("r-()", 0.34),
        ("cksvxyzJ", 0.5),
        ("abdeghnopquL0123456789?", 0.56),
        ("ABEFKPSTVXYZ", 0.67),
        ("CDGHNOQRUw", 0.76),
        ("mM", 0.84),
        ("W@%", 1.0),
    )
    for character in characters
}
_OTHER_WIDTH = 0.75
_LONGEST_NAME = 32


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def text_width(text: str, size: float) -> float:
    return size * sum(
        1.0
        if _is_wide(letter)
        else _WIDTHS.get(unicodedata.normalize("NFD", letter)[0], _OTHER_WIDTH)
        for letter in text
    )


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def wrapped(name: str, size: float, width: float) -> tuple[str, ...]:
    """The name on one line or, if it is too wide and can break, on the two most even lines."""
    breaks = [
        (name[:at].rstrip(), name[at:])
        for at in range(2, len(name) - 1)
        if name[at - 1] in " -" or (_is_wide(name[at - 1]) and _is_wide(name[at]))
    ]
    if not breaks or text_width(name, size) <= width:
        return (name,)
    return min(reversed(breaks), key=lambda lines: max(text_width(line, size) for line in lines))

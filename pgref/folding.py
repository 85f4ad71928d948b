"""Text reduced to what matters for matching: no case, accents, width or choice of script."""

import re
import unicodedata
from functools import cache

from pgref.folders import data_path

# Colour codes, control characters, and what chat apps add: zero-width, direction marks, BOM.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufe00-\ufe0f\ufeff]"
)
_PUNCTUATION = str.maketrans("‘’‚′`´“”„「」『』‐‑‒–—−、。∶\t", '\'\'\'\'\'\'"""""""------,;: ')


def printable(text: str) -> str:
    """The text without anything that could steer a terminal."""
    return _INVISIBLE.sub("", text)


def normalise(text: str) -> str:
    """Plain widths, spaces and punctuation. Letters keep their case, accents and script."""
    return unicodedata.normalize("NFKC", printable(text).translate(_PUNCTUATION))


@cache
def simplified_forms() -> dict[str, str]:
    pairs = (data_path("locales") / "script-pairs.txt").read_text(encoding="utf-8")
    _credit, traditional, simplified = pairs.splitlines()
    return dict(zip(traditional, simplified, strict=True))


@cache
def _fold_character(character: str) -> str:
    if character >= "\u2e80":
        return simplified_forms().get(character, character)
    return unicodedata.normalize("NFD", character.lower())[0]


def fold(text: str) -> str:
    """Normalised text in lower case, unaccented and Simplified, character for character."""
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))

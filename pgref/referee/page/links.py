"""A game in a URL's fragment: a version mark, then its data, deflated, in URL-safe Base64."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from pgref.notation.lines import MAX_TEXT_BYTES
from pgref.referee.page.setback import Setback
from pgref.wording.catalogue import N_

MAX_LENGTH = 8000
# A chat may take the punctuation and words after a link to be part of it.
_LINK = re.compile(r"#?v(\d+)\.([\w-]*)", re.ASCII)
_DAMAGED = N_("This link is damaged or cut short. Ask for it again.")


class Shared(NamedTuple):
    text: str
    colours: dict[str, str]
    # Version 1 held the text alone, in which a player's omitted cities and fuel are none.
    format1: bool = False


def to_fragment(text: str, colours: dict[str, str]) -> str:
    data = f"{json.dumps(colours, ensure_ascii=False)}\n{text}".encode(errors="replace")
    fragment = f"v2.{urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"
    if len(fragment) > MAX_LENGTH or len(data) >= MAX_TEXT_BYTES:
        raise Setback(N_("This game is too long for a link. Copy it as text."))
    return fragment


def _inflated(packed: str) -> str:
    inflater = zlib.decompressobj()
    # Letters that have stuck to the end lie after the stream's own end, whatever their number.
    padded = packed + "A" * (-len(packed) % 4)
    text = inflater.decompress(urlsafe_b64decode(padded), MAX_TEXT_BYTES).decode()
    if not inflater.eof:
        raise Setback(_DAMAGED)
    return text


def from_fragment(fragment: str) -> Shared | None:
    """None if the fragment is not a link at all."""
    if not (found := _LINK.match(fragment)):
        return None
    version, packed = found.groups()
    if version not in ("1", "2"):
        raise Setback(N_("This link is from a newer referee. Reload the page while online."))
    try:
        text = _inflated(packed[:MAX_LENGTH])
        if version == "1":
            return Shared(text, {}, format1=True)
        colours, _, text = text.partition("\n")
        return Shared(text, {name: str(colour) for name, colour in json.loads(colours).items()})
    except (ValueError, AttributeError, RecursionError, zlib.error):
        raise Setback(_DAMAGED) from None

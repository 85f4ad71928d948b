"""A position in a URL's fragment: `v1.`, then its text, deflated, in URL-safe Base64."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache

from pgref.notation.lines import MAX_TEXT_BYTES
from pgref.referee.notice import Notice
from pgref.wording.catalogue import N_

VERSION = "v1"
MAX_LENGTH = 8000
_DAMAGED = N_("This link is damaged or cut short. Ask for it again.")


@lru_cache(maxsize=1)
def to_fragment(text: str) -> str | None:
    """None if it would be too long."""
    data = text.encode(errors="replace")
    packed = urlsafe_b64encode(zlib.compress(data))
    fragment = f"{VERSION}.{packed.decode().rstrip('=')}"
    return fragment if len(fragment) <= MAX_LENGTH and len(data) < MAX_TEXT_BYTES else None


def from_fragment(fragment: str) -> str:
    version, _, packed = fragment.partition(".")
    if version != VERSION:
        raise Notice(N_("This link is from a newer referee. Reload the page while online."))
    if len(fragment) > MAX_LENGTH or not re.fullmatch(r"[\w-]+", packed, re.ASCII):
        raise Notice(_DAMAGED)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(packed + "=="), MAX_TEXT_BYTES).decode()
    except (ValueError, zlib.error):
        raise Notice(_DAMAGED) from None
    if not inflater.eof:
        raise Notice(_DAMAGED)
    return text

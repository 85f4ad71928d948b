"""Tells a saved map that nobody has touched, and so may be replaced, from any other file."""

from zlib import crc32

_OPENING = "\n<!-- pgref "


def signed(picture: str) -> str:
    """The picture as a file's text, with a checksum on its last line."""
    return f"{picture}{_OPENING}{crc32(picture.encode()):08x} -->\n"


def is_unedited(content: bytes) -> bool:
    # Windows writes its own line ends.
    text = content.decode(errors="replace").replace("\r\n", "\n")
    return text == signed(text.rpartition(_OPENING)[0])

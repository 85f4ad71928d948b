"""The gettext catalogues in `locales/`."""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

from pgref.folders import data_path

# As marked by `N_`, or by `P_`.
Message = str | tuple[str, str]


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for extraction. It is translated later, by `Words.say`."""
    return message


def P_(singular: str, plural: str) -> tuple[str, str]:  # noqa: N802
    """Mark a message whose form depends on how many `plants` it names, or else on `count`."""
    return singular, plural


def compiled(source: Path) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    output = BytesIO()
    with source.open("rb") as file:
        write_mo(output, read_po(file))
    return output.getvalue()


@cache
def catalogue(language: str, domain: str = "messages") -> gettext.NullTranslations:
    binary = data_path("locales") / language / f"{domain}.mo"
    source = binary.with_suffix(".po")
    # Only a checkout has sources, and there they may be newer than what the install compiled.
    if source.exists() and (not binary.exists() or binary.stat().st_mtime < source.stat().st_mtime):
        return gettext.GNUTranslations(BytesIO(compiled(source)))
    if binary.exists():
        return gettext.GNUTranslations(BytesIO(binary.read_bytes()))
    return gettext.NullTranslations()

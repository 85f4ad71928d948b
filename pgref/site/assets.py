"""The theme's styles and scripts."""

from pathlib import Path

from markupsafe import Markup

THEME = Path(__file__).with_name("theme")


def asset(name: str) -> Markup:
    """Its text, to go inside a page."""
    return Markup((THEME / "assets" / name).read_text(encoding="utf-8"))

"""Where the data lives: inside the package once installed, beside it in a checkout."""

from functools import cache
from pathlib import Path


@cache
def data_path(name: str) -> Path:
    """Find `tables`, `locales` or `mkdocs.yml`."""
    package = Path(__file__).parent
    packaged = package / "_data" / name
    return packaged if packaged.exists() else package.parent / name

"""The referee page: pgref itself, running in a browser.

`markup`, `runtime` and `publishing` build the page. `bridge` and what it imports run inside it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["head", "install", "page", "prepare"]

if TYPE_CHECKING:
    from pgref.referee.markup import head, page
    from pgref.referee.publishing import install
    from pgref.referee.runtime import prepare

_MODULES = {"head": "markup", "page": "markup", "install": "publishing", "prepare": "runtime"}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the browser does not import the build's tools.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

"""A rules reference and referee for Power Grid. `pgref.api` documents these names."""

from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = [
    "Answer",
    "InputError",
    "Missing",
    "Refusal",
    "Table",
    "UserTable",
    "ask",
    "read",
    "replay",
    "text",
]

if TYPE_CHECKING:
    from pgref.api import (
        Answer,
        InputError,
        Missing,
        Refusal,
        Table,
        UserTable,
        ask,
        read,
        replay,
        text,
    )


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a quick look-up does not pay for the engine.
    if name not in __all__:
        raise AttributeError(f"module 'pgref' has no attribute {name!r}")
    from pgref import api

    return getattr(api, name)

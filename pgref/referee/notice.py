"""What the page has to say on its own account."""

from typing import Any


class Notice(Exception):
    """A request that cannot be met. `message` is marked with `N_`, in the `referee` domain."""

    def __init__(self, message: str, **facts: Any) -> None:
        super().__init__(message)
        self.message = message
        self.facts = facts

"""What the page has to refuse on its own account."""


class Setback(Exception):
    """`message` is marked with `N_`, in the `referee` domain."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

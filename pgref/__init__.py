"""A rules reference and referee for Power Grid."""

__version__ = "0.1.0"

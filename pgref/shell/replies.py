"""Printing what a `Session` replies."""

from pgref.terminal.output import print_reply

__all__ = ["print_reply"]

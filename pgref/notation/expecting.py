"""The former name of `next_word`."""

from pgref.notation.next_word import expect_end, skip_joiners

__all__ = ["expect_end", "skip_joiners"]

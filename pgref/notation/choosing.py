"""The former name of `options`."""

from pgref.notation.options import CHOICE_KEYS, Options, choose, table_id

__all__ = ["CHOICE_KEYS", "Options", "choose", "table_id"]

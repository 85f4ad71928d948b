"""Rows of numbers, each packed into one integer, so that whole rows are compared at once."""

from collections.abc import Iterable
from struct import Struct

# Each number has 32 bits. The top one stays clear, for a subtraction to borrow from.
_TOP_BIT = 31


class Rows:
    """Of one length, with numbers from 0 to below 2**31."""

    def __init__(self, length: int) -> None:
        self._layout = Struct(f"<{length}I")
        self._top_bits = self.pack([1 << _TOP_BIT] * length)

    def pack(self, numbers: Iterable[int]) -> int:
        return int.from_bytes(self._layout.pack(*numbers), "little")

    def least(self, rows: Iterable[int]) -> tuple[int, ...]:
        """The least number of each column. There must be a row."""
        top_bits = self._top_bits
        least, *others = rows
        for row in others:
            # A column keeps its top bit unless `row` is the greater there.
            excess = (least | top_bits) - row
            kept = excess & top_bits
            # Under each bit that was kept, take the excess off.
            least -= excess & (kept - (kept >> _TOP_BIT))
        return self._layout.unpack(least.to_bytes(self._layout.size, "little"))

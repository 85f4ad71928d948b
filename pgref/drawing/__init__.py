"""Boards as SVG pictures."""

from pgref.drawing.layout import has_coordinates
from pgref.drawing.picture import draw_board, draw_key
from pgref.drawing.pieces import PIECE_COLOURS, houses_for
from pgref.drawing.plates import NAME_SIZE
from pgref.drawing.signature import is_unedited, signed

__all__ = [
    "NAME_SIZE",
    "PIECE_COLOURS",
    "draw_board",
    "draw_key",
    "has_coordinates",
    "houses_for",
    "is_unedited",
    "signed",
]

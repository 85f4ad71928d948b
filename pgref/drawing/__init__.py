"""Boards as SVG pictures."""

from pgref.drawing.layout import has_coordinates
from pgref.drawing.picture import draw_board, is_drawing

__all__ = ["draw_board", "has_coordinates", "is_drawing"]

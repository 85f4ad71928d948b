"""Boxes and straight lines on a page, with y downwards."""

from collections.abc import Iterable
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


Leg = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def spanning(cls, one: Point, other: Point) -> "Box":
        (x1, y1), (x2, y2) = one, other
        return cls(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    @classmethod
    def holding(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlapping(self, boxes: Iterable["Box"]) -> list["Box"]:
        left, top, right, bottom = self
        return [
            box
            for box in boxes
            if top < box.bottom and box.top < bottom and left < box.right and box.left < right
        ]

    def cutting(self, legs: Iterable[Leg]) -> list[Leg]:
        """Those of the lines that pass through the box."""
        left, top, right, bottom = self
        found = []
        for leg in legs:
            (x1, y1), (x2, y2) = leg
            if (y1 <= top and y2 <= top) or (y1 >= bottom and y2 >= bottom):
                continue
            if (x1 <= left and x2 <= left) or (x1 >= right and x2 >= right):
                continue
            # Compare the centre's distance from the line with the box's reach across it.
            dx, dy = x2 - x1, y2 - y1
            distance = abs((left + right - 2 * x1) * dy - (top + bottom - 2 * y1) * dx)
            if distance < (right - left) * abs(dy) + (bottom - top) * abs(dx):
                found.append(leg)
        return found

    def share_inside(self, start: Point, end: Point) -> float:
        """How much of a line that starts in the box lies in it."""
        dx, dy = end.x - start.x, end.y - start.y
        across = ((self.right if dx > 0 else self.left) - start.x) / dx if dx else 1
        down = ((self.bottom if dy > 0 else self.top) - start.y) / dy if dy else 1
        return min(across, down, 1)

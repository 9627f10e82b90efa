"""Points, boxes and circles on the ground: x east, y north, in metres.

Only + - * / and sqrt are used, since those alone give the same bits on every system.
"""

from __future__ import annotations

from math import inf, sqrt

from msgspec import Struct

Point = tuple[float, float]
Span = tuple[float, float]


def distance(a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


class Box(Struct, frozen=True, array_like=True):
    west: float
    south: float
    east: float
    north: float

    @classmethod
    def around(cls, centre: Point, width: float, depth: float) -> Box:
        x, y = centre
        return cls(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2)

    @classmethod
    def spanning(cls, a: Point, b: Point) -> Box:
        return cls(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))

    @property
    def middle(self) -> Point:
        return (self.west + self.east) / 2, (self.south + self.north) / 2

    def grown(self, margin: float) -> Box:
        return Box(self.west - margin, self.south - margin, self.east + margin, self.north + margin)

    def holds(self, point: Point) -> bool:
        return self.west < point[0] < self.east and self.south < point[1] < self.north

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.west), self.east), min(max(point[1], self.south), self.north)

    def corners(self) -> tuple[Point, ...]:
        return tuple((x, y) for x in (self.west, self.east) for y in (self.south, self.north))

    def crossing(self, a: Point, b: Point) -> Span | None:
        """Where the line through two points enters and leaves, as shares of the way from `a` to `b`."""
        enters, leaves = -inf, inf
        for start, end, low, high in (
            (a[0], b[0], self.west, self.east),
            (a[1], b[1], self.south, self.north),
        ):
            if start != end:
                first, second = (low - start) / (end - start), (high - start) / (end - start)
                enters, leaves = max(enters, min(first, second)), min(leaves, max(first, second))
            elif not low < start < high:
                return None
        return (enters, leaves) if enters < leaves else None


class Circle(Struct, frozen=True):
    centre: Point
    radius: float

    def holds(self, point: Point) -> bool:
        dx, dy = point[0] - self.centre[0], point[1] - self.centre[1]
        return dx * dx + dy * dy < self.radius * self.radius

    def crossing(self, a: Point, b: Point) -> Span | None:
        dx, dy, ox, oy = b[0] - a[0], b[1] - a[1], a[0] - self.centre[0], a[1] - self.centre[1]
        length, towards = dx * dx + dy * dy, ox * dx + oy * dy
        spread = towards * towards - length * (ox * ox + oy * oy - self.radius * self.radius)
        if spread <= 0:
            return None
        return (-towards - sqrt(spread)) / length, (-towards + sqrt(spread)) / length


Zone = Box | Circle

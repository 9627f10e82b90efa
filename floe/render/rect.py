"""A rectangle on the screen, where Y runs down."""

from __future__ import annotations

from typing import NamedTuple


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def centred(cls, x: float, y: float, width: float, height: float) -> Rect:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def holds(self, point: tuple[float, float] | None) -> bool:
        return point is not None and self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def overlaps(self, other: Rect) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def between(self, top: float, bottom: float) -> Rect:
        """The part of it that is, which may have no height."""
        top = max(top, self.top)
        return self._replace(top=top, height=max(0, min(bottom, self.bottom) - top))

    def scaled(self, factor: float) -> Rect:
        """About the screen's top left."""
        return Rect(*(side * factor for side in self))

    def columns(self, count: int, gap: float) -> list[Rect]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(left=self.left + index * (width + gap), width=width) for index in range(count)]

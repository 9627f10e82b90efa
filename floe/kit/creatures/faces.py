"""Eyes and mouths, painted on an egg in every expression at once."""

from dataclasses import dataclass

import numpy as np

from floe.kit.creatures.anatomy import Part
from floe.kit.creatures.forms import SIDES, Egg, curved, oval
from floe.kit.mesh import Floats, Mesh, join
from floe.kit.palette import INK, WHITE, Color
from floe.kit.shapes import Kit

LIP, THROAT, TONGUE, BLUSH = "6e2429", "5c1f2a", "ff7f8e", "ff9384"


@dataclass(frozen=True)
class Eyes:
    x: float
    y: float
    size: float
    # Without a white, the eye is a dark bead.
    white: Color | None = None
    # How far down the lid rests, from 0 to 1, and how steeply it slopes towards the nose.
    lid: float = 0
    slant: float = 0
    brow: Color | None = None

    def paint(self, kit: Kit, head: Egg) -> Mesh:
        return join(*(self.paint_one(kit, head, side) for side in SIDES))

    def paint_one(self, kit: Kit, head: Egg, side: int) -> Mesh:
        def stroke(path: Floats | list[tuple[float, float]]) -> Mesh:
            return head.line(self._placed(np.asarray(path), side), INK, self.size * weight)

        weight = 0.3 if self.white else 0.45
        usual, angry = self._brow(kit, head, side, self.slant), self._brow(kit, head, side, 0.55, -0.35)
        raised = self._brow(kit, head, side, -0.3, 0.25)
        cross = [stroke([(-0.75, -0.75 * way), (0, 0), (0.75, 0.75 * way)]) for way in SIDES]
        parts = {
            Part.OPEN_EYES: [*self._open(kit, head, side, self.lid, self.slant), *usual],
            Part.SHUT_EYES: [stroke(oval(kit, 0, 0.1, 1, 0.5, 190, 350)[::2]), *usual],
            Part.GLAD_EYES: [stroke(oval(kit, 0, -0.4, 0.95, 0.9, 10, 170)[::2]), *raised],
            Part.GLARING_EYES: [*self._open(kit, head, side, max(self.lid, 0.3), 0.5), *angry],
            Part.SQUEEZED_EYES: [*(stroke([(0.9, 0.6 * way), (-0.85, 0)]) for way in SIDES), *angry],
            Part.WIDE_EYES: [*self._wide(kit, head, side), *raised],
            Part.DIZZY_EYES: [*cross, *raised],
        }
        return join(*(join(*meshes).slot(part) for part, meshes in parts.items()))

    def _placed(self, shape: Floats, side: int) -> Floats:
        """From a shape in eye sizes, with +X away from the nose."""
        return np.asarray((shape * self.size + (self.x, self.y)) * (side, 1))

    def _disc(self, kit: Kit, side: int, x: float, y: float, radius: float) -> Floats:
        return oval(kit, 0, 0, radius * self.size, radius * self.size * 1.15) / self.size + (x * side, y)

    def _open(self, kit: Kit, head: Egg, side: int, lid: float, slant: float) -> list[Mesh]:
        level = 1.15 - 2.3 * lid if lid else 9

        def disc(x: float, y: float, radius: float, color: Color, layer: float) -> Mesh:
            shape = self._disc(kit, side, x, y, radius)
            shape[:, 1] = np.minimum(shape[:, 1], level + slant * shape[:, 0])
            return head.fill(self._placed(shape, side), color, layer)

        if self.white:
            low = -0.45 * lid
            eye = [disc(0, 0, 1, self.white, 2), disc(-0.14 * side, low, 0.64, INK, 3)]
            eye.append(disc(-0.14 * side - 0.2, min(low + 0.28, level - 0.36), 0.19, WHITE, 4))
        else:
            eye = [disc(0, 0, 1, INK, 2), disc(-0.28, min(0.42, level - 0.5), 0.32, WHITE, 3)]
        if lid:
            edge = np.array([(x, level + slant * x) for x in (-1.08, -0.35, 0.35, 1.12)])
            eye.append(head.line(self._placed(edge, side), INK, self.size * 0.24, 5))
        return eye

    def _wide(self, kit: Kit, head: Egg, side: int) -> list[Mesh]:
        radius = 1.1 if self.white else 1.4
        white, pupil = (
            self._placed(self._disc(kit, side, 0, 0, radius * share), side) for share in (1, 0.36)
        )
        return [head.fill(white, WHITE, 2), head.fill(pupil, INK, 3)]

    def _brow(self, kit: Kit, head: Egg, side: int, slant: float, lift: float = 0) -> list[Mesh]:
        if self.brow is None:
            return []
        height, wide = (1.5, 0.95) if self.white else (2.15, 1.45)
        shape = oval(kit, 0, 0, wide * self.size, 0.36 * wide * self.size) / self.size
        shape[:, 1] += height + lift + slant * shape[:, 0] - 0.12 * shape[:, 0] ** 2 - self.lid
        return [head.fill(self._placed(shape, side), self.brow, 6)]


@dataclass(frozen=True)
class Mouth:
    y: float
    wide: float
    # At rest: 1 is a smile and -1 a scowl.
    curl: float = 1
    # With pointed teeth, the mouth rests in a grin.
    fangs: int = 0
    # How far it opens, as a share of its width.
    gape: float = 1
    color: Color = LIP

    def paint(self, kit: Kit, head: Egg) -> Mesh:
        small = min(self.wide * 0.6, 0.085)
        parts = {
            Part.OWN_MOUTH: self._agape(kit, head, 0.72)
            if self.fangs
            else [self._shut(kit, head, self.curl)],
            Part.OPEN_MOUTH: self._agape(kit, head, 1.1),
            Part.GRITTED_MOUTH: self._agape(kit, head, 0.55) if self.fangs else self._gritted(kit, head),
            Part.ROUND_MOUTH: [head.fill(oval(kit, 0, self.y - small / 2, small, small * 1.2), THROAT, 3)],
            Part.SAD_MOUTH: [self._shut(kit, head, -1)],
        }
        return join(*(join(*meshes).slot(part) for part, meshes in parts.items()))

    def _shut(self, kit: Kit, head: Egg, curl: float) -> Mesh:
        x = np.linspace(-1, 1, 11 if kit.high else 7)
        y = self.y + (x * x - 0.6) * curl * self.wide * 0.42 * self.gape
        return head.line(np.stack([x * self.wide, y], -1), self.color, 0.02 + self.wide * 0.06)

    def _agape(self, kit: Kit, head: Egg, opening: float) -> list[Mesh]:
        deep = self.wide * self.gape * opening

        def lip(x: Floats, lower: bool) -> Floats:
            y = self.y + self.wide * self.gape * (0.12 + 0.22 * x * x) - lower * deep * (1 - x * x) ** 0.6
            return np.stack([x * self.wide, y], -1)

        x = np.sin(np.linspace(-1, 1, 13 if kit.high else 7) * np.pi / 2)
        mouth = [head.fill(np.vstack([lip(x, False), lip(x[::-1], True)]), THROAT, 3)]
        if opening > 1:
            mouth.append(
                head.fill(oval(kit, 0, self.y - deep * 0.6, self.wide * 0.48, deep * 0.24), TONGUE, 4)
            )
        if self.fangs:
            mouth += [head.line(lip(x, lower), THROAT, 0.03, 6) for lower in (False, True)]
        for lower, count in ((False, self.fangs), (True, self.fangs - 1)):
            for index in range(count):
                middle = (index - (count - 1) / 2) * 1.84 / self.fangs
                tooth = lip(middle + np.array([-0.92, 0, 0.92]) / self.fangs, lower)
                tooth[1, 1] += (0.3 if lower else -0.36) * self.wide * self.gape * (1 - 0.55 * middle**2)
                mouth.append(head.fill(tooth, WHITE, 5))
        return mouth

    def _gritted(self, kit: Kit, head: Egg) -> list[Mesh]:
        knots = [(0, 0.36), (0.85, 0.3), (1.1, -0.1), (0.85, -0.46), (0, -0.32)]
        half = curved(knots, 2 if kit.high else 1) * (self.wide, self.wide * self.gape)
        shape, middle = np.vstack([half, half[::-1] * (-1, 1)]), (0, self.y)
        gaps = (np.array([(x, -0.34), (x, 0.32)]) * (1, self.gape) * self.wide for x in (-0.45, 0, 0.45))
        return [
            head.fill(shape + middle, self.color, 3),
            head.fill(shape * (0.87, 0.72) + middle, WHITE, 4),
            *kit.fine(*(head.line(gap + middle, "d8b8b8", 0.012, 5) for gap in gaps)),
        ]


def cheeks(kit: Kit, head: Egg, x: float, y: float, size: float, color: Color = BLUSH) -> Mesh:
    return join(*(head.fill(oval(kit, side * x, y, size, size * 0.7), color, 1.6) for side in SIDES))

"""Evening wear, cut to any figure, and the hats and glasses that go with it."""

import math
from dataclasses import dataclass

import numpy as np

from floe.kit.creatures.anatomy import Build, Joint, on, swaying
from floe.kit.creatures.forms import Egg, fin, limb, oval, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, Color
from floe.kit.props.forms import mirrored, paired
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

BLACK, BRASS, GLASS = "37324d", "e0a93f", "d5f0f7"
_SEAT = 0.28


@dataclass(frozen=True)
class Physique:
    """Half the chest's width and height, and the arms' length against the usual."""

    wide: float = 0.42
    tall: float = 0.48
    reach: float = 1
    brim: Spot = (0, 0, 0)
    suppleness: float = 0.4

    @property
    def chest(self) -> Egg:
        return Egg((0, 0, _SEAT + self.tall), (self.wide, self.wide * 0.87, self.tall))

    @property
    def build(self) -> Build:
        x, z = self.wide * 0.8, _SEAT + 1.5 * self.tall
        return Build(
            shoulder=(x, 0, z),
            wrist=(x + 0.33 * self.reach, 0.06, z - 0.4 * self.reach),
            hip=(0.42 * self.wide, 0, 0.5),
            ankle=(0.46 * self.wide, 0, 0.1),
            neck=(0, 0.04, _SEAT + 2 * self.tall - 0.12),
            girth=self.wide,
            brim=self.brim,
            suppleness=self.suppleness,
        )

    def paint(self, outline: list[tuple[float, float]], color: Color, layer: float) -> Mesh:
        """On the chest, from an outline in shares of its width and height."""
        corners = np.multiply(outline, (self.wide, self.tall))
        # A long edge would cut through the curve of the chest, so each is bent halfway.
        halfway = (corners + np.roll(corners, -1, axis=0)) / 2
        return self.chest.fill(np.stack([corners, halfway], 1).reshape(-1, 2), color, layer)

    def coat(self, kit: Kit, cloth: Color, hem: float = 0.36, flare: float = 1, sides: int = 18) -> Mesh:
        waist = _SEAT + 0.75 * self.tall
        skirt = [(0, hem + 0.02), (flare, hem), (flare + 0.02, hem + 0.04), (0.95, waist)]
        tails = kit.lathe(skirt, cloth, sides).at(s=(*self.chest.radii[:2], 1))
        return join(self.chest.solid(kit, cloth, sides), tails)

    def shirt(self, color: Color = CREAM, deep: float = -0.1) -> Mesh:
        return self.paint([(-0.42, 1.0), (0, 1.0), (0.42, 1.0), (0.3, 0.5), (0, deep), (-0.3, 0.5)], color, 3)

    def lapels(self, color: Color) -> Mesh:
        return paired(self.paint([(0.4, 0.95), (0.85, 0.7), (0.52, 0.48), (0.6, 0.36), (0, -0.16)], color, 5))

    def tie(self, color: Color, askew: float = 0) -> Mesh:
        blade = [(-0.05, 0.74), (0.05, 0.74), (0.12 + askew, 0.2), (askew, 0.02), (askew - 0.12, 0.2)]
        return self.paint(blade, color, 6)

    def bow_tie(self, kit: Kit, color: Color) -> Mesh:
        wing = kit.lathe([(0.015, 0), (0.075, 0.13), (0, 0.14)], color, 6).at(r=90, s=(1, 0.5, 1))
        return self.chest.stand(join(paired(wing), kit.ball(0.035, color, 5)), 0, 0.58 * self.tall, 0.04)

    def buttons(self, kit: Kit, color: Color = GOLD, aside: float = 0) -> Mesh:
        places = {(side * aside, -down * self.tall) for side in (-1, 1) for down in (0.08, 0.26)}
        return join(*(self.chest.fill(oval(kit, x, y, 0.028, 0.028), color, 7) for x, y in sorted(places)))

    def stripes(self, kit: Kit, color: Color, count: int, width: float) -> Mesh:
        up = np.linspace(-0.3, 1.1, 7 if kit.high else 4) * self.tall
        around = (np.arange(count) + 0.5) * math.tau / count * self.wide
        return join(*(self.chest.line([(x, y) for y in up], color, width, 1) for x in around))

    def hoops(self, kit: Kit, color: Color, levels: tuple[float, ...], width: float) -> Mesh:
        around = np.linspace(0, math.tau, 19 if kit.high else 11) * self.wide
        return join(
            *(self.chest.line([(x, up * self.tall) for x in around], color, width, 1.4) for up in levels)
        )

    def sleeves(self, kit: Kit, cloth: Color, thick: float = 0.11, cuff: Color | None = CREAM) -> Mesh:
        build = self.build
        end = np.add(np.multiply(build.shoulder, 0.16), np.multiply(build.wrist, 0.84)).tolist()
        arm = on(Joint.ARM, limb(kit, build.shoulder, end, (thick * 1.1, thick, thick * 0.9), cloth, 8))
        if not (cuff and kit.high):
            return paired(arm)
        return paired(arm, self.at_wrist(kit.cone(thick * 0.92, thick * 0.98, 0.07, cuff, 8)))

    def hands(self, kit: Kit, hide: Color, size: float = 0.1) -> Mesh:
        return paired(self.at_wrist(kit.ball(size, hide, 8).at(z=-0.05, s=(0.85, 1, 1.15))))

    def at_wrist(self, part: Mesh) -> Mesh:
        """Hang a part from the right wrist, with its -Z running on from the arm."""
        return on(Joint.ARM, part.at(*self.build.wrist, r=-math.degrees(math.atan2(0.33, 0.4))))

    def holding(self, thing: Mesh, side: int = 1) -> Mesh:
        """Upright in one hand, whatever the arm does. The thing's origin is in the palm."""
        held = on(Joint.CARRIED, thing.at(*self.build.wrist).at(y=0.08))
        return held if side > 0 else mirrored(held)

    def legs(self, kit: Kit, cloth: Color, shoes: Color = BLACK, thick: float = 0.1) -> Mesh:
        build = self.build
        leg = strand(kit, [(*build.hip, thick * 1.15), (*build.ankle, thick * 0.85)], cloth, 6, 4)
        shoe = Egg((build.ankle[0], 0.07, 0.07), (thick * 1.1, 0.19, 0.08)).solid(kit, shoes, 8)
        return paired(on(Joint.LEG, leg), on(Joint.FOOT, shoe.made_of(Material.GLOSS)))

    def tentacles(self, kit: Kit, hide: Color, spare: tuple[float, ...], thick: float = 0.1) -> Mesh:
        """Two to stand on, and a pair more at each of the headings."""
        build, x = self.build, self.build.ankle[0]
        leg = strand(kit, [(*build.hip, thick * 1.2), (*build.ankle, thick)], hide, 6, 4)
        toe = [(x, 0, 0.1, thick), (x, 0.18, 0.07, thick * 0.7), (x, 0.3, 0.2, thick * 0.3)]
        curl = [(0.2, 0, 0.42, thick), (0.42, 0, 0.16, thick * 0.9), (0.64, 0, 0.12, thick * 0.6)]
        loose = swaying(strand(kit, [*curl, (0.68, 0, 0.3, 0.02)], hide, 6), curl[0][:3])
        return paired(
            on(Joint.LEG, leg),
            on(Joint.FOOT, strand(kit, toe, hide, 6, 2)),
            *(loose.at(h=heading) for heading in spare),
        )

    def tail(self, kit: Kit, color: Color, size: float = 1) -> Mesh:
        lobes = (fin(kit, [(0, 0, 0.05), (-0.32, 0, 0.11)], color).at(p=fan) for fan in (-48, -4))
        return swaying(join(*lobes), (0, 0, 0), 0.6).at(0, -0.8 * self.wide, 0.44, s=size)


def brimmed_hat(kit: Kit, felt: Color, band: Color, brim: float, crown: float, tall: float) -> Mesh:
    """Dented on top, and turned up at the sides."""
    edge = [(0, 0), (brim - 0.05, 0), (brim, 0.04), (brim - 0.07, 0.04), (crown - 0.02, 0.04)]
    top = [(crown, 0), (crown * 0.95, tall * 0.75), (crown * 0.8, tall), (crown * 0.5, tall * 0.94)]
    return join(
        kit.lathe(edge, felt, 18).shifted(lambda points: points[:, :1] ** 2 * (0, 0, 0.22)),
        kit.lathe([*top, (0, tall * 0.84)], felt, 18),
        kit.lathe(
            [(crown + 0.012, 0.03), (crown, 0.04 + tall * 0.34), (crown - 0.03, 0.05 + tall * 0.34)], band, 18
        ),
    )


def cocktail(kit: Kit, drink: Color) -> Mesh:
    stem = kit.lathe([(0.06, -0.08), (0.014, -0.05), (0.014, 0.09), (0.13, 0.23)], GLASS, 8)
    return join(stem, kit.lathe([(0.13, 0.23), (0, 0.225)], drink, 8).made_of(Material.GLOW))


def tumbler(kit: Kit, drink: Color, size: float = 1) -> Mesh:
    rim = kit.lathe([(0.085, 0.1), (0.095, 0.19), (0.08, 0.19), (0, 0.14)], GLASS, 8)
    return (
        join(kit.lathe([(0, -0.04), (0.07, -0.04), (0.085, 0.1)], drink, 8), rim)
        .at(s=size)
        .made_of(Material.GLOSS)
    )


def gills(kit: Kit, head: Egg, color: Color, size: float = 1) -> Mesh:
    """A fan of fin on each cheek."""
    fan = join(*(fin(kit, [(0, 0, 0.03), (0.17, 0, 0.07)], color).at(p=turn) for turn in (-22, 22)))
    x, (_, y, z) = head.radii[0] - 0.04, head.middle
    return paired(swaying(fan, (0, 0, 0), 0.3).at(x, y - 0.02, z - 0.06, h=-108, s=size))


def rims(kit: Kit, head: Egg, x: float, y: float, radius: float, thick: float) -> Mesh:
    """Round brass frames, with a bridge between them."""
    frame = head.stand(kit.ring(radius, thick, BRASS, 14).at(p=90), x, y, 0.01)
    bridge = kit.rod(head.place((0, y), 0.05)[0], head.place((x - radius, y), 0.04)[0], thick * 0.8, BRASS, 5)
    return paired(frame, bridge).made_of(Material.GLOSS)

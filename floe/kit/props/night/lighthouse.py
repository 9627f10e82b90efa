"""The lighthouse in the bay."""

from numpy.random import default_rng

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, NAVY, RED, STONE, TEAL, WINDOW
from floe.kit.props.forms import around
from floe.kit.props.rustic import boulder
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_FOOT, _BAND, _BANDS = 0.85, 0.5, 5
_GALLERY = _FOOT + _BAND * _BANDS
_LAMP = (0, 0, _GALLERY + 0.42)


def _radius(band: float) -> float:
    return 0.7 - 0.052 * band


def _islet(kit: Kit) -> Mesh:
    rng = default_rng(4)
    rocks = [
        boulder(kit, rng, size, size, size * 0.6).at(y=-1.0).at(h=turn * 45 + rng.uniform(-12, 12))
        for turn, size in enumerate(rng.uniform(0.8, 1.35, 8))
    ]
    return join(*rocks, kit.cone(1.0, 0.9, _FOOT, STONE, 12).facet(0.7)).snowy()


def _lantern(kit: Kit) -> Mesh:
    glass = kit.cone(0.3, 0.33, 0.55, "ffe9a0", 8).at(z=0.12).made_of(Material.GLOW)
    bars = around(kit.rod((0.32, 0, 0.12), (0.35, 0, 0.68), 0.022, NAVY, 4), 4).at(h=20)
    posts = around(kit.rod((0.62, 0, 0.1), (0.62, 0, 0.36), 0.018, NAVY, 4), 8)
    roof = kit.lathe([(0, 0), (0.48, 0), (0.48, 0.04), (0.24, 0.3), (0, 0.4)], RED, 14).at(z=0.66).snowy()
    deck, rail = kit.cone(0.5, 0.68, 0.13, NAVY, 16), kit.ring(0.62, 0.024, NAVY).at(z=0.36)
    return join(deck, glass, bars, rail, roof, kit.ball(0.075, GOLD, 8).at(z=1.1), *kit.fine(posts))


@prop("lighthouse", place="harbour", spots={"beam": _LAMP})
def lighthouse(kit: Kit) -> Mesh:
    bands = [
        kit.lathe([(_radius(n), 0), (_radius(n + 1), _BAND)], (CREAM, RED)[n % 2], 20).at(z=_FOOT + n * _BAND)
        for n in range(_BANDS)
    ]
    pane = kit.box(0.15, 0.08, 0.22, WINDOW).made_of(Material.GLOW)
    windows = [pane.at(y=0.02 - _radius(n + 0.5), z=_FOOT + (n + 0.3) * _BAND) for n in (2, 4)]
    door = kit.box(0.32, 0.14, 0.56, TEAL, 0.06).at(y=-0.64, z=_FOOT)
    return join(_islet(kit), *bands, *windows, door, _lantern(kit).at(z=_GALLERY))

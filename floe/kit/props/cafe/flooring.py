"""What lies on the boards, a tile at a time. Inner edges are hidden under the next tile."""

from floe.kit.mesh import TINTED, Mesh, join
from floe.kit.palette import CREAM, WHITE
from floe.kit.props.cafe.measures import TILE_M
from floe.kit.props.cafe.style import PETROL, mat
from floe.kit.props.forms import around
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# Each has layers of its own, so that where two kinds meet, one lies over the other.
_LAYER_M, _KITCHEN_FROM, _MOSS_FROM, _RUG_FROM = 0.0025, 1, 4, 7
_GLAZE, _BLUE_GLAZE = "f4f1e8", "a9cfd6"
_KERB, _MOSS, _PALE_MOSS = "d9cdb8", "6fae5c", "82bd66"


def _layers(lowest: int, *layers: Mesh) -> Mesh:
    return join(*(layer.at(z=_LAYER_M * height) for height, layer in enumerate(layers, lowest)))


def _square(side: float, color: str) -> Mesh:
    return mat(side, side, color)


@prop("cafe_rug", place="cafe")
def rug(kit: Kit) -> Mesh:
    field, diamond = _square(TILE_M, "ded6d6"), _square(TILE_M * 0.62, WHITE).at(h=45)
    trim = _square(TILE_M + 0.3, "c4b8ba").slot(TINTED), _square(TILE_M + 0.14, CREAM)
    return _layers(_RUG_FROM, *trim, field.slot(TINTED), diamond.slot(TINTED))


@prop("cafe_kitchen_floor", place="cafe")
def kitchen_floor(kit: Kit) -> Mesh:
    checks = around(_square(TILE_M / 2, _BLUE_GLAZE).at(TILE_M / 4, TILE_M / 4), 2)
    return _layers(_KITCHEN_FROM, _square(TILE_M + 0.12, PETROL), _square(TILE_M, _GLAZE), checks)


@prop("cafe_moss_bed", place="cafe")
def moss_bed(kit: Kit) -> Mesh:
    tufts = around(_square(0.26, _PALE_MOSS).at(h=20).at(0.34, 0.3), 2)
    return _layers(_MOSS_FROM, _square(TILE_M + 0.16, _KERB), _square(TILE_M, _MOSS), tufts)

"""Everything that a model file can replace, and the names by which a file says what its parts are."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache, partial

from floe.kit.catalogue import catalogue
from floe.kit.creatures.anatomy import BRISTLES, Joint, Part, jointed
from floe.kit.creatures.cast import CAST
from floe.kit.gltf import PROPS, Legend, Model
from floe.kit.mesh import LIMB, Mesh
from floe.kit.people import PIECES
from floe.kit.people.anatomy import ATTACHMENTS, Limb, Slot
from floe.kit.recipe import Recipe, Spot
from floe.kit.shapes import Kit
from floe.kit.wardrobe import PLAYER, Role, dress
from floe.sim.core.seasons import Season


class Kind(StrEnum):
    PROP = "prop"
    PIECE = "piece"  # of a person
    CREATURE = "creature"


@dataclass(frozen=True)
class Asset:
    name: str
    kind: Kind
    place: str
    # Gives the mesh that a file stands in for: a creature's has every face, and is not yet scaled.
    recipe: Recipe
    spots: Mapping[str, Spot]

    @property
    def legend(self) -> Legend:
        return _legend(self.kind)

    def model(self, kit: Kit) -> Model:
        """What an exported file holds."""
        return Model(self.recipe(kit), self.spots)

    @property
    def limbs(self) -> set[int]:
        """Those that the recipe has."""
        return set() if self.kind is Kind.PROP else _limbs_of(self.recipe(Kit(high=False)))

    def missing_limbs(self, mesh: Mesh) -> list[str]:
        missing = self.limbs - _limbs_of(mesh)
        return [name for name, limb in self.legend.limbs.items() if limb in missing]


def _limbs_of(mesh: Mesh) -> set[int]:
    return set((mesh.vertices[:, LIMB].astype(int) % BRISTLES).tolist())


def _named(members: type[IntEnum]) -> dict[str, int]:
    return {member.name.lower(): member.value for member in members}


@cache
def _legend(kind: Kind) -> Legend:
    match kind:
        case Kind.PROP:
            return PROPS
        case Kind.PIECE:
            players = dict(enumerate(dress(PLAYER, Role.CUSTOMER, Season.WINTER).colors, 1))
            return Legend({"body": 0, **_named(Limb)}, _named(Slot), previews=players)
        case Kind.CREATURE:
            bristling = {f"{name}_bristles": joint + BRISTLES for name, joint in _named(Joint).items()}
            return Legend(_named(Joint) | bristling, _named(Part), slots_are_objects=True, amount="sway")


def assets() -> dict[str, Asset]:
    props = [
        Asset(name, Kind.PROP, prop.place, prop.recipe, prop.spots)
        for name, prop in catalogue().items()
        if name not in CAST
    ]
    pieces = [Asset(name, Kind.PIECE, "people", piece.recipe, ATTACHMENTS) for name, piece in PIECES.items()]
    creatures = [
        Asset(name, Kind.CREATURE, "creatures", partial(jointed, creature), creature.build.attachments)
        for name, creature in CAST.items()
    ]
    named: dict[str, Asset] = {}
    for asset in (*props, *pieces, *creatures):
        if named.setdefault(asset.name, asset) is not asset:
            raise ValueError(f"two models are named {asset.name!r}")
    return named

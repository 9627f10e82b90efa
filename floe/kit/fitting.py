"""Fits a model from a file to the person or creature that it is for."""

from dataclasses import replace

import numpy as np

from floe.kit.assets import Asset, Kind
from floe.kit.gltf import Model
from floe.kit.mesh import LIMB, SLOT

_LEAST_LIMB_M = 0.01
_LIMB_ENDS = (("shoulder", "wrist"), ("hip", "ankle"))


def fitted(asset: Asset, model: Model) -> Model:
    """Safe for the shaders to pose, whatever its parts were named."""
    if asset.kind is Kind.PROP:
        return model
    legend, vertices = asset.legend, model.mesh.vertices
    limbs, slots = (
        np.where(np.isin(vertices[:, column], list(known.values())), vertices[:, column], 0)
        for column, known in ((LIMB, legend.limbs), (SLOT, legend.slots))
    )
    if 0 not in (own := asset.limbs):
        # Nothing of a hat belongs to the body, so a feather with no name goes with the head.
        limbs[limbs == 0] = min(own)
    if asset.kind is Kind.CREATURE and slots.all():
        # It would be all face, and so might show nothing.
        slots[:] = 0
    mesh = replace(model.mesh, vertices=vertices.copy())
    mesh.vertices[:, LIMB], mesh.vertices[:, SLOT] = limbs, slots
    warnings, spots = list(model.warnings), dict(model.spots)
    if asset.kind is Kind.PIECE:
        spots = {}
    elif collapsed := _collapsed(asset, model):
        warnings.append(f"the empties {' and '.join(collapsed)} are at one point: move them apart")
        spots = {name: spot for name, spot in spots.items() if name not in collapsed}
    return replace(model, mesh=mesh, spots=spots, warnings=tuple(warnings))


def _collapsed(asset: Asset, model: Model) -> list[str]:
    """The ends of limbs that have no length, and so could not be bent."""
    spots = {**asset.spots, **model.spots}
    return [
        name
        for root, tip in _LIMB_ENDS
        if np.linalg.norm(np.subtract(spots[root], spots[tip])) < _LEAST_LIMB_M
        for name in (root, tip)
    ]

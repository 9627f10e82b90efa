"""Reads an animation's keyframes, and gives their values at any time."""

import math
from dataclasses import dataclass

import numpy as np

from floe.kit.gltf import schema
from floe.kit.gltf.accessors import Accessors
from floe.kit.gltf.faults import damaged, pick
from floe.kit.gltf.source import Source
from floe.kit.mesh import Floats

_KINDS = {"translation": "VEC3", "rotation": "VEC4", "scale": "VEC3", "weights": "SCALAR"}


@dataclass(frozen=True, eq=False)
class Track:
    times: Floats
    # Keys x 1 x width, or for a spline keys x 3 x width: the slope in, the value and the slope out.
    keys: Floats
    interpolation: str
    is_turn: bool

    def at(self, time: float) -> Floats:
        values: Floats = self.keys[:, self.keys.shape[1] // 2]
        after = int(np.searchsorted(self.times, time, side="right"))
        if after in (0, len(self.times)) or self.interpolation == "STEP":
            return np.asarray(values[max(after - 1, 0)])
        before = after - 1
        start, end, span = values[before], values[after], float(self.times[after] - self.times[before])
        share = (time - float(self.times[before])) / span
        if self.interpolation == "CUBICSPLINE":
            slopes = self.keys[before, 2] * (1 - share) - self.keys[after, 0] * share
            eased = share * share * (3 - 2 * share)
            return np.asarray(start + (end - start) * eased + slopes * span * share * (1 - share))
        return _turned(start, end, share) if self.is_turn else np.asarray(start + (end - start) * share)


def read_tracks(
    animation: schema.Animation, accessors: Accessors, source: Source
) -> dict[tuple[int, str], Track]:
    tracks = {}
    for channel in animation.channels:
        node, path = channel.target.node, channel.target.path
        if node is None or path not in _KINDS:
            source.warn(
                "its animated materials, lights and cameras stay still: export it with Animation Pointer off"
            )
            continue
        pick(source.document.nodes, node, "object")
        keys = pick(animation.samplers, channel.sampler, "set of keyframes")
        times, values = (
            accessors.floats(keys.input, "SCALAR")[:, 0],
            accessors.floats(keys.output, _KINDS[path]),
        )
        accessors.spend(len(times))
        rows = len(times) * (3 if keys.interpolation == "CUBICSPLINE" else 1)
        if not (rows and len(values)) or (len(values) % rows if path == "weights" else len(values) != rows):
            raise damaged(f"an animation has {len(values):,} values for {len(times):,} keyframes")
        if (np.diff(times) < 0).any():
            raise damaged("an animation's keyframes are out of order")
        shaped = values.reshape(len(times), rows // len(times), -1)
        tracks[node, path] = Track(times, shaped, keys.interpolation, path == "rotation")
    return tracks


def _turned(start: Floats, end: Floats, share: float) -> Floats:
    """At an even pace, the short way round. The result is not of unit length."""
    cosine = float(start.astype(float) @ end)
    angle = max(math.acos(min(abs(cosine), 1)), 1e-3)
    return np.asarray(
        start * math.sin(angle * (1 - share)) + end * math.copysign(math.sin(angle * share), cosine)
    )

"""Lets a file stand in for a prop even inside another recipe: the lantern on a hut, the fish on an icon."""

from collections.abc import Callable
from dataclasses import dataclass

from floe.kit.mesh import Mesh
from floe.kit.shapes import Kit


@dataclass(frozen=True)
class StockedKit(Kit):
    """A kit that may have a ready-made mesh for a name."""

    fetch: Callable[[str], Mesh | None]


def stand_in(kit: Kit, name: str) -> Mesh | None:
    return kit.fetch(name) if isinstance(kit, StockedKit) else None

"""The cellar's walls, floors, doorways and rock."""

from types import ModuleType

from floe.kit.props.dungeon import doorways, lights, walls

FAMILIES: tuple[ModuleType, ...] = (doorways, lights, walls)

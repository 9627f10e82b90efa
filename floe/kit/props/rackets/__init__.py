"""What the Family does its business with."""

from types import ModuleType

from floe.kit.props.rackets import monte

FAMILIES: tuple[ModuleType, ...] = (monte,)

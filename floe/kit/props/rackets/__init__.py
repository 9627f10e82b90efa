"""What the Family does its business with."""

from types import ModuleType

from floe.kit.props.rackets import cash_box, icons, monte

FAMILIES: tuple[ModuleType, ...] = (cash_box, icons, monte)

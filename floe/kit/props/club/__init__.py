"""The Undertow: its tunnel, the club and the Family's rooms."""

from types import ModuleType

from floe.kit.props.club import back_rooms, bar, instruments, matchbook, office, seating, stage, tunnel, walls

FAMILIES: tuple[ModuleType, ...] = (
    back_rooms,
    bar,
    instruments,
    matchbook,
    office,
    seating,
    stage,
    tunnel,
    walls,
)

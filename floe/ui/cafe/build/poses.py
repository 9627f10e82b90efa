"""Build's tools in use, for pictures."""

from collections.abc import Callable

from floe.sim.cafe.floorplan import Floorplan
from floe.ui.cafe.build.builder import Builder


def _nudging(builder: Builder, plan: Floorplan) -> None:
    builder.open()
    builder.hands.choose(plan.used_as["table"][0])


def _carrying(builder: Builder, plan: Floorplan) -> None:
    """The pass, towards the stove."""
    builder.open()
    (x, y), hands = plan.used_as["stove"][0].at, builder.hands
    hands.pick_up(plan.used_as["pass"][0])
    hands.point_at((x, y - 2))


def _refused(builder: Builder, plan: Floorplan) -> None:
    """A table, where a chef must stand."""
    builder.open()
    builder.hands.pick_up(plan.used_as["table"][0])
    builder.hands.point_at(plan.used_as["stove"][0].front)


def _heat(builder: Builder, plan: Floorplan) -> None:
    builder.shows_heat = True


POSES: dict[str, Callable[[Builder, Floorplan], None]] = {
    "nudge": _nudging,
    "carry": _carrying,
    "refused": _refused,
    "heat": _heat,
}

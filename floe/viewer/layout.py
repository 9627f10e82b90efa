"""Works out where everything stands when a subject is shown, before anything is drawn."""

from dataclasses import dataclass, replace

import numpy as np

from floe.kit.mesh import Floats
from floe.kit.recipe import Spot
from floe.kit.shapes import arc
from floe.render.profile import HIGH
from floe.sim.core.seasons import Season
from floe.viewer.contexts import SCENES, Scene
from floe.viewer.setting import AT_REST, TRACED, Context, Guide, Light, Setting
from floe.viewer.subject import Subject

_PERSON_HALF_WIDTH_M, _PERSON_M = 0.45, 1.5
_LEAST_RADIUS_M = 1e-5
# What hangs further below its pivot than this share of its height stands clear. The rest is bedded in.
_BEDDED = 0.15
_MOST_POINTS = 4000


def suited(setting: Setting, subject: Subject) -> Setting:
    """As near to a setting as the subject can come."""
    light = Light.CELLAR if subject.is_always_below else setting.light
    first = AT_REST if setting.guides & TRACED else next(iter(subject.poses))
    context = setting.context if subject.is_item else Context.ALONE
    return replace(
        setting,
        # No season reaches the cellar.
        season=Season.SUMMER if light is Light.CELLAR else setting.season,
        light=light,
        context=context,
        pose=setting.pose if setting.pose in subject.poses else first,
        guides=setting.guides if context is Context.ALONE else setting.guides & {Guide.GRID},
    )


@dataclass(frozen=True)
class Layout:
    """The same on High and Low, so that the two can be compared."""

    scene: Scene | None
    # The middle of the plinth's top.
    ground: Spot
    radius: float
    # Of the person who stands by for scale.
    bystander: Spot
    # All that a camera should take in.
    points: Floats

    @property
    def reach(self) -> float:
        """How far the plinth extends from the pivot, along either axis."""
        return self.radius + max(abs(self.ground[0]), abs(self.ground[1]))


def lay_out(subject: Subject, setting: Setting) -> Layout:
    scene = SCENES[setting.context](subject.name) if setting.context in SCENES else None
    points = scene.extent if scene else _outline(subject, setting)
    low, high = points.min(axis=0), points.max(axis=0)
    floor = float(low[2]) if low[2] < -_BEDDED * (high - low)[2] else 0
    bystander = (float(low[0]) - 1.4 * _PERSON_HALF_WIDTH_M, float(low[1] + high[1]) / 2, floor)
    if Guide.PERSON in setting.guides:
        room = [(-_PERSON_HALF_WIDTH_M, 0, 0), (0, 0, _PERSON_M)]
        points = np.vstack([points, np.add(bystander, room)])
        low, high = points.min(axis=0), points.max(axis=0)
    x, y, _ = ((low + high) / 2).tolist()
    reach = np.hypot(points[:, 0] - x, points[:, 1] - y).max()
    radius = float(max(1.25 * reach, 0.5 * (high[2] - floor), _LEAST_RADIUS_M))
    if scene and scene.focus is not None:
        points = scene.focus
    elif setting.ground:
        points = np.vstack([points, np.add(np.pad(arc(radius, 0, 360, 16), ((0, 0), (0, 1))), (x, y, floor))])
    if Guide.PIVOT in setting.guides:
        points = np.vstack([points, (0, 0, 0)])
    return Layout(scene, (x, y, floor - 0.002 * min(radius, 5)), radius, bystander, points)


def _outline(subject: Subject, setting: Setting) -> Floats:
    """Of a great many points, a sample and the outermost."""
    points = subject.outline(HIGH.kit, setting.season, setting.pose).at(h=subject.heading).points
    outermost = points[[*points.argmin(axis=0), *points.argmax(axis=0)]]
    points = np.vstack([outermost, points[:: 1 + len(points) // _MOST_POINTS]])
    return np.asarray(points * np.array((1, 1, 1 if setting.pose == AT_REST else subject.headroom)))

"""The light and the weather, which are nothing but numbers for the shaders."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats, unit
from floe.kit.palette import Color, rgb
from floe.render.geometry import writable

# An sRGB colour and a linear gain.
Light = tuple[Color, float]


@dataclass(frozen=True)
class Colors:
    """In the order of `shaders/common.glsl`."""

    sun: Light
    sky: Light
    bounce: Light
    fog: Light
    grass: Light
    leaf_dark: Light
    leaf_light: Light
    sea_deep: Light
    sea_shallow: Light
    lamp: Light = ("ffbb60", 0)
    unlit: Light = ("ffffff", 1)

    def linear(self) -> Floats:
        return np.array(
            [((np.array(rgb(color)) + 0.055) / 1.055) ** 2.4 * gain for color, gain in astuple(self)]
        )


_WINTER = Colors(
    sun=("ffe7bd", 0.92),
    sky=("b0d0ff", 0.7),
    bounce=("e6d6d4", 0.62),
    fog=("c4e8fa", 1),
    grass=("8fae6a", 1),
    leaf_dark=("176e62", 1),
    leaf_light=("3fa377", 1),
    sea_deep=("0f6cb0", 1),
    sea_shallow=("35c2cf", 1),
)
_SPRING = Colors(
    sun=("fff0d2", 0.92),
    sky=("bcd6ff", 0.7),
    bounce=("ecdcd0", 0.6),
    fog=("dcedf6", 1),
    grass=("8cc463", 1),
    leaf_dark=("2c8f5e", 1),
    leaf_light=("8ed45e", 1),
    sea_deep=("1680bd", 1),
    sea_shallow=("48d2cf", 1),
)
_SUMMER = Colors(
    sun=("fff3cc", 1.08),
    sky=("a8d4ff", 0.72),
    bounce=("e8e2c4", 0.6),
    fog=("b4ecff", 1),
    grass=("4fa24f", 1),
    leaf_dark=("126e48", 1),
    leaf_light=("5cba48", 1),
    sea_deep=("0878cc", 1),
    sea_shallow=("2adcd2", 1),
)
_AUTUMN = Colors(
    sun=("ffdca8", 0.98),
    sky=("b6c8f8", 0.66),
    bounce=("ecd0b8", 0.58),
    fog=("ece4dc", 1),
    grass=("aab064", 1),
    leaf_dark=("cf3f28", 1),
    leaf_light=("ffc43b", 1),
    sea_deep=("146cb0", 1),
    sea_shallow=("34bac8", 1),
)

_LAMP, _UNLIT = ("ffb458", 3.0), ("fff6f2", 0.95)
_WINTER_DUSK = replace(
    _WINTER,
    sun=("ffa8a0", 0.46),
    sky=("8ea8ff", 0.52),
    bounce=("9890d0", 0.32),
    fog=("8f92dc", 0.8),
    leaf_dark=("1c7c72", 1),
    leaf_light=("4cb68a", 1),
    sea_deep=("1c54a0", 1),
    sea_shallow=("3aa8cc", 1),
    lamp=("ffb050", 2.6),
    unlit=_UNLIT,
)
_SPRING_DUSK = replace(
    _SPRING,
    sun=("ffb4ac", 0.7),
    sky=("a8acff", 0.5),
    bounce=("c094c0", 0.34),
    fog=("f0a4cc", 0.85),
    grass=("86c870", 1),
    sea_deep=("3a68b0", 1),
    sea_shallow=("54bcc8", 1),
    lamp=_LAMP,
    unlit=_UNLIT,
)
_SUMMER_DUSK = replace(
    _SUMMER,
    sun=("ffc078", 0.95),
    sky=("90b8f4", 0.56),
    bounce=("b0a8a8", 0.38),
    fog=("ffc8a0", 0.8),
    grass=("5cb262", 1),
    sea_deep=("0a84c4", 1),
    sea_shallow=("22c8cc", 1),
    lamp=_LAMP,
    unlit=_UNLIT,
)
_AUTUMN_DUSK = replace(
    _AUTUMN,
    sun=("ffa880", 0.8),
    sky=("9ca6ff", 0.54),
    bounce=("a484b8", 0.32),
    fog=("e08fa8", 0.85),
    grass=("a8b468", 1),
    leaf_dark=("d9482b", 1),
    sea_deep=("235c9c", 1),
    sea_shallow=("3aa3b8", 1),
    lamp=_LAMP,
    unlit=_UNLIT,
)

WARM_ROOM = replace(
    _SUMMER, sun=("fff8f0", 0.54), sky=("fff0e4", 0.66), bounce=("f8d8b8", 0.56), fog=("ffe8b8", 1)
)

_NIGHT = Colors(
    sun=("a9c2ff", 0.3),
    sky=("6f86f0", 0.26),
    bounce=("6a68c0", 0.16),
    fog=("4a58a8", 0.9),
    grass=("6fa478", 1),
    leaf_dark=("1c6c72", 1),
    leaf_light=("4ca68a", 1),
    sea_deep=("2858a8", 1),
    sea_shallow=("3a98c8", 1),
    lamp=("ffb050", 2.4),
    unlit=("c8d0ff", 0.7),
).linear()
# Grass and leaves keep their season's colours under it.
_NIGHT_FALLS_ON = np.array([1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1])[:, None]

# Season, then colour, then channel.
_BY_DAY = np.array([colors.linear() for colors in (_WINTER, _SPRING, _SUMMER, _AUTUMN)])
_AT_DUSK = np.array([colors.linear() for colors in (_WINTER_DUSK, _SPRING_DUSK, _SUMMER_DUSK, _AUTUMN_DUSK)])
_HIGH_SUN, _LOW_SUN = np.array((-0.72, -0.36, 0.62)), np.array((-0.88, -0.16, 0.42))

# For each colour, the share of it that rain turns grey, and the gain that it then has.
_RAIN_GREYS = np.array([0.8, 0.6, 0.7, 0.9, 0.2, 0.1, 0.1, 0.45, 0.45, 0, 0])[:, None]
_RAIN_GAINS = np.array([0.2, 1.25, 1.15, 0.6, 0.9, 0.95, 0.95, 0.9, 0.85, 1, 0.96])[:, None]
_LUMINANCE, _RAIN_GREY = np.array((0.25, 0.65, 0.1)), np.array((0.9, 1, 1.18))

_FIRST_COLOR = 3
_FOG = _FIRST_COLOR + 3
_SLOTS = _FIRST_COLOR + len(_RAIN_GAINS)


class Mood:
    """Starts as a winter's day."""

    def __init__(self) -> None:
        self._input = p3.PTA_LVecBase4f.empty_array(_SLOTS)
        self._slots = np.zeros((_SLOTS, 4), np.float32)
        self.night = 0.0
        self.blend((1, 0, 0, 0), dusk=0, rain=0)

    @property
    def to_sun(self) -> p3.Vec3:
        return p3.Vec3(*self._slots[0, :3].tolist())

    @property
    def unlit(self) -> p3.Vec3:
        return p3.Vec3(*self._slots[-1, :3].tolist())

    @property
    def haze(self) -> tuple[float, float, float]:
        """What the distance fades into, as sRGB."""
        red, green, blue = (1.055 * part ** (1 / 2.4) - 0.055 for part in self._slots[_FOG, :3].tolist())
        return red, green, blue

    def light(self, node: p3.NodePath) -> None:
        """The node follows this mood from now on."""
        node.set_shader_input("mood", self._input)

    def blend(self, seasons: Sequence[float], dusk: float, rain: float, gloom: float = 0) -> None:
        """`seasons` are the shares of winter, spring, summer and autumn, and add up to one.

        `gloom` is a share of the night's colours, without its moon.
        """
        clear = np.tensordot(seasons, _BY_DAY + (_AT_DUSK - _BY_DAY) * dusk, 1)
        clear += (_NIGHT - clear) * _NIGHT_FALLS_ON * gloom
        grey = (clear @ _LUMINANCE)[:, None] * _RAIN_GREY
        wet = (clear + (grey - clear) * _RAIN_GREYS) * _RAIN_GAINS
        self._slots[1], self._slots[2, :2] = seasons, (dusk, rain)
        self._before_night = clear + (wet - clear) * rain
        self.set_night(self.night)
        self.move_sun(_HIGH_SUN + (_LOW_SUN - _HIGH_SUN) * dusk)

    def hold(self, colors: Colors) -> None:
        """For a room with a light of its own, which no season, hour or weather reaches."""
        self._slots[1], self._slots[2, :2] = (0, 0, 1, 0), 0
        self._before_night = colors.linear()
        self.set_night(0)

    def set_night(self, share: float) -> None:
        """It falls over whatever was last blended."""
        self.night = self._slots[2, 2] = share
        # The eye takes half the light for far more than half, so most of it goes early.
        fallen = _NIGHT_FALLS_ON * (1 - (1 - share) ** 2)
        self._slots[_FIRST_COLOR:, :3] = self._before_night + (_NIGHT - self._before_night) * fallen
        writable(self._input)[:] = self._slots.tobytes()

    def move_sun(self, towards: Floats) -> None:
        self._slots[0, :3] = unit(towards)
        writable(self._input)[:] = self._slots.tobytes()

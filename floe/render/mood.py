"""The light and the weather, which are nothing but shader inputs."""

from dataclasses import dataclass

from panda3d.core import NodePath, Vec3

from floe.kit.palette import Color, rgb


@dataclass(frozen=True)
class Mood:
    to_sun: tuple[float, float, float]
    snow_cover: float
    # Named as in shaders/common.glsl: an sRGB colour and a linear gain.
    colors: dict[str, tuple[Color, float]]

    def apply(self, node: NodePath) -> None:
        node.set_shader_inputs(to_sun=Vec3(*self.to_sun).normalized(), snow_cover=self.snow_cover)
        for name, (color, gain) in self.colors.items():
            node.set_shader_input(
                name, Vec3(*(((part + 0.055) / 1.055) ** 2.4 * gain for part in rgb(color)))
            )


WINTER_DAY = Mood(
    to_sun=(-0.72, -0.36, 0.62),
    snow_cover=1.0,
    colors={
        "sun": ("ffe7bd", 0.92),
        "sky": ("b0d0ff", 0.7),
        "bounce": ("e6d6d4", 0.62),
        "fog": ("c4e8fa", 1),
        "grass": ("8fae6a", 1),
        "leaf_dark": ("176e62", 1),
        "leaf_light": ("3fa377", 1),
        "sea_deep": ("0f6cb0", 1),
        "sea_shallow": ("35c2cf", 1),
    },
)

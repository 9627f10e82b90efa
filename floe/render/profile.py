"""What Low and High mean to the renderer."""

from dataclasses import dataclass

from floe.kit.shapes import Kit


@dataclass(frozen=True)
class Profile:
    name: str
    kit: Kit
    shadow_texels: int
    samples: int
    falling: int
    particles: bool


HIGH = Profile("high", Kit(high=True), shadow_texels=2048, samples=4, falling=1500, particles=True)
LOW = Profile("low", Kit(high=False), shadow_texels=1024, samples=0, falling=600, particles=False)

"""What Low and High mean to the renderer."""

from dataclasses import dataclass

from floe.kit.shapes import Kit


@dataclass(frozen=True)
class Profile:
    name: str
    kit: Kit
    shadow_texels: int
    samples: int
    snowflakes: int
    particles: bool


HIGH = Profile("high", Kit(high=True), shadow_texels=2048, samples=4, snowflakes=1300, particles=True)
LOW = Profile("low", Kit(high=False), shadow_texels=1024, samples=0, snowflakes=400, particles=False)

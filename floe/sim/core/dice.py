"""Named streams of SplitMix64. Each kind of luck has its own, so one never shifts another."""

from zlib import crc32

from msgspec import Struct

MOST_SEED = _MASK = (1 << 64) - 1
_THIRD = 1 << 21
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


class Dice(Struct):
    seed: int
    streams: dict[str, int] = {}

    def roll(self, stream: str) -> int:
        """64 random bits."""
        state = self.streams.get(stream)
        if state is None:
            state = mix((mix(self.seed & _MASK) + crc32(stream.encode())) & _MASK)
        self.streams[stream] = state = (state + _GOLDEN_GAMMA) & _MASK
        return mix(state)

    def shares(self, stream: str) -> tuple[float, float, float]:
        """Three numbers from 0 up to 1, out of one roll."""
        bits = self.roll(stream)
        return (bits >> 43) / _THIRD, (bits >> 22 & _THIRD - 1) / _THIRD, (bits & _THIRD - 1) / _THIRD

    def rough_shares(self, stream: str) -> list[float]:
        """Eight numbers from 0 up to 1, in steps of 1/256, out of one roll."""
        return [byte / 256 for byte in self.roll(stream).to_bytes(8, "big")]

    def whole(self, stream: str, least: int, most: int) -> int:
        return least + (self.roll(stream) * (most - least + 1) >> 64)

    def between(self, stream: str, low: float, high: float) -> float:
        return low + (high - low) * ((self.roll(stream) >> 11) / (1 << 53))


def mix(state: int) -> int:
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    state = (state ^ state >> 27) * 0x94D049BB133111EB & _MASK
    return state ^ state >> 31

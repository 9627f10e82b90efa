"""Splits a run of samples into the lows, which come through a door, and the rest, which do not."""

import numpy as np

from floe.audio.reel import Frames

# Three running means of this many samples are 3 dB down at 400 Hz, and 40 dB or more above 1.3 kHz.
_MEAN, _PASSES = 29, 3
_REACH = _PASSES * (_MEAN - 1)


class Crossover:
    """The two add up to what came in, a millisecond late. The engine has no filters of its own."""

    def __init__(self) -> None:
        self._before: Frames = np.zeros((_REACH, 2), np.int16)

    def split(self, piece: Frames) -> tuple[Frames, Frames]:
        whole = np.concatenate([self._before, piece])
        self._before = whole[-_REACH:]
        sums = whole.astype(np.int64)
        for _ in range(_PASSES):
            np.cumsum(sums, axis=0, out=sums)
            sums = np.concatenate([sums[_MEAN - 1 : _MEAN], sums[_MEAN:] - sums[:-_MEAN]])
        lows = sums // _MEAN**_PASSES
        rest = np.clip(whole[_REACH // 2 : -_REACH // 2] - lows, -32767, 32767)
        return lows.astype(np.int16), rest.astype(np.int16)

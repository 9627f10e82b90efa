"""A tune as one unbroken run of samples, joined from verses that are ordered a little ahead."""

from concurrent.futures import Future

import numpy as np
from numpy.typing import NDArray

from floe.audio.catalogue import MUSIC
from floe.audio.music.tune import Tune
from floe.audio.synth import RATE, WAV_HEADER_BYTES
from floe.audio.workshop.orders import Order, Urgency, Wav
from floe.audio.workshop.workshop import Supplier

Frames = NDArray[np.int16]

# How long a new layer takes to come in, and a start in the middle of a note.
_JOINING_S, _STARTING_S = 0.4, 0.01
_NOTHING: Frames = np.zeros((0, 2), np.int16)


class Reel:
    """Until it rolls it is only cued: it orders one verse, and is in no hurry.

    A nimble one also keeps at hand the takes that it may be asked for next: one more layer, and the first.
    """

    def __init__(
        self, tune: Tune, supplier: Supplier, layers: int, start_s: float = 0, *, is_nimble: bool = False
    ) -> None:
        self.tune, self._supplier, self.layers, self.is_nimble = tune, supplier, layers, is_nimble
        self._verse, self._offset, self._is_rolling = 0, 0, False
        # By verse and layers.
        self._takes: dict[tuple[int, int], Future[Wav]] = {}
        self._playing: Frames | None = None
        self._playing_layers = 0
        # What is added from here on: the last verse's tail, and what is left of a take that was replaced.
        self._carry = np.zeros((0, 2), np.float32)
        self.seek(start_s)

    @property
    def is_ready(self) -> bool:
        return self._best_take() is not None

    def seek(self, seconds: float) -> None:
        """Before the first read."""
        tune, self._verse, self._offset = self.tune, 0, round(seconds * RATE)
        if not tune.once:
            self._offset %= sum(map(tune.length, range(tune.verses)))
        while not self._is_past_the_end(self._verse) and self._offset >= tune.length(self._verse):
            self._offset -= tune.length(self._verse)
            self._verse += 1
        self._order_ahead()

    def roll(self) -> None:
        if not self._is_rolling:
            self._is_rolling = True
            self._takes = {key: take for key, take in self._takes.items() if not take.cancel()}
            self._order_ahead()

    def rescore(self, layers: int) -> None:
        """The change is heard from wherever the reel has got to when its take is ready."""
        self.layers = layers
        self._order_ahead()

    def read(self, count: int) -> Frames:
        """Fewer if a verse ends first, and none if the next is not ready."""
        if self._is_past_the_end(self._verse):
            return self._with_the_carry(np.zeros((min(count, len(self._carry)), 2), np.int16))
        self._change_take()
        if self._playing is None:
            return _NOTHING
        length = self.tune.length(self._verse)
        piece = self._with_the_carry(self._playing[self._offset : min(length, self._offset + count)])
        self._offset += len(piece)
        if self._offset == length:
            self._add_to_the_carry(self._playing[length:].astype(np.float32))
            self._verse, self._offset, self._playing, self._playing_layers = self._verse + 1, 0, None, 0
            self._order_ahead()
        return piece

    def close(self) -> None:
        for take in self._takes.values():
            take.cancel()
        self._takes.clear()

    def _is_past_the_end(self, verse: int) -> bool:
        return self.tune.once and verse >= self.tune.verses

    def _order_ahead(self) -> None:
        """Any other take that is ready is kept, to fall back on."""
        wanted = self._wanted()
        for (verse, layers), take in list(self._takes.items()):
            if (verse, layers) not in wanted and (take.cancel() or not 0 <= verse - self._verse <= 1):
                del self._takes[verse, layers]
        for (verse, layers), urgency in wanted.items():
            if (verse, layers) not in self._takes and not self._is_past_the_end(verse):
                order = Order(MUSIC + self.tune.name, verse % self.tune.verses, layers)
                self._takes[verse, layers] = self._supplier.order(order, urgency)

    def _wanted(self) -> dict[tuple[int, int], Urgency]:
        if not self._is_rolling:
            return {(self._verse, self.layers): Urgency.SOON}
        wanted = {(self._verse, self.layers): Urgency.NOW, (self._verse + 1, self.layers): Urgency.NEXT}
        for layers in (min(self.layers + 1, self.tune.layers), 1) if self.is_nimble else ():
            wanted.setdefault((self._verse, layers), Urgency.NEXT)
        return wanted

    def _best_take(self) -> int | None:
        ready = (
            layers for (verse, layers), take in self._takes.items() if verse == self._verse and take.done()
        )
        return min(ready, key=lambda layers: (layers > self.layers, abs(layers - self.layers)), default=None)

    def _change_take(self) -> None:
        layers = self._best_take()
        if layers is None or layers == self._playing_layers:
            return
        wav = self._takes[self._verse, layers].result()
        take = np.frombuffer(wav, "<i2", offset=WAV_HEADER_BYTES).reshape(-1, 2)
        if self._offset:
            # Carrying the difference, and fading that out, is a cross-fade.
            seconds = _STARTING_S if self._playing is None else _JOINING_S
            span = slice(self._offset, self._offset + round(seconds * RATE))
            difference = (0 if self._playing is None else self._playing[span]) - take[span].astype(np.float32)
            self._add_to_the_carry(difference * np.linspace(1, 0, len(difference), dtype=np.float32)[:, None])
        if not self.is_nimble:
            self._takes.pop((self._verse, self._playing_layers), None)
        self._playing, self._playing_layers = take, layers

    def _add_to_the_carry(self, sound: NDArray[np.float32]) -> None:
        shorter, longer = sorted((self._carry, sound), key=len)
        longer[: len(shorter)] += shorter
        self._carry = longer

    def _with_the_carry(self, piece: Frames) -> Frames:
        carried, self._carry = self._carry[: len(piece)], self._carry[len(piece) :]
        if not len(carried):
            return piece
        total = piece.copy()
        total[: len(carried)] = np.clip(np.rint(piece[: len(carried)] + carried), -32767, 32767)
        return total

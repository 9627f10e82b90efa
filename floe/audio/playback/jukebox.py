"""The tunes that are playing. Each is one stream, which the device holds some seconds of."""

import panda3d.core as p3

from floe.audio.conductor import Request
from floe.audio.music.tune import Tune, load_tune
from floe.audio.playback.device import Device
from floe.audio.playback.levels import Bus, Fader
from floe.audio.reel import Reel
from floe.audio.synth import RATE
from floe.audio.workshop.workshop import Supplier

# How far ahead the device is fed, which is the longest stall that the music plays through. What has been
# fed cannot be changed, so it is less while a layer might yet be earned.
LEAD_S, GROWING_LEAD_S = 12.0, 5.0
# Feeding takes time too, so past the first of these it is done by the second.
_LEAST_LEAD_S, _FEED_S = 2.0, 0.25
# A tune that follows a clock is begun again if it strays this far from it, but not again and again.
_MOST_STRAY_S, _SETTLING_S = 0.3, 2.0
_CUTTING_S = 0.15


class _Deck:
    """One playing of a tune."""

    def __init__(self, tune: Tune, reel: Reel, request: Request, start_s: float) -> None:
        self.tune, self.reel, self.request = tune, reel, request
        self.fader, self.played_s = Fader(), 0.0
        self._start_s, self._fed_s = start_s, 0.0
        self._source = p3.UserDataAudio(RATE, 2)
        self._sound: p3.AudioSound | None = None

    @property
    def position_s(self) -> float:
        """If the stream runs dry this runs on, until there is more to play."""
        return self._start_s + (self._sound.get_time() if self._sound else 0)

    def update(self, device: Device, gain: float, dt: float) -> None:
        request = self.request
        if self._sound is None:
            if request.clock_s is not None:
                self._start_s = request.clock_s
                self.reel.seek(request.clock_s)
            if not self.reel.is_ready:
                return
        self._feed(dt)
        self.fader.move(
            request.gain, request.rise_s if request.gain > self.fader.gain else request.fall_s, dt
        )
        is_starting = self._sound is None
        self._sound = self._sound or device.stream(self._source)
        self._sound.set_volume(self.fader.gain * gain)
        if is_starting:
            self._sound.play()
        self.played_s += dt

    def stop(self) -> None:
        self.reel.close()
        if self._sound:
            self._sound.stop()

    def _feed(self, dt: float) -> None:
        lead_s = max(0, self._start_s + self._fed_s - self.position_s)
        most_s = LEAD_S if self.reel.layers == self.tune.layers else GROWING_LEAD_S
        if lead_s > most_s:
            return
        # Twice what a frame uses up, however long frames are.
        count = round(max(_LEAST_LEAD_S - lead_s, _FEED_S + 2 * min(dt, most_s / 2)) * RATE)
        while count and len(piece := self.reel.read(count)):
            self._source.append(piece.tobytes())  # type: ignore[call-overload]
            self._fed_s += len(piece) / RATE
            count -= len(piece)


class Jukebox:
    def __init__(self, device: Device, supplier: Supplier, bus: Bus) -> None:
        self._device, self._supplier, self._bus = device, supplier, bus
        self._tunes: dict[str, Tune] = {}
        self._decks: dict[str, _Deck] = {}
        # Playings that were cut off for another of the same tune.
        self._cut: list[_Deck] = []
        # Where each tune was when it last faded away.
        self._left_at: dict[str, float] = {}
        self._requests: dict[str, Request] = {}

    @property
    def loudest(self) -> Tune | None:
        deck = max(self._decks.values(), key=lambda deck: deck.fader.gain, default=None)
        return deck.tune if deck and deck.fader.gain else None

    def want(self, request: Request) -> None:
        if request.gain > 0 and not self._bus.is_off:
            self._requests[request.tune] = request

    def update(self, dt: float) -> None:
        requests, self._requests = self._requests, {}
        for request in requests.values():
            self._take(request)
        for name, deck in list(self._decks.items()):
            if name not in requests:
                deck.request = deck.request._replace(gain=0)
                if self._bus.is_off or not deck.fader.gain:
                    self._left_at[name] = deck.position_s
                    self._decks.pop(name).stop()
        for deck in [deck for deck in self._cut if not deck.fader.gain]:
            deck.stop()
            self._cut.remove(deck)
        for deck in (*self._decks.values(), *self._cut):
            deck.update(self._device, self._bus.gain, dt)

    def close(self) -> None:
        for deck in (*self._decks.values(), *self._cut):
            deck.stop()
        self._decks, self._cut = {}, []

    def _take(self, request: Request) -> None:
        name = request.tune
        tune = self._tunes[name] = self._tunes.get(name) or load_tune(name)
        layers, deck = request.layers_of(tune.layers), self._decks.get(name)
        if deck and _must_begin_again(deck, request, layers):
            deck.request = deck.request._replace(gain=0, fall_s=_CUTTING_S)
            self._cut.append(self._decks.pop(name))
            self._left_at[name], deck = 0, None
        if deck is None:
            start_s = request.clock_s or (0 if request.from_the_top else self._left_at.get(name, 0))
            self._decks[name] = _Deck(tune, Reel(tune, self._supplier, layers, start_s), request, start_s)
        else:
            deck.request = request
            if layers > deck.reel.layers:
                deck.reel.grow(layers)


def _must_begin_again(deck: _Deck, request: Request, layers: int) -> bool:
    """Fewer layers mean another game."""
    is_called_back = not deck.request.gain
    if request.clock_s is not None:
        has_strayed = abs(deck.position_s - request.clock_s) > _MOST_STRAY_S
        return has_strayed and (is_called_back or deck.played_s > _SETTLING_S)
    return layers < deck.reel.layers or (request.from_the_top and is_called_back)

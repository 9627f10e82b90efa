"""The tunes that are playing, fading or cued."""

from floe.audio.conductor import Request
from floe.audio.music.tune import Tune, load_tune
from floe.audio.playback.deck import Deck
from floe.audio.playback.device import Device
from floe.audio.playback.levels import Bus
from floe.audio.reel import Reel
from floe.audio.workshop.workshop import Supplier

# A tune that follows a clock is begun again if it strays this far from it, but not again and again.
_MOST_STRAY_S, _SETTLING_S = 0.3, 2.0
_CUTTING_S = 0.15


class Jukebox:
    def __init__(self, device: Device, supplier: Supplier, bus: Bus) -> None:
        self._device, self._supplier, self._bus = device, supplier, bus
        self._tunes: dict[str, Tune] = {}
        self._decks: dict[str, Deck] = {}
        # Playings that were cut off for another of the same tune.
        self._cut: list[Deck] = []
        # Where each tune was when it last faded away.
        self._left_at: dict[str, float] = {}
        self._requests: dict[str, Request] = {}

    @property
    def loudest(self) -> Tune | None:
        deck = max(self._decks.values(), key=lambda deck: deck.fader.gain, default=None)
        return deck.reel.tune if deck and deck.fader.gain else None

    def position_s(self, name: str) -> float | None:
        deck = self._decks.get(name)
        return deck.position_s if deck and deck.has_started else None

    def want(self, request: Request) -> None:
        if not self._bus.is_off:
            self._requests[request.tune] = request

    def update(self, dt: float) -> None:
        requests, self._requests = self._requests, {}
        for request in requests.values():
            self._take(request, dt)
        for name, deck in list(self._decks.items()):
            if name not in requests:
                deck.request = deck.request._replace(gain=0)
            is_silent = self._bus.is_off or not (deck.request.gain or deck.fader.gain)
            if is_silent and (deck.has_started or name not in requests):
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

    def _take(self, request: Request, dt: float) -> None:
        name = request.tune
        tune = self._tunes[name] = self._tunes.get(name) or load_tune(name)
        layers, deck = request.layers_of(tune.layers), self._decks.get(name)
        if deck and _must_begin_again(deck, request, layers, dt):
            deck.request = deck.request._replace(gain=0, fall_s=_CUTTING_S)
            self._cut.append(self._decks.pop(name))
            self._left_at[name], deck = 0, None
        if deck is None:
            start_s = request.clock_s or (0 if request.from_the_top else self._left_at.get(name, 0))
            reel = Reel(tune, self._supplier, layers, start_s, is_nimble=request.is_nimble)
            self._decks[name] = Deck(reel, request, start_s)
        else:
            deck.request = request
            if layers != deck.reel.layers:
                deck.reel.rescore(layers)


def _must_begin_again(deck: Deck, request: Request, layers: int, dt: float) -> bool:
    if layers < deck.reel.layers and not request.is_nimble:  # so this is another game
        return True
    if not (request.gain and deck.has_started):
        return False
    is_called_back = not deck.request.gain
    if request.clock_s is None:
        return request.from_the_top and is_called_back
    has_strayed = abs(deck.position_s + dt - request.clock_s) > _MOST_STRAY_S
    return has_strayed and (is_called_back or deck.played_s > _SETTLING_S)

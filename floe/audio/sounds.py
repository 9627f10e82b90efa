"""What each event sounds like."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from floe.audio.bustle import Bustle
from floe.audio.catalogue import CUES
from floe.audio.scale import OCTAVE, semitones
from floe.sim.cellar import events as cellar
from floe.sim.cellar.map import BOWL
from floe.sim.cellar.ring import LOCAL, Phase
from floe.sim.core import events
from floe.sim.core.events import Event
from floe.sim.core.world import ARMS
from floe.sim.market.fishing import Hooked
from floe.sim.restaurant.dining import Dished
from floe.sim.restaurant.farm import Reaped
from floe.sim.restaurant.kitchen import CookingBegan

NEAR_M, FAR_M = 3.0, 22.0

# Whatever shows these has sounds of its own.
SILENT: frozenset[type[Event]] = frozenset({events.Reached, cellar.StepCooked})

# The crew's work goes on all day, and is the first to be left out when there is too much to hear.
ROUTINE = frozenset(
    f"effect/{name}"
    for name in (
        "chop",
        "harpoon",
        "net_haul",
        "crew_carry",
        "serve",
        "reap",
        "lob",
        "plate",
        "munch",
        "ladle",
    )
)

_RUN_PAUSE_S = 0.6
_CUTS = 3
_UNHURRIED_WORK_MS = 400
# A purchase brings the next offer at once, and its marimba should finish first.
_OFFER_DELAY_S = 0.8
# Likewise a review follows the ring of its sale.
_REVIEW_DELAY_S = 0.2
_PAYING_DEGREES = 7
# The ingredients are in the air for a moment, and the stew answers a little later.
_INTO_THE_POT_S, _STEW_READY_S = 0.25, 0.65
# A win's chips rattle once its tune has landed.
_PRIZE_DELAYS_S = (0.9, 1.4, 1.9)


class Output(Protocol):
    """The part of the mixer that is needed here."""

    now: float

    def play(self, cue: str, *, pan: float, gain: float, semitones: float, delay: float) -> None: ...


class Sound(NamedTuple):
    cue: str
    delay: float = 0
    gain: float = 1
    # Steps up the pentatonic.
    degree: int = 0
    # 1 or -1 for a cue that walks up or down the scale as it repeats.
    run: int = 0
    # Routine work that the player is doing by hand, and should always hear.
    is_own: bool = False


def _hooked(event: Hooked) -> Iterator[Sound]:
    if event.catcher == "net":
        yield Sound("effect/net_haul")
    else:
        yield Sound("effect/harpoon" if event.catcher == "harpoon" else "effect/line_whip")
        yield Sound("effect/splash", delay=event.line / 1000)


def _work_began(event: events.WorkBegan) -> Iterator[Sound]:
    """A faster cleaver cuts more lightly, so that training the crew doesn't make the market louder."""
    if event.machine != "chopper":
        return
    gain = math.sqrt(min(1, event.takes / _UNHURRIED_WORK_MS))
    for cut in range(_CUTS):
        yield Sound("effect/chop", delay=event.takes / 1000 * (cut + 0.5) / _CUTS, gain=gain)


def _moved(event: events.Moved) -> Iterator[Sound]:
    if event.target == ARMS:
        yield Sound("effect/pick_up", run=1)
    elif event.source == ARMS:
        yield Sound("effect/put_down", run=-1)
    elif event.good == "plate":
        yield Sound("effect/plate", gain=0.6)
    else:
        yield Sound("effect/crew_carry", run=1)


def _made(event: events.Made) -> Iterator[Sound]:
    """The shore's machines have already been heard at their work."""
    if event.good == BOWL:
        yield Sound("effect/ladle")


def _cooked(event: cellar.Cooked) -> Iterator[Sound]:
    gain = 0.6 if event.by_the_cook else 1
    yield Sound("effect/into_the_pot", delay=_INTO_THE_POT_S, gain=gain)
    yield Sound("effect/stew_ready", delay=_STEW_READY_S, gain=gain)


def _phase_began(event: cellar.PhaseBegan) -> Iterator[Sound]:
    """Only a boss has a bell. A local's bout comes round all day, so it is called more softly."""
    if event.opponent == LOCAL:
        if event.phase in (Phase.FIGHT, Phase.RESULT):
            yield Sound("effect/clappers", gain=0.6)
    elif event.phase == Phase.SOUP:
        yield Sound("effect/bell_start")
    elif event.phase == Phase.SEATING:
        yield Sound("effect/bell_end")
    elif event.phase == Phase.FIGHT:
        yield Sound("effect/clappers")


def _fed(event: cellar.Fed) -> Iterator[Sound]:
    yield Sound("effect/bowl_sold", run=1)
    if event.paid:
        yield Sound("effect/chips", gain=0.7)


def _decided(event: cellar.Decided) -> Iterator[Sound]:
    yield Sound("effect/fight_won" if event.won else "effect/fight_lost")
    if event.prize or event.takings:
        yield from (Sound("effect/chips", delay=delay) for delay in _PRIZE_DELAYS_S)


TABLE: Mapping[type[Event], Callable[[Any], Iterable[Sound]]] = {
    Hooked: _hooked,
    events.WorkBegan: _work_began,
    events.Moved: _moved,
    events.Served: lambda event: [
        Sound("effect/serve", delay=n * event.each / 1000) for n in range(event.count)
    ],
    events.Paid: lambda _: [Sound("effect/sale")],
    events.Collected: lambda _: [Sound("effect/coin", run=1)],
    events.Reviewed: lambda event: [Sound(f"effect/review_{event.stars}", delay=_REVIEW_DELAY_S)],
    events.Honked: lambda event: [Sound("effect/car_blare" if event.angry else "effect/car_beep")],
    events.Tossed: lambda _: [Sound("effect/toss")],
    events.SteppedOn: lambda _: [Sound("effect/pad_tap")],
    events.SetOff: lambda _: [Sound("effect/set_off")],
    events.PaidInto: lambda event: [Sound("effect/pay_in", degree=round(event.share * _PAYING_DEGREES))],
    events.Bought: lambda event: [Sound("effect/level_up" if event.kind == "level" else "effect/bought")],
    events.Offered: lambda _: [Sound("effect/news", delay=_OFFER_DELAY_S, gain=0.6)],
    events.WorkedAlone: lambda _: [Sound("effect/lesson")],
    Reaped: lambda event: [
        Sound("effect/reap", gain=1 if event.stock == ARMS else 0.5, is_own=event.stock == ARMS)
    ],
    CookingBegan: lambda event: [Sound("effect/lob"), Sound("effect/slice", delay=event.toss / 1000)],
    Dished: lambda _: [Sound("effect/munch", delay=_REVIEW_DELAY_S)],
    events.Unlocked: lambda _: [Sound("effect/news")],
    events.Made: _made,
    events.Climbed: lambda _: [Sound("effect/rungs")],
    cellar.Cooked: _cooked,
    cellar.GongRung: lambda _: [Sound("effect/big_gong")],
    cellar.PhaseBegan: _phase_began,
    cellar.Fed: _fed,
    cellar.Decided: _decided,
}


class EventSounds:
    def __init__(self, mixer: Output) -> None:
        self._mixer = mixer
        # For each cue that runs: when it last sounded, and how many notes it has played.
        self._runs: dict[str, tuple[float, int]] = {}
        self._bustle = Bustle()

    def hear(self, event: Event, pan: float, distance: float) -> None:
        """Distance is in metres from the player."""
        if distance >= FAR_M or type(event) not in TABLE:
            return
        sounds = list(TABLE[type(event)](event))
        nearness = min(1, (FAR_M - distance) / (FAR_M - NEAR_M)) ** 2
        if sounds and self._is_crowded_out(sounds, nearness):
            return
        for sound in sounds:
            degree = self._next_in_run(sound) if sound.run else sound.degree
            if degree is not None:
                gain, shift = sound.gain * nearness, semitones(degree)
                self._mixer.play(sound.cue, pan=pan, gain=gain, semitones=shift, delay=sound.delay)

    def _is_crowded_out(self, sounds: list[Sound], nearness: float) -> bool:
        """An event's sounds go together, so that three cuts stay three."""
        first = sounds[0]
        if first.cue not in ROUTINE or first.is_own:
            return False
        return not self._bustle.admits(first.cue, first.gain * nearness, len(sounds), self._mixer.now)

    def _next_in_run(self, sound: Sound) -> int | None:
        """None if the mixer would thin this note out, which would leave a hole in the scale."""
        now = self._mixer.now
        last, played = self._runs.get(sound.cue, (-math.inf, 0))
        if now - last < CUES[sound.cue].least_gap_s:
            return None
        if now - last > _RUN_PAUSE_S:
            played = 0
        self._runs[sound.cue] = now, played + 1
        return played % OCTAVE if sound.run > 0 else OCTAVE - 1 - played % OCTAVE

"""What Sushi Chef's events sound like."""

from collections.abc import Iterator

from floe.audio.sounds import Sound, Table, plays
from floe.sim.shift import events
from floe.sim.shift.world import Ending

LAST_SECONDS = 10
_VERY_LAST_SECONDS = 3
# For each place on the board, so that a roll spells a chord.
_RISING = (0, 2, 3, 5, 7, 8)
# For each right order of a run. These are the steps that keep its chime on the scale.
_COMBO_DEGREES = (-2, -1, 0, 1, 3)
_SLICED_S, _LIFE_LOST_S = 0.24, 0.3
# The last life is heard to go before the shift is heard to end.
_OUT_OF_LIVES_S = 0.9


def _plated(event: events.Plated) -> Iterator[Sound]:
    yield Sound("effect/order_right", degree=_COMBO_DEGREES[min(event.combo, len(_COMBO_DEGREES)) - 1])
    yield Sound("effect/mat_roll")
    yield Sound("effect/roll_slice", delay=_SLICED_S)


def _spoiled(event: events.Spoiled) -> Iterator[Sound]:
    yield Sound("effect/order_wrong")
    yield Sound("effect/life_lost", delay=_LIFE_LOST_S)


def _ticked(event: events.Ticked) -> Iterator[Sound]:
    if 0 < event.seconds_left <= _VERY_LAST_SECONDS:
        yield Sound("effect/last_seconds", degree=3)
    elif 0 < event.seconds_left <= LAST_SECONDS:
        yield Sound("effect/last_seconds", gain=0.7)


def _ended(event: events.Ended) -> Iterator[Sound]:
    if event.ending is Ending.TIME:
        yield Sound("effect/time_up")
    else:
        yield Sound("effect/out_of_lives", delay=_OUT_OF_LIVES_S)


SHIFT = Table(
    {
        events.Ordered: plays("effect/ticket"),
        events.Added: lambda event: [Sound("effect/ingredient_on", degree=_RISING[event.slot])],
        events.Removed: plays("effect/ingredient_off"),
        events.Plated: _plated,
        events.Spoiled: _spoiled,
        events.Ticked: _ticked,
        events.Ended: _ended,
    }
)

"""What the campaign's events sound like."""

import math
from collections.abc import Iterator

from floe.audio.sounds import Sound, Table, plays
from floe.sim.casino import events as casino
from floe.sim.casino.drinks import WAITERS_PAD
from floe.sim.cellar import events as cellar
from floe.sim.cellar.map import BOWL
from floe.sim.cellar.ring import LOCAL, Phase
from floe.sim.core import events
from floe.sim.core.world import ARMS
from floe.sim.market.fishing import Hooked
from floe.sim.restaurant.dining import Dished
from floe.sim.restaurant.farm import Reaped
from floe.sim.restaurant.kitchen import CookingBegan
from floe.sim.restaurant.station import Tipped
from floe.sim.undertow import events as undertow

# A result must not be heard before it is seen, so whatever shows these plays their sounds.
_OUTINGS = [
    kind
    for kind in (vars(casino) | vars(undertow)).values()
    if isinstance(kind, type) and issubclass(kind, casino.Outing)
]
_CHORES = (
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
    "slurp",
    "voice_fan",
)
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


def _stepped_on(event: events.SteppedOn) -> Iterator[Sound]:
    """The waiter's pad is not drawn, so it is not heard either."""
    if event.pad != WAITERS_PAD:
        yield Sound("effect/pad_tap")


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


CAMPAIGN = Table(
    {
        Hooked: _hooked,
        events.WorkBegan: _work_began,
        events.Moved: _moved,
        events.Served: lambda event: [
            Sound("effect/serve", delay=n * event.each / 1000) for n in range(event.count)
        ],
        events.Paid: plays("effect/sale"),
        Tipped: plays("effect/coins_down"),
        events.Collected: lambda _: [Sound("effect/coin", run=1)],
        events.Reviewed: lambda event: [Sound(f"effect/review_{event.stars}", delay=_REVIEW_DELAY_S)],
        events.Honked: lambda event: [Sound("effect/car_blare" if event.angry else "effect/car_beep")],
        events.Tossed: plays("effect/toss"),
        events.SteppedOn: _stepped_on,
        events.SetOff: plays("effect/set_off"),
        events.PaidInto: lambda event: [Sound("effect/pay_in", degree=round(event.share * _PAYING_DEGREES))],
        events.Bought: lambda event: [Sound("effect/level_up" if event.kind == "level" else "effect/bought")],
        events.Offered: lambda _: [Sound("effect/news", delay=_OFFER_DELAY_S, gain=0.6)],
        events.WorkedAlone: plays("effect/lesson"),
        Reaped: lambda event: [
            Sound("effect/reap", gain=1 if event.stock == ARMS else 0.5, is_own=event.stock == ARMS)
        ],
        CookingBegan: lambda event: [Sound("effect/lob"), Sound("effect/slice", delay=event.toss / 1000)],
        Dished: lambda _: [Sound("effect/munch", delay=_REVIEW_DELAY_S)],
        events.Unlocked: plays("effect/news"),
        events.Made: _made,
        events.Climbed: plays("effect/rungs"),
        cellar.Cooked: _cooked,
        cellar.GongRung: plays("effect/big_gong"),
        cellar.PhaseBegan: _phase_began,
        cellar.Fed: _fed,
        cellar.Decided: _decided,
    },
    # Whatever shows these has sounds of its own.
    silent=frozenset({events.Reached, cellar.StepCooked, *_OUTINGS}),
    routine=frozenset(f"effect/{name}" for name in _CHORES),
)
# Behind the Undertow's doors, nothing is heard of the ring or the kitchen.
IN_THE_CLUB = Table(
    {kind: CAMPAIGN.voicings[kind] for kind in (events.SteppedOn, events.SetOff, events.WorkedAlone)}
)

"""What the café's events sound like."""

from collections.abc import Iterator

from floe.audio.bustle import Thinning
from floe.audio.sounds import Sound, Table, plays
from floe.sim.cafe import events
from floe.sim.cafe.world import Errand

# These come from a spot in the room. The rest are news, or the player's own doing, and never fade.
SERVICE = (events.Arrived, events.Did, events.Smiled, events.WalkedOut, events.Took)

# As each is finished.
_ERRANDS = {
    Errand.ASK: Sound("effect/pencil"),
    Errand.HAND_IN: Sound("effect/ticket"),
    Errand.READ: Sound("effect/ticket", gain=0.6, degree=-1),
    Errand.COOK: Sound("effect/ladle"),
    Errand.PLATE_UP: Sound("effect/pass_bell"),
    Errand.FETCH: Sound("effect/plate", gain=0.5),
    Errand.SERVE: Sound("effect/plate"),
}
_CHORES = (
    "door_bell",
    "take_a_seat",
    "into_the_pan",
    "pencil",
    "ticket",
    "ladle",
    "pass_bell",
    "plate",
    "smile",
    "walkout",
    "till",
)
# The cash is put down as its guest gets up.
_CASH_DELAY_S = 0.35


def _did(event: events.Did) -> Iterator[Sound]:
    """Cash that is collected is heard at the till."""
    if sound := _ERRANDS.get(event.errand):
        yield sound


def _edited(event: events.Edited) -> Iterator[Sound]:
    """An edit that is undone sounds like its opposite."""
    edit = event.edit
    if edit.cost < 0 or len(edit.added) < len(edit.removed):
        yield Sound("effect/piece_sell")
    elif edit.bounds != edit.was:
        yield Sound("effect/floor_strip")
    elif len(edit.added) > len(edit.removed):
        yield Sound("effect/piece_place")
    elif {(piece.id, piece.at) for piece in edit.added} == {(piece.id, piece.at) for piece in edit.removed}:
        yield Sound("effect/piece_turn")
    else:
        yield Sound("effect/piece_move")


CAFE = Table(
    {
        events.Arrived: plays("effect/take_a_seat"),
        events.Did: _did,
        events.Smiled: lambda _: [Sound("effect/smile"), Sound("effect/coins_down", delay=_CASH_DELAY_S)],
        events.WalkedOut: plays("effect/walkout"),
        events.Took: plays("effect/till"),
        events.Edited: _edited,
        events.Searched: plays("effect/page_turn"),
        events.Hired: plays("effect/hire"),
        events.Fired: plays("effect/dismiss"),
        events.GotARaise: plays("effect/coins_down"),
        events.HadAnIdea: plays("effect/idea"),
        events.TrialEnded: lambda event: [
            Sound("effect/trial_won" if event.succeeded else "effect/trial_lost")
        ],
        events.Mastered: plays("effect/level_up"),
        events.PerkEarned: plays("effect/perk"),
        events.ChannelOpened: plays("effect/news"),
        events.DayEnded: plays("effect/day_end"),
    },
    # They never come in.
    silent=frozenset({events.TurnedAway}),
    routine=frozenset(f"effect/{name}" for name in _CHORES),
    # Its bells are brighter than a market's thuds, so fewer will do.
    thinning=Thinning(calm_a_second=2, wait_s=2.5, apart_s=0.2),
)

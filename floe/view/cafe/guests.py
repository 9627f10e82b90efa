"""Guests and passers-by: how they come, sit, wait and go, and those who find the café full."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from floe.kit.people import SEAT_M
from floe.kit.props.cafe.measures import CHAIR_SEAT_M
from floe.kit.wardrobe import Look
from floe.render.movers import copy_at
from floe.sim.cafe.room import STEPS, Piece
from floe.sim.cafe.world import ARRIVING, DINING, LEAVING, WAITING, WANTED, Course, Guest
from floe.sim.core.geometry import Point
from floe.sim.core.units import ms
from floe.sim.core.walking import Walk
from floe.view.cafe import quay
from floe.view.cafe.cast import Part, in_front_of
from floe.view.cafe.furniture import prop_of
from floe.view.cafe.looks import guest_look
from floe.view.cafe.scenery import to_world
from floe.view.cafe.script import AT_EASE, SIZE, Script, Stance
from floe.view.cafe.show import OUTDOORS_M_PER_S, CafeShow
from floe.view.motion import Vector, ahead, bearing, clamp, overshoot
from floe.view.show import Bubble

_BUBBLE_M = 2.1
# Until this share of their patience is left: their mood, and the face on their bubble.
_TEMPERS = ((0.6, "", ""), (0.3, "bored", "face_bored"), (0.0, "cross", "face_cross"))
# Past this many bubbles, only those who will walk out soonest keep theirs.
_MOST_BUBBLES, _FEWEST_BUBBLES = 20, 8
# How long a face hangs over someone who leaves, by whether they are happy.
_FAREWELL_MS = {True: 1400, False: 4000}
_STORMS_M_PER_S = 3.6
_MOST_LOOKING_IN, _LOOKS_IN_MS = 2, 1500


class _State(NamedTuple):
    """What a script is written for."""

    walk: Walk
    course: Course
    has_a_hand_up: bool
    place_in_queue: int


@dataclass(slots=True)
class _Seen:
    part: Part
    state: _State | None
    # Remembered, since it may be sold from under them.
    seat: Piece | None


class Guests:
    def __init__(self, show: CafeShow) -> None:
        self._show = show
        self._seen: dict[int, _Seen] = {}
        # Each of those who found no room, and when they get to the door.
        self._looking_in: list[tuple[Part, float]] = []
        # The dish that each passer-by is walking off with.
        self._takeaways: dict[Part, str] = {}
        self._is_first_sight = True

    def where(self, guest: int, z: float = 0) -> Vector | None:
        seen = self._seen.get(guest)
        return (*self._show.cast.where(seen.part), z) if seen and seen.part.row >= 0 else None

    def refit(self) -> None:
        """The room has changed. Whoever is already out of it walks on."""
        now, guests = self._show.cafe.now, self._show.cafe.house.guests
        for key, seen in self._seen.items():
            if (guest := guests.get(key)) and (guest.course is not LEAVING or now < guest.walk.ends):
                seen.state = None

    def fill_hands(self) -> None:
        cast, movers = self._show.cast, self._show.renderer.movers
        self._takeaways = {part: dish for part, dish in self._takeaways.items() if part.row >= 0}
        for part, dish in self._takeaways.items():
            if cast.is_seen[part.row] and part.beats:
                movers.add(f"dish_{dish}", copy_at(*in_front_of(cast.places[part.row])))

    def turn_one_away(self) -> None:
        show, now = self._show, self._show.cafe.now
        self._looking_in = [
            (part, arrives) for part, arrives in self._looking_in if now < arrives + _LOOKS_IN_MS
        ]
        if len(self._looking_in) < _MOST_LOOKING_IN:
            *way, (x, y) = quay.to_the_door(show.bounds, quay.COMING_M)
            peeks_from = (x - 0.35, y + 0.95)
            way = quay.last_stretch([way[0], (way[0][0], y + 1.6), peeks_from], quay.IN_SIGHT_M)
            script = Script(way[0], now).stroll(way, OUTDOORS_M_PER_S)
            arrives = script.time
            for third, glance in enumerate((0.6, -0.6, 0), 1):
                script.stay(arrives + _LOOKS_IN_MS * third / 3, bearing(1, 0), Stance(glance=glance), "bored")
            away = [peeks_from, (x + 0.55 - quay.GOING_M, y + 1.8), quay.way_home(show.bounds)[-1]]
            script.stroll(away, OUTDOORS_M_PER_S, mood="bored").vanish()
            self._looking_in.append((show.cast.enter(guest_look(now, show.season), script, now), arrives))

    def direct(self) -> None:
        """A script is rewritten only when the rules have moved its guest on."""
        show, guests = self._show, self._show.cafe.house.guests
        orders, queues = show.cafe.world.orders, Counter[int]()
        for key, guest in guests.items():
            place = 0
            if guest.is_passing and guest.course is not LEAVING:
                place, queues[guest.seat] = queues[guest.seat], queues[guest.seat] + 1
            is_calling = guest.course is WAITING and orders[key].stage is WANTED
            state, seen = (guest.walk, guest.course, is_calling, place), self._seen.get(key)
            if seen is None:
                self._meet(guest, _State(*state))
            elif seen.state != state and seen.part.row >= 0:
                self._redirect(guest, seen, _State(*state))
        self._is_first_sight = False
        if len(self._seen) > len(guests):
            for key in self._seen.keys() - guests.keys():
                self._forget(self._seen.pop(key))

    def hang_bubbles(self) -> None:
        show, cast, now = self._show, self._show.cast, self._show.now
        waiting, going = [], []
        for key, guest in show.cafe.house.guests.items():
            seen = self._seen[key]
            # From afar, a queue's bubbles would only cover each other.
            is_behind = show.bubble_size < 1 and seen.state and seen.state.place_in_queue
            if (row := seen.part.row) < 0 or is_behind or not cast.is_seen[row]:
                continue
            if guest.course is WAITING:
                waiting.append((guest.gives_up, row, guest))
            elif guest.course is LEAVING and now - guest.since < _FAREWELL_MS[guest.is_happy]:
                going.append((guest.is_happy, row, guest))
        most = max(_FEWEST_BUBBLES, round(_MOST_BUBBLES * min(show.bubble_size, 1) ** 2))
        for _, row, guest in sorted(waiting)[:most]:
            left = clamp((guest.gives_up - now) / (guest.gives_up - guest.since))
            face = next(face for least, _, face in _TEMPERS if left >= least)
            self._hang(row, guest.since, face, f"dish_{show.cafe.world.orders[guest.id].dish}", left)
        for is_happy, row, guest in sorted(going)[: most // 3]:
            self._hang(row, guest.since, "face_happy" if is_happy else "face_angry")
            if not is_happy and show.every(0.25):
                show.effects.fume((*cast.where(cast.parts[row]), 1.5))
        for part, arrives in self._looking_in:
            if part.row >= 0 and arrives < now < arrives + _LOOKS_IN_MS:
                at, size = (*cast.where(part), _BUBBLE_M), show.bubble_size * overshoot((now - arrives) / 250)
                show.bubbles.append(Bubble(at, "seat", size=size * 0.85, note=show.words("cafe_scene.full")))

    def _hang(self, row: int, since: float, face: str, dish: str = "", patience: float | None = None) -> None:
        show, (x, y, _, _) = self._show, self._show.cast.places[row]
        size = show.bubble_size * overshoot((show.cafe.now - since) / 250)
        show.bubbles.append(Bubble((x, y, _BUBBLE_M), face, dish, 0, patience, size))

    def _meet(self, guest: Guest, state: _State) -> None:
        show = self._show
        look, seat = guest_look(guest.look, show.season), show.cafe.house.plan.pieces.get(guest.seat)
        script = self._leaving(guest, None) if guest.course is LEAVING else self._staying(guest, look, state)
        part = show.cast.enter(look, script, show.cafe.now, grows=not self._is_first_sight)
        self._seen[guest.id] = _Seen(part, state, seat)

    def _redirect(self, guest: Guest, seen: _Seen, state: _State) -> None:
        show = self._show
        seen.state, seen.seat = state, show.cafe.house.plan.pieces.get(guest.seat) or seen.seat
        if guest.is_passing and guest.course is LEAVING and guest.is_happy and guest.gives_up and guest.dish:
            self._takeaways[seen.part] = guest.dish
        script = (
            self._leaving(guest, seen)
            if guest.course is LEAVING
            else self._staying(guest, seen.part.look, state)
        )
        show.cast.direct(seen.part, script, show.cafe.now)

    def _forget(self, seen: _Seen) -> None:
        """At speed, or after a long frame, a guest can be gone without having been seen to leave."""
        cast, now = self._show.cast, self._show.cafe.now
        if seen.part.row >= 0 and not (seen.state and seen.state.course is LEAVING):
            cast.direct(seen.part, Script(cast.where(seen.part), now).vanish(), now)

    def _staying(self, guest: Guest, look: Look, state: _State) -> Script:
        show, seat = self._show, self._show.cafe.house.plan.pieces[guest.seat]
        facing, approach = bearing(*STEPS[seat.turn]), ms(show.cafe.house.rules.guests.approach_s)
        if guest.is_passing:
            way, stance = quay.to_a_hatch(show.bounds, seat, quay.COMING_M, state.place_in_queue), AT_EASE
        else:
            way = quay.to_the_door(show.bounds, quay.COMING_M)
            stance = Stance(z=CHAIR_SEAT_M - SEAT_M * SIZE * look.height, sit=1)
        spot = way[-1] if guest.is_passing else self._on_the_chair(seat, facing)
        script = Script(spot, guest.since)
        if guest.course is ARRIVING:
            script.walk(quay.last_stretch(way, OUTDOORS_M_PER_S * approach / 1000), guest.since + approach)
            if not guest.is_passing:
                script.time = guest.walk.starts
                script.walk([*show.path_of(guest.walk)[:-1], spot], guest.walk.ends)
            return script.stay(facing=facing, stance=stance)
        if guest.course is DINING:
            return script.stay(facing=facing, stance=stance._replace(eat=1))
        for least, mood, _ in _TEMPERS:
            until = guest.gives_up - least * (guest.gives_up - guest.since)
            script.stay(until, facing, stance._replace(wave=state.has_a_hand_up), mood)
        return script.stay(stance=stance, mood="cross")

    def _leaving(self, guest: Guest, seen: _Seen | None) -> Script:
        """Out of doors they walk on, after the rules have forgotten them."""
        show, path = self._show, self._show.path_of(guest.walk)
        mood, speed = ("", OUTDOORS_M_PER_S) if guest.is_happy else ("cross", _STORMS_M_PER_S)
        script = Script(show.cast.where(seen.part) if seen else path[0], guest.walk.starts)
        if len(path) > 1:
            script.walk(path, guest.walk.ends, mood=mood)
            away = quay.way_home(show.bounds)
        elif guest.is_passing and seen and seen.seat and guest.gives_up:
            away = quay.last_stretch(quay.to_a_hatch(show.bounds, seen.seat, quay.GOING_M), quay.IN_SIGHT_M)[
                ::-1
            ]
            away[0] = script.at
        else:
            return script.vanish(mood)
        carry = seen is not None and seen.part in self._takeaways
        return script.stroll(away, speed, Stance(carry=carry), mood).vanish(mood)

    def _on_the_chair(self, chair: Piece, facing: float) -> Point:
        (x, y), spots = (
            to_world(self._show.bounds, chair.at),
            self._show.renderer.library.props[prop_of(chair)].spots,
        )
        east, north = ahead(facing, -spots["seat"][1])
        return x + east, y + north

"""One bout's fans as they are drawn: who sits, stands, cheers, sulks or looks about."""

import numpy as np

from floe.kit.fans import SEAT_M, fan_looks
from floe.kit.mesh import Floats, Indices
from floe.kit.props.stands.seating import CORNER
from floe.render.throng import COLUMNS, Column
from floe.view.cellar.beats import Beat, Moment
from floe.view.cellar.house.concourse import Flags
from floe.view.cellar.house.evening import Evening, Whereabouts
from floe.view.cellar.house.tween import POSE_S, Tween
from floe.view.motion import Vector, shares

# People are drawn a little smaller in the stands, where they sit shoulder to shoulder.
FLOOR_SIZE, STANDS_SIZE = 0.95, 0.8
_STEPS_PER_M, _FULL_STRIDE_M_PER_S = 4.4, 1.4
_POP_S, _EATING_S = 0.4, 14
_REACTING_PER_S, _MOST_GLANCE = 9, 0.9
_TOO_LONG_TO_GLIDE_S = 3 * POSE_S
# A wave runs round a house of this many or more while it waits.
_ENOUGH_FOR_A_WAVE, _WAVE_TURNS_PER_S = 250, 0.13


class House:
    def __init__(self, evening: Evening, ring: complex, now: float) -> None:
        self.evening, self._ring = evening, ring
        rng = np.random.default_rng([evening.number, evening.crowd])
        self._rows = np.zeros((evening.crowd, COLUMNS), np.float32)
        self._rows[:, Column.LOOK :] = fan_looks(evening.crowd, rng)
        self._seeds, self._keenness = rng.random((2, evening.crowd))
        self._rows[:, Column.SEED] = self._seeds
        # How far each is standing up, cheering and sulking. They ease towards what the moment asks.
        self._mood: Floats | None = None
        self.where: Whereabouts = evening.at(now)
        self._tween, self._drawn_at = Tween(self._rows), -np.inf

    def rows(self, now: float, dt: float, moment: Moment, lull: float = 0) -> Floats:
        """For `Throng`, of those who are in the arena. In a `lull` they sit down and are quiet."""
        if max(dt, now - self._drawn_at) > _TOO_LONG_TO_GLIDE_S:
            self._tween = Tween(self._pose(now, dt, moment, lull))
        else:
            self._tween.age_s += dt
            if (age_s := self._tween.age_s) >= POSE_S:
                self._tween.aim(self._pose(now - age_s % POSE_S * (not lull), POSE_S, moment, lull))
        self._drawn_at = now
        return self._tween.rows()

    def head(self, fan: int) -> Vector:
        x, y, z, _, size = self._tween.row(fan)[: Column.GLANCE].tolist()
        return x, y, z + 1.35 * size

    def _pose(self, now: float, dt: float, moment: Moment, lull: float) -> Floats:
        self.where = where = self.evening.at(now)
        rows, x, y, since_served = self._rows, where.places.real, where.places.imag, now - self.evening.served
        sides = np.where(since_served >= 0, 1, 0 if self.evening.is_local else -1)
        wanted = self._reactions(now, moment, sides) * (1 - lull)
        share = 1 - np.exp(-dt * _REACTING_PER_S)
        self._mood = wanted if self._mood is None else self._mood + (wanted - self._mood) * share
        standing, cheering, sulking = self._mood
        in_the_stands = shares(np.maximum(y - CORNER[1], CORNER[0] - x) * 2 + 0.5)
        size = (FLOOR_SIZE + (STANDS_SIZE - FLOOR_SIZE) * in_the_stands) * where.presence
        sitting, strides = where.settled * (1 - standing), np.minimum(where.speeds / _FULL_STRIDE_M_PER_S, 1)
        rows[:, Column.X], rows[:, Column.Y] = x, y
        rows[:, Column.Z] = where.heights - SEAT_M * size * sitting
        rows[:, Column.HEADING], rows[:, Column.SIZE] = np.angle(where.facing * -1j), size
        rows[:, Column.GLANCE] = self._glances(now, moment) * (1 - strides)
        rows[:, Column.STEP], rows[:, Column.STRIDE] = where.walked * _STEPS_PER_M, strides
        rows[:, Column.SIT], rows[:, Column.CHEER], rows[:, Column.GLOOM] = sitting, cheering, sulking
        is_eating = (
            (since_served >= 0) & (since_served < _EATING_S) & (moment.beat in (Beat.WARM_UP, Beat.HUSH))
        )
        rows[:, Column.BOWL], rows[:, Column.TEAM] = is_eating, sides
        rows[:, Column.POP] = np.sin(np.pi * shares(since_served / _POP_S)) * (1 - lull)
        return rows

    def _reactions(self, now: float, moment: Moment, sides: Indices) -> Floats:
        (beat, heat, lead), where, keenness = moment, self.where, self._keenness
        is_seated = where.settled > 0.5
        # Neighbours share a swell, so that cheers break out in patches.
        swell = np.sin(now * 1.1 + where.places.real * 0.45 - where.places.imag * 0.35)
        urge = 0.5 + 0.25 * swell + 0.25 * np.sin(now * (1.3 + keenness) + self._seeds * 40)
        favour = sides * lead
        if beat is Beat.WARM_UP:
            standing = self._wave(now)
            cheering = standing | (urge > 0.9)
        elif beat in (Beat.FINISH, Beat.BOW):
            cheering = (favour > 0) & (urge * 0.95 < heat + 0.15)
            standing = cheering
        else:
            cheering = urge > 1 - heat * (0.62 + 0.35 * favour)
            standing = (beat is Beat.CHARGE) | ((beat is Beat.EDGE) & (keenness < 0.45 + 0.4 * favour))
        is_let_down = (sides == 0) & (now > self.evening.soup_ends)
        sulking = is_let_down | (favour < -0.9) | ((favour < -0.6) & (keenness > 0.6) & ~cheering)
        is_clamouring = where.is_waiting & (urge > 0.84) & ~sulking
        is_triumphant = (favour > 0.9) & (keenness < 0.4)
        return np.array(
            [standing & is_seated, np.where(is_seated, cheering, is_clamouring | is_triumphant), sulking],
            float,
        )

    def _wave(self, now: float) -> Flags:
        bearing = np.angle((self.where.places - self._ring) / (-1 + 1j))
        crest = (now * _WAVE_TURNS_PER_S % 1 - 0.5) * 2 * np.pi
        return np.asarray((np.abs(bearing - crest) < 0.16) & (self.evening.crowd >= _ENOUGH_FOR_A_WAVE))

    def _glances(self, now: float, moment: Moment) -> Floats:
        where = self.where
        about = np.clip(2.5 * np.sin(now * (0.5 + 0.5 * self._keenness) + self._seeds * 60), -1, 1)
        to_the_ring = np.angle((self._ring - where.places) * where.facing.conj())
        in_a_seat = np.clip(to_the_ring, -0.6, 0.6) + about * (0.4 if moment.beat is Beat.WARM_UP else 0.1)
        return np.asarray(in_a_seat * where.settled + about * _MOST_GLANCE * where.is_waiting)

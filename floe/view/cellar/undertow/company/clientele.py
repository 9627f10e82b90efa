"""The locals: those who sit or stand over a drink, and those who dance."""

from collections.abc import Iterator
from math import pi, sin

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.club import LOCALS
from floe.kit.creatures.stances import Stance
from floe.view.cellar.undertow.company.posing import DANGLING, SEATED, Moment, swell, turn_to
from floe.view.cellar.undertow.places import Place, places
from floe.view.motion import ahead, mix
from floe.view.show import Show

_HIDES = (0x8FC7F0, 0xFFB066, 0xF58FA6, 0x9AD98A, 0xF5D35E, 0xB9A0F0, 0x6FD6C8)
_CLOTHS = (
    0xC2405A,
    0x3F9C8F,
    0xE0A23C,
    0x7A5AC2,
    0xE8DCC0,
    0x55689E,
    0xD9683F,
    0x5E9E4F,
    0xE87FB0,
    0x8A5A44,
    0x4FB3C9,
)
_KINDS = tuple(LOCALS)
_STILL = (0.0, 0.0, 0.0)
_RESTING, _GLASS, _SIPPING = (0.1, 0.7, -0.35), (0.1, 0.8, -0.15), (-0.35, 0.85, 0.42)
_CHEEK_TO_CHEEK_M, _TURN_A_BEAT = 0.36, 0.16


class _Local:
    def __init__(self, show: Show, number: int, place: Place) -> None:
        """No two numbers below 462 look the same."""
        self._show, self.place, self.name = show, place, _KINDS[number % len(_KINDS)]
        self._tints = _HIDES[number % len(_HIDES)], _CLOTHS[number % len(_CLOTHS)]
        self._size = 1 + 0.05 * sin(number * 2.4)


class Patron(_Local):
    def __init__(
        self, show: Show, number: int, place: Place, partner: Place, *, sits: bool, chats: float
    ) -> None:
        """`chats` is the share of the time that they are turned to their partner, who is the next number."""
        super().__init__(show, number, place)
        self._legs = (DANGLING, DANGLING, SEATED) if sits else (_STILL, _STILL, _STILL)
        self._to_partner, pair = turn_to(place, *partner.at[:2]), number // 2
        self._round_s, self._offset, self._is_second = 15 + pair % 5, pair * 5.3, number % 2
        self._chat_s, self._keenness = chats * self._round_s, 0.07 + 0.03 * (number % 3)

    def draw(self, now: Moment) -> None:
        time = (now.time + self._offset) % self._round_s
        chat = swell(time, 0, self._chat_s)
        sip = swell(time, self._round_s - 2.2 - 2 * self._is_second, 2)
        left, right, face = _RESTING, _GLASS, Face.CALM
        if sip:
            right, face = mix(_GLASS, _SIPPING, sip), Face.SERENE if sip > 0.7 else face
        elif chat and time // 2.5 % 2 == self._is_second:
            left = mix(_RESTING, (0.5, 0.65, 0.1 + 0.15 * sin(time * 5)), chat * swell(time % 2.5, 0, 2.5))
            face = Face.TALKING if sin(time * 17) > 0 else face
        elif chat and time % 5 > 4:
            face = Face.GLAD
        if applause := now.applause:
            clap = (0.2 * sin(now.time * 17 + self._offset) - 0.3, 0.75, 0.45)
            left, right, face = mix(left, clap, applause), mix(right, clap, applause), Face.GLAD
        turn = self._to_partner * chat * (1 - applause)
        head = (self._keenness * now.pulse * (1 - chat) - 0.2 * sip, self._keenness * now.sway, 0.7 * turn)
        stance = Stance(left, right, *self._legs, (0.03 * now.pulse, 0.03 * now.sway, 0.35 * turn), head)
        self._show.renderer.creatures.add(
            self.name, *self.place, stance, face, size=self._size, luggage=applause < 0.3, tints=self._tints
        )


class Dancer(_Local):
    """Their place is the middle of the couple's turn."""

    def __init__(self, show: Show, number: int, place: Place) -> None:
        super().__init__(show, number, place)
        self._leads, self._start = 1 - 2 * (number % 2), number // 2 * 2.0 + number % 2 * pi

    def draw(self, now: Moment) -> None:
        beats, (x, y, z), leads = now.tune.beats, self.place.at, self._leads
        heading, step = self._start + _TURN_A_BEAT * beats, leads * sin(beats * pi / 2.5)
        (east, north), (drift_x, drift_y) = ahead(heading, -_CHEEK_TO_CHEEK_M), ahead(beats * 0.11, 0.2)
        held, round_the_waist = (0.45, 0.85, 0.4), (0.05, 1.05, -0.2)
        left, right = (held, round_the_waist) if leads > 0 else (round_the_waist, held)
        feet = (0.1, 0, 0.2 * max(step, 0)), (0.1, 0, 0.2 * max(-step, 0))
        hips, trunk = (0.16 * step, 0, -0.08 * now.pulse), (0, 0.1 * step, 0)
        stance = Stance(left, right, *feet, hips, trunk, (0, 0.1 * step, 0.5 * leads))
        at, face = (x + east + drift_x, y + north + drift_y, z), Face.GLAD if now.applause else Face.SERENE
        self._show.renderer.creatures.add(
            self.name, at, heading, stance, face, size=self._size, tints=self._tints
        )


def clientele(show: Show) -> Iterator[Patron | Dancer]:
    def pairs(prop: str, spot: str = "seat") -> list[tuple[Place, Place]]:
        return list(zip(places(show, f"{prop}.{spot}_1"), places(show, f"{prop}.{spot}_2"), strict=True))

    _, first, second, third = places(show, "club_stool.seat")
    # The first booth is the regulars'.
    company = (
        *((pair, True, 0.25) for pair in pairs("club_table")),
        *((pair, True, 0.7) for pair in (*pairs("club_booth")[1:], (first, second))),
        *((pair, False, 0.6) for pair in pairs("high_table", "stand")),
    )
    for index, ((one, other), sits, chats) in enumerate(company):
        yield Patron(show, 2 * index, one, other, sits=sits, chats=chats)
        yield Patron(show, 2 * index + 1, other, one, sits=sits, chats=chats)
    number = 2 * len(company)
    for index, place in enumerate(
        place for couple in pairs("dance_floor", "couple")[0] for place in (couple, couple)
    ):
        yield Dancer(show, number + index, place)
    yield Patron(show, number + 4, third, third, sits=True, chats=0)

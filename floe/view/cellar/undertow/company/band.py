"""The Low Tide and their singer, in time with the tune."""

from math import pi, sin

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.club.band import BASS_NECK, BASS_STRINGS, SAX_KEYS, VALVES
from floe.kit.creatures.stances import Stance
from floe.view.cellar.undertow.company.posing import DANGLING, SEATED, Bearing, Moment, hand_at, swell
from floe.view.motion import Vector, approach, mix
from floe.view.show import Show

_VALVES = hand_at("band_trumpet", 1, VALVES)
_SAX_UP, _SAX_DOWN = hand_at("band_sax", 1, SAX_KEYS), hand_at("band_sax", 1, (0.62, 0.3, 0.62))
_SAX_TOP = hand_at("band_sax", -1, (-0.04, 0.66, 1.06))
_NECK, _STRINGS = hand_at("band_bass", -1, BASS_NECK), hand_at("band_bass", 1, BASS_STRINGS)
_STILL, _RATE = (0.0, 0.0, 0.0), 5


def _lift(beats: float) -> float:
    """Of a hand that comes down on every beat."""
    return abs(sin(beats * pi))


def _tapping(now: Moment) -> Vector:
    return 0, 0.12, 0.16 * _lift(now.tune.beats)


class Band:
    """Each method is a player's routine."""

    def __init__(self, show: Show, to_the_vibes: tuple[Vector, Vector]) -> None:
        self._show, self._to_the_vibes = show, to_the_vibes
        self._blowing = self._sax_up = self._at_the_vibes = 0.0

    def follow(self, now: Moment) -> None:
        count, dt = now.tune, self._show.dt
        self._blowing = approach(self._blowing, count.trumpet, 2 * _RATE, dt)
        self._sax_up = approach(self._sax_up, count.tenor or count.section == "a3", _RATE, dt)
        self._at_the_vibes = approach(self._at_the_vibes, count.vibes, _RATE, dt)

    def trumpet(self, now: Moment) -> Bearing:
        blowing, (out, forwards, up) = self._blowing, _VALVES
        up += 0.28 * blowing - 0.12
        fingers = (out, forwards, up + 0.1 + 0.03 * blowing * sin(now.time * 16))
        trunk, head = (0.04 - 0.12 * blowing, 0.06 * now.sway, 0.2 * now.sway), (0.26 - 0.24 * blowing, 0, 0)
        stance = Stance(
            (out, forwards, up), fingers, _STILL, _tapping(now), (0, 0, -0.08 * now.pulse), trunk, head
        )
        return Bearing(stance, Face.SERENE if blowing > 0.5 else Face.CALM)

    def sax(self, now: Moment) -> Bearing:
        """Until his turn, he clicks his fingers."""
        up, lean = self._sax_up, 0.1 * now.tune.tenor * sin(now.tune.beats * pi / 2.5)
        left = mix((0.45, 0.55, 0.1 - 0.2 * now.pulse), _SAX_TOP, up)
        head, tumble = (
            ((0.12 * now.pulse) * (1 - up) + 0.16 * up, 0, 0),
            (lean - 0.1 * up, 0.04 * now.sway, 0.15 * now.sway),
        )
        hips = (0, 0, -0.08 * now.pulse)
        stance = Stance(left, mix(_SAX_DOWN, _SAX_UP, up), _STILL, _tapping(now), hips, _STILL, head, tumble)
        return Bearing(stance, Face.SERENE if up > 0.6 else Face.CALM)

    def piano(self, now: Moment) -> Bearing:
        beats, is_soloing = now.tune.beats, now.tune.section == "solo"
        run = (0.3 if is_soloing else 0.1) * sin(beats * 0.9)
        left = (0.05, 0.9, 0.14 * (1 - now.pulse) - 0.2)
        right = (0.05 + run, 0.9, 0.1 * _lift(beats * (1 + is_soloing)) - 0.2)
        trunk, head = (0.06 + 0.05 * now.pulse, 0.08 * now.sway, 0), (0.08 * now.pulse, 0.1 * now.sway, 0)
        stance = Stance(left, right, DANGLING, DANGLING, SEATED, trunk, head)
        return Bearing(stance, Face.GLAD if is_soloing and now.tune.bar % 4 == 3 else Face.CALM)

    def bass(self, now: Moment) -> Bearing:
        beats = now.tune.beats
        stop = 0.1 * sin(int(beats) * 2.4)
        left = (_NECK[0] + stop / 4, _NECK[1], _NECK[2] + stop)
        right = (_STRINGS[0] + 0.55 + 0.14 * _lift(beats), _STRINGS[1], _STRINGS[2] + 0.25)
        stance = Stance(
            left,
            right,
            _STILL,
            _tapping(now),
            _STILL,
            (0, 0.04 * now.sway, 0),
            (0.12 * now.pulse, 0.08 * now.sway, 0),
        )
        return Bearing(stance, Face.SERENE if now.tune.bar % 4 > 1 else Face.CALM)

    def drums(self, now: Moment) -> Bearing:
        """One brush stirs and the other taps. The mallets wait in the air until the bridge."""
        beats, over = now.tune.beats, self._at_the_vibes
        stir = (0.14 * sin(beats * pi) - 0.15, 0.62 + 0.1 * sin((beats + 0.5) * pi), -0.08)
        tap = (0.2, 0.62, 0.22 * _lift(beats) - 0.08)
        left, right = (
            mix((0.8, -0.15, 0.3 + 0.08 * now.pulse), (x, y, z + 0.22 * _lift((beats + late) / 2)), over)
            for late, (x, y, z) in enumerate(self._to_the_vibes)
        )
        head = (0.1 * now.pulse, 0.1 * now.sway, -0.5 * over * (1 if self._to_the_vibes[1][0] > 0 else -1))
        stance = Stance(stir, tap, DANGLING, DANGLING, SEATED, _STILL, head, sway=0.5)
        return Bearing(stance, Face.GLAD if over > 0.5 else Face.CALM, spare_hands=((left, right),))

    def velvet(self, now: Moment) -> Bearing:
        """She drifts a little off the boards, and takes the applause with a bow."""
        prompter, sway = self._show.prompter, now.sway
        line = prompter.lines.get("velvet")
        singing = swell(prompter.time, line.began, line.read_at - line.began) if line else 0
        free = mix((0.7, 0.2, 0.15 * sway - 0.45), (0.85, 0.4, 0.35), max(singing, now.applause))
        on_the_stand = mix((-0.2, 0.9, -0.15), (-0.25, 0.95, 0.15), singing)
        hips, bow = (0.14 * sway, 0, 0.1 + 0.1 * sin(now.time * 1.6)), 0.3 * now.applause - 0.08 * singing
        stance = Stance(
            free,
            on_the_stand,
            hips=hips,
            trunk=(bow, -0.12 * sway, 0.15 * sway),
            head=(0, 0.14 * sway, 0),
            sway=0.5,
        )
        face = (
            Face.GLAD if singing > 0.5 and sin(now.time * 7) > -0.4 else Face.SERENE if singing else Face.CALM
        )
        return Bearing(stance._replace(squash=0.025 * now.pulse), face)

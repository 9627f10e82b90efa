"""What moves only to be seen: boats, smoke, the campaigns at work and the people who staff them."""

import math

from floe.kit.people import SEAT_M
from floe.kit.props.goods import FISH_RED
from floe.kit.wardrobe import Role, dress, mix
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.sim.core.map import Placing
from floe.sim.shore import Extra
from floe.view.flights import Flight
from floe.view.motion import Vector, ahead, smooth
from floe.view.pieces import bobbing, in_world
from floe.view.show import Floater, Show

_JINGLE_GAP_S = 45
_ROLES = {"bather": Role.BATHER, "critic": Role.DINER}


class Life:
    def __init__(self, show: Show) -> None:
        self._show, shore = show, show.game.rules.shore
        acts = {
            "smoke": self._smoke,
            "speaker": self._play_radio,
            "likes": self._collect_likes,
            "flash": self._take_photos,
            "screen": self._show_commercial,
        }
        props = show.renderer.library.props
        # A prop comes alive by naming one of these spots.
        self._acts = [
            (placing, in_world(placing, spot), acts[kind])
            for placing in shore.props
            for name, spot in props[placing.prop].spots.items()
            if (kind := name.partition("_")[0]) in acts
        ]
        self._bobbing = [placing for placing in shore.props if placing.bobs]
        # The kitchen draws its own cooks.
        extras = [extra for extra in shore.extras if not extra.cooks]
        self._extras = [(extra, mix(index * 11 + 3), self._pose(extra)) for index, extra in enumerate(extras)]

    def draw(self) -> None:
        show = self._show
        for placing in self._bobbing:
            rise, pitch, roll = bobbing(show.time, placing.at[0])
            x, y, z = in_world(placing, (0, 0, rise))
            rocking = (placing.heading, pitch, roll)
            if show.is_in_view(x, y):
                show.renderer.movers.add(placing.prop, copy_at(x, y, z, *rocking, placing.scale))
        for placing, at, act in self._acts:
            if show.is_showing(placing) and show.is_in_view(*at):
                act(placing, at)
        for extra, appearance, pose in self._extras:
            if self._is_there(extra) and show.is_in_shot(pose.x, pose.y, pose.z):
                if extra.role == "promoter":
                    self._hand_out_flyers(pose)
                show.renderer.crowd.add(
                    dress(appearance, _ROLES.get(extra.role, Role.CUSTOMER), show.season), pose
                )

    def _is_there(self, extra: Extra) -> bool:
        """Someone who sits on a prop comes and goes with it."""
        show, seat = self._show, extra.on.partition(".")[0]
        return show.scenery.is_in_place(extra) and (
            not seat or show.is_showing(show.scenery.placings(seat)[0])
        )

    def _pose(self, extra: Extra) -> Pose:
        x, y, z = self._show.scenery.spot(extra.on) if extra.on else (*extra.at, 0)
        on_a_stool = extra.role == "critic"
        return Pose(x, y, z - SEAT_M * on_a_stool, heading=math.radians(extra.heading), sit=bool(extra.on))

    def _smoke(self, placing: Placing, at: Vector) -> None:
        if self._show.every(0.45, at[0]):
            self._show.effects.smoke(at)

    def _play_radio(self, placing: Placing, at: Vector) -> None:
        if self._show.every(1.3):
            self._show.floaters.append(
                Floater((at[0] + self._show.effects.dice.uniform(-0.4, 0.4), at[1], at[2]), icon="note")
            )
        if self._show.every(_JINGLE_GAP_S):
            self._show.cues.append(("effect/jingle", at))

    def _collect_likes(self, placing: Placing, at: Vector) -> None:
        if self._show.every(1.1):
            self._show.floaters.append(
                Floater((at[0] + self._show.effects.dice.uniform(-0.3, 0.6), at[1], at[2]), icon="heart")
            )

    def _take_photos(self, placing: Placing, at: Vector) -> None:
        if self._show.every(6.5):
            self._show.effects.flash(at)
            self._show.cues.append(("effect/shutter", at))

    def _show_commercial(self, placing: Placing, at: Vector) -> None:
        swim = self._show.time * 1.1
        east, north = ahead(math.radians(placing.heading - 90), 0.3 * math.sin(swim))
        heading = placing.heading - math.copysign(90, math.cos(swim))
        flat_on_the_glass = (0.15, 0.6, 0.6)
        fish = copy_at(at[0] + east, at[1] + north, at[2] - 0.15, heading, s=flat_on_the_glass, tint=FISH_RED)
        self._show.renderer.movers.add("fish", fish)

    def _hand_out_flyers(self, pose: Pose) -> None:
        show = self._show
        pose.wave = smooth(1.5 * math.sin(show.time * math.tau / 3) + 0.5)
        if show.every(3, offset=-0.6):
            east, north = ahead(pose.heading + show.effects.dice.uniform(-0.3, 0.6), 1.9)
            caught = (pose.x + east, pose.y + north, 0.8)
            flyer = Flight(
                "flyer", (pose.x, pose.y, 1.3), lambda: caught, 0.9, 0.4, spin=(300, 60, 40), end_size=0.2
            )
            show.flights.launch(flyer)

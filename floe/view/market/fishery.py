"""Fish in the sea, the rod, harpoon and net that catch them, and the cleaver."""

import math

from floe.kit.props.goods import FISH_BLUE, FISH_RED
from floe.render.movers import Movers, copy_at
from floe.sim.core.events import WorkBegan
from floe.sim.core.units import TICK_MS, Ms
from floe.sim.market.fishing import Catcher, Hooked, Sea
from floe.view.camera import TO_CAMERA
from floe.view.figure import Figure
from floe.view.flights import Flight
from floe.view.land import SEA_LEVEL
from floe.view.motion import Vector, ahead, bearing, clamp, mix, smooth, turn_towards
from floe.view.show import Show

_UNDERWATER, _SWIM_Z = "3d8fd6", SEA_LEVEL + 0.13
_CUTS = 3
_CLEAVER_RAISED = 48
_ROD_LENGTH_M = 1.7


class Fishery:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._block = show.scenery.spot(show.game.rules.shore.heaps["block"].on)
        self._headings: dict[int, float] = {}
        # Each catcher's last catch, and when it was made.
        self._catches: dict[str, tuple[Hooked, float]] = {}
        self._chop: tuple[float, Ms] = (-math.inf, 1)
        self._cuts_shown = 0
        self._aim = 0.0

    def hooked(self, catch: Hooked) -> None:
        show, line_s = self._show, catch.line / 1000
        self._catches[catch.catcher] = catch, show.time
        water = (*catch.at, SEA_LEVEL)
        show.effects.splash(water, delay=line_s)
        flight = Flight("fish", water, lambda: self._block, catch.flight / 1000, 2.4, age=-line_s)
        flight.spin, flight.size, flight.end_size, flight.tint = (90, 360, 90), 1.2, 1.1, _back(catch.look)
        show.flights.launch(flight)

    def chopping(self, work: WorkBegan) -> None:
        self._chop, self._cuts_shown = (self._show.time, work.takes), 0

    def fishing_towards(self) -> float | None:
        """Where the player faces, while they fish."""
        game = self._show.game
        rod = next((one for one in game.site.jobs_of(Catcher) if one.pad in game.player.pads), None)
        if rod is None or not game.player.is_still(game.now):
            return None
        x, y = self._catches[rod.name][0].at if rod.name in self._catches else (rod.at[0], rod.at[1] + 3)
        return bearing(x - game.position[0], y - game.position[1])

    def draw(self, player: Figure, is_fishing: bool) -> None:
        if not self._show.is_in_view(*self._block, margin=0.6):
            return
        self._draw_shoal()
        self._draw_block()
        self._draw_rod(player, is_fishing)
        scenery = self._show.scenery
        if scenery.is_in_place(scenery.placings("harpoon_base")[0]):
            self._draw_harpoon()
        if scenery.is_in_place(scenery.placings("net_crane")[0]):
            self._draw_net()

    def _draw_shoal(self) -> None:
        show = self._show
        for fish in show.game.site.jobs_of(Sea)[0].actors(show.game.site):
            if fish.is_hooked or show.now < fish.since - TICK_MS:
                continue
            (x, y), (start, goal) = fish.at(show.now), fish.course(max(show.now, fish.since))
            course = bearing(goal[0] - start[0], goal[1] - start[1])
            self._headings[fish.id] = heading = turn_towards(
                self._headings.get(fish.id, course), course, 4, show.dt
            )
            size = 1.25 * clamp((show.now - fish.since) / 700 if fish.since else 1, 0.01)
            wagging = math.degrees(heading) + 9 * math.sin(show.time * 7 + fish.id)
            # The sea is opaque, so a fish lies flat just over it, washed with its colour.
            flank_up = 90 if math.sin(heading - TO_CAMERA) > 0 else -90
            copy = copy_at(x, y, _SWIM_Z, wagging, 0, flank_up, (0.1, size, size), _UNDERWATER, wash=0.5)
            show.renderer.movers.add("fish", copy)

    def _draw_block(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        x, y, z = self._block
        waiting = show.game.site.stocks[show.game.site.jobs_of(Sea)[0].block.spot.source].count
        for index in range(min(waiting, 4)):
            movers.add("fish", copy_at(x, y, z + 0.1 + index * 0.16, 20 + index * 25, 0, 90, 1.1, FISH_BLUE))
        began, takes = self._chop
        cuts = (show.time - began) * 1000 / takes * _CUTS
        raised = abs(math.cos(cuts * math.pi)) if cuts < _CUTS else 1
        if self._cuts_shown < min(cuts - 0.5, _CUTS):
            self._cuts_shown += 1
            show.effects.chips((x, y, z + 0.1))
        rig = show.scenery.placings("cleaver_rig")[0]
        movers.add(
            "cleaver", copy_at(*show.scenery.spot("cleaver_rig.pivot"), rig.heading, _CLEAVER_RAISED * raised)
        )

    def _draw_rod(self, player: Figure, is_fishing: bool) -> None:
        show, pose = self._show, player.pose
        share = self._line_out("rod")
        if not is_fishing:
            butt, heading, pitch = show.scenery.spot("rod_stand.holder"), math.radians(20), 48.0
        else:
            east, north = ahead(pose.heading, 0.45)
            butt, heading = (pose.x + east, pose.y + north, 0.75), pose.heading
            pitch = 32 + 34 * math.sin(clamp(share - 1) * math.pi)
        east, north = ahead(heading, _ROD_LENGTH_M * math.cos(math.radians(pitch)))
        tip = (butt[0] + east, butt[1] + north, butt[2] + _ROD_LENGTH_M * math.sin(math.radians(pitch)))
        show.renderer.movers.add("rod", copy_at(*butt, math.degrees(heading), pitch))
        resting = (
            tip[0],
            max(tip[1], show.game.rules.shore.sea.south - 0.5),
            SEA_LEVEL + 0.1 + 0.04 * math.sin(show.time * 2.5),
        )
        end = self._line_end("rod", resting)
        show.renderer.movers.add("bobber", copy_at(*end))
        _string(show.renderer.movers, tip, end)

    def _draw_harpoon(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        pivot, share = show.scenery.spot("harpoon_base.pivot"), self._line_out("harpoon")
        if "harpoon" in self._catches:
            x, y = self._catches["harpoon"][0].at
            self._aim = turn_towards(self._aim, bearing(x - pivot[0], y - pivot[1]), 25, show.dt)
        east, north = ahead(self._aim, 1)
        kick = 0.2 * math.sin(clamp(share / 1.5) * math.pi)
        heading = math.degrees(self._aim)
        movers.add(
            "harpoon_gun",
            copy_at(pivot[0] - east * kick, pivot[1] - north * kick, pivot[2], heading, kick * 60 - 8),
        )
        loaded = (pivot[0] + east * 0.35, pivot[1] + north * 0.35, pivot[2] - 0.05)
        bolt = self._line_end("harpoon", loaded)
        movers.add("harpoon_bolt", copy_at(*bolt, heading, -8))
        if share < 2:
            _string(movers, loaded, bolt)

    def _draw_net(self) -> None:
        show = self._show
        x, y, z = tip = show.scenery.spot("net_crane.tip")
        since = show.time - self._catches["net"][1] if "net" in self._catches else math.inf
        hauling = clamp(2 - since)
        top = (x, y, z - 0.5 - 1.55 * hauling * smooth(0.5 + 0.6 * math.sin(show.time * 2.6)))
        show.renderer.movers.add("net_bag", copy_at(*top, show.time * 12, 0, 4 * math.sin(show.time * 1.7)))
        _string(show.renderer.movers, tip, top)
        if hauling and show.every(math.tau / 2.6, offset=-0.3):
            show.effects.splash((x, y, SEA_LEVEL))

    def _line_out(self, catcher: str) -> float:
        """From 0 to 1 as the line flies out, to 2 as it comes back, and on from there."""
        if catcher not in self._catches:
            return math.inf
        catch, when = self._catches[catcher]
        since = (self._show.time - when) * 1000
        return since / catch.line if since < catch.line else 1 + (since - catch.line) / (catch.flight / 2)

    def _line_end(self, catcher: str, home: Vector) -> Vector:
        share = self._line_out(catcher)
        if share >= 2:
            return home
        return mix(home, (*self._catches[catcher][0].at, SEA_LEVEL + 0.1), smooth(1 - abs(1 - share)))


def _back(look: int) -> str:
    return FISH_BLUE if look % 3 else FISH_RED


def _string(movers: Movers, start: Vector, end: Vector) -> None:
    dx, dy, dz = (to - start_part for to, start_part in zip(end, start, strict=True))
    heading, pitch = math.degrees(bearing(dx, dy)), math.degrees(math.atan2(dz, math.hypot(dx, dy)))
    movers.add("line", copy_at(*start, heading, pitch, s=(1.2, math.hypot(dx, dy, dz), 1.2)))

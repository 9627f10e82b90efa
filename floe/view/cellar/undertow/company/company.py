"""Seats everyone in the Undertow, and draws those whom the camera can see."""

import math
from functools import partial
from itertools import compress

import numpy as np

from floe.kit.creatures.club import CLUB
from floe.kit.creatures.stances import Stance
from floe.render.particles import Particle, Shape
from floe.sim.core.geometry import Point
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.camera import TO_CAMERA
from floe.view.cellar.undertow.company import routines
from floe.view.cellar.undertow.company.band import Band
from floe.view.cellar.undertow.company.character import Character, Routine
from floe.view.cellar.undertow.company.clientele import Dancer, Patron, clientele
from floe.view.cellar.undertow.company.posing import SEATED, moment_of, reach_for
from floe.view.cellar.undertow.company.small_talk import SmallTalk
from floe.view.cellar.undertow.company.waiter import Waiter
from floe.view.cellar.undertow.places import Place, places
from floe.view.house_band import band_count
from floe.view.motion import Vector, ahead
from floe.view.show import Show
from floe.view.tables.tables import Tables

# Someone is drawn this far outside the picture. While nobody is, that is looked into only so often.
_MARGIN_M, _LOOKS_EVERY_S = 1.7, 0.1
_BUILDS_EVERY_S, _A_ROOM_M, _SERVES_FROM_M = 0.15, 5.5, 1.15
_HOLDS_A_GESTURE_S = 2.5
# He has slid round on his stool, and has his back to the bar.
_GUS_FACES = math.radians(205)
_BUBBLE = Particle(Shape.DOT, "8dff8a", life_s=1.1, start_size=0.025, end_size=0.06, opacity=0.85)
_WISP = Particle(Shape.PUFF, "e8e0f0", life_s=2.2, start_size=0.03, end_size=0.16, opacity=0.4)


class Company:
    """None of it exists until the way in is open."""

    def __init__(self, show: Show, tables: Tables) -> None:
        self._show, self._tables = show, tables
        self.troupe: Troupe | None = None

    def draw(self) -> None:
        show = self._show
        if self.troupe is None and show.game.world.upgrades.has(UNDERTOW):
            self.troupe = Troupe(show, self._tables)
        if self.troupe:
            self.troupe.draw()
        show.prompter.advance(show.dt)


class Troupe:
    def __init__(self, show: Show, tables: Tables) -> None:
        self._show, self._band = show, Band(show, self._to_the_vibes(show))
        self.characters = self._cast_the_parts()
        self.waiter = Waiter(show, self._calls())
        self.members: list[Waiter | Character | Patron | Dancer] = [
            self.waiter,
            *self.characters.values(),
            *clientele(show),
        ]
        self._middles = np.array([(*one.place.at, 1) for one in self.members]) + np.array((0, 0, 0.9, 0))
        self._talk = SmallTalk(show, tables, {name: one.place for name, one in self.characters.items()})
        self._unbuilt, self._tunnel = list(CLUB), show.game.rules.cellar.rooms["tunnel"].box
        self._was_applauding = False
        self.seen = self._look()

    def draw(self) -> None:
        show = self._show
        if self._unbuilt and self._tunnel.holds(show.watched) and show.every(_BUILDS_EVERY_S):
            show.renderer.creatures.prepare(self._unbuilt.pop())
        if self.seen or not show.dt or show.every(_LOOKS_EVERY_S):
            self.seen = self._look()
        if not self.seen:
            return
        now = moment_of(show.time, band_count(show))
        self._band.follow(now)
        self.waiter.move()
        self._talk.listen(now)
        self._follow_the_director()
        for member in self.seen:
            member.draw(now)
        for name in show.prompter.lines:
            self.characters[name].speak()
        self._trim(is_applauding=now.applause > 0)

    def _look(self) -> list[Waiter | Character | Patron | Dancer]:
        if not self._show.is_within_sight(*self.waiter.place.at[:2]):
            return []
        self._middles[0, :2] = self.waiter.place.at[:2]
        inside = self._middles @ self._show.renderer.stage.sides_of_view().T
        return list(compress(self.members, (inside.min(axis=1) > -_MARGIN_M).tolist()))

    def _follow_the_director(self) -> None:
        director, prompter = self._show.director, self._show.prompter
        prompter.on_screen = director.beat.who if director and director.ready_for < 0 else ""
        if director and director.beat.gesture and director.ready_for < _HOLDS_A_GESTURE_S:
            prompter.act(director.beat.who, director.beat.gesture, 0.1)

    def _trim(self, is_applauding: bool) -> None:
        """Applause, the bubbles from a flask and the smoke of a cigar."""
        show, emit = self._show, self._show.renderer.particles.emit
        if is_applauding and not self._was_applauding:
            show.cues.append(("effect/applause", places(show, "dance_floor.couple_1")[0].at))
        self._was_applauding = is_applauding
        if show.every(0.3):
            drift = show.effects.dice.uniform(-0.08, 0.08)
            emit(_BUBBLE, show.time, _beside(self.characters["doc"].place, 0.3, 0.5, 0.9), (drift, 0, 0.5))
            emit(_WISP, show.time, _beside(self.characters["harry"].place, 0.3, 0.62, 1.15), (drift, 0, 0.35))

    def _cast_the_parts(self) -> dict[str, Character]:
        show, band = self._show, self._band
        stool, corner = places(show, "club_stool.seat")[0], places(show, "club_lounge.corner")[0]

        def part(
            name: str, spot: str, routine: Routine, head_m: float = 2.1, watches_m: float = 0
        ) -> Character:
            return Character(show, name, places(show, spot)[0], routine, head_m=head_m, watches_m=watches_m)

        parts = (
            part("eddie", "eddie_banquette.seat", routines.eddie, 2.3, _A_ROOM_M),
            part("harry", "harry_desk.seat", routines.harry, 2.3, _A_ROOM_M),
            part("tommy", "tommy_screen.seat", routines.tommy, 2.0, _A_ROOM_M),
            # The further of the two, whose bubble hides nobody.
            part("guard", "eddie_banquette.guard_2", partial(routines.guard, True), 2.6, _A_ROOM_M + 1.5),
            part("inky", "inky_desk.seat", routines.inky, 1.75),
            part("al", "club_bar.barman", routines.al, 2.7, 3.5),
            Character(show, "gus", stool._replace(facing=_GUS_FACES), routines.gus, head_m=1.8),
            part("doc", "club_booth.seat_2", routines.doc, 1.9),
            Character(show, "sardines", corner._replace(facing=TO_CAMERA), routines.sardines, head_m=2.4),
            part("velvet", "stage_apron.singer", band.velvet, 2.4),
            part("band_trumpet", "bandstand.trumpet", band.trumpet),
            part("band_sax", "bandstand.sax", band.sax),
            part("band_piano", "bandstand.pianist", band.piano),
            part("band_bass", "bandstand.bassist", band.bass),
            part("band_drums", "bandstand.drummer", band.drums),
        )
        place, routine = places(show, "eddie_banquette.guard_1")[0], partial(routines.guard, False)
        silent = Character(show, "guard", place, routine, watches_m=_A_ROOM_M, answers_to="other_guard")
        return {one.name: one for one in parts} | {"other_guard": silent}

    def _calls(self) -> list[tuple[Point, Point]]:
        """The bar, and then the tables in a ring."""
        show = self._show
        tables = [placing.at for placing in show.scenery.placings("club_table")]
        bar = places(show, "club_stool.seat")[-1].at
        stops = [((bar[0] + 1.1, bar[1] - 0.2), bar[:2])]
        for x, y in (tables[index] for index in (0, 1, 2, 6, 5, 4)):
            stops.append((show.game.site.walls.nearest_free((x, y - _SERVES_FROM_M)), (x, y)))
        return stops

    @staticmethod
    def _to_the_vibes(show: Show) -> tuple[Vector, Vector]:
        """The drummer's spare hands, held over the bars."""
        drummer, (x, y, z) = places(show, "bandstand.drummer")[0], show.scenery.spot("bandstand.vibes")
        left, right = (
            reach_for(
                "band_drums",
                drummer,
                Stance(hips=SEATED),
                side,
                (x - 0.3 - 0.15 * side, y + 0.2 - 0.12 * side, z + 0.2),
            )
            for side in (-1, 1)
        )
        return left, right


def _beside(place: Place, right: float, forwards: float, up: float) -> Vector:
    (x, y, z), (east, north) = place.at, ahead(place.facing, 1)
    return x + east * forwards + north * right, y + north * forwards - east * right, z + up

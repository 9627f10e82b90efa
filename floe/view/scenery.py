"""All that stands still on one level of the world, as upgrades are bought."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from weakref import WeakSet

import numpy as np

from floe.kit.mesh import Floats
from floe.render.profile import LOW
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.core.map import Area, Feature, Placing, Wall
from floe.sim.core.world import Upgrades
from floe.view.comings import Comings
from floe.view.joinery import Joinery
from floe.view.motion import Vector, clamp, smooth
from floe.view.pieces import Piece, in_world, lamps_on
from floe.view.yard import Yard

_FADE_S = 0.45
_SURVEY_GAP_S = 0.7
# How far a prop may reach from its middle.
_LARGE_PROP_M = 3


class Scenery(ABC):
    """One level is drawn at a time. Any other can still be built, shown upgrades and asked about."""

    def __init__(
        self,
        renderer: Renderer,
        level: Level,
        area: Area | None,
        pieces: list[Piece],
        origin: Point,
        comings: Comings | None = None,
        made_from: str | None = None,
    ) -> None:
        """When much is built at once, it goes up in a wave from `origin`. `made_from` is as for `Yard`."""
        self._yard = Yard(renderer.library, made_from)
        self._renderer, self._level, self._pieces = renderer, level, pieces
        self._placings: defaultdict[str, list[Placing]] = defaultdict(list)
        for placing in area.props if area else ():
            self._placings[placing.prop].append(placing)
        copies: Counter[str] = Counter()
        for piece in pieces:
            copies.update(piece.props)
        renderer.library.expect(copies)
        self._numbers = {id(piece.when): number for number, piece in enumerate(pieces)}
        self._lit = self._with_lamps()
        self._comings = comings or Comings(pieces, origin)
        self._joinery: Joinery | None = None
        # Also any that is still being built.
        self._joineries: WeakSet[Joinery] = WeakSet()
        # Work that is done a little each frame, until there is none left.
        self._preparing: Iterator[float] | None = None
        self._upgrades = Upgrades()
        # For each box that something fades over, from 0 with the player outside it to 1.
        self._faded = {piece.fades_over: 0.0 for piece in pieces if piece.fades_over}
        self._lifting = [
            (number, piece.fades_over, piece.placing.lifts_m)
            for number, piece in enumerate(pieces)
            if piece.fades_over and piece.placing and piece.placing.lifts_m
        ]
        self._roofed = [(number, piece.seen_from) for number, piece in enumerate(pieces) if piece.seen_from]
        self._shut_in = np.array([piece.seen_from is not None for piece in pieces], bool)
        self._closed_rooms = [floor for floor in area.floors if floor.seen_from] if area else []
        self._arriving: set[tuple[str, int]] = set()
        self._in_place: list[bool] = []
        self._player_jumped, self._since_survey_s = True, 0.0

    @property
    def is_entered(self) -> bool:
        return self._renderer.stage.level is self._level

    @abstractmethod
    def build(self) -> Iterator[float]:
        """Make the meshes for the renderer's profile, yielding the share done. The old stay up till then."""

    def enter(self) -> None:
        """Draw this level, in its own light, in place of any other."""
        self._renderer.stage.set_level(self._level)
        self._renderer.weather.set_roofless(max(self._faded.values(), default=0))
        self.show(self._upgrades)

    def mothball(self) -> None:
        if self._joinery:
            self._joinery.mothball()

    def leave(self) -> None:
        if self.is_entered:
            self._renderer.stage.set_level(None)

    def show(self, upgrades: Upgrades, *, animated: bool = False) -> None:
        self._upgrades = upgrades
        self._player_jumped |= not animated
        self._comings.show(upgrades, animated=animated)
        self._refresh(at_once=not animated)

    def reload(self, props: Set[str]) -> None:
        """Take up the library's new meshes and lamps for these props."""
        numbers = [number for number, piece in enumerate(self._pieces) if not props.isdisjoint(piece.props)]
        if not numbers:
            return
        for number in numbers:
            if placing := (piece := self._pieces[number]).placing:
                self._pieces[number] = replace(piece, lamps=lamps_on(placing, self._renderer.library))
        self._lit = self._with_lamps()
        for joinery in self._joineries:
            joinery.remake(numbers)
        self._refresh(at_once=True)

    def animate(self, dt: float, player: Point) -> None:
        """Call it after the camera has been aimed: it draws only what is in view."""
        self._fade(dt, player)
        self._advance(dt)
        if self._joinery:
            self._joinery.cull()

    def is_in_place(self, feature: Feature) -> bool:
        """Built, done arriving, and in season."""
        number = self._numbers.get(id(feature))
        if number is not None and self._in_place:
            return self._in_place[number]
        return feature.stands(self._upgrades) and (feature.needs, feature.level) not in self._arriving

    def is_shut_in(self, placing: Placing) -> bool:
        """Under a roof that is on."""
        number = self._numbers.get(id(placing))
        return number is not None and bool(self._shut_in[number])

    def room_at(self, spot: Point) -> Box | None:
        """For a floor under a roof that lifts, the box that it is seen from."""
        return next((room.seen_from for room in self._closed_rooms if room.box.holds(spot)), None)

    def is_roofed_over(self, spot: Point) -> bool:
        """Whether the floor there is under a roof that is on."""
        return (room := self.room_at(spot)) is not None and not self._faded[room]

    def triangles_near(self, spot: Point, metres: float) -> Floats:
        """The corners of all that is seen of the props and walls about a spot, as Low has them."""
        found = [np.zeros((0, 3, 3), np.float32)]
        for number, piece in enumerate(self._pieces):
            if isinstance(when := piece.when, Wall):
                is_near = distance(Box.spanning(*when.ends).nearest(spot), spot) < metres
            else:
                is_near = isinstance(when, Placing) and distance(when.at, spot) < metres + _LARGE_PROP_M
            is_faded = piece.fades_over is not None and piece.fades_over.holds(spot)
            if is_near and self.is_in_place(when) and not (is_faded or self._shut_in[number]):
                found += [mesh.points[mesh.triangles] for mesh in piece.meshes(LOW.kit)]
        return np.concatenate(found)

    def placings(self, prop: str) -> list[Placing]:
        return self._placings[prop]

    def spot(self, name: str) -> Vector:
        """`prop.spot`, on the first such prop."""
        prop, _, spot = name.partition(".")
        return in_world(self.placings(prop)[0], self._renderer.library.props[prop].spots[spot])

    @property
    @abstractmethod
    def _seasons(self) -> Sequence[float]:
        """The share of each season, from winter on."""

    @property
    def _lamps_are_lit(self) -> bool:
        return True

    @abstractmethod
    def _set_mood(self) -> None: ...

    @abstractmethod
    def _rooms(self) -> list[Box]:
        """Those that stand now."""

    def _with_lamps(self) -> list[tuple[int, Piece]]:
        return [(number, piece) for number, piece in enumerate(self._pieces) if piece.lamps]

    def _new_joinery(self) -> Joinery:
        joinery = Joinery(self._renderer.stage, self._pieces, self._comings, self._level, self._yard)
        self._joineries.add(joinery)
        return joinery

    def _put_up(self, joinery: Joinery) -> None:
        if self._joinery:
            self._joinery.take_down()
            self._joineries.discard(self._joinery)
        self._joinery = joinery
        joinery.put_up()

    def _prepare(self, seconds: float) -> None:
        if self._preparing and not self._yard.work(self._preparing, seconds):
            self._preparing = None

    def _advance(self, dt: float) -> None:
        if not self._comings.is_settled and self._move_pieces(dt):
            self._survey()

    def _move_pieces(self, dt: float, *, hold_arrivals: bool = False) -> bool:
        """True when enough has settled for another survey."""
        was_moving = int(self._comings.moving.sum())
        self._comings.advance(dt, hold_arrivals=hold_arrivals)
        self._refresh(at_once=False)
        self._since_survey_s += dt
        moving = int(self._comings.moving.sum())
        return moving < was_moving and (not moving or self._since_survey_s > _SURVEY_GAP_S)

    def _refresh(self, *, at_once: bool) -> None:
        """Bring what is drawn into step with the light and with what is coming and going."""
        comings, seasons = self._comings, self._seasons
        self._in_place = (comings.there(seasons) & comings.standing & ~comings.moving).tolist()
        arriving = (self._pieces[number].when for number in np.flatnonzero(comings.standing & comings.moving))
        self._arriving = {(when.needs, when.level) for when in arriving}
        if not self.is_entered:
            return
        self._set_mood()
        if self._joinery:
            self._joinery.pose(seasons, self._shut_in)
        if at_once:
            self._survey()
        self._light_lamps()

    def _survey(self) -> None:
        """Bring the rooms and the contact shade up to date with what stands."""
        stage, self._since_survey_s = self._renderer.stage, 0
        if self.is_entered:
            stage.lamps.set_rooms([(box.west, box.south, box.east, box.north) for box in self._rooms()])
            if self._joinery:
                self._joinery.survey()
            stage.ground_map.bake()

    def _fade(self, dt: float, player: Point) -> None:
        step, self._player_jumped = 1 if self._player_jumped else dt / _FADE_S, False
        before = self._faded
        self._faded = {
            box: clamp(share + (step if box.holds(player) else -step)) for box, share in before.items()
        }
        for box, veil in self._joinery.veils.items() if self._joinery else ():
            veil.set_opacity(1 - smooth(self._faded[box]))
        if any(self._faded[box] != before[box] for _, box, _ in self._lifting):
            self._lift_roofs()
        if self._faded != before and self.is_entered:
            self._renderer.weather.set_roofless(max(self._faded.values()))
            self._light_lamps()

    def _lift_roofs(self) -> None:
        for number, box, metres in self._lifting:
            self._comings.slid[number, 2] = metres * self._faded[box] ** 2
        for number, box in self._roofed:
            self._shut_in[number] = not self._faded[box]
        if self._joinery:
            self._joinery.pose(self._seasons, self._shut_in)

    def _light_lamps(self) -> None:
        """A lamp on something that has faded keeps its pool and loses its halo."""
        lamps, grown = self._renderer.stage.lamps, self._comings.grown
        there = self._comings.there(self._seasons) & self._lamps_are_lit & ~self._shut_in
        lit = [(piece, float(grown[number]) ** 4) for number, piece in self._lit if there[number]]
        lamps.set_pools(
            [(*lamp, strength) for piece, strength in lit if not piece.glow for lamp in piece.lamps]
        )
        seen = [
            (piece, strength * (1 - self._faded[piece.fades_over] if piece.fades_over else 1))
            for piece, strength in lit
        ]
        lamps.set_halos(
            [((*lamp, strength), piece.glow) for piece, strength in seen if strength for lamp in piece.lamps]
        )

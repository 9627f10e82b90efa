"""All that stands still: joined into a few nodes, and shown or hidden as upgrades are bought."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats, Mesh, join
from floe.kit.props.dock import bunting
from floe.kit.shapes import Kit
from floe.render.geometry import mesh_node
from floe.render.passes import DEPTH_MASK, casts_shadow, shadowed_node
from floe.render.profile import LOW
from floe.render.renderer import Renderer
from floe.render.shaders import program
from floe.sim.core.geometry import Box, Point
from floe.sim.core.map import Feature, Placing
from floe.sim.core.seasons import Season
from floe.sim.core.world import Upgrades
from floe.sim.market.map import Shore
from floe.view import groundworks
from floe.view.land import SEA_LEVEL, Landscape
from floe.view.motion import Vector, overshoot, smooth
from floe.view.wilds import wilds

_EXTENT = Box(-46, -32, 40, 40)
_CHUNK_M = 14
_ALWAYS = Feature()
_ARRIVAL_S = {"rising": 0.6, "unrolling": 1.6, "sailing": 4.0}
_SAILS_FROM_M = -30

# What one node holds: when it stands, whether it is see-through, and its chunk if it always stands.
_Batch = tuple[Feature, bool, tuple[int, int] | None]


@dataclass
class _Group:
    """Things that come and go together."""

    when: Feature
    node: p3.NodePath
    east_edge: float
    shown: bool = False
    # From 0 as it starts to arrive, to 1 once it is in place.
    arrived: float = 1


class Scenery:
    def __init__(self, renderer: Renderer, shore: Shore) -> None:
        self._renderer, self._shore = renderer, shore
        self.land = Landscape(shore)
        self._placings = [*shore.props, *wilds(shore, self.land, _EXTENT)]
        self._roots: list[p3.NodePath] = []
        self._groups: list[_Group] = []
        self._upgrades = Upgrades()
        self._afloat: list[Placing] | None = None
        self._coast: Floats | None = None

    def build(self) -> Iterator[float]:
        """Make the meshes for the renderer's profile, yielding the share done. The old stay up till then."""
        stage, kit = self._renderer.stage, self._renderer.profile.kit
        root = p3.NodePath("scenery")
        root.set_shader(program("scenery", "surface", high=kit.high))
        casts_shadow(root, "scenery")
        # Shadows are cast by the Low mesh.
        kits = list(dict.fromkeys((kit, LOW.kit)))
        batches: defaultdict[_Batch, defaultdict[Kit, list[Mesh]]] = defaultdict(lambda: defaultdict(list))
        for done, detail in enumerate(kits):
            for index, (feature, mesh) in enumerate(self._pieces(detail)):
                batches[_batch_of(feature, mesh)][detail].append(mesh)
                yield 0.8 * (done + min(1, index / len(self._placings))) / len(kits)
        groups = []
        for (when, see_through, _), meshes in batches.items():
            seen, casting = (join(*meshes[detail]) if meshes[detail] else None for detail in (kit, LOW.kit))
            node = shadowed_node(root, when.needs or "chunk", seen, casting)
            if see_through:
                node.set_shader(program("scenery", "surface", high=kit.high, see_through=True))
            if when != _ALWAYS:
                node.stash()
                east_edge = max(float(mesh.points[:, 0].max()) for mesh in meshes[kit])
                groups.append(_Group(when, node, east_edge))
            yield 0.9
        for old in self._roots:
            old.remove_node()
        root.reparent_to(stage.still)
        self._roots, self._groups = [root, self._add_land_and_sea(root)], groups
        self.show(self._upgrades)

    def show(self, upgrades: Upgrades, *, animated: bool = False) -> None:
        for group in self._groups:
            if group.when.stands(upgrades) != group.shown:
                group.shown = not group.shown
                group.node.unstash() if group.shown else group.node.stash()
            elif animated or group.arrived == 1:
                continue
            group.arrived = 0 if animated and group.shown else 1
            _pose(group)
        self._upgrades = upgrades
        self._survey()

    def set_sky(self, season: Season, *, dusk: bool, raining: bool, at_once: bool = False) -> None:
        self._sky = season, dusk, raining

    def animate(self, dt: float, player: Point = (0, 0)) -> None:
        for group in self._groups:
            if group.arrived < 1:
                group.arrived = min(1, group.arrived + dt / _ARRIVAL_S[group.when.arrives])
                _pose(group)
                if group.arrived == 1:
                    self._survey()

    def is_in_place(self, feature: Feature) -> bool:
        """Built, and done arriving."""
        arriving = (group.when for group in self._groups if group.arrived < 1)
        is_arriving = any((when.needs, when.level) == (feature.needs, feature.level) for when in arriving)
        return feature.stands(self._upgrades) and not is_arriving

    def placings(self, prop: str) -> list[Placing]:
        return [placing for placing in self._shore.props if placing.prop == prop]

    def spot(self, name: str) -> Vector:
        """`prop.spot`, on the first such prop."""
        prop, _, spot = name.partition(".")
        return in_world(self.placings(prop)[0], self._renderer.library.props[prop].spots[spot])

    def _pieces(self, kit: Kit) -> Iterator[tuple[Feature, Mesh]]:
        shore, library = self._shore, self._renderer.library
        for placing in self._placings:
            if not placing.bobs:
                mesh = library.mesh(placing.prop, kit)
                yield placing, mesh.at(*in_world(placing, (0, 0, 0)), h=placing.heading, s=placing.scale)
        for floor in shore.floors:
            yield from ((floor, part) for part in (groundworks.deck(kit, floor.box) if floor.deck else ()))
        for wall in shore.walls:
            yield from ((wall, part) for part in groundworks.wall(kit, library, wall))
        yield from ((_ALWAYS, part) for part in groundworks.road(kit, shore, _EXTENT))
        yield from ((_ALWAYS, bunting(kit, *ends)) for ends in shore.land.bunting)

    def _add_land_and_sea(self, root: p3.NodePath) -> p3.NodePath:
        """Both are drawn after the props, so that what is hidden is never shaded."""
        kit = self._renderer.profile.kit
        ground = mesh_node(self.land.ground(kit, _EXTENT), "ground")
        ground.reparent_to(root)
        ground.hide(DEPTH_MASK)
        ground.set_bin("fixed", 0)
        sea = mesh_node(self.land.sea(kit, _EXTENT), "sea")
        sea.reparent_to(self._renderer.stage.unshadowed)
        sea.set_shader(program("sea", "sea", high=kit.high))
        sea.set_bin("fixed", 1)
        return sea

    def _survey(self) -> None:
        """Bring the contact shade and the foam up to date with what stands."""
        ground_map = self._renderer.stage.ground_map
        afloat = [
            one for one in self._shore.props if one.z is not None and one.z <= 0 and self.is_in_place(one)
        ]
        if afloat != self._afloat:
            self._afloat = afloat
            ground_map.set_shore(self._to_water_edge)
        ground_map.bake()

    def _to_water_edge(self, x: Floats, y: Floats) -> Floats:
        if self._coast is None:
            self._coast = (self.land.to_sea(x, y) - 0.1).astype(np.float32)
        edge = self._coast.copy()
        for placing in self._afloat or ():
            _ring_with_foam(
                edge, x, y, placing, self._renderer.library.mesh(placing.prop, self._renderer.profile.kit)
            )
        return edge


def in_world(placing: Placing, point: Vector) -> Vector:
    turn, (x, y, z) = math.radians(placing.heading), (part * placing.scale for part in point)
    east, north = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
    return placing.at[0] + east, placing.at[1] + north, (placing.z or 0) + z


def _batch_of(feature: Feature, mesh: Mesh) -> _Batch:
    when = Feature(needs=feature.needs, level=feature.level, until=feature.until, arrives=feature.arrives)
    x, y = feature.at if isinstance(feature, Placing) else mesh.vertices[0, :2]
    chunk = (int(x // _CHUNK_M), int(y // _CHUNK_M)) if when == _ALWAYS else None
    return when, isinstance(feature, Placing) and feature.see_through, chunk


def _pose(group: _Group) -> None:
    node, arrived = group.node, group.arrived
    if group.when.arrives == "rising":
        node.set_sz(max(0.01, overshoot(arrived)))
    elif group.when.arrives == "unrolling":
        length = max(0.01, smooth(arrived))
        node.set_sx(length)
        node.set_x(group.east_edge * (1 - length))
    else:
        node.set_x(_SAILS_FROM_M * (1 - arrived) ** 2)


def _ring_with_foam(edge: Floats, x: Floats, y: Floats, placing: Placing, mesh: Mesh) -> None:
    """Lower `edge` to the distance from a rounded box round the prop's waterline."""
    points = mesh.points * placing.scale
    wet = points[points[:, 2] + (placing.z or 0) < SEA_LEVEL + 0.25, :2]
    if not len(wet):
        return
    centre, half = (wet.max(axis=0) + wet.min(axis=0)) / 2, (wet.max(axis=0) - wet.min(axis=0)) / 2
    reach, (at_x, at_y) = float(half.max()) + 3.5, placing.at
    rows, columns = (
        slice(*np.searchsorted(axis.ravel(), (at - reach, at + reach))) for axis, at in ((y, at_y), (x, at_x))
    )
    dx, dy, turn = x[:, columns] - at_x, y[rows] - at_y, math.radians(placing.heading)
    radius = float(half.min())
    along = np.maximum(np.abs(dx * math.cos(turn) + dy * math.sin(turn) - centre[0]) - half[0] + radius, 0)
    across = np.maximum(np.abs(dy * math.cos(turn) - dx * math.sin(turn) - centre[1]) - half[1] + radius, 0)
    edge[rows, columns] = np.minimum(edge[rows, columns], np.hypot(along, across) - radius * 0.92)

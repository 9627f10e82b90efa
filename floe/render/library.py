"""Gives every mesh: from a model file when there is one, or else from its recipe."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from floe.kit.assets import Asset, Kind, assets
from floe.kit.catalogue import catalogue
from floe.kit.gltf import Model
from floe.kit.mesh import Mesh
from floe.kit.recipe import Prop, Recipe, Spot
from floe.kit.shapes import Kit
from floe.kit.stand_ins import StockedKit
from floe.render.model_files import ModelFiles, Report, low_twin, name_of
from floe.render.pantry import Pantry

# The place of a file that is shown under a name of its own.
OUTSIDE = "files"

# A spot that has been through a file is not quite where it was.
_SAME_SPOT_M = 1e-3
_HIGH, _LOW = Kit(high=True), Kit(high=False)


class Library:
    def __init__(self, *folders: Path, pantry: Pantry | None = None) -> None:
        """A file in a later folder wins over one in an earlier."""
        self.assets: dict[str, Asset] = assets()
        # With the spots that their files give them.
        self.props: dict[str, Prop] = catalogue()
        # The latest word on each file that is there.
        self.reports: dict[Path, Report] = {}
        self._files = ModelFiles(folders, self.assets)
        self._meshes: dict[tuple[str, Kit], Mesh] = {}
        # For each name, the props whose recipes have asked for it.
        self._users: defaultdict[str, set[str]] = defaultdict(set)
        for path in self._files.watch.files:
            self._take(path)
        # For whatever is made of its meshes. It is given up as soon as a model changes.
        self.pantry: Pantry = (pantry or Pantry()).made_from(*self._files.stamps())

    @property
    def problems(self) -> list[str]:
        """Files that could not be used, each with its reason."""
        return [f"{path.name}: {report.error}" for path, report in self.reports.items() if report.error]

    def mesh(self, name: str, kit: Kit) -> Mesh:
        """As it stands still: a creature is a statue."""
        if name not in self.props:
            return self.rigged(name, kit)
        # Between stints, a mesh may be let go of. One that a change of model overtakes is made again.
        while (mesh := (meshes := self._meshes).get((name, kit))) is None:
            mesh = meshes[name, kit] = self._make(name, kit)
            if meshes is self._meshes:
                break
        return mesh

    def has_made(self, name: str, kit: Kit) -> bool:
        return (name, kit) in self._meshes

    def let_go_of(self, names: Iterable[str]) -> None:
        """Of their High meshes, which are most of its memory, until they are next asked for."""
        for name in names:
            self._meshes.pop((name, _HIGH), None)

    def let_go_of_all(self) -> None:
        self._meshes = {}

    def rigged(self, name: str, kit: Kit) -> Mesh:
        """As its file has it or would have it, with the tags by which it is posed and coloured."""
        if model := self.model(name, kit):
            return model.mesh
        asset = self.assets[name]
        return (
            self.mesh(name, kit)
            if asset.kind is Kind.PROP
            else self._kept(f"rigged {name}", kit, asset.recipe)
        )

    def spots(self, name: str) -> Mapping[str, Spot]:
        """The recipe's, and over them the file's."""
        model = self.model(name, _HIGH) or self.model(name, _LOW)
        return {**self.assets[name].spots, **(model.spots if model else {})}

    def origin(self, name: str, kit: Kit) -> Path | None:
        """The file that is in use, or None for the recipe."""
        return self._files.origin(name, kit)

    def model(self, name: str, kit: Kit) -> Model | None:
        path = self.origin(name, kit)
        return self._files.models[path] if path else None

    def icons(self, *, among: Collection[str] | None = None) -> dict[str, Mesh]:
        """The prop `icon_coin` is the icon `coin`. They are for photographing, so they are not kept."""
        names = [
            name
            for name, prop in self.props.items()
            if prop.place == "icons" and (among is None or name in among)
        ]
        meshes = {name.removeprefix("icon_"): self.mesh(name, _HIGH) for name in names}
        self.let_go_of(names)
        return meshes

    def expect(self, copies: Mapping[str, int]) -> None:
        """Before that many of each prop are built, refuse any file that would fill the memory with them."""
        for path, error in self._files.refuse_for(copies).items():
            self.reports[path] = Report(path, self._refresh([name_of(path)]), error)

    def poll(self, dt: float) -> list[Report]:
        """Call it every frame. It looks at the disk ten times a second."""
        return [self._take(path) for path in self._files.changed(dt)]

    def show(self, path: Path, name: str) -> Report:
        """Have any file stand for `name`, and watch it. A new name is in `assets` once it has been read."""
        was_changed = self.forget(name)
        self._files.shown[name] = path
        self._files.follow()
        if low_twin(path).is_file():
            self._take(low_twin(path))
        report = self._take(path)
        return replace(report, changed=report.changed | was_changed)

    def forget(self, name: str) -> frozenset[str]:
        """Undo `show`. Gives the names whose meshes have changed."""
        if (shown := self._files.shown.pop(name, None)) is None:
            return frozenset()
        for path in (shown, low_twin(shown)):
            if not self._files.names_for(path):
                self._drop(path)
        self._files.follow()
        changed = self._refresh([name])
        if name in self.assets and self.assets[name].place == OUTSIDE:
            del self.assets[name], self.props[name]
        return changed

    def _make(self, name: str, kit: Kit) -> Mesh:
        asked_for: set[str] = set()

        def fetch(used: str) -> Mesh | None:
            asked_for.add(used)
            model = self.model(used, kit)
            return model.mesh if model else None

        own = fetch(name) if self.assets[name].kind is Kind.PROP else None
        recipe = self.props[name].recipe
        mesh = own or self._kept(name, StockedKit(kit.high, fetch), recipe, asked_for)
        for used in asked_for:
            self._users[used].add(name)
        return mesh

    def _kept(self, name: str, kit: Kit, recipe: Recipe, asked_for: set[str] | None = None) -> Mesh:
        """`asked_for` is filled as the recipe would have filled it."""
        key, asked_for = f"mesh {name} {kit.high}", set() if asked_for is None else asked_for
        if stored := (pantry := self.pantry).get(key):
            asked_for.update(stored[2])
            return Mesh(stored[0], stored[1])
        mesh = recipe(kit)
        if not mesh.texturing:
            pantry.put(key, (mesh.vertices, mesh.triangles, sorted(asked_for)))
        return mesh

    def _take(self, path: Path) -> Report:
        """Read a file again."""
        names = self._files.names_for(path)
        had_spots = self._spots_of(names)
        if path in self._files.shown.values() or path.exists():
            report = self.reports[path] = self._read(path, names)
        else:
            was_used = path in self._files.models
            self._drop(path)
            report = Report(path, self._refresh(names if was_used else []), is_removed=True)
        self._files.follow()
        return replace(report, has_moved_spots=not _are_alike(had_spots, self._spots_of(names)))

    def _read(self, path: Path, names: Sequence[str]) -> Report:
        if (report := self._files.read(path)).error:
            return report
        for name in names:
            if self._files.shown.get(name) == path:
                self._admit(name, self._files.models[path].mesh)
        return replace(report, changed=self._refresh(names))

    def _drop(self, path: Path) -> None:
        self.reports.pop(path, None)
        self._files.drop(path)

    def _spots_of(self, names: Iterable[str]) -> dict[str, Spot]:
        return {
            spot: at for name in names if name in self.props for spot, at in self.props[name].spots.items()
        }

    def _admit(self, name: str, mesh: Mesh) -> None:
        if name not in self.assets or self.assets[name].place == OUTSIDE:
            self.assets[name] = Asset(name, Kind.PROP, OUTSIDE, lambda _: mesh, {})
            self.props[name] = Prop(name, OUTSIDE, lambda _: mesh, (), {})

    def _refresh(self, names: Iterable[str]) -> frozenset[str]:
        changed = {name for name in names if name in self.assets}
        if changed:
            self.pantry = Pantry()
        for name in changed:
            if self.assets[name].kind is Kind.PROP:
                self.props[name] = replace(self.props[name], spots=self.spots(name))
        changed = changed.union(*(self._users[name] for name in changed))
        self._meshes = {key: mesh for key, mesh in self._meshes.items() if key[0] not in changed}
        return frozenset(changed)


def _are_alike(spots: Mapping[str, Spot], others: Mapping[str, Spot]) -> bool:
    return spots.keys() == others.keys() and all(
        math.dist(spots[name], others[name]) < _SAME_SPOT_M for name in spots
    )

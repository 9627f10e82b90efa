"""The model files: which of them could be read, what each stands for, and which have changed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from zlib import crc32

from floe.kit.assets import Asset
from floe.kit.fitting import fitted
from floe.kit.gltf import Model, ModelError, read_model
from floe.kit.inspection import nearest_name
from floe.kit.people import PIECES
from floe.kit.shapes import Kit
from floe.render.model_watch import ModelWatch, is_model

# In all the copies of one model, and how many people may wear one piece.
_MOST_TRIANGLES, _WEARERS = 1_000_000, 50


@dataclass(frozen=True)
class Report:
    """What came of a file's being saved, added or deleted."""

    path: Path
    # Every mesh that is now different: its own, and those whose recipes use it.
    changed: frozenset[str] = frozenset()
    # Why it was not used. Whatever was drawn before still is.
    error: str = ""
    warnings: tuple[str, ...] = ()
    is_removed: bool = False
    has_moved_spots: bool = False
    # Of a file with an error: an earlier save of it is still in use.
    has_last_good: bool = False


class ModelFiles:
    def __init__(self, folders: Sequence[Path], assets: Mapping[str, Asset]) -> None:
        """A file in a later folder wins over one in an earlier."""
        self._folders, self._assets, self.watch = folders, assets, ModelWatch(folders)
        self.models: dict[Path, Model] = {}
        # Files from anywhere, by the names that they stand for.
        self.shown: dict[str, Path] = {}
        # The buffers and pictures that lie beside each file.
        self._companions: dict[Path, set[Path]] = {}
        self._copies = Counter(dict.fromkeys(PIECES, _WEARERS))

    def origin(self, name: str, kit: Kit) -> Path | None:
        if not self.models:
            return None
        endings = (".glb",) if kit.high else (".low.glb", ".glb")
        filed = [folder / (name + ending) for folder in reversed(self._folders) for ending in endings]
        if shown := self.shown.get(name):
            filed = [shown, *filed] if kit.high else [low_twin(shown), shown, *filed]
        return next((path for path in filed if path in self.models), None)

    def names_for(self, path: Path) -> list[str]:
        """What a file stands for: first any name that it is shown under."""
        shown_as = [name for name, shown in self.shown.items() if path in (shown, low_twin(shown))]
        is_filed = path.parent in self._folders and is_model(path.name)
        return [*shown_as, name_of(path)] if is_filed else shown_as

    def stamps(self) -> list[tuple[object, ...]]:
        """They differ whenever anything that is made of the models would."""
        return [self._stamp(path) for path in sorted(self.models)]

    def changed(self, dt: float) -> list[Path]:
        """Those that have been saved or deleted, or whose companions have."""
        if not (changed := self.watch.settled(dt)):
            return []
        owners = [path for path, files in self._companions.items() if not files.isdisjoint(changed)]
        return [path for path in dict.fromkeys((*changed, *owners)) if self.names_for(path)]

    def read(self, path: Path) -> Report:
        name = self.names_for(path)[0]
        asset = self._assets.get(name)
        try:
            if name not in self.shown:
                self._check_name(path)
            model = fitted(asset, read_model(path, asset.legend)) if asset else read_model(path)
            if excess := self._excess(path, model):
                raise ModelError(excess)
        except ModelError as error:
            # It may only be waiting for its data.
            self._companions.setdefault(path, set()).add(path.with_suffix(".bin"))
            return Report(path, error=str(error), has_last_good=path in self.models)
        self.models[path], self._companions[path] = model, set(model.files[1:])
        return Report(path, warnings=model.warnings)

    def refuse_for(self, copies: Mapping[str, int]) -> dict[Path, str]:
        """Put away any that are too heavy for so many copies. Gives the reasons."""
        self._copies |= Counter(copies)
        refused = {path: why for path, model in self.models.items() if (why := self._excess(path, model))}
        for path in refused:
            del self.models[path]
        return refused

    def drop(self, path: Path) -> None:
        self.models.pop(path, None)
        self._companions.pop(path, None)

    def follow(self) -> None:
        """Watch whatever is now shown, and every companion."""
        shown = self.shown.values()
        self.watch.follow(chain(shown, map(low_twin, shown), *self._companions.values()))

    def _stamp(self, path: Path) -> tuple[object, ...]:
        mesh, spots = self.models[path].mesh, self.models[path].spots
        shape = crc32(mesh.vertices.tobytes() + mesh.triangles.tobytes())
        return self._folders.index(path.parent), path.name, shape, bool(mesh.texturing), sorted(spots.items())

    def _excess(self, path: Path, model: Model) -> str:
        copies, triangles = self._copies[name_of(path)], len(model.mesh.triangles)
        if copies * triangles <= _MOST_TRIANGLES or path.parent not in self._folders:
            return ""
        return (
            f"it has {triangles:,} triangles, and the game draws about {copies:,} of it: "
            f"bring it under {_MOST_TRIANGLES // copies:,}, say with a Decimate modifier"
        )

    def _check_name(self, path: Path) -> None:
        if path.suffix != ".glb":
            raise ModelError("its name must end in .glb: export it as glTF Binary")
        if (name := name_of(path)) not in self._assets:
            near = nearest_name(name, self._assets)
            hint = f"did you mean {near}? " if near else ""
            raise ModelError(f"no model has this name ({hint}`floe models list` shows the names)")


def name_of(path: Path) -> str:
    """Of the model that a file would replace."""
    return path.stem.removesuffix(".low")


def low_twin(path: Path) -> Path:
    """The file that Low would take in its place."""
    return path.with_name(f"{path.stem}.low{path.suffix}")

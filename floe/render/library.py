"""Gives each prop's mesh: from a file in `models/` when there is one, or else from its recipe."""

import logging
from pathlib import Path

from floe.kit.catalogue import catalogue
from floe.kit.mesh import Mesh
from floe.kit.shapes import Kit
from floe.render.model_files import ModelError, read_model

log = logging.getLogger(__name__)


class Library:
    def __init__(self, models: Path) -> None:
        self.props = catalogue()
        self._meshes: dict[tuple[str, Kit], Mesh] = {}
        self._replaced: dict[str, Mesh] = {}
        # Files that could not be used, each with its reason.
        self.problems: list[str] = []
        for path in sorted(models.glob("*.glb")):
            try:
                self._replace(path)
            except ModelError as error:
                self.problems.append(f"{path.name}: {error}")
                log.warning("%s: %s", path, error)

    def mesh(self, name: str, kit: Kit) -> Mesh:
        if (name, kit) not in self._meshes:
            self._meshes[name, kit] = self._replaced.get(name) or self.props[name](kit)
        return self._meshes[name, kit]

    def icons(self) -> dict[str, Mesh]:
        """The prop `icon_coin` is the icon `coin`."""
        names = [name for name, prop in self.props.items() if prop.place == "icons"]
        return {name.removeprefix("icon_"): self.mesh(name, Kit(high=True)) for name in names}

    def _replace(self, path: Path) -> None:
        if path.stem not in self.props:
            raise ModelError("no prop has this name (`floe models list` shows the names)")
        self._replaced[path.stem] = read_model(path)

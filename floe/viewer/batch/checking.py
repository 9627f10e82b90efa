"""Holds recipes and model files to their budgets, and files to the recipes that they replace."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.kit.assets import Asset
from floe.kit.fitting import fitted
from floe.kit.gltf import Model, ModelError, read_model
from floe.kit.inspection import Finding, Report, inspect_model, inspect_recipe, misnamed, nearest_name
from floe.kit.shapes import Kit
from floe.render.library import low_twin, name_of
from floe.render.model_watch import is_model


@dataclass(frozen=True)
class Verdict:
    name: str
    # None for a recipe.
    file: Path | None
    # None for a file that could not be read.
    report: Report | None
    findings: tuple[Finding, ...]

    @property
    def has_fault(self) -> bool:
        return any(finding.is_fault for finding in self.findings)


def check_recipes(assets: Iterable[Asset]) -> Iterator[Verdict]:
    for asset in assets:
        report = inspect_recipe(asset)
        yield Verdict(asset.name, None, report, report.findings)


def model_files(paths: Iterable[Path]) -> list[Path]:
    """Those that are named, and those in the folders that are named."""
    files: list[Path] = []
    for path in paths:
        if not status(path):
            raise BadInputError(f"{path}: there is no such file or folder.")
        try:
            files += (
                sorted(file for file in path.iterdir() if is_model(file.name)) if path.is_dir() else [path]
            )
        except OSError as error:
            raise BadInputError(f"{path}: this folder cannot be read ({error.strerror}).") from error
    return list(dict.fromkeys(files))


def check_file(path: Path, assets: Mapping[str, Asset], game_folders: Sequence[Path]) -> Verdict:
    """A file that is named after a model is judged as that model, wherever it is."""
    name, folder = name_of(path), path.resolve().parent
    asset = assets.get(name)
    is_for_the_game = any(folder == own.resolve() for own in game_folders)
    findings = _naming(path, assets, is_for_the_game)
    try:
        model = _read(path, asset)
    except ModelError as error:
        return Verdict(name, path, None, (Finding("unreadable", f"Cannot be used: {error}."), *findings))
    if asset and path.stem != name:
        report = inspect_model(None, model, asset)
    elif asset and low_twin(path).is_file():
        # The twin answers for Low.
        report = inspect_model(model, asset.model(Kit(high=False)), asset)
    else:
        report = inspect_model(model, None, asset)
    return Verdict(name, path, report, (*findings, *report.findings))


def _read(path: Path, asset: Asset | None) -> Model:
    return fitted(asset, read_model(path, asset.legend)) if asset else read_model(path)


def _naming(path: Path, assets: Mapping[str, Asset], is_for_the_game: bool) -> list[Finding]:
    """Elsewhere a file may have any name, and only what looks like a slip of the pen is mentioned."""
    name, findings = name_of(path), []
    if is_for_the_game and path.suffix != ".glb":
        findings.append(Finding("not_glb", "The game reads only .glb files. Export it as glTF Binary."))
    if name not in assets and (is_for_the_game or nearest_name(name, assets, likeness=0.85)):
        findings.append(replace(misnamed(name, assets), is_fault=is_for_the_game))
    return findings

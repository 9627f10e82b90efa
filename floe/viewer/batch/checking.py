"""Holds recipes and model files to their budgets, and files to the recipes that they replace."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.kit.assets import Asset
from floe.kit.fitting import fitted
from floe.kit.gltf import Model, ModelError, read_model
from floe.kit.inspection import Finding, Report, inspect_model, inspect_recipe, misnamed, nearest_name
from floe.render.model_files import low_twin, name_of
from floe.render.model_watch import is_model


@dataclass(frozen=True)
class Verdict:
    name: str
    # None for a recipe, and two for a file with a Low twin.
    files: tuple[Path, ...]
    # None for a file that could not be read.
    report: Report | None
    findings: tuple[Finding, ...]


def check_recipes(assets: Iterable[Asset]) -> Iterator[Verdict]:
    for asset in assets:
        report = inspect_recipe(asset)
        yield Verdict(asset.name, (), report, report.findings)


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


def check_files(
    files: Sequence[Path], assets: Mapping[str, Asset], game_folders: Sequence[Path]
) -> Iterator[Verdict]:
    """A file that is named after a model is judged as that model, wherever it is, along with its Low twin."""
    twins, own_folders = set(map(low_twin, files)), {folder.resolve() for folder in game_folders}
    for path in files:
        if path not in twins:
            verdict = _check(path, assets.get(name_of(path)))
            naming = _naming(path, assets, is_for_the_game=path.parent.resolve() in own_folders)
            yield replace(verdict, findings=(*naming, *verdict.findings))


def _check(path: Path, asset: Asset | None) -> Verdict:
    name, twin = name_of(path), low_twin(path)
    files = (path, twin) if status(twin) else (path,)
    try:
        models = [_read(file, asset) for file in files]
    except ModelError as error:
        return Verdict(name, files, None, (Finding("unreadable", str(error)),))
    high, low = models[0], models[1] if len(models) > 1 else None
    is_low_alone = asset and path.stem != name
    report = inspect_model(None, high, asset) if is_low_alone else inspect_model(high, low, asset)
    return Verdict(name, files, report, report.findings)


def _read(path: Path, asset: Asset | None) -> Model:
    try:
        return fitted(asset, read_model(path, asset.legend)) if asset else read_model(path)
    except ModelError as error:
        raise ModelError(f"{path.name} cannot be used: {error}.") from error


def _naming(path: Path, assets: Mapping[str, Asset], *, is_for_the_game: bool) -> list[Finding]:
    """Elsewhere a file may have any name, and only what looks like a slip of the pen is mentioned."""
    name, findings = name_of(path), []
    if is_for_the_game and path.suffix != ".glb":
        findings.append(
            Finding("not_glb", "Its name must end in .glb, in lower case: export it as glTF Binary.")
        )
    if name not in assets and (is_for_the_game or nearest_name(name, assets, likeness=0.85)):
        findings.append(replace(misnamed(name, assets), is_fault=is_for_the_game))
    return findings

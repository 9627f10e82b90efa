import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.graphics import draws

ROOT = Path(__file__).parents[2]


@draws
def test_a_wheel_holds_its_assets_and_takes_a_shot_from_another_folder(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(site := tmp_path / "Zoë 氷")
    for folder in ("models", "shaders"):
        packed = {path.name for path in (site / "floe" / "_data" / folder).iterdir()}
        assert packed == {path.name for path in (ROOT / folder).iterdir()}

    def python(*arguments, **locale):
        env = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"} | locale
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=env, encoding="utf-8")

    found = python("-c", "from floe.content.folders import asset_folder; print(asset_folder('shaders'))")
    assert Path(found.strip()).is_relative_to(site)
    hero = "Library(asset_folder('models')).origin('chopping_block', Kit(high=True))"
    imports = "from floe.content.folders import *; from floe.render.library import *"
    assert Path(python("-c", f"{imports}; print({hero})").strip()).is_relative_to(site)
    python("-m", "floe", "shot", "--graphics", "low", "--window", "320x240", "--out", "dock.png")
    assert (tmp_path / "dock.png").stat().st_size > 50_000
    # A locale that cannot spell the folder's name, as a bundle may be given.
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    python("-c", "from floe.render.glyphs import Glyphs; Glyphs()", **ascii_only)

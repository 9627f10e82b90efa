"""Where the files that ship with the game are."""

from pathlib import Path

CONTENT = Path(__file__).parent
FONT_FILE = CONTENT / "fonts" / "Fredoka-SemiBold.ttf"


def asset_folder(name: str) -> Path:
    """`models` or `shaders`: inside the package in a wheel, beside it in a checkout."""
    packaged = CONTENT.parent / "_data" / name
    return packaged if packaged.is_dir() else CONTENT.parent.parent / name


def model_folders(data_folder: Path) -> tuple[Path, Path]:
    """The one that ships, and then the player's own, which wins."""
    return asset_folder("models"), data_folder / "models"

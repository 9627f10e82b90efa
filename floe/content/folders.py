"""Where the files that ship with the game are."""

from pathlib import Path

CONTENT = Path(__file__).parent


def asset_folder(name: str) -> Path:
    """`models` or `shaders`: inside the package in a wheel, beside it in a checkout."""
    packaged = CONTENT.parent / "_data" / name
    return packaged if packaged.is_dir() else CONTENT.parent.parent / name

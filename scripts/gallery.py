"""Redraws the pictures of `docs/gallery.md`."""

import subprocess

from _venv import PYTHON, ROOT, prepare

SHOTS = {
    "market": "--start market-built --after 6 --window 1280x720",
    "market-low": "--start market-built --after 6 --graphics low",
    "first-morning": "--start new",
    "growing": "--start new --after 330 --bot steady",
    "queue": "--start market-built --at -2.4 -3.5",
    "harbour": "--start market-built --at -15 2.4",
    "road": "--start market-built --at 11.9 -3.3",
    "upgrades": "--start new --after 230 --bot steady --panel upgrades",
    "title": "--panel title",
    "settings": "--start market-built --panel settings",
    "controls": "--panel controls",
    "showcase": "--panel showcase-casino",
}

if __name__ == "__main__":
    prepare(["EGL"])
    for name, options in SHOTS.items():
        print(name, flush=True)
        out = ROOT / "docs" / "gallery" / f"{name}.jpg"
        subprocess.run(
            [PYTHON, "-m", "floe", "shot", "--window", "960x540", *options.split(), "--out", out], check=True
        )

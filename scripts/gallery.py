"""Redraws the pictures of `docs/gallery.md`."""

import subprocess

from _venv import PYTHON, ROOT, prepare

GARDEN = "--start restaurant-built --at -4.6 -22.6"
SHOTS = {
    "market": "--start market-built --after 6 --season winter --window 1280x720",
    "market-low": "--start market-built --after 6 --season winter --graphics low",
    "first-morning": "--start new",
    "queue": "--start market-built --season spring --at -2.4 -3.2",
    "harbour": "--start market-built --season summer --at -15 2.4",
    "road": "--start market-built --season autumn --at 11.9 -3.3",
    "her-house": "--start market-built --season spring --at 21 -3.2",
    "hall-opening": "--start restaurant --after 25 --season summer --at -1.2 -7.6",
    "hall": "--start restaurant-built --after 9 --season autumn",
    "hall-low": "--start restaurant-built --after 9 --season autumn --graphics low",
    "restaurant-winter": f"{GARDEN} --season winter",
    "restaurant-spring": f"{GARDEN} --season spring",
    "restaurant-summer": f"{GARDEN} --season summer",
    "restaurant-autumn": f"{GARDEN} --season autumn --window 1280x720",
    "terraces": "--start restaurant-built --season summer --at -19.6 -10.4",
    "kiosk": "--start restaurant-built --season winter --at 6.2 -10.4",
    "title": "--start restaurant-built --panel title",
    "upgrades": "--start new --after 230 --bot steady --panel upgrades",
    "books": "--start restaurant-built --panel books",
    "look": "--start new --panel look",
    "away": "--start restaurant-built --panel away",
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

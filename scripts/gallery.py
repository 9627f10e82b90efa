"""Redraws the pictures of `docs/gallery.md` and `docs/art.md`: those that are named, or else all."""

import argparse
import subprocess

from _venv import PYTHON, ROOT, prepare

GARDEN = "--start restaurant-built --at -4.6 -22.6"
DOCK = "--start restaurant-built --season autumn"
BUILT = "--start cellar-built"
BOUGHT_OUT = "--bosses 5 --bot steady --after 480"
FULL_HOUSE = "--start boss-final --bot steady --after 64 --at -0.2 5"
WAY_IN = ("word", "matchbook", "password", "doorman", "door-opens", "tunnel", "smoke")
UNDERTOW_ROOMS = ("club", "club-bar", "club-lounge", "harrys-office", "card-room", "vip-room")
# These go first, so that a shot's own size wins.
USUAL, SMALL = "--window 960x540", "--window 768x432"
SHOTS = {
    "market": "--start market-built --after 6 --season winter --window 1280x720",
    "market-low": "--start market-built --after 6 --season winter --graphics low",
    "first-morning": "--start new",
    "queue": "--start market-built --season spring --at -2.4 -3.2",
    "harbour": "--start market-built --season summer --at -15 2.4",
    "foredeck": "--start market-built --season spring --at -12.6 8.4",
    "salon": "--start yacht --season summer --at -23.2 8.4 --window 1280x720",
    "salon-low": "--start yacht --season summer --at -23.2 8.4 --graphics low",
    "salon-dusk": "--start restaurant-built --season winter --at -23.2 8.4",
    **{
        name: f"--start yacht --panel {name}"
        for name in ("roulette", "roulette-drop", "roulette-win", "slots", "slots-jackpot")
    },
    "roulette-low": "--start yacht --panel roulette-zero --graphics low",
    "toast": "--start yacht --panel toast",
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
FIGHT_NIGHT = {
    **{name: f"{DOCK} --panel {name}" for name in ("whisper", "nightfall", "entrance", "offer")},
    "landing": "--start cellar --at 8 1.2",
    "office": "--bosses 1 --at 6.6 5.5",
    "hearth": f"{BUILT} --at 7 -4.2",
    "hearth-low": f"{BUILT} --at 7 -4.2 --graphics low",
    "workshop": "--start cellar --at 6.6 -8.05",
    "prep-hall": "--bosses 1 --at 17.4 -4.8",
    "grow-room": f"{BUILT} --at 17.6 3.6",
    "arena": "--start cellar --at -2.6 -3.4",
    "soup-bar": f"{BUILT} --at -2.6 -5.4",
    "grand-hall": f"{BUILT} --after 18 --bot steady --at 0.6 4.6",
    **{name: f"--bosses 2 --panel {name}" for name in WAY_IN + UNDERTOW_ROOMS},
    "club-low": "--bosses 2 --panel club --graphics low",
    "practice": "--start cellar --panel fight",
    "boss-1": "--start cellar --bot steady --after 150 --panel fight",
    **{f"boss-{beaten + 1}": f"--bosses {beaten} --panel fight" for beaten in (1, 2, 3)},
    "boss-5-close": "--start boss-final --panel fight",
    "boss-5": f"{FULL_HOUSE} --window 1280x720",
    "boss-5-low": f"{FULL_HOUSE} --graphics low",
    **{name: f"--bosses 1 --panel {name}" for name in ("bench", "gong", "banner", "strip", "win", "loss")},
    **{
        name: f"--start cellar --panel {name}"
        for name in ("cook", "cook-cut", "cook-throw", "cook-season", "cook-stir", "cook-done")
    },
    **{name: f"{BOUGHT_OUT} --panel {name}" for name in ("farewell", "deed", "career", "cast")},
}
SHOTS |= {name: f"{SMALL} {options}" for name, options in FIGHT_NIGHT.items()}
BLACKJACK = ("-bet", "", "-insurance", "-double", "-split", "-win", "-shuffle", "-cut")
SHOTS |= {f"blackjack{moment}": f"{SMALL} --start yacht --panel blackjack{moment}" for moment in BLACKJACK}
RACKETS = ("monte-stake", "monte-queen", "monte-swap", "monte-win", "loan", "loan-paid", "iou")
FIXES = ("fix", "gong-fixed", "coin", "coin-holds", "coin-caught")
SHOTS |= {name: f"{SMALL} --start undertow --panel {name}" for name in (*RACKETS, *FIXES)}
REGULARS = ("band", "band-bridge", "applause", "al", "gus", "doc", "sardines", "inky")
FAMILY = ("meet-eddie", "meet-harry", "meet-tommy")
SHOTS |= {name: f"{SMALL} --start undertow --panel {name}" for name in (*REGULARS, *FAMILY)}
CLOUD = ("sign-in", "account", "chooser", "scoreboard", "report", "doodle", "keyboard", "thanks-bug")
SHOTS |= {name: f"{SMALL} --start market-built --panel {name}" for name in CLOUD}
SHOTS |= {
    "cafe-new": "--start cafe --after 40",
    "cafe": "--start cafe --bot volume --after 1500 --window 1280x720",
    "cafe-built": "--start cafe-built",
    "cafe-built-low": "--start cafe-built --graphics low",
    **{
        f"cafe-{name}": f"--start cafe --bot volume --after 900 --panel {name}"
        for name in ("heat", "candidates")
    },
    **{name: f"{SMALL} --start shift --panel {name}" for name in ("shift-solo", "shift-coop")},
}
# Each file, and the arguments to Python that make it once its path is added.
PICTURES = {
    **{f"{name}.jpg": f"-m floe shot {USUAL} {options} --out" for name, options in SHOTS.items()},
    "viewer.jpg": "-m scripts.draw_viewer hut --out",
    "viewer-warning.jpg": "-m scripts.draw_viewer barrel --tipped-over --out",
    "sheet.jpg": "-m floe models sheet --place road --season summer --cell 128 --columns 6 --out",
}

if __name__ == "__main__":
    files = {file.partition(".")[0]: file for file in PICTURES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(files))
    names = parser.parse_args().names or list(files)
    if unknown := [name for name in names if name not in files]:
        parser.error(f"no picture is named {', '.join(unknown)}. --help lists them.")
    prepare(["EGL"])
    for name in names:
        print(name, flush=True)
        out = ROOT / "docs" / "gallery" / files[name]
        subprocess.run([PYTHON, *PICTURES[files[name]].split(), out], check=True, cwd=ROOT)

"""Benches these presets in one app, on High and then on Low, and prints a line of JSON for each."""

import sys

import msgspec

from floe.app.bench import measure
from floe.app.unattended import seat, unattended
from floe.content.rulebook import load_rulebook
from floe.lab.games import bot_for
from floe.lab.presets import EVENINGS, start_games
from floe.save.format import decode, encode
from floe.save.snapshot import capture, restore

FRAMES = 240

if __name__ == "__main__":
    rules = load_rulebook()
    games = start_games(sys.argv[1:], rules, 1)
    saves = {start: encode(capture(game)) for start, game in games.items()}
    for graphics in ("high", "low"):
        with unattended(games[sys.argv[1]], graphics, (1280, 720)) as app:
            for start, save in saves.items():
                game = restore(decode(save), rules)
                seat(app, game, bot_for(game, "punter" if start in EVENINGS else None))
                print(msgspec.json.encode([start, measure(app, FRAMES)]).decode())

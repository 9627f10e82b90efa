"""The game's own loop, offscreen and in real time, in processes that are there to be killed.

Each line in is `[FOLDER, SAVE, PAD]`. That save is opened, and played in a fork, so that the scenery is built
only once: by a bot, or with a pad by a gambler. The fork prints its id, and after each frame the game's time
and all that has been staked. An empty line follows its death.
"""

import json
import os
import sys
import time
import traceback
from pathlib import Path

from floe.app.app import App
from floe.app.folder import held, throw_away_folder
from floe.app.keeper import Keeper
from floe.app.run import _loop
from floe.app.shell import Shell
from floe.content.rulebook import load_rulebook
from floe.lab.evening.errands import stand_on
from floe.lab.games import bot_for
from floe.sim.casino.commands import CutShoe, DealHand, PlayHand, PullLever, ShuffleShoe, SpinWheel
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.monte import DealMonte, PickCard

_FRAME_S = 1 / 15
_BETS = (SpinWheel("red", 500), PullLever(500), DealHand(500), DealMonte(100_000), BuyFix(10))
_MOVES = (ShuffleShoe(), CutShoe(150), PlayHand("stand"), PlayHand("decline"), PickCard(0))


def staked(evening):
    return sum(evening.outlays.get(purpose, 0) for purpose in ("stakes", "fixes"))


def begin(app, pad):
    app.panels.close_all()
    if not app.playing:
        app.mode._runner.bot = bot_for(app.mode.game)
    elif pad:
        stand_on(app.playing.game, pad)
        app.save()
    else:
        app.playing.runner.bot = bot_for(app.mode.game)


def gamble(playing):
    table = playing.scene.tables.open
    if table and not table.is_busy:
        any(playing.game.send(command) is None for command in (*_BETS, *_MOVES))


def play_until_killed(app, pad):
    real_frame = app.frame

    def frame(dt, **how):
        if pad:
            gamble(app.playing)
        real_frame(dt, **how)
        game = app.mode.game
        print(game.now, staked(game.world.evening) if pad else 0, flush=True)
        time.sleep(_FRAME_S)

    print(os.getpid(), flush=True)
    app.frame = frame
    with held(app.keeper.folder):
        _loop(app)


def run(app, folder, save, pad):
    app.keeper = Keeper(Path(folder), app.words, app.news)
    app.open_cafe() if save == "cafe" else app.open_slot(1)
    app.loading.finish()
    begin(app, pad)
    app.renderer.stage.set_visible(False)
    app.frame(0)
    app.keeper.close()
    # No thread outlives a fork, so its keeper must be one that has yet to write.
    app.keeper = Keeper(Path(folder), app.words, app.news)
    if fork := os.fork():
        os.waitpid(fork, 0)
        print(flush=True)
    else:
        try:
            play_until_killed(app, pad)
        finally:
            traceback.print_exc()
            os._exit(1)


def main():
    with throw_away_folder() as folder:
        app = App(Shell((320, 180), offscreen=True), folder, load_rulebook(), "low", may_sync=False)
        app.shell.window.output.active = False
        for line in sys.stdin:
            run(app, *json.loads(line))


if __name__ == "__main__":
    main()

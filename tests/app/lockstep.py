"""`floe`, in a real window, taking its frames when a test asks, so that a slow machine changes nothing.

Each line in is `FRAMES SECONDS_A_FRAME IS_WORLD_DRAWN`, and each line out is what can be seen after them.
Once the input is closed, the game runs freely.
"""

import json
import sys

from floe.app.app import App
from floe.app.modes.shift import ShiftMode
from floe.cli.main import main
from floe.sim.core.world import ARMS

real_frame = App.frame


def seen(app):
    ui, playing, panel = app.ui, app.playing, app.panels.top
    state = {
        "size": app.shell.window.size,
        "widgets": {name: (rect.x / ui.width, rect.y / ui.height) for name, rect in ui.widgets.items()},
        "panel": panel and panel.name,
        "held": sorted(action.name for action in ui.intent.held),
        "pointer": ui.intent.pointer,
        "pointer_held": ui.intent.pointer_held,
        "graphics": None if app.graphics.is_busy else app.graphics.in_use,
        "playing": bool(playing),
        "mode": app.mode and type(app.mode).__name__,
    }
    if playing:
        game, guide = playing.game, playing.scene.guide_to
        state |= {
            "now": game.now,
            "at": game.position,
            "pads": game.player.pads,
            "cash": game.world.wallet.cash,
            "arms": game.site.stocks[ARMS].count,
            "levels": game.world.upgrades.levels,
            "lessons": playing.tutorial.known,
            "guide": guide,
            "spots": {
                name: app.renderer.stage.project(*game.site.jobs[name].at, 0)
                for name in game.site.jobs["player"].pads
            },
        }
    if isinstance(app.mode, ShiftMode) and (shift := app.mode.shift):
        order = {"wanted": shift.kitchen.recipe.sequence, "worth": shift.kitchen.worth}
        state["shift"] = order | {
            key: getattr(shift.world, key) for key in ("board", "score", "lives", "players")
        }
    return state


def frame(app, dt, **how):
    if request := sys.stdin.readline().split():
        app.renderer.stage.set_visible(request[2] == "True")
        for _ in range(int(request[0])):
            real_frame(app, float(request[1]))
        print(json.dumps(seen(app)), flush=True)
    else:
        real_frame(app, dt, **how)


if __name__ == "__main__":
    App.frame = frame
    main()

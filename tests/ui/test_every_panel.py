"""Every pose of `floe shot`, in each kind of window. Nothing is drawn: the text is measured."""

from functools import partial

from floe.app.poses import rackets, regulars, salon, seat
from floe.app.poses.panels import PANELS
from floe.content.files import BadInputError
from floe.input.intent import Device, Intent
from floe.render.window import Window
from floe.sim.core.commands import WalkTo
from floe.sim.core.shop import Menu, Tile
from floe.sim.shift.game import Shift
from floe.ui.cafe import status
from tests.below import Below
from tests.cafe import rich
from tests.evening import aboard, in_the_club
from tests.story import rules_with
from tests.ui.lettering import LEAST_READABLE, Lettering

# The window, the interface's scale, how much that must enlarge the text, and whose prompts are shown.
SCREENS = [
    ((1280, 720), 100, 1, Device.KEYS),
    ((3840, 2160), 150, 1.5, Device.MOUSE),
    ((540, 960), 100, 1, Device.GAMEPAD),
    ((1280, 720), 200, 2, Device.GAMEPAD),
    ((540, 960), 200, 2, Device.KEYS),
    ((1280, 800), 200, 2, Device.KEYS),
    ((1024, 768), 200, 2, Device.MOUSE),
    ((1280, 1024), 200, 2, Device.KEYS),
    ((1000, 1000), 200, 2, Device.GAMEPAD),
    ((768, 1024), 200, 2, Device.KEYS),
]
# It is for developers, and grows only as far as it fits.
FITTED = "showcase"
# A panel that leaves room for the player beside it may shrink to this.
LEAST_SHARE = 0.93
# A pose is struck in the first of these that it does not refuse.
GAMES = [
    lambda: aboard(None, 100_000).game,
    lambda: in_the_club().game,
    lambda: Below(beaten=3).game,
    lambda: rich().cafe,
    lambda: Shift.new(rules_with(), 1),
]


# What comes up for standing there.
SPOTS = {
    "upgrades": lambda site: site.jobs_of(Menu)[0],
    "tile": lambda site: site.jobs_of(Tile)[0],
    "ballad": lambda site: site.jobs["her_house"],
}


def walk_to(find, app):
    game = app.playing.game
    game.send(WalkTo(*find(game.site).at))
    game.advance(30_000)


def faults_on_every_screen(booth, lettering, monkeypatch, must_grow):
    """A panel learns its height in one frame. The HUD tells the camera what room is left, which takes two."""
    app = booth.app
    booth.run(1.5, dt=0.75)
    is_under_a_panel = app.panels.top and not app.panels.top.is_unseen
    app._dt = 0.001
    for size, booth.settings.ui_scale, growth, device in SCREENS:
        monkeypatch.setattr(Window, "size", size)
        app._intent = Intent(device=device)
        if is_under_a_panel:
            # Nothing is read under its shade.
            with monkeypatch.context() as patch:
                patch.setattr(app.mode, "draw_interface", lambda live: None)
                app._interface()
                app._interface()
        else:
            for task in (app._view, app._interface, app._interface, app._view, app._interface):
                task()
        faults = list(lettering.faults())
        if must_grow and growth > 1:
            least = LEAST_READABLE * growth
            faults += [
                f"{line.words!r} is {line.size / growth:.1f}" for line in lettering.lines if line.size < least
            ]
            faults += {
                f"drawn at {line.growth:.0%}"
                for line in lettering.lines
                if line.growth < LEAST_SHARE * growth
            }
        yield from (f"{size}, {booth.settings.ui_scale}%: {fault}" for fault in faults)


def test_no_panel_has_cut_overlapping_or_tiny_text_or_lacks_a_glyph(booth, monkeypatch):
    app, lettering, faults = booth.app, Lettering(booth.app, monkeypatch), []
    waiting = PANELS | {name: partial(walk_to, find) for name, find in SPOTS.items()}
    for module in (rackets, regulars, salon, seat):
        monkeypatch.setattr(module, "_STEP_S", 0.5)
    explain = status.draw_explanation
    # An explanation is meant to be in the way.
    monkeypatch.setattr(status, "draw_explanation", lambda *told: lettering.lines.clear() or explain(*told))
    # So that nothing is still sliding in.
    booth.settings.reduced_motion = True
    for make in GAMES:
        is_untouched = False
        for name, strike in list(waiting.items()):
            if not is_untouched:
                booth.start(make())
                booth.frame()
            app.panels.close_all()
            try:
                strike(app)
            except BadInputError:
                is_untouched = True
                continue
            del waiting[name]
            app.loading.finish()
            is_untouched = app.panels.top is not None and name not in rackets.POSES
            found = faults_on_every_screen(booth, lettering, monkeypatch, not name.startswith(FITTED))
            faults += [f"{name} at {fault}" for fault in found]
    assert not waiting
    assert not faults, "\n".join(faults)

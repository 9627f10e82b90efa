"""Tries each part of the game that a broken install or bundle would lack, in a folder that is thrown away."""

import contextlib
import os
from collections.abc import Iterator

import numpy as np

from floe.app.app import App
from floe.app.folder import throw_away_folder
from floe.app.shell import Shell
from floe.app.unattended import FRAME_S, run_unseen, seat
from floe.audio.playback.device import hushed
from floe.audio.workshop.orders import Order
from floe.audio.workshop.worker import Worker
from floe.content.folders import asset_folder
from floe.content.rulebook import load_rulebook
from floe.kit.gltf import read_model
from floe.lab.games import AnyGame, bot_for, kind_of
from floe.lab.presets import PRESETS
from floe.render.desktop import has_a_display
from floe.save.settings import Graphics
from floe.save.slot import Slot
from floe.save.snapshot import restore

_SEED, _SIZE = 1, (640, 360)
_STEP_S, _DRAWN_EVERY_S = 0.25, 10
# A blank frame has one, and a loading screen a few hundred.
_FEWEST_COLOURS = 2000
_SOUNDS = (Order("effect/coin"), Order("music/market", layers=1))


class SelfTestError(Exception):
    """A part ran, but did not do its job."""


def self_test(graphics: Graphics, *, sound: bool) -> Iterator[str]:
    """Yields a line for each part that works, and raises at the first that does not."""
    # A mixer that needs no sound card, and plays to nobody.
    os.environ["ALSOFT_DRIVERS"] = "null"
    with hushed():
        shell = Shell(_SIZE, offscreen=not has_a_display(), sound=sound)
    with contextlib.closing(shell), throw_away_folder() as folder:
        driver = shell.window.output.get_gsg()
        where = "a window" if shell.window.on_screen else "an offscreen buffer"
        yield f"opened {where}: OpenGL {driver.driver_version}, on {driver.driver_renderer}"
        app = App(shell, folder, load_rulebook(), graphics)
        try:
            yield from _games(app)
            if sound:
                _expect(shell.window.audio.is_valid(), "the sound library did not load")
                yield "opened the sound library"
        finally:
            app.stop()
            app.keeper.close()
    yield _sound_worker()
    yield _model_files()
    yield _https()


def _games(app: App) -> Iterator[str]:
    campaign = PRESETS["new"](app.rules, _SEED)
    yield _play(app, campaign, 60)
    yield _save_and_reopen(app, campaign)
    for preset in ("cafe", "shift"):
        yield _play(app, PRESETS[preset](app.rules, _SEED), 10)


def _play(app: App, game: AnyGame, seconds: int) -> str:
    kind, began, colours = kind_of(game), game.now, []
    seat(app, game, bot_for(game, kind.bot_name(None)))
    # Twice the turns that it should take, so that a game which stands still fails rather than hangs.
    for _ in range(2 * seconds // _DRAWN_EVERY_S):
        run_unseen(app, _DRAWN_EVERY_S / _STEP_S * FRAME_S, passing=_STEP_S / FRAME_S)
        colours.append(_draw(app))
        if (played_s := (game.now - began) // 1000) >= seconds:
            return f"played {played_s} s of {kind.title}, and drew it in {min(colours):,} colours or more"
    raise SelfTestError(f"{kind.title} stood still")


def _draw(app: App) -> int:
    # Twice, since a window shows the frame before.
    app.frame(FRAME_S)
    app.frame(FRAME_S)
    colours = len(np.unique(app.shell.window.pixels() @ np.array([2**16, 2**8, 1])))
    _expect(colours >= _FEWEST_COLOURS, f"a frame came out nearly blank, with {colours} colours")
    return colours


def _save_and_reopen(app: App, game: AnyGame) -> str:
    _expect(app.save() and app.keeper.flush(), f"the game was not saved: {app.keeper.failure}")
    slot = Slot(app.keeper.folder, 1)
    saved, size = slot.look().contents, slot.path.stat().st_size
    _expect(saved and restore(saved, app.rules).digest() == game.digest(), "the save holds another game")
    app.open_slot(slot.number)
    app.loading.finish()
    _expect(app.playing and app.playing.game.now >= game.now, "the save did not reopen")
    _draw(app)
    return f"saved {size:,} bytes, and reopened the same game"


def _sound_worker() -> str:
    with contextlib.closing(Worker()) as worker:
        sounds = [worker.make(order)[1] for order in _SOUNDS]
    _expect(all(sound[:4] == b"RIFF" for sound in sounds), "the sound worker sent no sound")
    return f"had the sound worker make {' and '.join(order.cue for order in _SOUNDS)}"


def _model_files() -> str:
    files = sorted(asset_folder("models").glob("*.glb"))
    _expect(files, "the model files are missing")
    triangles = sum(len(read_model(file).mesh.triangles) for file in files)
    return f"read {len(files)} model files, with {triangles:,} triangles"


def _https() -> str:
    """Nothing is sent. The game plays without it, so its lack is no failure."""
    import httpx

    try:
        import ssl
    except ImportError:
        return "found no SSL library, so the cloud will not work"
    trusted = httpx.create_ssl_context(trust_env=False).cert_store_stats()["x509_ca"]
    return f"made ready for HTTPS: {ssl.OPENSSL_VERSION}, trusting {trusted} authorities"


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SelfTestError(otherwise)

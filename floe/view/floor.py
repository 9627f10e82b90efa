"""The pads and tiles on the floor."""

import math

from floe.kit.palette import CREAM, GOLD, GREEN, TEAL, WHITE
from floe.render.canvas import CENTRE
from floe.render.movers import copy_at
from floe.sim.core.pads import Pad
from floe.sim.core.shop import Tile
from floe.view.camera import HEADING
from floe.view.motion import approach, overshoot
from floe.view.show import Show

_SLATE, _LOCKED, _READY, _MENU = "3d5684", "7d86a3", "2f8f5b", "7a5fc4"
_PAD_ICONS = {"tend": "hook", "take": "mitten", "put": "slice"}
_PAD_COLORS = {"tend": TEAL, "take": "3f9bd8", "put": TEAL}
_UNIT_M = 0.02
_APPEAR_S = 0.45
_PAINT_HEIGHT_M = 0.05


class Floor:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._appeared = {pad.name: -_APPEAR_S for pad in show.game.site.jobs_of(Pad)}
        self._pressed: dict[str, float] = {}

    def draw(self) -> None:
        show = self._show
        for pad in show.game.site.jobs_of(Pad):
            age = show.time - self._appeared.setdefault(pad.name, show.time)
            pressed = approach(self._pressed.get(pad.name, 0), pad.name in show.game.player.pads, 14, show.dt)
            self._pressed[pad.name] = pressed
            size = overshoot(age / _APPEAR_S) * (1 + 0.09 * pressed)
            if isinstance(pad, Tile):
                self._tile(pad, size)
            elif pad.does == "menu":
                self._plate(pad, size, _MENU)
                self._label(pad, size, "up", show.words("floor.upgrade_square"), text_size=17)
            elif pad.does in _PAD_ICONS:
                self._disc(pad, size)
            elif pad.does == "collect":
                show.renderer.decals.lay_in_world((*pad.at, 0.012), 0, 0, _UNIT_M * size)
                show.renderer.decals.panel(0, 0, 62, 58, CREAM, 12, border=3, opacity=0.75)
                show.renderer.decals.icon("cash", 0, 0, 34, opacity=0.45)

    def _disc(self, pad: Pad, size: float) -> None:
        renderer = self._show.renderer
        renderer.movers.add("pad_disc", copy_at(*pad.at, 0, s=(size, size, 1), tint=_PAD_COLORS[pad.does]))
        renderer.decals.lay_in_world((*pad.at, _PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size)
        renderer.decals.icon(_PAD_ICONS[pad.does], 0, 0, 56)

    def _tile(self, tile: Tile, size: float) -> None:
        show, decals = self._show, self._show.renderer.decals
        world, icon = show.game.world, show.words(f"upgrades.{tile.upgrade}.icon")
        if tile.is_locked(world.upgrades):
            self._plate(tile, size, _LOCKED)
            self._label(tile, size, icon, "", grey=0.7)
            decals.icon("lock", -25, 21, 21)
            decals.icon("star", -6, 21, 20)
            decals.text(f"{tile.stars:.1f}", 5, 22, 21, WHITE)
            return
        owed = tile.owed(world.upgrades)
        affordable = owed <= world.wallet.cash
        size *= 1 + 0.025 * math.sin(show.time * 5) * affordable
        self._plate(tile, size, _READY if affordable else _SLATE)
        if paid := 1 - owed / tile.price:
            decals.lay_in_world((*tile.at, _PAINT_HEIGHT_M), 0, 0, _UNIT_M * size)
            decals.panel(0, 37 * (1 - paid), 74, 74 * paid, GOLD if affordable else GREEN, 3, opacity=0.85)
        self._label(tile, size, icon, show.words.price(owed))

    def _plate(self, pad: Pad, size: float, color: str) -> None:
        self._show.renderer.movers.add("tile_plate", copy_at(*pad.at, 0, s=(size, size, 1), tint=color))

    def _label(
        self, pad: Pad, size: float, icon: str, text: str, text_size: float = 27, grey: float = 0
    ) -> None:
        """Squares lie true to the world, but what is on them is turned to the camera."""
        decals = self._show.renderer.decals
        decals.lay_in_world((*pad.at, _PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size)
        decals.icon(icon, 0, -14, 48, grey=grey)
        if text:
            decals.text(
                text, 0, 22, min(text_size, 72 / decals.width(text, 1)), WHITE, CENTRE, outline=_SLATE
            )

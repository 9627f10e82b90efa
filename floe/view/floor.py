"""The pads and tiles on the floor."""

import math

from floe.kit.palette import CREAM, GOLD, GREEN, TEAL, WHITE
from floe.render.canvas import CENTRE
from floe.render.movers import copy_at
from floe.sim.cellar.lines import LinePad, TrayPad
from floe.sim.core.geometry import Circle
from floe.sim.core.map import Feature
from floe.sim.core.pads import GoodsPad, Pad
from floe.sim.core.shop import Menu, Tile
from floe.sim.core.units import ms
from floe.sim.core.world import GOLD_TILES, STAGE_UP
from floe.sim.restaurant.station import Station
from floe.sim.shore import HATCH, OPEN_HATCH
from floe.view.camera import HEADING
from floe.view.motion import Vector, approach, overshoot
from floe.view.shore import her_house
from floe.view.show import Show

_SLATE, _LOCKED, _READY, _MENU = "3d5684", "5d6480", "2f8f5b", "7a5fc4"
_BLUE, _PINK, _ORANGE, _CORAL = "3f9bd8", "d8698f", "e8772a", "e8564a"
# By what a pad does: its colour and its icon. With no icon, it shows its good.
_DISCS = {
    "tend": (TEAL, "hook"),
    "take": (_BLUE, "mitten"),
    "put": (TEAL, ""),
    "visit": (_PINK, "scooter"),
    "scoop": (_BLUE, ""),
    "work": (TEAL, ""),
    "cook": (_ORANGE, "pot"),
    "shift": (_CORAL, "chef"),
    "climb": (_SLATE, "ladder"),
    "gong": (_MENU, "gong"),
    "watch": (_SLATE, "watch_eye"),
    "talk": (_PINK, "talk"),
    "roulette": (_READY, "lucky_wheel"),
    "slots": (_READY, "fruit_machine"),
    "blackjack": (_READY, "twenty_one"),
    "monte": (_READY, "card_queen"),
    "loan": (GOLD, "iou"),
    "fix": (_MENU, "portrait_coin_grin"),
    "drink": (_PINK, "champagne"),
}
# A disc is drawn no larger than this, however far its pad reaches.
_DISC_M = 1.0
_GOLD_TILE, _GOLD_SIZE = "e8a41f", 1.35
_RESTAURANT = Feature(needs=STAGE_UP)
_UNIT_M, _CHIP = 0.02, 20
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
            is_in_view = show.is_in_view(*show.over(pad.at))
            if not (is_in_view and self._is_laid()) or show.scenery.is_roofed_over(pad.at):
                continue
            if show.is_at_a_table:
                self._appeared[pad.name] = show.time
                continue
            age = show.time - self._appeared.setdefault(pad.name, show.time)
            pressed = approach(self._pressed.get(pad.name, 0), pad.name in show.game.player.pads, 14, show.dt)
            self._pressed[pad.name] = pressed
            size = overshoot(age / _APPEAR_S) * (1 + 0.09 * pressed)
            if isinstance(pad, Tile):
                self._tile(pad, size)
            elif isinstance(pad, Menu):
                self._plate(pad, size, _MENU)
                title, icon = (show.words(f"menus.{pad.sells}.{part}") for part in ("title", "icon"))
                self._label(pad, size, icon, title, text_size=15)
            elif isinstance(pad, Station) and pad.cools_for(show.game.site):
                self._cooling(pad, size)
            elif pad.does in _DISCS and pad.name not in (HATCH, OPEN_HATCH):  # the hatch is its own marking
                self._disc(pad, size)
            elif pad.does == "collect":
                show.renderer.decals.lay_in_world(self._on(pad), 0, 0, _UNIT_M * size)
                show.renderer.decals.panel(0, 0, 62, 58, CREAM, 12, border=3.5)
                show.renderer.decals.icon("cash", 0, 0, 38, opacity=0.7)

    def _is_laid(self) -> bool:
        """The restaurant's pads wait for its floor."""
        return self._show.game.world.stage != 2 or self._show.scenery.is_in_place(_RESTAURANT)

    def _on(self, pad: Pad, above: float = 0) -> Vector:
        """Clear of the stones and the water that some floors have."""
        return (*pad.at, self._show.ground(*pad.at) + 0.03 + above)

    def _disc(self, pad: Pad, size: float) -> None:
        renderer, (color, icon) = self._show.renderer, _DISCS[pad.does]
        # The bowl counter is one of many pads that give something, so it says what.
        icon = "" if pad.does == "take" and self._show.game.is_below else icon
        size *= _disc_size(pad)
        renderer.movers.add("pad_disc", copy_at(*self._on(pad), s=(size, size, 1), tint=color))
        renderer.decals.lay_in_world(self._on(pad, _PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size)
        renderer.decals.icon("broken_heart" if pad.name == her_house.PAD else icon or _good(pad), 0, 0, 56)

    def _cooling(self, station: Station, size: float) -> None:
        """A ring fills, round the time that is left."""
        show, decals = self._show, self._show.renderer.decals
        left, size = station.cools_for(show.game.site), size * _disc_size(station)
        show.renderer.movers.add("pad_disc", copy_at(*self._on(station), s=(size, size, 1), tint=_LOCKED))
        self._label(station, size, "chef", show.words.clock(math.ceil(left / 1000)), 22, grey=0.7)
        decals.ring(0, 0, 48, 7, GOLD, 1 - left / ms(station.rules.cool_down_s))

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
        is_gold = tile.upgrade in GOLD_TILES
        size *= _GOLD_SIZE if is_gold else 1
        # A landmark's tile lies out on the grass, where green would be lost.
        ready = _PINK if tile.is_landmark else _READY
        self._plate(tile, size, _GOLD_TILE if is_gold else ready if affordable else _SLATE)
        if paid := 1 - owed / tile.price:
            decals.lay_in_world(self._on(tile, _PAINT_HEIGHT_M), 0, 0, _UNIT_M * size)
            decals.panel(
                0,
                37 * (1 - paid),
                74,
                74 * paid,
                GOLD if affordable and not is_gold else GREEN,
                3,
                opacity=0.85,
            )
        self._label(tile, size, icon, show.price(owed), chip=show.game.is_below)

    def _plate(self, pad: Pad, size: float, color: str) -> None:
        self._show.renderer.movers.add("tile_plate", copy_at(*self._on(pad), s=(size, size, 1), tint=color))

    def _label(
        self,
        pad: Pad,
        size: float,
        icon: str,
        text: str,
        text_size: float = 27,
        grey: float = 0,
        chip: bool = False,
    ) -> None:
        """Squares lie true to the world, but what is on them is turned to the camera."""
        decals = self._show.renderer.decals
        decals.lay_in_world(self._on(pad, _PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size)
        decals.icon(icon, 0, -14, 48, grey=grey)
        if text:
            beside = _CHIP if chip else 0
            text_size = min(text_size, (62 - beside / 2) / decals.width(text, 1))
            decals.text(text, beside / 2, 22, text_size, WHITE, CENTRE, outline=_SLATE)
            if chip:
                decals.icon("chip", -decals.width(text, text_size) / 2 - 1, 21, _CHIP)


def _disc_size(pad: Pad) -> float:
    return min(1, pad.zone.radius / _DISC_M) if isinstance(pad.zone, Circle) else 1


def _good(pad: Pad) -> str:
    if isinstance(pad, TrayPad):
        return pad.line.takes
    return pad.line.gives if isinstance(pad, LinePad) else pad.good if isinstance(pad, GoodsPad) else ""

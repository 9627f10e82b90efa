"""The pads and tiles on the floor."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Self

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
        self._pads = show.game.site.jobs_of(Pad)
        self._markings = {pad.name: _Marking(show, pad, -_APPEAR_S) for pad in self._pads}

    def draw(self) -> None:
        show = self._show
        if (pads := show.game.site.jobs_of(Pad)) is not self._pads:
            self._pads, before = pads, self._markings
            self._markings = {pad.name: _Marking(show, pad) for pad in pads}
            for name in before.keys() & self._markings.keys():
                self._markings[name].carry_on_from(before[name])
        # The restaurant's pads wait for its floor.
        if show.game.world.stage != 2 or show.scenery.is_in_place(_RESTAURANT):
            underfoot = show.game.player.pads
            for name, marking in self._markings.items():
                marking.draw(name in underfoot)


class _Marking:
    def __init__(self, show: Show, pad: Pad, appeared: float | None = None) -> None:
        self._show, self._decals, self._pad, self._spot = show, show.renderer.decals, pad, show.over(pad.at)
        self._appeared, self._pressed = appeared, 0.0
        self._draw_at_size = self._way_of_drawing()
        self._disc_row = lru_cache(maxsize=1)(self._place_disc)

    def carry_on_from(self, other: Self) -> None:
        self._appeared, self._pressed = other._appeared, other._pressed

    def draw(self, is_stood_on: bool) -> None:
        show = self._show
        if not (self._draw_at_size and show.is_in_view(*self._spot)) or show.scenery.is_roofed_over(
            self._pad.at
        ):
            return
        if self._appeared is None or show.is_at_a_table:
            self._appeared = show.time
        if show.is_at_a_table:
            return
        if self._pressed != is_stood_on:
            pressed = approach(self._pressed, is_stood_on, 14, show.dt)
            self._pressed = is_stood_on if abs(pressed - is_stood_on) < 0.01 else pressed
        age = show.time - self._appeared
        self._draw_at_size(
            (overshoot(age / _APPEAR_S) if age < _APPEAR_S else 1) * (1 + 0.09 * self._pressed)
        )

    def _way_of_drawing(self) -> Callable[[float], None] | None:
        match pad := self._pad:
            case Tile():
                return partial(self._tile, pad)
            case Menu():
                return partial(self._menu, pad.sells)
            case Station():
                return partial(self._station, pad)
        if pad.does in _DISCS and pad.name not in (HATCH, OPEN_HATCH):  # the hatch is its own marking
            return self._disc
        return self._till if pad.does == "collect" else None

    def _on(self, above: float = 0) -> Vector:
        """Clear of the stones and the water that some floors have."""
        x, y, z = self._spot
        return x, y, z + 0.03 + above

    def _menu(self, sells: str, size: float) -> None:
        self._plate("tile_plate", size, _MENU)
        self._decals.again(self._paint_menu, sells, size)

    def _paint_menu(self, sells: str, size: float) -> None:
        title, icon = (self._show.words(f"menus.{sells}.{part}") for part in ("title", "icon"))
        self._label(size, icon, title, text_size=15)

    def _till(self, size: float) -> None:
        self._decals.again(self._paint_till, size)

    def _paint_till(self, size: float) -> None:
        self._decals.lay_in_world(self._on(), 0, 0, _UNIT_M * size)
        self._decals.panel(0, 0, 62, 58, CREAM, 12, border=3.5)
        self._decals.icon("cash", 0, 0, 38, opacity=0.7)

    def _disc(self, size: float) -> None:
        self._show.renderer.movers.add("pad_disc", self._disc_row(size))
        self._decals.again(self._paint_disc, size)

    def _place_disc(self, size: float) -> bytes:
        size *= _disc_size(self._pad)
        return copy_at(*self._on(), s=(size, size, 1), tint=_DISCS[self._pad.does][0])

    def _paint_disc(self, size: float) -> None:
        pad = self._pad
        # The bowl counter is one of many pads that give something, so it says what.
        icon = "" if pad.does == "take" and self._show.game.is_below else _DISCS[pad.does][1]
        self._decals.lay_in_world(self._on(_PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size * _disc_size(pad))
        self._decals.icon("broken_heart" if pad.name == her_house.PAD else icon or _good(pad), 0, 0, 56)

    def _station(self, station: Station, size: float) -> None:
        """While it cools, a ring fills round the time that is left."""
        if not (left := station.cools_for(self._show.game.site)):
            self._disc(size)
            return
        size *= _disc_size(station)
        self._plate("pad_disc", size, _LOCKED)
        self._label(size, "chef", self._show.words.clock(math.ceil(left / 1000)), 22, grey=0.7)
        self._decals.ring(0, 0, 48, 7, GOLD, 1 - left / ms(station.rules.cool_down_s))

    def _tile(self, tile: Tile, size: float) -> None:
        show, decals = self._show, self._decals
        world, icon = show.game.world, show.words(f"upgrades.{tile.upgrade}.icon")
        if tile.is_locked(world.upgrades):
            self._plate("tile_plate", size, _LOCKED)
            self._label(size, icon, "", grey=0.7)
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
        self._plate("tile_plate", size, _GOLD_TILE if is_gold else ready if affordable else _SLATE)
        if paid := 1 - owed / tile.price:
            decals.lay_in_world(self._on(_PAINT_HEIGHT_M), 0, 0, _UNIT_M * size)
            decals.panel(
                0,
                37 * (1 - paid),
                74,
                74 * paid,
                GOLD if affordable and not is_gold else GREEN,
                3,
                opacity=0.85,
            )
        self._label(size, icon, show.price(owed), chip=show.game.is_below)

    def _plate(self, prop: str, size: float, color: str) -> None:
        self._show.renderer.movers.add(prop, copy_at(*self._on(), s=(size, size, 1), tint=color))

    def _label(
        self, size: float, icon: str, text: str, text_size: float = 27, grey: float = 0, chip: bool = False
    ) -> None:
        """Squares lie true to the world, but what is on them is turned to the camera."""
        decals = self._decals
        decals.lay_in_world(self._on(_PAINT_HEIGHT_M), HEADING, 0, _UNIT_M * size)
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

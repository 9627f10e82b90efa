"""What hangs over the floor in Build: nudge arrows, the price of more floor, warnings and verdicts."""

import math
from itertools import chain

from floe.kit.palette import NAVY, WHITE, Color
from floe.render.canvas import CENTRE
from floe.sim.cafe.building import Preview
from floe.sim.cafe.room import WALLS, Tile, Wall
from floe.sim.cafe.till import kroner
from floe.sim.core.geometry import Point, between
from floe.ui import widgets
from floe.ui.cafe.build.hands import Hands
from floe.ui.cafe.wording import price
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.text import label
from floe.ui.widgets import SECOND_ROW, SMALL
from floe.view.cafe.markings import FREE, SWAP, strip_of
from floe.view.cafe.scene import CafeScene
from floe.view.motion import Vector, clamp

_REFUSED, _MORE_WALKING, _LESS_WALKING = "8b93ad", "c2571a", "23854a"
_FOR_SALE = "0b8577"
_ALONG_A_STRIP = (0.82, 0.5, 0.65, 0.35, 0.15)
_TEXT, _TAG_HEIGHT = 17, 34
_SMALLEST_ARROW, _LARGEST_ARROW = 28, 46
_MOST_NAMED, _MOST_MARKED = 2, 24
# A smaller change in walking rounds to nothing.
_NOTICED = 0.05


class Tags:
    def __init__(self, ui: Ui, scene: CafeScene, hands: Hands) -> None:
        self._ui, self._scene, self._hands = ui, scene, hands

    def flag_idle_chairs(self, *, are_named: bool) -> None:
        """Nobody sits on a chair that faces no table."""
        ui, plan = self._ui, self._scene.cafe.house.plan
        if len(plan.seats) == len(plan.used_as["chair"]):
            return
        idle = [chair for chair in plan.used_as["chair"] if chair.id not in plan.seats]
        for index, chair in enumerate(idle[-_MOST_MARKED:][::-1]):
            if at := self._clear(self._scene.spot(chair.at, 1.15)):
                text = ui.words("cafe_build.no_table") if are_named and index < _MOST_NAMED else ""
                (x, y), width = at, ui.canvas.width(text, SMALL) + (38 if text else 30)
                ui.canvas.panel(x, y - 6, width, 28, WHITE, lift=0.8, tail=6)
                ui.canvas.icon("warning", x - width / 2 + 15, y - 8, 22)
                label(ui, text, x - width / 2 + 28, y - 7, SMALL, NAVY)

    def offer_strips(self, walls: list[Wall]) -> Wall | None:
        """Gives the one that is pointed at."""
        ui, house, bounds, lit = self._ui, self._scene.cafe.house, self._scene.show.bounds, self._hands.strip
        for wall in walls:
            box, z = strip_of(bounds, wall)
            cost = bounds.size[WALLS.index(wall) % 2] * kroner(house.rules.room.tile_price)
            # Towards the south-east, clear of the door and the sign, or else wherever it can be seen.
            ends = (box.west, box.north), (box.east, box.south)
            text, name, can_pay = price(ui.words, cost), f"build {wall}", cost <= house.world.till
            spots = filter(None, (self._clear((*between(*ends, share), z)) for share in _ALONG_A_STRIP))
            rects = [Rect.centred(*at, ui.canvas.width(text, _TEXT) + 48, _TAG_HEIGHT) for at in spots]
            if not rects:
                continue
            rect = self._place_among(rects)
            touch = ui.touch(name, rect, focusable=False)
            touch.focused = wall == self._hands.strip
            widgets.face(ui, name, rect, touch, _FOR_SALE if can_pay else _REFUSED, 17)
            if can_pay:
                self._cross(rect.left + 19, rect.y, 16, turn=0)
            else:
                ui.canvas.icon("lock", rect.left + 19, rect.y - 1, 20)
            label(ui, text, rect.left + 34, rect.y - 1, _TEXT, WHITE)
            lit = wall if touch.hovered else lit
            if touch.used:
                self._hands.expand(wall)
        return lit

    def offer_nudges(self) -> tuple[Preview, Tile] | None:
        """Gives what the arrow under the pointer would do."""
        ui, hands, scene, hovered = self._ui, self._hands, self._scene, None
        if (piece := hands.piece) is None:
            return None
        x, y = on_screen(ui, scene.show, scene.spot(piece.at, 0.3))
        arrows = [
            (turn, move, self._clear(scene.spot(move.to, 0.3))) for turn, move in hands.nudges().items()
        ]
        for turn, move, at in arrows:
            if at is None:
                continue
            angle, away = math.atan2(at[1] - y, at[0] - x), math.dist(at, (x, y))
            size, away = (
                clamp(away * 0.85, _SMALLEST_ARROW, _LARGEST_ARROW),
                max(away, _SMALLEST_ARROW * 1.15),
            )
            rect = Rect.centred(x + math.cos(angle) * away, y + math.sin(angle) * away, size, size)
            preview, is_swap, name = (
                hands.preview(move),
                move.to in scene.cafe.house.plan.at,
                f"build nudge {turn}",
            )
            touch = ui.touch(name, rect, focusable=False)
            color = _REFUSED if preview.refusal else SWAP if is_swap else FREE
            shown = widgets.face(ui, name, rect, touch, color, size * 0.2 if is_swap else size)
            self._sign(shown, angle, is_swap, is_refused=preview.refusal is not None)
            hovered = (preview, move.to) if touch.hovered else hovered
            if touch.used:
                hands.nudge(turn)
        return hovered

    def give_verdict(self, preview: Preview, tile: Tile) -> None:
        """Why it may not go there, or else what it would do to the walking."""
        ui, scene = self._ui, self._scene
        for piece in preview.cut_off[:_MOST_MARKED]:
            if at := self._clear(scene.spot(piece.at, 0.7)):
                ui.canvas.panel(*at, 28, 28, ui.skin.danger, lift=1)
                self._cross(*at, 16)
        before, after = scene.cafe.house.plan.walking, preview.walking
        if preview.refusal:
            self._tag(tile, ui.words(f"cafe.refusals.{preview.refusal}"), ui.skin.danger)
        elif before is not None and after is not None:
            change = after - before
            trend = "same" if abs(change) < _NOTICED else "more" if change > 0 else "less"
            text = ui.words(f"cafe_build.{trend}_walking", tiles=f"{abs(change):.1f}")
            color, points = {"same": (NAVY, 0), "more": (_MORE_WALKING, -1), "less": (_LESS_WALKING, 1)}[
                trend
            ]
            self._tag(tile, text, color, points)

    def _place_among(self, wanted: list[Rect]) -> Rect:
        """The first that is clear of every widget, or else just under one that is in the way."""
        ui, taken = self._ui, self._ui.widgets.values()
        places = [
            one._replace(left=clamp(one.left, 2, ui.width - 2 - one.width), top=max(one.top, 2))
            for one in wanted
        ]
        lower = (
            one._replace(top=other.bottom + 4) for one in places for other in taken if one.overlaps(other)
        )
        further = (places[0]._replace(top=SECOND_ROW + row * (_TAG_HEIGHT + 4)) for row in range(3))
        return next(
            (one for one in chain(places, lower, further) if not any(map(one.overlaps, taken))), places[0]
        )

    def _tag(self, tile: Tile, text: str, color: Color, points_down: int = 0) -> None:
        """High enough to leave the tile's neighbours in sight."""
        ui, indent = self._ui, 22 * abs(points_down)
        x, y = on_screen(ui, self._scene.show, self._scene.spot(tile, 1.9))
        width = ui.canvas.width(text, _TEXT) + 28 + indent
        x, y = (
            clamp(x, width / 2 + 8, ui.width - width / 2 - 8),
            clamp(y - 22, 150 if ui.is_slim and ui.is_tall else 100, ui.height - (160 if ui.is_low else 200)),
        )
        ui.canvas.panel(x, y, width, _TAG_HEIGHT, color, 17, lift=1, tail=7)
        if points_down:
            self._arrow(x - width / 2 + 21, y, 19, WHITE, points_down * math.pi / 2)
        label(ui, text, x + indent / 2, y - 1, _TEXT, WHITE, CENTRE)

    def _sign(self, rect: Rect, angle: float, is_swap: bool, is_refused: bool) -> None:
        """One arrow moves, two swap, and a cross may not."""
        size = rect.width
        if is_refused:
            self._cross(rect.x, rect.y, size * 0.5)
        elif is_swap:
            for turn in (angle, angle + math.pi):
                x, y = rect.x + math.sin(turn) * size * 0.18, rect.y - math.cos(turn) * size * 0.18
                self._arrow(x, y, size * 0.56, NAVY, turn)
        else:
            self._arrow(rect.x, rect.y, size * 0.66, WHITE, angle)

    def _arrow(self, x: float, y: float, length: float, color: Color, turn: float) -> None:
        canvas, right, down = self._ui.canvas, math.cos(turn) * length, math.sin(turn) * length
        canvas.panel(x - right * 0.15, y - 1 - down * 0.15, length * 0.7, length * 0.2, color, turn=turn)
        canvas.arrowhead(x + right * 0.24, y - 1 + down * 0.24, length * 0.66, color, turn)

    def _cross(self, x: float, y: float, size: float, turn: float = math.pi / 4) -> None:
        for stroke in (turn, turn + math.pi / 2):
            self._ui.canvas.panel(x, y - 1, size, size / 4, WHITE, turn=stroke)

    def _clear(self, point: Vector) -> Point | None:
        """Where it is on the screen, unless that is off it or under the interface."""
        across, down = share = self._scene.show.renderer.stage.project(*point)
        is_clear = 0 < across < 1 and 0 < down < 1 and not self._ui.covers(share)
        return (across * self._ui.width, down * self._ui.height) if is_clear else None

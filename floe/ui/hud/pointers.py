"""Bubbles that point at a spot in the world, and wait at the screen's edge while it is out of sight."""

import math
from collections.abc import Sequence

from floe.input.intent import Device
from floe.kit.palette import GOLD, WHITE
from floe.render.canvas import CENTRE
from floe.sim.core.commands import WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.pads import Pad
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.text import height_of, paragraph, wrap_evenly
from floe.view.motion import clamp
from floe.view.show import Show, Staging

_TEXT, _ROOM, _TAIL_CLEAR = 18, 270, 14
_SIDE, _TOP, _BOTTOM = 34, 96, 128
# On a cramped screen.
_LESS_ROOM, _LESS_SIDE = 220, 20
_BESIDE_THE_PLAYER, _SPOT = 146, (50, 30)
_BESIDE_M = 3.5


def is_in_sight(show: Staging, at: Point) -> bool:
    return show.is_in_view(*show.over(at), margin=-0.04)


def point_at(
    ui: Ui,
    show: Staging,
    at: Point,
    taken: list[Rect],
    text: str = "",
    icon: str = "",
    above: float = 1,
    clear_of: Sequence[Rect] = (),
) -> Rect | None:
    """`above` is how high over the spot the bubble hangs, in metres. It adds itself to what is `taken`."""
    spot_x, spot_y = on_screen(ui, show, show.over(at))
    over_x, over_y = on_screen(ui, show, show.over(at, above))
    is_seen = is_in_sight(show, at)
    # With little height it is often pushed down, and then hides the spot only if it must.
    spot = [Rect.centred(spot_x, spot_y, *_SPOT)] * (ui.is_shallow and is_seen)
    tries = [(room, spot) for room in _rooms(ui)] + [(_LESS_ROOM, [])] * len(spot)
    for room, also in tries:
        lines = wrap_evenly(ui, text, _TEXT, room)
        width = max((ui.canvas.width(line, _TEXT) + 32 for line in lines), default=54)
        height = height_of(lines, _TEXT) + 20 if lines else 54
        wanted = (over_x, over_y - height / 2 - 10) if is_seen else (spot_x, spot_y)
        # In sight it gives way sideways, since going down would hide the spot.
        if bubble := _find_room(
            ui, Rect.centred(*wanted, width, height), [*taken, *clear_of, *also], is_seen
        ):
            break
    else:
        return None
    taken.append(bubble)
    x, y = bubble.x, bubble.y
    is_over_it = math.dist((x, y), wanted) < _SIDE and is_seen
    # Held back by the top or the foot of the screen, its large tail would lie on what it points at.
    if abs(x - over_x) < _SIDE and bubble.bottom < spot_y:
        is_over_it |= is_seen or show.is_in_view(*show.over(at, above / 2), margin=-0.04)
    if not is_over_it:
        _tail(ui, bubble, math.atan2(spot_y - y, spot_x - x))
    tail = 11 * is_over_it
    ui.canvas.panel(x, y, width + 7, height + 7, GOLD, 21 if lines else 40, lift=1, tail=tail)
    widgets.plate(ui, Rect.centred(x, y - 1, width, height - 2), radius=18 if lines else 40, lift=0)
    paragraph(ui, lines, x, y - height / 2 + 9, _TEXT, align=CENTRE)
    if icon:
        ui.canvas.icon(icon, x, y - 1, 40)
    return bubble


def offer_the_walk(ui: Ui, show: Show, sign: Rect | None, to: Point) -> None:
    """A click on a sign that points somewhere walks there, however far it is, and on to any pad beside it."""
    if sign is None:
        return
    if sign.holds(ui.pointer) and not ui.covers(ui.intent.pointer):
        if ui.intent.device is Device.MOUSE:
            ui.canvas.panel(sign.x, sign.y, sign.width + 12, sign.height + 12, WHITE, 26, border=3)
        if ui.intent.pointer_pressed:
            away, pad = min((math.dist(pad.at, to), pad.at) for pad in show.game.site.jobs_of(Pad))
            show.game.send(WalkTo(*(pad if away < _BESIDE_M else to)))
    ui.cover(sign)


def _rooms(ui: Ui) -> tuple[float, ...]:
    """The widths to try."""
    if ui.is_tiny:
        return _LESS_ROOM, _BESIDE_THE_PLAYER, ui.width - 2 * _LESS_SIDE - 32
    return (_LESS_ROOM if ui.is_narrow else _ROOM,)


def _find_room(ui: Ui, wanted: Rect, taken: list[Rect], sideways_only: bool) -> Rect | None:
    """The nearest place on screen that is clear of the HUD and of the bubbles before it, if any is."""
    side = _LESS_SIDE if ui.is_narrow else _SIDE
    highest, lowest = (side, ui.height - side) if ui.is_shallow else (_TOP, ui.height - _BOTTOM)
    # Held down from the top, it would lie on what it points at.
    highest = side if sideways_only else highest

    def on_the_screen(left: float, top: float) -> Rect:
        left = clamp(left, side, ui.width - side - wanted.width)
        return wanted._replace(left=left, top=clamp(top, highest, lowest - wanted.height))

    def is_pinched(place: Rect) -> bool:
        """At the edge, its tail needs room too."""
        with_its_tail = Rect.centred(place.x, place.y, place.width + 2 * gap - 2, place.height + 2 * gap - 2)
        return not sideways_only and any(map(with_its_tail.overlaps, taken))

    first, gap = on_the_screen(wanted.left, wanted.top), widgets.GAP if sideways_only else side
    if not (is_pinched(first) or any(map(first.overlaps, taken))):
        return first
    # On a tiny screen the only room may be at an edge, beside the player.
    tries, lefts = [first], (first.left, 0, ui.width) if ui.is_tiny else (first.left,)
    for other in taken:
        tries += [
            on_the_screen(left, first.top) for left in (other.right + gap, other.left - gap - first.width)
        ]
        if not sideways_only:
            tops = other.bottom + gap, other.top - gap - first.height
            tries += [on_the_screen(left, top) for left in lefts for top in tops]
    clear = (place for place in tries if not any(map(place.overlaps, taken)))
    nearest = min(clear, key=lambda place: (is_pinched(place), math.dist(place[:2], first[:2])), default=None)
    return _find_room(ui, wanted, taken, False) if sideways_only and not nearest else nearest


def _tail(ui: Ui, bubble: Rect, angle: float) -> None:
    across, down = math.cos(angle), math.sin(angle)
    half_width, half_height = bubble.width / 2 + _TAIL_CLEAR, bubble.height / 2 + _TAIL_CLEAR
    reach = min(half_width / max(abs(across), 0.01), half_height / max(abs(down), 0.01))
    reach += 3 * math.sin(ui.time * 6)
    for size, color in ((42, ui.skin.ink), (33, GOLD)):
        ui.canvas.arrowhead(bubble.x + across * reach, bubble.y + down * reach, size, color, angle)

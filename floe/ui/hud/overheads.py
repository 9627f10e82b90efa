"""What hangs over people's heads: order bubbles, moods, takings and reviews."""

import math

from floe.kit.palette import GOLD, GREEN, NAVY, PLAYER_BLUE, RED, WHITE
from floe.render.canvas import CENTRE
from floe.sim.core.geometry import Point, distance
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, paragraph, wrapped
from floe.ui.widgets import MARGIN
from floe.view.motion import Vector, clamp, overshoot
from floe.view.show import FLOATER_S, Bubble, Floater, Show, Speech, Staging

_RING_GROOVE, _ASKING = "e3e7f0", "ffe9a8"
_RISE, _MARKER_RISE = 46, 14
_NOTE, _TAIL, _CLIMBS = 40, 8, 75
# The most that an order's bubble takes.
_ORDER = (66, 52)
_SPEECH, _SPEECH_ROOM, _DUCKS = 16, 280, 70
_CLOSE, _CLOSE_AND_TALL = 20, 26
# So many people within so many metres are a crowd.
_A_CROWD, _CROWD_M = 3, 3.0
# Or the marker would blink as a file of people went by.
_CROWD_LINGERS_S = 2.0


def on_screen(ui: Ui, show: Staging, at: Vector) -> tuple[float, float]:
    across, down = show.renderer.stage.project(*at)
    return across * ui.width, down * ui.height


def player_extent(ui: Ui, show: Show, player: Point) -> Rect:
    (x, head), (_, feet) = (on_screen(ui, show, show.over(player, z)) for z in (2.0, -0.2))
    return Rect(x - (feet - head) / 3, head, (feet - head) / 1.5, feet - head)


def draw_overheads(ui: Ui, show: Staging, taken: list[Rect]) -> None:
    """Whatever has words keeps clear of what is `taken`, and adds itself to that."""
    notes, orders = [], []
    # From the back of the queue, so that the front's bubble is never covered.
    for bubble in reversed(show.bubbles):
        if bubble.note:
            notes.append(bubble)
            continue
        orders.append(at := on_screen(ui, show, bubble.at))
        with ui.canvas.layer(*at, scale=bubble.size):
            _bubble(ui, bubble)
    # The last to speak is heard, where two would overlap.
    for speech in reversed(show.speeches):
        _speech(ui, show, speech, taken)
    for bubble in notes:
        _note(ui, bubble, on_screen(ui, show, bubble.at), orders, taken)
    for floater in show.floaters:
        x, y = on_screen(ui, show, floater.at)
        spent = floater.age / FLOATER_S
        with ui.canvas.layer(x, y - _RISE * spent**0.7, overshoot(spent * 6), clamp((1 - spent) * 3)):
            _floater(ui, floater)


def marker_extent(ui: Ui, show: Show, player: Point) -> Rect:
    x, y = on_screen(ui, show, show.over(player, 2.2))
    return Rect.centred(x, y - _MARKER_RISE, 40, 60)


def mark_the_player(ui: Ui, show: Show, player: Point, is_thronged: bool, speeches: list[Rect]) -> None:
    """Only in a crowd, where one hat is much like another. Nobody else has its colour."""
    near = sum(distance((pose.x, pose.y), player) < _CROWD_M for pose in show.people.values())
    if near >= _A_CROWD:
        show.crowded_until = show.time + _CROWD_LINGERS_S
    if (shown := ui.ease("in a crowd", is_thronged or show.time < show.crowded_until, 4)) > 0.05:
        marker = marker_extent(ui, show, player)
        if any(map(marker.overlaps, speeches)):
            return
        with ui.canvas.layer(marker.x, marker.y + _MARKER_RISE + 2 * math.sin(ui.time * 5), scale=shown):
            ui.canvas.arrowhead(0, -2, 34, WHITE, math.pi / 2)
            ui.canvas.panel(0, -22, 34, 34, WHITE, lift=1)
            ui.canvas.arrowhead(0, -4, 24, PLAYER_BLUE, math.pi / 2)
            ui.canvas.panel(0, -22, 27, 27, PLAYER_BLUE)
            ui.canvas.panel(0, -22, 10, 10, WHITE)


def _speech(ui: Ui, show: Staging, speech: Speech, taken: list[Rect]) -> None:
    """It grows upwards from its tail, and is kept within the window."""
    x, y = on_screen(ui, show, speech.at)
    is_small = ui.is_upright and not ui.is_narrow
    letters = _SPEECH if speech.close_to is None else _CLOSE_AND_TALL if is_small else _CLOSE
    lines = wrapped(ui, speech.text, letters, _SPEECH_ROOM)
    width = max((ui.canvas.width(line, letters) for line in lines), default=0) + 24
    height = height_of(lines, letters) + 12
    whole = Rect(clamp(x - width / 2, 8, ui.width - 8 - width), y + 16 - height, width, height)
    whole = whole._replace(top=max(whole.top, 4))
    # It ducks under what hangs from the top of the screen, if that still leaves it by the speaker.
    eaves = [rect.bottom + 4 for rect in taken if rect.top <= MARGIN and rect.overlaps(whole)]
    if eaves and max(eaves) - whole.top < _DUCKS:
        whole = whole._replace(top=max(eaves))
    head = on_screen(ui, show, speech.close_to)[0] if speech.close_to else x
    if not (0 < head < ui.width and -_DUCKS < y < ui.height - 16) or any(map(whole.overlaps, taken)):
        return
    taken.append(whole)
    # A tail hangs from the middle, so one that was pushed along by the window's edge points sideways.
    side = (head > whole.x + width / 3) - (head < whole.x - width / 3) if speech.close_to else 0
    with ui.canvas.layer(whole.x, whole.bottom, scale=speech.size):
        ui.canvas.panel(0, -height / 2, width, height, WHITE, 16, lift=1, tail=0 if side else 8)
        if side:
            ui.canvas.arrowhead(side * (width / 2 + 2), -height / 2, 26, WHITE, math.pi * (side < 0))
        paragraph(ui, lines, 0, 6 - height, letters, NAVY, CENTRE)


def _note(ui: Ui, bubble: Bubble, at: Point, orders: list[Point], taken: list[Rect]) -> None:
    """It climbs on to any bubble in its way. If that would take it far from its worker, it waits."""
    canvas, width = ui.canvas, 54 + ui.canvas.width(bubble.note, 19)
    rect = Rect.centred(*at, width * bubble.size, _NOTE * bubble.size)
    if not (0 < rect.x < ui.width and 0 < rect.y < ui.height - _NOTE / 2):
        return
    rect = rect._replace(left=clamp(rect.left, 0, ui.width - rect.width), top=max(rect.top, 0))
    near = [Rect.centred(x, y - 5, *_ORDER) for x, y in orders if abs(x - at[0]) < width]
    while tops := [other.top for other in (*taken, *near) if other.overlaps(rect)]:
        rect = rect._replace(top=min(tops) - rect.height - _TAIL)
        if at[1] - rect.y > _CLIMBS or rect.top < 0:
            return
    taken.append(rect)
    with canvas.layer(rect.x, rect.y, scale=bubble.size):
        canvas.panel(0, 0, width, _NOTE, _ASKING, lift=1, tail=_TAIL)
        canvas.icon(bubble.face, 22 - width / 2, -1, 30)
        canvas.text(bubble.note, 41 - width / 2, 0, 19, NAVY)


def _bubble(ui: Ui, bubble: Bubble) -> None:
    canvas = ui.canvas
    if not bubble.good:
        canvas.panel(0, 4, 32, 32, WHITE, lift=0.7, tail=6)
        canvas.icon(bubble.face, 0, 3, 22 if bubble.patience is not None else 27)
        _patience_ring(ui, 0, 3, 14.5, bubble.patience)
        return
    if not bubble.count:
        canvas.panel(0, 0, 44, 44, WHITE, lift=1, tail=7)
        _patience_ring(ui, 0, -1, 19.5, bubble.patience)
        canvas.icon(bubble.good, 0, -1, 33)
        if bubble.face:
            canvas.icon(bubble.face, 17, -18, 22)
        return
    if bubble.is_narrow:
        canvas.panel(0, 0, 38, 38, WHITE, lift=1, tail=7)
        _patience_ring(ui, 0, -1, 16.5, bubble.patience)
        canvas.icon(bubble.good, 0, -1, 24)
        canvas.icon(bubble.face, 8, -22, 20)
        canvas.text(str(bubble.count), -9, -21, 19, WHITE, CENTRE, outline=NAVY)
        return
    canvas.panel(0, 0, 66, 40, WHITE, lift=1, tail=8)
    _patience_ring(ui, -13, -1, 16.5, bubble.patience)
    canvas.icon(bubble.good, -13, -1, 24)
    canvas.text(str(bubble.count), 16, 0, 21, NAVY, CENTRE)
    canvas.icon(bubble.face, 20, -21, 22)


def _patience_ring(ui: Ui, x: float, y: float, radius: float, left: float | None) -> None:
    if left is not None:
        ui.canvas.ring(x, y, radius, 3.5, _RING_GROOVE)
        ui.canvas.ring(x, y, radius, 3.5, GREEN if left > 0.6 else GOLD if left > 0.3 else RED, left)


def _floater(ui: Ui, floater: Floater) -> None:
    if floater.text:
        ui.canvas.text(floater.text, 12 * bool(floater.icon), 0, 23, floater.color, CENTRE, outline=NAVY)
    if floater.icon:
        ui.canvas.icon(floater.icon, -ui.canvas.width(floater.text, 23) / 2, 0, 22)
    for star in range(5 if floater.stars else 0):
        ui.canvas.icon("star" if star < floater.stars else "star_empty", (star - 2) * 14, 0, 17)

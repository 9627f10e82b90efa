"""The strip along the top that follows a fight: the faces, the fans each way, the bell and the rope."""

import math

from floe.kit.palette import CREAM, GOLD, INK, OURS, THEIRS
from floe.render.canvas import CENTRE, LEFT, RIGHT
from floe.sim.cellar.ring import Bout, Phase
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.fights.broadcast import CHAMPION, OUR_INK, SEAL, THEIR_INK, portrait
from floe.ui.text import label
from floe.ui.widgets import LARGE, MEDIUM, SMALL
from floe.view.cellar.beats import moment
from floe.view.motion import clamp, overshoot

WIDTH, HEIGHT = 640, 96
_PADDING, _ROPE, _TWIST = 10, 14, 13
_FACE = HEIGHT - 2 * _PADDING
_LAST_SECONDS = 5
_SIDE_ROOM, _CALL_ROOM = 140, 112
# Any narrower, and it does without the faces.
_WITH_FACES = 560


def knot_at(bout: Bout, now: float) -> float:
    """How much of the rope is the champion's: the fans who have turned, and then the fight itself."""
    if bout.phase in (Phase.FIGHT, Phase.RESULT):
        return (1 + moment(bout, now)[2]) / 2
    return len(bout.fed) / max(bout.crowd, 1)


class Strip:
    def __init__(self) -> None:
        self._second = 0

    def draw(self, ui: Ui, rect: Rect, bout: Bout, now: float) -> None:
        ui.canvas.again(self._backing, ui, rect, bout.opponent)
        beside = _FACE + _PADDING + 12 if rect.width >= _WITH_FACES else 14
        inner = Rect.centred(rect.x, rect.y, rect.width - 2 * beside, rect.height)
        room = min(_SIDE_ROOM, (inner.width - _CALL_ROOM - 12) / 2)
        # A local has no following: those who did not eat go home.
        theirs = 0 if bout.is_local and bout.phase is not Phase.SOUP else bout.crowd - len(bout.fed)
        ui.canvas.again(self._side, ui, CHAMPION, len(bout.fed), inner.right, inner.top, RIGHT, room)
        ui.canvas.again(self._side, ui, bout.opponent, theirs, inner.left, inner.top, LEFT, room)
        with ui.canvas.layer(inner.x, inner.top + 27):
            self._call(ui, bout, now, inner.width - 2 * room - 12)
        self._rope(ui, Rect(inner.left + 4, inner.top + 67, inner.width - 8, _ROPE), bout, now)

    def _backing(self, ui: Ui, rect: Rect, opponent: str) -> None:
        widgets.plate(ui, rect, radius=22)
        if rect.width >= _WITH_FACES:
            face = Rect(rect.left + _PADDING, rect.top + _PADDING, _FACE, _FACE)
            # Each is on the side that he takes in the ring.
            portrait(ui, opponent, face)
            portrait(ui, CHAMPION, face._replace(left=rect.right - _PADDING - _FACE))

    def _side(self, ui: Ui, who: str, fans: int, x: float, top: float, align: float, room: float) -> None:
        inwards, ink = (1, THEIR_INK) if align == LEFT else (-1, OUR_INK)
        label(ui, ui.words(f"names.{who}"), x, top + 18, SMALL, ui.skin.faint, align, room)
        ui.canvas.icon("crowd", x + 13 * inwards, top + 43, 28)
        label(ui, f"{fans:,}", x + 32 * inwards, top + 43, LARGE, ink, align, room - 32)

    def _call(self, ui: Ui, bout: Bout, now: float, room: float) -> None:
        if bout.phase is Phase.SOUP:
            self._bell(ui, bout, now)
        elif bout.phase is Phase.FIGHT:
            swell = overshoot((now - bout.phase_began) / 300) * (1 + 0.04 * math.sin(ui.time * 9))
            with ui.canvas.layer(y=4, scale=swell):
                ui.canvas.text(ui.words("strip.fight"), 0, 0, 38, GOLD, CENTRE, outline=SEAL)
        else:
            outcome = "won" if bout.is_won else "lost"
            said = outcome if bout.phase is Phase.RESULT else bout.phase
            label(ui, ui.words(f"strip.{said}"), 0, 0, MEDIUM + 2, align=CENTRE, room=room)

    def _bell(self, ui: Ui, bout: Bout, now: float) -> None:
        second = math.ceil((bout.phase_ends - now) / 1000)
        is_urgent = second <= _LAST_SECONDS and not bout.is_local
        if second != self._second and is_urgent and second > 0:
            ui.cues.append("effect/bell_tick")
            ui.jolt("bell swing")
        self._second, swing = second, ui.ease("bell swing", 0, 5)
        with ui.canvas.layer(y=-3, scale=1 + 0.2 * swing):
            ui.canvas.icon("bell", -36, 0, 32, turn=0.6 * swing * math.sin(ui.time * 30))
            label(ui, ui.words.clock(max(second, 0)), -16, 0, LARGE + 2, ui.skin.danger if is_urgent else "")

    def _rope(self, ui: Ui, rope: Rect, bout: Bout, now: float) -> None:
        canvas, share = ui.canvas, clamp(ui.ease("knot", knot_at(bout, now), 8))
        knot = rope.right - rope.width * share
        widgets.plate(ui, rope, THEIRS, lift=0)
        if share > 0.001:
            ours = max(rope.right - knot, _ROPE)
            widgets.plate(ui, rope._replace(left=rope.right - ours, width=ours), OURS, lift=0)
        # The twists travel with the knot, so that the rope is seen to be hauled.
        canvas.again(self._twists, ui, rope, rope.left + 7 + round(2 * (knot - rope.left)) / 2 % _TWIST)
        if not bout.is_local and bout.phase not in (Phase.FIGHT, Phase.RESULT):
            self._goal(ui, rope, bout)
        canvas.panel(knot, rope.y, 22, 22, INK, 5, turn=math.pi / 4)
        canvas.panel(knot, rope.y, 17, 17, CREAM, 4, turn=math.pi / 4)
        canvas.panel(knot, rope.y, 7, 7, SEAL)

    def _twists(self, ui: Ui, rope: Rect, first: float) -> None:
        for twist in range(int((rope.right - 7 - first) / _TWIST) + 1):
            ui.canvas.panel(first + twist * _TWIST, rope.y, 3, _ROPE + 1, INK, 1, opacity=0.3, turn=0.55)

    def _goal(self, ui: Ui, rope: Rect, bout: Bout) -> None:
        x = rope.right - rope.width * bout.to_win / bout.crowd
        text = ui.words("strip.enough") if bout.is_won else ui.words("strip.goal", fans=bout.to_win)
        ui.canvas.panel(x, rope.y - 2, 4, _ROPE + 12, GOLD, 2)
        ui.canvas.panel(x, rope.top - 16, ui.canvas.width(text, 13) + 16, 18, GOLD)
        label(ui, text, x, rope.top - 16, 13, ui.skin.on_main, CENTRE)

"""Under the picture: the poses, and a scrubber for the one that is playing."""

from floe.render.canvas import RIGHT
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.viewer.desk import Desk
from floe.viewer.panels.parts import (
    CHIP_HEIGHT,
    GAP,
    TEXT,
    chip,
    command_chip,
    explain,
    flowed,
    moved,
    shortened,
)
from floe.viewer.setting import AT_REST, Context

_ROW, _SCRUBBER_HEIGHT = CHIP_HEIGHT + GAP, 34
_MOST_ROWS, _WIDEST_NAME, _CLOCK_WIDTH = 4, 170, 104


def draw_playback(ui: Ui, desk: Desk, room: Rect) -> float:
    """Along the foot of the room. Gives the height that it took."""
    poses = list(desk.viewing.subject.poses)
    has_poses = len(poses) > 1 and desk.setting.context is Context.ALONE
    if not (has_poses or desk.seconds):
        return 0
    bar = Rect(room.left, room.bottom - _SCRUBBER_HEIGHT, room.width, _SCRUBBER_HEIGHT)
    _scrubber(ui, desk, bar)
    return _SCRUBBER_HEIGHT + 2 * GAP + (_poses(ui, desk, poses, bar) if has_poses else 0)


def _poses(ui: Ui, desk: Desk, poses: list[str], bar: Rect) -> float:
    """Of very many, only the rows round the chosen one."""
    texts, chosen = [_name(ui, pose) for pose in poses], desk.setting.pose
    cells = flowed(ui, texts, bar.width)
    total = cells[-1].top + _ROW
    height = min(total, _MOST_ROWS * _ROW)
    first = min(max(cells[poses.index(chosen)].top - _ROW, 0), total - height)
    explain(ui, desk, Rect(bar.left, bar.top - height, bar.width, height), "pose")
    for pose, text, cell in zip(poses, texts, cells, strict=True):
        at = moved(cell, bar.left, bar.top - height - first)
        if first <= cell.top < first + height and chip(ui, f"pose {pose}", at, text, is_on=pose == chosen):
            desk.strike(pose)
    return height


def _name(ui: Ui, pose: str) -> str:
    if pose == AT_REST:
        return ui.words("viewer.buttons.at_rest")
    return shortened(ui, pose[:1].upper() + pose[1:], TEXT, _WIDEST_NAME)


def _scrubber(ui: Ui, desk: Desk, bar: Rect) -> None:
    seconds = desk.seconds
    command_chip(
        ui, desk, "play", bar._replace(width=44), "", icon="pause" if desk.is_playing and seconds else "play"
    )
    track = Rect(bar.left + 64, bar.top, bar.width - 76 - _CLOCK_WIDTH, bar.height)
    touch = ui.touch(
        "scrubber", Rect.centred(track.x, track.y, track.width + 20, track.height), focusable=False
    )
    if touch.held and ui.pointer and seconds:
        desk.scrub_to((ui.pointer[0] - track.left) / track.width * seconds)
    time = min(desk.time, seconds)
    share, knob = time / seconds if seconds else 0, ui.ease("knob", 24 if touch.hovered or touch.held else 20)
    with ui.canvas.layer(opacity=1 if seconds else 0.4):
        widgets.bar(ui, Rect.centred(track.x, track.y, track.width, 10), share)
        ui.canvas.panel(track.left + share * track.width, track.y, knob, knob, ui.skin.ink)
        clock = ui.words("viewer.buttons.clock", time=time, length=seconds)
        label(ui, clock, bar.right, bar.y, TEXT, ui.skin.faint, RIGHT, _CLOCK_WIDTH - 6)

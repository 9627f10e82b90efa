"""The viewer's window: lays out the panels round the picture, and runs a frame."""

import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import panda3d.core as p3

from floe.content.files import BadInputError
from floe.input.devices import Devices
from floe.input.intent import Intent
from floe.kit.mesh import MATERIAL, Material
from floe.kit.palette import rgb
from floe.render.canvas import screen_canvas
from floe.render.profile import HIGH
from floe.render.stage import Pane
from floe.render.window import Window
from floe.save.output import write_output
from floe.ui.frame import Rect, Ui
from floe.ui.screens.loading import draw_loading
from floe.ui.text import label
from floe.viewer import pictures
from floe.viewer.commands import press
from floe.viewer.desk import Desk
from floe.viewer.dragging import Dragging
from floe.viewer.guides import grid_side
from floe.viewer.marks import length_in_words
from floe.viewer.panels import controls, surround, tiles
from floe.viewer.panels.gallery import Gallery
from floe.viewer.panels.numbers import Numbers
from floe.viewer.panels.playback import draw_playback
from floe.viewer.panels.sheet import draw_sheet
from floe.viewer.panes import PROFILES, Panes
from floe.viewer.setting import Guide
from floe.viewer.thumbnails import Thumbnails

_MARGIN, _RIGHT_WIDTH, _GROWTH = 12, 268, 0.6
# The window's width, in units, from which the gallery has a third column, and a fourth.
_WIDER_GALLERY = (1150, 1500)
_FLUTTERING = (Material.FLAG, Material.BULB, Material.WATER)
_BUSY_FRAME_S, _IDLE_FRAME_S, _LONGEST_FRAME_S = 1 / 60, 1 / 20, 0.25
# When nothing has happened for a while, the window is only drawn now and then.
_IDLE_AFTER_S, _IDLE_REDRAW_S = 1.0, 0.5


class ViewerWindow:
    def __init__(self, window: Window, desk: Desk) -> None:
        self.window, self.desk, self.devices = window, desk, Devices(window)
        screen = screen_canvas(window)
        self.ui = Ui(screen, desk.words, self.devices.label)
        window.output.set_clear_color((*rgb(self.ui.skin.paper), 1))
        self.panes = Panes(window, screen, desk.viewing.library, desk.words)
        self._thumbnails = Thumbnails(window, desk.viewing.subjects)
        self._gallery, self._numbers = Gallery(screen, self._thumbnails), Numbers(screen)
        self._dragging, self._quiet_s = Dragging(), 0.0
        self._measured: object = None
        self._framed: tuple[object, ...] = (None, None, None)
        self._show_loading()
        self._take_stock()

    def run(self) -> None:
        """Until it is closed."""
        last = time.perf_counter()
        with suppress(KeyboardInterrupt):
            while not self.window.is_closing:
                began = time.perf_counter()
                self.frame(self.devices.read(), min(began - last, _LONGEST_FRAME_S))
                last, frame_s = began, _BUSY_FRAME_S if self._quiet_s < _IDLE_AFTER_S else _IDLE_FRAME_S
                time.sleep(max(began + frame_s - time.perf_counter(), 0))

    def frame(self, intent: Intent, dt: float) -> bool:
        """True if anything is going on."""
        desk, ui = self.desk, self.ui
        for key in intent.typed:
            press(desk, key)
        is_busy = self._thumbnails.take_some(dt) or bool(desk.notice) or desk.is_typing
        self._take_stock()
        desk.advance(dt, flutters=self._flutters)
        ui.begin(self.window.size, intent, dt, growth=_GROWTH)
        desk.hint = desk.why_not = ""
        had_sheet = desk.has_sheet
        with ui.scope("viewer", live=not had_sheet):
            areas = self._draw_panels()
        if had_sheet:
            with ui.scope("sheet"):
                draw_sheet(ui, desk)
        self._dragging.steer(ui, desk.orbit, areas)
        for scroller in (self._gallery.tiles.scroller, self._numbers.scroller):
            scroller.canvas.flush()
        ui.end()
        is_busy |= self._draw_pictures(areas)
        is_busy |= any(
            (intent.pointer_moved, intent.pointer_held, intent.pointer_released, intent.scroll, intent.typed)
        )
        self._draw_window(dt, is_busy)
        return is_busy

    def _draw_window(self, dt: float, is_busy: bool) -> None:
        before, self._quiet_s = self._quiet_s, 0 if is_busy else self._quiet_s + dt
        is_due = before // _IDLE_REDRAW_S != self._quiet_s // _IDLE_REDRAW_S
        self.window.output.active = self._quiet_s < _IDLE_AFTER_S or is_due
        self.window.step()
        self.panes.rest()

    def _show_loading(self) -> None:
        self.ui.begin(self.window.size, Intent(), 0)
        draw_loading(self.ui, 0.5, "scenery")
        self.ui.end()
        self.window.step()

    def _take_stock(self) -> None:
        """Bring the studios and the numbers into step with the desk."""
        desk, viewing = self.desk, self.desk.viewing
        subject, setting = viewing.subject, desk.setting
        if changed := frozenset(viewing.changed):
            viewing.changed.clear()
            self.panes.reload(changed)
            self._thumbnails.forget(changed)
        self.panes.show(subject, setting, desk.graphics)
        if changed or self._measured != (subject, setting.season):
            self._measured, self.report = (subject, setting.season), subject.report(setting.season)
            self._flutters = bool(np.isin(subject.mesh(HIGH.kit).vertices[:, MATERIAL], _FLUTTERING).any())
            self._name_window(desk.words("viewer.titled", name=viewing.shown.name))

    def _draw_panels(self) -> list[Rect]:
        """Gives where each picture goes."""
        ui, desk = self.ui, self.desk
        left, right, height = float(_MARGIN), ui.width - _MARGIN, ui.height - 2 * _MARGIN
        if desk.has_panels:
            columns = 2 + sum(ui.width >= width for width in _WIDER_GALLERY)
            gallery = Rect(left, _MARGIN, tiles.width_for(columns), height + _MARGIN)
            side = Rect(right - _RIGHT_WIDTH - 4, _MARGIN, _RIGHT_WIDTH, height)
            self._draw_side(side)
            self._gallery.draw(ui, desk, gallery, columns)
            left, right = gallery.right + _MARGIN, side.left - _MARGIN - 4
        surround.draw_title(ui, desk, Rect(left, _MARGIN, right - left, surround.TITLE_HEIGHT))
        top = _MARGIN + surround.TITLE_HEIGHT
        foot = Rect(left, ui.height - surround.HINT_HEIGHT - 4, right - left, surround.HINT_HEIGHT)
        picture = Rect(left, top, right - left, foot.top - top - 4)
        picture = picture._replace(height=picture.height - draw_playback(ui, desk, picture))
        # Again, since a button may just have changed what is shown.
        self._take_stock()
        areas = picture.columns(len(self.panes.in_use), 8)
        self._draw_rims(areas)
        surround.draw_views(ui, desk, picture)
        surround.draw_messages(ui, desk, picture)
        surround.draw_hint(ui, desk, foot)
        return areas

    def _draw_side(self, side: Rect) -> None:
        ui, split = self.ui, side.bottom - controls.HEIGHT
        label(ui, ui.words("viewer.numbers.title"), side.left, side.top + 12, 21)
        numbers = side._replace(top=side.top + 28, height=split - side.top - 36)
        self._numbers.draw(ui, self.desk.viewing.subject, self.report, numbers)
        ui.canvas.panel(side.x, split - 4, side.width, 2, ui.skin.well)
        controls.draw_controls(ui, self.desk, side._replace(top=split, height=controls.HEIGHT))

    def _draw_rims(self, areas: list[Rect]) -> None:
        words, counts = self.ui.words, {True: self.report.triangles, False: self.report.low_triangles}
        square = length_in_words(words, grid_side(self.panes.in_use[0].layout.radius))
        for area, profile in zip(areas, PROFILES[self.desk.graphics], strict=True):
            level, count = words(f"viewer.graphics.{profile.name}"), f"{counts[profile.kit.high]:,}"
            caption = words("viewer.numbers.caption", level=level, count=count) if len(areas) > 1 else ""
            has_note = Guide.GRID in self.desk.setting.guides and area is areas[-1]
            note = words("viewer.numbers.grid", side=square) if has_note else ""
            surround.draw_rim(self.ui, area, caption, note)

    def _draw_pictures(self, areas: list[Rect]) -> bool:
        desk, scale = self.desk, self.window.size[0] / self.ui.width
        panes = [Pane(*(max(round(side * scale), 1) for side in area)) for area in areas]
        self._keep_in_frame(panes[0].width / panes[0].height)
        if desk.wants_picture:
            self._save_picture(panes[0])
        return self.window.is_seen and self.panes.draw(panes, desk.orbit.aim, desk.time)

    def _keep_in_frame(self, aspect: float) -> None:
        """A file that changes never moves the camera. Nor does much else, once it is panned or zoomed."""
        orbit, setting, before = self.desk.orbit, self.desk.setting, self._framed
        orbit.watch(self.panes.in_use[0].points, aspect)
        company = setting.context, Guide.PERSON in setting.guides
        details = aspect, setting.pose, setting.ground, Guide.PIVOT in setting.guides
        self._framed = now = self.desk.viewing.shown, company, details
        if now[:2] != before[:2] or (now != before and orbit.is_framing):
            orbit.frame()
        if now[0] != before[0]:
            orbit.arrive()

    def _save_picture(self, pane: Pane) -> None:
        desk = self.desk
        desk.wants_picture = False
        path = pictures.unused_name(desk.folder, Path(desk.viewing.shown.name).stem)
        pixels = self.panes.photograph((pane.width, pane.height), desk.orbit.aim, desk.time)
        try:
            write_output(path, pictures.encode(pixels))
        except BadInputError as error:
            desk.tell(str(error), is_bad=True)
        else:
            desk.tell(desk.words("viewer.notices.saved", path=path))

    def _name_window(self, title: str) -> None:
        """The system has fonts for every script, so here a file's name is spelt as it is."""
        if self.window.on_screen:
            self.window.on_screen.request_properties(
                p3.WindowProperties(title=title.encode(errors="replace").decode())
            )

"""The window, or an offscreen stand-in for it, and the engine behind it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import panda3d.core as p3
from direct.showbase.ShowBase import ShowBase
from numpy.typing import NDArray

from floe.content.files import BadInputError
from floe.kit.palette import NAVY, rgb
from floe.render.desktop import give_x_the_icon, has_a_display, icon_setting
from floe.render.paging import Pager

_ENGINE_SETTINGS = """
gl-version 3 2
framebuffer-srgb false
textures-power-2 none
model-cache-dir
transform-cache false
want-render2dp false
jpeg-quality 82
print-pipe-types false
default-directnotify-level error
notify-level error
notify-level-display fatal
notify-level-egldisplay fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-audio fatal
"""
# The engine's chores for what the game never uses. The mixer keeps its own device going.
_IDLE_TASKS = ("resetPrevTransform", "ivalLoop", "collisionLoop", "audioLoop")
# Its sweep of unused render states goes through all that there are, and need not be made in every frame.
_SWEEP, _FRAMES_A_SWEEP = "garbageCollectStates", 20
_NO_OPENGL = (
    "Floe needs OpenGL 3.2, and this computer's graphics driver does not offer it. Update the driver, or on "
    "Linux install Mesa. A remote desktop or a virtual machine may have 3D graphics turned off."
)


class NoGraphicsError(BadInputError):
    """No window or OpenGL 3.2 context could be opened."""


class Window:
    def __init__(
        self,
        size: tuple[int, int],
        title: str = "",
        *,
        offscreen: bool = False,
        sound: bool = False,
        vsync: bool = True,
    ) -> None:
        settings = (
            f"win-size {size[0]} {size[1]}\nwindow-title {title}\nsync-video {vsync and not offscreen}\n"
        )
        settings += f"audio-library-name {'p3openal_audio' if sound else 'null'}\n"
        if offscreen and sys.platform == "linux":
            settings += "load-display p3headlessgl\n"
        elif not has_a_display():
            raise NoGraphicsError(
                "There is no display for a window. Set DISPLAY, or use `floe shot` or `floe viewer --shot`."
            )
        self._settings = p3.load_prc_file_data("floe", _ENGINE_SETTINGS + icon_setting() + settings)
        self.base = ShowBase(windowType="none")
        self.base.windowType = "offscreen" if offscreen else "onscreen"
        self.base.make_default_pipe(printPipeTypes=False)
        if not self._open():
            self.close()
            raise NoGraphicsError(_NO_OPENGL)
        self.base.disable_mouse()
        for task in (*_IDLE_TASKS, _SWEEP):
            self.base.taskMgr.remove(task)
        # The engine's own scene and widget roots stay empty, and would be walked in every frame.
        self.base.camNode.active = False
        self.base.aspect2d.stash()
        self.base.pixel2d.stash()
        self.output: p3.GraphicsOutput = self.base.win
        self.audio: p3.AudioManager = self.base.sfxManagerList[0]
        self.engine: p3.GraphicsEngine = self.base.graphicsEngine
        self.pager = Pager(self.output.get_gsg())
        self.output.set_clear_color((*rgb(NAVY), 1))
        # Some of Intel's drivers need colours in a buffer of depths. In software they only fill the memory.
        p3.ConfigVariableBool("gl-force-fbo-color").value = "llvmpipe" not in self.driver
        # Closing is only asked for, so that the game can save first.
        self.is_closing = False
        self._steps = 0
        # Where and how large the window was, while it fills the screen.
        self._windowed: p3.WindowProperties | None = None
        self._a_pixel: p3.DisplayRegion | None = None
        if self.on_screen:
            give_x_the_icon(self.on_screen)
            self.on_screen.close_request_event = "close asked"
            self.base.accept("close asked", setattr, [self, "is_closing", True])
        self.base.userExit = lambda: setattr(self, "is_closing", True)  # type: ignore[method-assign]

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def on_screen(self) -> p3.GraphicsWindow | None:
        return self.output if isinstance(self.output, p3.GraphicsWindow) else None

    @property
    def driver(self) -> str:
        gsg = self.output.get_gsg()
        return f"{gsg.driver_renderer} {gsg.driver_version} {os.environ.get('GALLIUM_NOOP')}"

    @property
    def is_seen(self) -> bool:
        return self.on_screen is None or not self.on_screen.get_properties().minimized

    @property
    def is_in_front(self) -> bool:
        """Some desktops never say who has the focus."""
        state = self.on_screen.get_properties() if self.on_screen else None
        return self.is_seen and not (state and state.has_foreground() and not state.foreground)

    @contextmanager
    def drawing_only(self, *outputs: p3.GraphicsOutput) -> Iterator[None]:
        """Whatever gets only one turn still has it."""
        others = [one for one in self.engine.windows if one.active and not one.one_shot]
        for other in others:
            other.active = other in outputs
        try:
            yield
        finally:
            for other in others:
                other.active = True

    def set_fullscreen(self, is_wanted: bool) -> None:
        """At the desktop's own size, so that no display changes its mode."""
        if is_wanted == (self._windowed is not None) or not (window := self.on_screen):
            return
        if self._windowed is None:
            self._windowed = p3.WindowProperties(fullscreen=False, size=self.size)
            if (was := window.get_properties()).has_origin():
                self._windowed.origin = was.origin
            desktop = window.pipe.get_display_width(), window.pipe.get_display_height()
            window.request_properties(p3.WindowProperties(fullscreen=True, size=desktop))
        else:
            window.request_properties(self._windowed)
            self._windowed = None

    def step(self) -> None:
        """Run the frame's tasks, and draw."""
        self.base.taskMgr.step()
        self.pager.page_out()
        self._steps += 1
        if not self._steps % _FRAMES_A_SWEEP:
            self.sweep()

    def sweep(self) -> None:
        """Drop the render states that nothing uses, and with them their textures."""
        # Transforms are not cached, and the engine's sweep of them divides by zero if it empties its table.
        p3.RenderState.garbage_collect()

    def finish(self) -> None:
        """Wait until all that was asked for has been drawn, by reading a pixel back."""
        if self._a_pixel is None:
            self._a_pixel = self.output.make_display_region(0, 0.002, 0, 0.002)
            self._a_pixel.active = False
        self._a_pixel.get_screenshot()

    def pixels(self) -> NDArray[np.uint8]:
        """The last frame as rows x columns x RGB, top row first."""
        picture = self.output.get_screenshot()
        rows = np.frombuffer(bytes(picture.get_ram_image_as("RGB")), np.uint8)
        return rows.reshape(picture.get_y_size(), picture.get_x_size(), 3)[::-1]

    def close(self) -> None:
        self.base.destroy()
        p3.unload_prc_file(self._settings)

    def _open(self) -> bool:
        """An old driver may refuse, or may give an older OpenGL than was asked for."""
        if not self.base.pipe:
            return False
        self.base.open_default_window(startDirect=False, requireWindow=False)
        driver = self.base.win.get_gsg() if self.base.win else None
        return driver is not None and (driver.driver_version_major, driver.driver_version_minor) >= (3, 2)


def encode_picture(pixels: NDArray[np.uint8], ending: str) -> bytes:
    """Rows x columns x RGB as the bytes of a `.png` or `.jpg` file."""
    height, width, _ = pixels.shape
    picture, encoded = p3.PNMImage(), p3.StringStream()
    picture.read(p3.StringStream(b"P6 %d %d 255\n" % (width, height) + pixels.tobytes()), "frame.ppm")
    picture.write(encoded, f"frame{ending.lower()}")
    return encoded.data

"""The window, or an offscreen stand-in for it, and the engine behind it."""

import os
import sys
from pathlib import Path

import numpy as np
import panda3d.core as p3
from direct.showbase.ShowBase import ShowBase
from numpy.typing import NDArray

_ENGINE_SETTINGS = """
gl-version 3 2
framebuffer-srgb false
textures-power-2 none
model-cache-dir
print-pipe-types false
default-directnotify-level error
notify-level error
notify-level-display fatal
notify-level-egldisplay fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-audio fatal
"""


class NoGraphicsError(Exception):
    """No window or OpenGL 3.2 context could be opened."""


class Window:
    def __init__(
        self, size: tuple[int, int], title: str = "", *, offscreen: bool = False, sound: bool = False
    ) -> None:
        settings = f"win-size {size[0]} {size[1]}\nwindow-title {title}\nsync-video {not offscreen}\n"
        settings += f"audio-library-name {'p3openal_audio' if sound else 'null'}\n"
        if offscreen and sys.platform == "linux":
            settings += "load-display p3headlessgl\n"
        elif sys.platform == "linux" and not os.environ.get("DISPLAY"):
            raise NoGraphicsError("there is no display to open a window on (DISPLAY is not set)")
        self._settings = p3.load_prc_file_data("floe", _ENGINE_SETTINGS + settings)
        self.base = ShowBase(windowType="none")
        self.base.windowType = "offscreen" if offscreen else "onscreen"
        self.base.make_default_pipe(printPipeTypes=False)
        if not self.base.pipe or not self.base.open_default_window(startDirect=False) or not self.base.win:
            self.close()
            raise NoGraphicsError("OpenGL 3.2 is not available: update the graphics driver, or install Mesa")
        self.base.disable_mouse()
        self.output: p3.GraphicsOutput = self.base.win
        self.audio: p3.AudioManager = self.base.sfxManagerList[0]
        self.engine: p3.GraphicsEngine = self.base.graphicsEngine

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def on_screen(self) -> p3.GraphicsWindow | None:
        return self.output if isinstance(self.output, p3.GraphicsWindow) else None

    def pixels(self) -> NDArray[np.uint8]:
        """The last frame as rows x columns x RGB, top row first."""
        picture = self.output.get_screenshot()
        rows = np.frombuffer(bytes(picture.get_ram_image_as("RGB")), np.uint8)
        return rows.reshape(picture.get_y_size(), picture.get_x_size(), 3)[::-1]

    def close(self) -> None:
        self.base.destroy()
        p3.unload_prc_file(self._settings)


def write_picture(pixels: NDArray[np.uint8], path: Path) -> None:
    """Write rows x columns x RGB as PNG or JPEG, by the file's ending."""
    height, width, _ = pixels.shape
    picture = p3.PNMImage()
    picture.read(p3.StringStream(b"P6 %d %d 255\n" % (width, height) + pixels.tobytes()), "frame.ppm")
    encoded = p3.StringStream()
    if not picture.write(encoded, f"frame{path.suffix.lower()}"):
        raise OSError(f"cannot write a picture of type {path.suffix!r}")
    path.write_bytes(encoded.data)

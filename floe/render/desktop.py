"""What the engine leaves to us on the desktop: the window's icon, and whether there is a display at all."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator

import numpy as np
import panda3d.core as p3

from floe.content.folders import CONTENT
from floe.render.paths import engine_path

_ICONS = CONTENT / "icon"
_X_SIDE = 64
_X_CARDINAL, _X_REPLACE = 6, 0


def has_a_display() -> bool:
    if sys.platform != "linux":
        return True
    with _x_display() as found:
        return found is not None


def icon_setting() -> str:
    """The line of the engine's settings that serves Windows and macOS."""
    file = _ICONS / ("floe.ico" if sys.platform == "win32" else "floe.png")
    return "" if sys.platform == "linux" else f"icon-filename {engine_path(file)}\n"


def give_x_the_icon(window: p3.GraphicsWindow) -> None:
    """On Linux the engine ignores that setting."""
    if sys.platform != "linux":
        return
    whole, small = p3.PNMImage(), p3.PNMImage(_X_SIDE, _X_SIDE, 4)
    whole.read(p3.StringStream((_ICONS / "floe.png").read_bytes()), "floe.png")
    small.quick_filter_from(whole)
    texture = p3.Texture()
    texture.load(small)
    argb = np.frombuffer(bytes(texture.get_ram_image_as("BGRA")), "<u4").reshape(_X_SIDE, _X_SIDE)[::-1]
    icon = (ctypes.c_ulong * (2 + argb.size))(_X_SIDE, _X_SIDE, *argb.ravel().tolist())
    with _x_display() as found:
        if found:
            x, display = found
            name = ctypes.c_ulong(x.XInternAtom(display, b"_NET_WM_ICON", False))
            handle, kind = ctypes.c_ulong(window.get_window_handle().get_int_handle()), _X_CARDINAL
            x.XChangeProperty(display, handle, name, ctypes.c_ulong(kind), 32, _X_REPLACE, icon, len(icon))


@contextlib.contextmanager
def _x_display() -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p] | None]:
    """Xlib and a connection of our own, if they can be had."""
    try:
        x = ctypes.CDLL("libX11.so.6")
    except OSError:
        yield None
        return
    x.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x.XOpenDisplay(None) if os.environ.get("DISPLAY") else None)
    try:
        yield (x, display) if display else None
    finally:
        if display:
            x.XCloseDisplay(display)

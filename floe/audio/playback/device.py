"""The sound device, as the engine offers it."""

import contextlib
import ctypes
import math
import os
import sys
from collections.abc import Iterator
from uuid import uuid4

import panda3d.core as p3

from floe.audio.workshop.orders import Wav

# How far to the side a full pan stands. Further round, one ear would hear nothing.
_WIDEST_ANGLE = math.radians(30)
# More than is ever fed ahead, so that all of it is with the device before a frame can stall.
_BUFFERING_S = 30
# More than there are sounds, since what the engine lets go of cannot be decoded again.
_MOST_DECODED = 10_000


class Device:
    def __init__(self, manager: p3.AudioManager) -> None:
        self._manager = manager
        self.is_audible = manager.is_valid()
        # The engine caches sounds by name, so each device has a folder of its own.
        self._folder = f"/synth-{uuid4().hex}"
        self._disk = p3.VirtualFileSystem.get_global_ptr()
        if self.is_audible:
            self._disk.mount(p3.VirtualFileMountRamdisk(), self._folder, 0)
            p3.ConfigVariableDouble("audio-buffering-seconds").value = _BUFFERING_S
            manager.set_cache_limit(_MOST_DECODED)

    def load(self, name: str, wav: Wav) -> p3.Filename:
        """The engine keeps what it has decoded under the file's name, so the file itself can go."""
        file = p3.Filename(f"{self._folder}/{name.replace('/', '-')}.wav")
        self._disk.write_file(file, bytes(wav), False)
        self.sample(file)
        self._disk.delete_file(file)
        return file

    def sample(self, file: p3.Filename) -> p3.AudioSound:
        """Held whole by the device. A mono one can be placed."""
        return self._manager.get_sound(file, True, p3.AudioManager.SM_sample)

    def forget(self, file: p3.Filename) -> None:
        """Frees what was decoded, once its last sample has gone."""
        self._manager.uncache_sound(file)

    def stream(self, source: p3.UserDataAudio) -> p3.AudioSound:
        return self._manager.get_sound(source, False, p3.AudioManager.SM_stream)

    def update(self) -> None:
        if self.is_audible:
            self._manager.update()

    def close(self) -> None:
        if self.is_audible:
            self.is_audible = False
            self._manager.clear_cache()
            self._disk.unmount_point(self._folder)

    def reopened(self) -> "Device":
        """Whichever is now the system's choice. Only when every manager has let go is it chosen anew."""
        self.close()
        self._manager.shutdown()
        with hushed():
            return Device(p3.AudioManager.create_AudioManager())


def place(sound: p3.AudioSound, pan: float) -> None:
    """From -1, left, to 1. It stands a metre from the listener, where the engine does no fading."""
    angle = max(-1, min(1, pan)) * _WIDEST_ANGLE
    sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """Keeps OpenAL and ALSA from filling the terminal while they look for a device, unless asked to log."""
    is_wanted = os.environ.setdefault("ALSOFT_LOGLEVEL", "0") != "0"
    with contextlib.ExitStack() as undo:
        if sys.platform == "linux" and not is_wanted:
            with contextlib.suppress(OSError, AttributeError):
                set_handler = ctypes.CDLL("libasound.so.2").snd_lib_error_set_local
                ignore = ctypes.CFUNCTYPE(None)(lambda: None)
                set_handler(ignore)
                undo.callback(set_handler, None)
        yield

"""Keeps the game and the settings on disk, and tells the player when it cannot."""

import logging
import time
from pathlib import Path

from floe.content.text import Words
from floe.input.bindings import Layout
from floe.save.disk import write_atomically
from floe.save.settings import SETTINGS_FILE, encode_settings, keep_damaged_settings, load_settings
from floe.save.slot import C, Store
from floe.save.writer import Writer
from floe.ui.hud.news import News, Toast

log = logging.getLogger(__name__)

SAVE_EVERY_S = 4
# Begun this early, a save is on the disk by the time that it is due, even on a busy machine.
_HEAD_START_S = 1
_WARN_AGAIN_S = 60
_WARNING_S = 8


class Keeper:
    def __init__(self, folder: Path, words: Words, news: News) -> None:
        self.folder, self._words, self._news = folder, words, news
        self._saves, self._extras = Writer(), Writer()
        self.settings, damaged = load_settings(folder)
        if self._mend_the_bindings() and not damaged:
            keep_damaged_settings(folder)
            damaged = True
        self._stored_settings = b"" if damaged else encode_settings(self.settings)
        if damaged:
            self._warn("settings")
        # Why the latest save failed, if it did.
        self.failure = ""
        self._settings_failed = False
        self._since_save_s = self._since_warning_s = 0.0

    @property
    def is_due(self) -> bool:
        return self._since_save_s >= SAVE_EVERY_S - _HEAD_START_S

    def save(self, slot: Store[C], contents: C) -> None:
        contents.saved_at, self._since_save_s = time.time(), 0
        self._saves.submit(slot.path, lambda: slot.write(contents))
        if self._settings_failed:
            self._stored_settings = b""  # so that they are tried again too

    def write(self, path: Path, data: bytes) -> None:
        """A small file that is no game's save, and has no backups."""
        self._extras.submit(path, lambda: write_atomically(path, data))

    def start_over(self, slot: Store[C]) -> None:
        """The erasing has a key of its own, so the save that follows cannot cancel it."""
        self._saves.submit((slot.path, "erase"), slot.erase)

    def update(self, dt: float) -> None:
        self._since_save_s += dt
        self._since_warning_s += dt
        if (settings := encode_settings(self.settings)) != self._stored_settings:
            self._stored_settings = settings
            self.write(self.folder / SETTINGS_FILE, settings)
        for error in self._saves.results():
            self._report(error)
        for error in self._extras.results():
            if error and not (self._settings_failed or self.failure):
                self._warn("cannot_save_settings", why=error.strerror or error)
            self._settings_failed = error is not None

    def flush(self) -> bool:
        """Wait for the disk. True if the latest save is on it."""
        self.update(0)
        self._extras.wait()
        self._saves.wait()
        self.update(0)
        return not self.failure

    def close(self) -> None:
        self.flush()
        self._saves.close()
        self._extras.close()

    def _mend_the_bindings(self) -> bool:
        """True if a device's had to go back to their defaults, as any that could lock the player out do."""
        unsound = [
            changes
            for is_pad, changes in ((False, self.settings.keys), (True, self.settings.buttons))
            if not Layout(is_pad, changes).is_sound
        ]
        for changes in unsound:
            changes.clear()
        return bool(unsound)

    def _report(self, error: OSError | None) -> None:
        if error is None and self.failure:
            self._news.post(Toast("check", self._words("trouble.saving_again")))
        elif error and (not self.failure or self._since_warning_s > _WARN_AGAIN_S):
            self._since_warning_s = 0
            self._warn("cannot_save", why=error.strerror or error)
        self.failure = str(error.strerror or error) if error else ""

    def _warn(self, trouble: str, **values: object) -> None:
        title, text = (
            self._words(f"trouble.{trouble}.title"),
            self._words(f"trouble.{trouble}.text", **values),
        )
        self._news.post(Toast("warning", title, text, "effect/warning", _WARNING_S))
        log.warning("%s: %s", title, text)

"""Puts the cloud's games in their slots, each at a moment when nothing is lost by it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from floe.cloud.client.cloud import Cloud
from floe.cloud.client.copies import name_of
from floe.cloud.client.notices import Arrived, Conflict, HeldBack, Notice, SignedOut
from floe.cloud.protocol import SLOT_NAMES, CloudError, Reason, SlotName
from floe.ui.cloud import wording
from floe.ui.cloud.account import AccountPanel
from floe.ui.cloud.chooser import Chooser
from floe.ui.hud.news import Toast
from floe.ui.screens.pause import Pause
from floe.ui.screens.welcome_back import WelcomeBack

if TYPE_CHECKING:
    from floe.app.switchboard import Switchboard

_READING_S = 7


class Arrivals:
    def __init__(self, app: "Switchboard", cloud: Cloud) -> None:
        self._app, self._cloud = app, cloud
        # The slots whose cloud game is to be loaded, and whether it was the player's own choice.
        self._due: dict[SlotName, bool] = {}
        self._unasked: list[SlotName] = []
        # Held until loading is over, since that clears the news.
        self._toasts: list[Toast] = []

    def update(self, dt: float) -> None:
        app = self._app
        for notice in self._cloud.update(dt):
            self._hear(notice)
        if app.loading.is_busy or app.mode is None:
            return
        while self._toasts:
            app.news.post(self._toasts.pop(0))
        if slot := next(filter(self._can_take, self._due), None):
            self._take(slot, self._due.pop(slot))
        elif self._unasked and self._can_ask():
            self.open_chooser(self._unasked.pop(0))

    def open_chooser(self, slot: SlotName) -> None:
        if slot in self._cloud.conflicts:
            keep, take = partial(self._keep, slot), partial(self._choose_the_cloud, slot)
            self._app.panels.open(Chooser(lambda: self._cloud.conflicts.get(slot), keep, take))

    def _hear(self, notice: Notice) -> None:
        words = self._app.words
        match notice:
            case Arrived(slot):
                self._due.setdefault(slot, False)
            case Conflict(slot):
                self._unasked.append(slot)
            case HeldBack(slot, reason):
                self._warn(slot, reason)
            case SignedOut():
                text, detail = words("cloud.dropped.title"), words("cloud.dropped.text")
                self._toasts.append(Toast("warning", text, detail, "effect/warning", _READING_S))

    def _is_open(self, slot: SlotName) -> bool:
        modes = filter(None, (self._app.mode, self._app.waiting))
        return any(mode.kept_in and name_of(mode.kept_in) == slot for mode in modes)

    @property
    def _is_engrossed(self) -> bool:
        return bool(self._app.waiting or (self._app.mode and self._app.mode.is_engrossing))

    def _can_take(self, slot: SlotName) -> bool:
        """Loading a game closes every panel, so it waits for any that the player is working in."""
        top = self._app.panels.top
        is_idle = self._due[slot] or top is None or isinstance(top, Pause | WelcomeBack)
        return not self._is_open(slot) or (is_idle and not self._is_engrossed)

    def _can_ask(self) -> bool:
        top = self._app.panels.top
        return not self._is_engrossed and (top is None or isinstance(top, Pause | AccountPanel))

    def _choose_the_cloud(self, slot: SlotName) -> None:
        self._due[slot] = True
        if not self._can_take(slot):
            self._toasts.append(Toast("cloud", self._app.words("cloud.held_over")))

    def _take(self, slot: SlotName, is_chosen: bool) -> None:
        app, is_open = self._app, self._is_open(slot)
        # An arrival that had to wait may have become a question since.
        if slot in self._cloud.conflicts and not is_chosen:
            return
        if is_open:
            app.save()
        try:
            # No save of the old game may land on the new one, and the backup is to have all of it.
            if not app.keeper.flush() and is_open:
                raise OSError(app.keeper.failure)
            taken = self._cloud.take(slot)
        except OSError:
            self._warn(slot, Reason.DISK)
            return
        if taken is None:
            return
        self._tell("loaded" if is_open else "fetched", slot, taken.backup)
        # Opening it pays for the time since it was saved. What the old game was paid goes with that game.
        if is_open:
            app.open_cafe() if slot == "cafe" else app.open_slot(SLOT_NAMES.index(slot) + 1)
        elif app.mode:
            app.mode.see_to_new_saves()

    def _keep(self, slot: SlotName) -> None:
        self._due.pop(slot, None)
        try:
            self._tell("kept", slot, self._cloud.keep(slot))
        except OSError:
            self._warn(slot, Reason.DISK)

    def _tell(self, what: str, slot: SlotName, backup: Path | None) -> None:
        words = self._app.words
        text = words(f"cloud.{what}", slot=wording.slot_name(words, slot))
        detail = words("cloud.backup", name=backup.name) if backup else ""
        self._toasts.append(Toast("cloud", text, detail, "effect/synced", _READING_S))

    def _warn(self, slot: SlotName, reason: Reason) -> None:
        words = self._app.words
        text = words("cloud.held_back", slot=wording.slot_name(words, slot))
        detail = wording.why(words, CloudError(reason))
        self._toasts.append(Toast("warning", text, detail, "effect/warning", _READING_S))

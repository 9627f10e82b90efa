"""Keeps the devices, the window and the picture as the settings ask, and minds who is at the controls."""

from floe.app.host import Host
from floe.input.bindings import Layout
from floe.input.intent import Action, Intent
from floe.ui.hud.corner import GEAR_PULSE
from floe.ui.hud.news import Toast
from floe.ui.screens.settings import TELL_OF_SUPPORT_AFTER_MIN, support_link

_LONGEST_FRAME_S, _SUPPORT_TOAST_S = 1.0, 8.0


class Comfort:
    def __init__(self, host: Host) -> None:
        self._host = host
        host.ui.settings = host.settings
        self._pads: int | None = None
        self._keys: dict[str, str] = {}
        self._buttons: dict[str, str] = {}
        self._played_s = 0.0

    def follow_the_settings(self) -> None:
        settings, devices, stage = self._host.settings, self._host.shell.devices, self._host.renderer.stage
        if (settings.keys, settings.buttons) != (self._keys, self._buttons):
            self._keys, self._buttons = dict(settings.keys), dict(settings.buttons)
            devices.bindings.keys = Layout(False, settings.keys)
            devices.bindings.buttons = Layout(True, settings.buttons)
        devices.gamepads.dead_zone, devices.gamepads.sensitivity = (
            settings.dead_zone,
            settings.stick_sensitivity,
        )
        stage.is_steady, stage.is_flashless = settings.reduced_motion, settings.reduced_flashes
        stage.set_resolution(settings.render_scale / 100)
        self._host.shell.window.set_fullscreen(settings.fullscreen)

    def mind(self, intent: Intent, dt: float, is_in_play: bool) -> None:
        host = self._host
        if Action.FULLSCREEN in intent.pressed:
            host.settings.fullscreen = not host.settings.fullscreen
        if self._pads is not None and intent.pads != self._pads:
            self._tell_of_a_pad("pad_in" if intent.pads > self._pads else "pad_out")
        self._pads = intent.pads
        if is_in_play and (intent.lost_pad or (intent.lost_focus and host.settings.pause_unfocused)):
            intent.pressed.clear()
            host.pause()
        elif is_in_play:
            self._count_the_minutes(min(dt, _LONGEST_FRAME_S))

    def _tell_of_a_pad(self, what: str) -> None:
        words, news = self._host.words, self._host.news
        toast = Toast("gamepad", words(f"devices.{what}"), cue="effect/ui_open")
        news.interrupt(toast, [older for older in news.toasts if older.icon == toast.icon])

    def _count_the_minutes(self, dt: float) -> None:
        settings, words = self._host.settings, self._host.words
        if settings.minutes_played >= TELL_OF_SUPPORT_AFTER_MIN or not support_link(words):
            return
        minutes, self._played_s = divmod(self._played_s + dt, 60)
        settings.minutes_played += int(minutes)
        if settings.minutes_played >= TELL_OF_SUPPORT_AFTER_MIN:
            told = Toast("heart", words("support.toast"), words("support.where"), seconds=_SUPPORT_TOAST_S)
            self._host.news.post(told)
            self._host.ui.jolt(GEAR_PULSE)

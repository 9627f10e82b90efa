"""The pause menu."""

from collections.abc import Callable

from floe.input.intent import Action
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel

# Each has an icon and a deed, and its words under `pause`.
Choices = dict[str, tuple[str, Callable[[], None]]]


class Pause(Panel):
    name, width = "pause", 340

    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices

    def fill(self, ui: Ui, column: Column) -> None:
        resumed = widgets.button(ui, "resume", column.next(54, gap=14), ui.words("pause.resume"), "main")
        if resumed or ui.take(Action.PAUSE):
            self.close()
        for name, (icon, deed) in self._choices.items():
            if widgets.button(ui, name, column.next(gap=14), ui.words(f"pause.{name}"), icon=icon):
                deed()

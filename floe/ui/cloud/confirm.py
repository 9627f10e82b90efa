"""A question that is put before something that cannot be undone."""

from collections.abc import Callable

from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.fields.form import say
from floe.ui.frame import Ui
from floe.ui.panel import Column, FittedPanel

# Any sooner is the second half of a double click.
_SOONEST_S = 0.7


class Confirm(FittedPanel):
    name, width = "confirm", 520

    def __init__(self, key: str, deed: Callable[[], None]) -> None:
        """The key has a `title`, a `text`, a `yes` and a `no` in the words."""
        super().__init__()
        self._key, self._deed, self._shown_s = key, deed, 0.0

    def title(self, ui: Ui) -> str:
        return ui.words(f"{self._key}.title")

    def fill(self, ui: Ui, column: Column) -> None:
        self._shown_s += ui.dt
        say(ui, column, ui.words(f"{self._key}.text"), 18, align=CENTRE, gap=20)
        no, yes = column.next().columns(2, widgets.GAP)
        if widgets.button(ui, "no", no, ui.words(f"{self._key}.no"), "main"):
            self.close()
        is_meant = self._shown_s >= _SOONEST_S
        if widgets.button(ui, "yes", yes, ui.words(f"{self._key}.yes"), "danger", enabled=is_meant):
            self.close()
            self._deed()

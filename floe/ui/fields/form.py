"""A panel of paragraphs and fields."""

from floe.kit.palette import Color
from floe.render.canvas import LEFT
from floe.ui.fields.field import Field, Wish
from floe.ui.fields.keyboard import Keyboard
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, FittedPanel, Panels
from floe.ui.text import height_of, paragraph, wrap


class Form(FittedPanel):
    def __init__(self, panels: Panels) -> None:
        super().__init__()
        self.panels = panels

    def field(self, ui: Ui, field: Field, rect: Rect, main: bool = False) -> bool:
        """True when Enter is pressed in it. Its title and hint are under `fields` in the words."""
        wish = field.draw(ui, rect, ui.words(f"fields.{field.name}.hint"), main=main)
        if wish is Wish.KEYBOARD:
            self.panels.open(Keyboard(field, ui.words(f"fields.{field.name}.title")))
        return wish is Wish.ENTER


def say(
    ui: Ui,
    column: Column,
    text: str,
    size: float = 17,
    color: Color = "",
    align: float = LEFT,
    gap: float = 10,
) -> None:
    """A paragraph as the column's next row. With no text it takes no room."""
    if lines := wrap(ui, text, size, column.width - 8):
        rect = column.next(height_of(lines, size), gap=gap)
        paragraph(ui, lines, rect.left + 4 + (rect.width - 8) * align, rect.top, size, color, align)

"""Round and over the picture: the model's name, the camera's buttons, messages and a line of help."""

from floe.render.canvas import CENTRE
from floe.render.library import OUTSIDE
from floe.render.profile import HIGH, LOW
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, paragraph, wrap
from floe.viewer.desk import Desk
from floe.viewer.framing import View
from floe.viewer.legible import legible
from floe.viewer.panels.parts import CHIP_HEIGHT, GAP, TEXT, badge, command_chip, key_name, shortened
from floe.viewer.setting import Graphics

TITLE_HEIGHT, HINT_HEIGHT = 50, 26
_BUTTON, _RADIUS, _WIDEST_VIEWS, _WIDEST_MESSAGE, _MOST_LINES = 38, 18, 450, 520, 9


def draw_title(ui: Ui, desk: Desk, rect: Rect) -> None:
    y = rect.top + _BUTTON / 2
    for command, x, turn in (("previous", rect.left, 3.142), ("next", rect.left + _BUTTON + GAP, 0)):
        button = Rect(x, rect.top, _BUTTON, _BUTTON)
        command_chip(ui, desk, command, button, "")
        ui.canvas.icon("chevron", button.x, y, 20, turn=turn)
    keys = Rect(rect.right - _BUTTON, rect.top, _BUTTON, _BUTTON)
    command_chip(ui, desk, "keys", keys, "", icon="keyboard")
    panels = keys._replace(left=keys.left - _BUTTON - GAP)
    command_chip(ui, desk, "panels", panels, "")
    ui.canvas.panel(panels.x, y, 24, 18, ui.skin.ink, 4, border=2)
    for side in (-1, 1):
        ui.canvas.panel(
            panels.x + side * 8, y, 6, 16, ui.skin.ink, 1, opacity=ui.ease("sides", desk.has_panels)
        )
    left = rect.left + 2 * _BUTTON + 4 * GAP
    room = round(panels.left - left - 2 * GAP)
    label(ui, shortened(ui, desk.viewing.shown.name, 18, room), left, y - 9, 23, room=room)
    label(ui, shortened(ui, _source(ui, desk), TEXT - 2, room), left, y + 13, TEXT - 2, ui.skin.faint)


def draw_rim(ui: Ui, picture: Rect, caption: str, footnote: str) -> None:
    """Rounds the picture's corners."""
    width, height = picture.width + 16, picture.height + 16
    ui.canvas.panel(picture.x, picture.y, width, height, ui.skin.paper, _RADIUS + 8, border=9)
    for line, text in enumerate(filter(None, (caption, footnote))):
        pill = Rect(picture.left + 10, picture.top + 10 + 27 * line, ui.canvas.width(text, TEXT) + 20, 24)
        widgets.plate(ui, pill, ui.skin.paper, lift=0, opacity=0.9)
        label(ui, text, pill.x, pill.y, TEXT, align=CENTRE)


def draw_views(ui: Ui, desk: Desk, picture: Rect) -> None:
    tray = Rect.centred(
        picture.x, picture.bottom - 30, min(picture.width - 16, _WIDEST_VIEWS), CHIP_HEIGHT + 10
    )
    widgets.card(ui, tray, 14)
    cells = Rect.centred(tray.x, tray.y - 1, tray.width - 8, CHIP_HEIGHT).columns(len(View) + 2, 2)
    for view, cell in zip(View, cells, strict=False):
        text = ui.words(f"viewer.view.{view}")
        command_chip(ui, desk, view, cell, text, is_on=view is desk.orbit.view, color=ui.skin.paper)
    command_chip(ui, desk, "frame", cells[-2], ui.words("viewer.buttons.frame"))
    command_chip(ui, desk, "spin", cells[-1], ui.words("viewer.buttons.spin"), is_on=desk.orbit.is_spinning)


def draw_messages(ui: Ui, desk: Desk, picture: Rect) -> None:
    """A file's trouble stays up for as long as it lasts."""
    top = picture.top + 12
    if trouble := desk.viewing.trouble:
        text = ui.words("viewer.notices.broken", file=trouble.path.name, reason=trouble.reason.rstrip("."))
        text += "\n" + ui.words("viewer.notices.kept", name=desk.viewing.shown.name)
        top = _message(ui, text, picture, top, is_bad=True).bottom + GAP
    if notice := desk.notice:
        with ui.canvas.layer(opacity=min(1, 4 * notice.seconds_left)):
            card = _message(ui, notice.text, picture, top, is_bad=notice.is_bad)
        if ui.touch("notice", card, focusable=False).used:
            desk.notice = None


def draw_hint(ui: Ui, desk: Desk, rect: Rect) -> None:
    if desk.why_not or not desk.hint:
        text = desk.why_not or ui.words("viewer.sheet.line")
        label(ui, text, rect.x, rect.y, TEXT - 1, ui.skin.faint, CENTRE, rect.width)
        return
    key, text = key_name(ui, desk.hint), ui.words(f"viewer.does.{desk.hint}")
    key_width = max(22, ui.canvas.width(key, 13) + 10)
    left = rect.x - (key_width + 8 + ui.canvas.width(text, TEXT)) / 2
    widgets.keycap(ui, key, left + key_width / 2, rect.y, 22)
    label(ui, text, left + key_width + 8, rect.y, TEXT)


def _source(ui: Ui, desk: Desk) -> str:
    viewing, subject = desk.viewing, desk.viewing.subject
    origin = viewing.library.origin(subject.name, (LOW if desk.graphics is Graphics.LOW else HIGH).kit)
    if origin is None:
        return ui.words("viewer.source.recipe", place=subject.place)
    origin = origin.relative_to(desk.folder) if origin.is_relative_to(desk.folder) else origin
    if subject.place == OUTSIDE or viewing.shown.path is None:
        return ui.words("viewer.source.file", file=origin)
    return ui.words("viewer.source.stands_for", file=origin, name=subject.name)


def _message(ui: Ui, text: str, picture: Rect, top: float, *, is_bad: bool) -> Rect:
    room = min(picture.width - 24, _WIDEST_MESSAGE) - 62
    text = "\n".join(legible(line, ui.canvas.glyphs) for line in text.split("\n"))
    lines = wrap(ui, text, TEXT + 1, room)[:_MOST_LINES]
    width, height = (
        max(ui.canvas.width(line, TEXT + 1) for line in lines) + 62,
        height_of(lines, TEXT + 1) + 22,
    )
    card = Rect(picture.x - width / 2, top, width, height)
    widgets.card(ui, card, 16)
    if is_bad:
        ui.canvas.panel(card.x, card.y, width, height, ui.skin.danger, 16, border=2.5)
        badge(ui, card.left + 25, card.top + 21, 24, ui.skin.danger)
    else:
        ui.canvas.icon("info", card.left + 25, card.top + 21, 26)
    paragraph(ui, lines, card.left + 46, card.top + 10, TEXT + 1)
    return card

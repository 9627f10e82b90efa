"""The bottom right of the window: the season, the light, the graphics, the context and the guides."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from floe.sim.core.seasons import Season
from floe.ui.frame import Rect, Ui
from floe.viewer.desk import Desk
from floe.viewer.folk import PersonSubject
from floe.viewer.panels.parts import CHIP_HEIGHT, GAP, chip, command_chip, explain, heading, moved
from floe.viewer.setting import Context, Graphics, Guide, Light

Option = TypeVar("Option", bound=StrEnum)

_TITLE_HEIGHT, _BUTTON_HEIGHT, _GUIDES_ACROSS = 21, 36, 3
_ROW = CHIP_HEIGHT + GAP
_TITLED_ROW = _TITLE_HEIGHT + CHIP_HEIGHT + 2
_SWITCHES = (
    Guide.GRID,
    Guide.PIVOT,
    Guide.BOUNDS,
    Guide.SPOTS,
    Guide.PERSON,
    "ground",
    Guide.WIREFRAME,
    Guide.NORMALS,
    Guide.BACK_FACES,
)
HEIGHT = 4 * _TITLED_ROW + _TITLE_HEIGHT + 3 * _ROW + GAP + _BUTTON_HEIGHT


def draw_controls(ui: Ui, desk: Desk, rect: Rect) -> None:
    setting, subject = desk.setting, desk.viewing.subject
    rows = [
        Rect(rect.left, rect.top + _TITLE_HEIGHT + index * _TITLED_ROW, rect.width, CHIP_HEIGHT)
        for index in range(5)
    ]
    if season := _one_of(
        ui, desk, "season", rows[0], Season, setting.season, setting.light is not Light.CELLAR
    ):
        desk.wanted = replace(desk.wanted, season=season)
    if light := _one_of(ui, desk, "light", rows[1], Light, setting.light, not subject.is_always_below):
        desk.wanted = replace(desk.wanted, light=light)
    if graphics := _one_of(ui, desk, "graphics", rows[2], Graphics, desk.graphics, enabled=True):
        desk.graphics = graphics
    if context := _one_of(ui, desk, "context", rows[3], Context, setting.context, subject.is_item):
        desk.put_in(context)
    _switches(ui, desk, rows[4])
    export, picture = Rect(rect.left, rect.bottom - _BUTTON_HEIGHT, rect.width, _BUTTON_HEIGHT).columns(
        2, GAP
    )
    text = ui.words(
        "viewer.buttons.pieces" if isinstance(subject, PersonSubject) else "viewer.buttons.export"
    )
    command_chip(ui, desk, "export", export, text, color="" if desk.viewing.shown.path else ui.skin.main)
    command_chip(ui, desk, "picture", picture, ui.words("viewer.buttons.picture"))


def _one_of(
    ui: Ui, desk: Desk, name: str, row: Rect, options: Iterable[Option], chosen: Option, enabled: bool
) -> Option | None:
    """Gives the one just pressed, if any."""
    heading(ui, ui.words(f"viewer.headings.{name}"), row.left, row.top - _TITLE_HEIGHT / 2)
    explain(ui, desk, row, name, "" if enabled else ui.words(f"viewer.why_not.{name}"))
    listed, pressed = list(options), None
    for option, cell in zip(listed, row.columns(len(listed), GAP), strict=True):
        text = ui.words(f"viewer.{name}.{option}")
        if chip(ui, f"{name} {option}", cell, text, is_on=option is chosen, enabled=enabled):
            pressed = option
    return pressed


def _switches(ui: Ui, desk: Desk, row: Rect) -> None:
    heading(ui, ui.words("viewer.headings.guides"), row.left, row.top - _TITLE_HEIGHT / 2)
    setting, columns = desk.setting, row.columns(_GUIDES_ACROSS, GAP)
    for index, name in enumerate(_SWITCHES):
        cell = moved(columns[index % _GUIDES_ACROSS], 0, index // _GUIDES_ACROSS * _ROW)
        is_on = name in setting.guides if isinstance(name, Guide) else setting.ground
        command_chip(ui, desk, name, cell, ui.words(f"viewer.guides.{name}"), is_on=is_on)

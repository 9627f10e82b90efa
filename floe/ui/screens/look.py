"""Your look: dress the player from the crowd's wardrobe."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from floe.kit.wardrobe import CHOICES, SWATCHES, Appearance, mix
from floe.render.canvas import RIGHT
from floe.ui import pickers, widgets
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import label
from floe.ui.widgets import GAP, MARGIN, SMALL

_TABS = {
    "body": ("build", "skin", "cut", "hair"),
    "face": ("eyes", "mouth"),
    "extras": ("extra", "glasses", "cheeks"),
    "clothes": ("top", "trousers", "skirt", "shoes"),
}
_HIGH_ONLY = ("cheeks", "shoes")
# Every tab takes the room of the fullest, so that no button moves from under the pointer.
_PAGE_HEIGHT = 366


class LookPanel(Panel):
    name, width, shade = "look", 470, 0
    is_lively = True
    can_walk_off = shows_the_player = True

    def __init__(
        self, appearance: Appearance, on_change: Callable[[Appearance], None], is_high: Callable[[], bool]
    ) -> None:
        super().__init__()
        self.appearance, self._on_change, self._is_high = appearance, on_change, is_high
        self._tab = next(iter(_TABS))
        self._dice = Random()

    def fill(self, ui: Ui, column: Column) -> None:
        titles = {tab: ui.words(f"look.tabs.{tab}") for tab in _TABS}
        self._tab = pickers.tabs(ui, "tab", column.next(), titles, self._tab)
        area = column.next(_PAGE_HEIGHT)
        page = Column(area.left, area.top, area.width)
        for trait in _TABS[self._tab]:
            if self._is_high() or trait not in _HIGH_ONLY:
                self._trait(ui, page, trait)
        dice, done = column.next().columns(2, GAP)
        if widgets.button(ui, "dice", dice, ui.words("look.dice"), icon="dice"):
            ui.cues.append("effect/dice")
            self._roll()
        if widgets.button(ui, "done", done, ui.words("look.done"), "main"):
            self.close()

    def slide(self, ui: Ui) -> float:
        """In close, the player needs the very middle of the room that is left."""
        return 0 if ui.is_slim else -(self.width / 2 + MARGIN) / ui.height

    def _trait(self, ui: Ui, page: Column, trait: str) -> None:
        heading, worn = page.next(24, gap=4), getattr(self.appearance, trait)
        label(ui, ui.words(f"look.traits.{trait}"), heading.left + 4, heading.y, SMALL, ui.skin.faint)
        if note := ui.words.lines.get(f"look.notes.{trait}"):
            label(ui, note, heading.right - 4, heading.y, SMALL - 2, ui.skin.faint, RIGHT)
        if trait in SWATCHES:
            colors = {option: SWATCHES[trait].get(option, "") for option in CHOICES[trait]}
            picked = pickers.swatches(ui, trait, page, colors, worn)
        else:
            names = {option: ui.words(f"look.{trait}.{option}") for option in CHOICES[trait]}
            picked = pickers.chips(ui, trait, page, names, worn)
        if picked != worn:
            self._wear({trait: picked})

    def _roll(self) -> None:
        """Only what the panel offers changes, so that any roll can be undone by hand."""
        stranger = mix(self._dice.getrandbits(32)).stored()
        self._wear({trait: stranger[trait] for traits in _TABS.values() for trait in traits})

    def _wear(self, traits: dict[str, str]) -> None:
        self.appearance = replace(self.appearance, **traits)
        self._on_change(self.appearance)
